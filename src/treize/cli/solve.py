"""`treize solve`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence, Set
from contextlib import closing
from typing import NamedTuple

from treize.cli import arguments as shared
from treize.cli.output import complain, emit
from treize.cli.waiting import Waiting
from treize.core.cards import UNKNOWN
from treize.core.errors import TreizeError, counted
from treize.core.game import Game
from treize.core.options import Rules
from treize.core.spec import blank_deal
from treize.formats import results
from treize.formats.deal import OWN, Deal
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher
from treize.solver.goal import WIN, Goal, goal_named
from treize.solver.goal_search import solve_for
from treize.solver.result import Detail
from treize.solver.search import checked_budget, require_known, search

BATCH_SECONDS = 0.1  # answers appear a batch at a time
LARGEST_BATCH = 1024


class Answers(NamedTuple):
    text: str
    limits: Set[str]  # those that left a verdict unknown
    rules: list[Rules]  # each that a deal was solved under


class Task(NamedTuple):
    """All that is done for a deal, from dealing to wording, so that a worker can do it all."""

    kind: type[Game]
    rules: Rules
    detail: Detail
    goal: Goal | None  # None if no flag names one
    budget: Budget
    write: Callable[[results.Solved], str]
    is_standard: bool

    def checked(self, deal: Deal) -> Deal:
        """Done as deals are read, so that a refusal follows the answers to all those before it."""
        try:
            self._goal_of(deal)
            if deal.deck is None or UNKNOWN in deal.deck:
                require_known(deal.game(self.kind, self.rules))
        except TreizeError as error:
            raise error.within(deal.place) from None
        return deal

    def _goal_of(self, deal: Deal) -> Goal:
        """A file says `win` wherever no goal was set, so a flag may still set one."""
        asked = self.goal
        if deal.goal in (None, "win") or self.detail is Detail.VERDICT:
            return asked or WIN
        own = goal_named(self.kind, deal.goal, deal.target)
        if own.is_win or asked is None:
            return asked or own
        if str(asked) == str(own):
            if asked.target in (None, own.target):
                return own
            if own.target is None:
                return asked
        advice = "ask for no goal to use its own, or give its deck alone"
        message = f"this deal's goal is {_worded(own)}, not {_worded(asked)}; {advice}"
        raise TreizeError("goal_conflict", message)

    def answers(self, deals: Sequence[Deal | int]) -> Answers:
        texts, limits, rules = [], set(), []
        for solved in map(self._solved, deals):
            texts.append(self.write(solved))
            if solved.result.limit:
                limits.add(solved.result.limit)
            if solved.position.rules not in rules:
                rules.append(solved.position.rules)
        return Answers("\n".join(texts), limits, rules)

    def _solved(self, deal: Deal | int) -> results.Solved:
        kind, rules, detail, budget = self.kind, self.rules, self.detail, self.budget
        if isinstance(deal, int):
            deal = Deal.numbered(rules, deal)
        position, goal = deal.position(kind, rules), self._goal_of(deal)
        if goal.is_win:  # which needs no game, and so is quicker
            result = search(kind, position, detail, budget)
        else:
            result = solve_for(deal.game(kind, rules), goal, Searcher(kind, budget), detail)
        return results.Solved(kind, deal, position, budget, goal, result, self.is_standard)


def _worded(goal: Goal) -> str:
    target = "" if goal.target is None else f" with a target of {goal.target}"
    return f"{goal}{target}"


def declare(parser: shared.Parser) -> None:
    shared.declare_game(parser)
    shared.declare_deals(parser)
    add = parser.add_argument
    add("--goal", help="win (the default), cards, rank:R, score or winning-score")
    add("--target", type=shared.whole_number, metavar="N", help="stop once the goal has this value")
    add("--shortest", action="store_true", help="look for the fewest moves")
    add("--verdict-only", action="store_true", help="leave out the moves, which is quicker")
    text = "standard is FreeCell's two characters a move, less the safe moves home"
    add("--notation", choices=(OWN, "standard"), default=OWN, help=text)
    shared.declare_limits(parser)
    add("--jobs", type=shared.whole_number, default=1, metavar="N", help="processes (default: 1)")
    add("--json", action="store_true", help="print a line of JSON for each deal")
    shared.declare_rules(parser)


def run(arguments: Namespace) -> int:
    task = _task(arguments)
    given = shared.chosen_deals(arguments, task.kind, task.rules)
    deals: Iterable[Deal | int] = given if isinstance(given, range) else map(task.checked, given)
    # A line a deal has no room for advice. A program that reads JSON has the field `limit`.
    explains = sys.stderr.isatty() if arguments.json else arguments.verdict_only
    explained: set[str] = set()
    names_rules = arguments.verdict_only and not arguments.json and sys.stderr.isatty()
    named: set[Rules] = set()

    def show(answers: Answers) -> None:
        waiting.end()
        for rules in answers.rules if names_rules else ():
            if rules not in named:
                named.add(rules)
                complain(results.terms(task.kind, rules, WIN))
        emit(answers.text)
        if answers.limits and explains:
            for limit in sorted(answers.limits - explained):
                complain(f"unknown: {results.limit_reached(limit, task.budget)}")
            explained.update(answers.limits)

    with closing(Waiting()) as waiting:
        if arguments.jobs == 1:
            for deal in deals:
                waiting.begin(f"deal {deal}" if isinstance(deal, int) else deal.place)
                show(task.answers([deal]))
            return 0

        from treize.parallel.batches import Batches
        from treize.parallel.workers import Workers, checked_jobs

        def announce() -> None:
            waiting.begin(f"{counted(done, 'deal')} done")

        done, jobs = 0, checked_jobs(arguments.jobs)
        with Workers(jobs) as workers:
            batches = Batches(workers, lambda: jobs, BATCH_SECONDS, LARGEST_BATCH, announce)
            for batch, answers in (
                batches.map_ranges(task.answers, [deals])
                if isinstance(deals, range)
                else batches.map_stream(task.answers, deals)
            ):
                show(answers)
                done += len(batch)
    return 0


def _task(arguments: Namespace) -> Task:
    kind, rules = shared.game_and_rules(arguments)
    budget = checked_budget(arguments.time_limit, arguments.memory_limit)
    goal = goal_named(kind, arguments.goal, arguments.target)
    if arguments.verdict_only and not goal.is_win:
        raise TreizeError("bad_usage", f"--goal {goal} asks for more than --verdict-only gives")
    if arguments.verdict_only:
        if arguments.shortest:
            complain("--shortest has no effect with --verdict-only, which looks for no moves")
        detail, write = Detail.VERDICT, results.as_verdict
    else:
        detail, write = Detail.SHORTEST if arguments.shortest else Detail.WIN, results.as_text
    write = results.as_json if arguments.json else write
    if is_standard := arguments.notation != OWN:
        from treize.formats.standard_notation import require_notation

        require_notation(blank_deal(rules))
        if arguments.json:
            raise TreizeError("bad_usage", "--notation is for text; --json has Treize's own")
    asked = None if arguments.goal is None else goal
    return Task(kind, rules, detail, asked, budget, write, is_standard)
