"""The routes that search a game: verdicts, hints, reviews, solutions and odds."""

from dataclasses import dataclass
from itertools import islice

from treize.coach.analysis import give_hint, give_verdict
from treize.coach.exploring import Exploration, explored
from treize.coach.hints import Analysis
from treize.coach.luck import LuckStep, steps_of
from treize.coach.odds import Odds, odds_of
from treize.coach.reviewing import Review, review_from, review_game
from treize.core.errors import quoted
from treize.core.game import Game, spec_of
from treize.service.request import BadRequest, GameRequest, GoalRequest, played_game
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher, within
from treize.solver.goal import Goal, goal_named, targeted_goal
from treize.solver.goal_search import solve_for
from treize.solver.kernel_imports import is_compiled
from treize.solver.result import Detail, Result, Verdict
from treize.solver.search import require_known

# A player is waiting for these, and a partial answer is of use. Interpreted kernels get longer.
REVIEW_SECONDS = 6 if is_compiled() else 12
PROOF_SHARE = 0.5  # of a fair review, which has more to do
PAR_SECONDS = 2 if is_compiled() else 5
HINT_SECONDS = 2 if is_compiled() else 12  # in a game where many a loss is beyond proof


class AnalysisRequest(GoalRequest, total=False):
    line: list[str] | None
    """An earlier line, to keep if it wins."""
    verdict_only: bool | None
    """Leave `hint`, `line` and `wanted` null. Much cheaper."""
    fair: bool | None
    """Use no unseen card: lost only if every order of them loses."""


def analysis(body: AnalysisRequest, budget: Budget) -> Analysis:
    """The verdict and a hint"""
    game, earlier = played_game(body, budget), body.get("line") or []
    for move in earlier:
        if not isinstance(move, str):
            message = f"line must hold moves, such as draw, not {quoted(move)}"
            raise BadRequest("bad_field", message, field="line")
    goal = targeted_goal(type(game), body.get("goal"), body.get("target"))
    ask = give_verdict if body.get("verdict_only") else give_hint
    if spec_of(game).plans_ahead:
        budget = within(budget, HINT_SECONDS)
    return ask(game, goal, Searcher(type(game), budget), earlier, fair=bool(body.get("fair")))


class ReviewRequest(GoalRequest, total=False):
    fair: bool | None
    """Give `judgements` too, as many as the time allows."""
    first: int | None
    """The first move to judge; by default, 1."""


def review(body: ReviewRequest, budget: Budget) -> Review:
    """The move that lost a winnable game, or its goal. `steps` is null: `luck` gives them."""
    game, first = played_game(body, budget), _counted(body.get("first"), "first")
    kind, goal = type(game), targeted_goal(type(game), body.get("goal"), body.get("target"))
    whole = Searcher(kind, within(budget, REVIEW_SECONDS))
    if not body.get("fair"):
        return review_game(game, goal, whole)
    prover = Searcher(kind, whole.budget(PROOF_SHARE))
    return review_from(game, goal, prover, whole, first or 1)


def _counted(value: int | None, field: str) -> int | None:
    if value is not None and value < 1:
        raise BadRequest(
            "bad_field", f"{field} must be 1 or more, not {quoted(value)}", field=field
        )
    return value


class SolutionRequest(GoalRequest, total=False):
    shortest: bool | None
    """Look for the fewest moves."""


def solution(body: SolutionRequest, budget: Budget) -> Result:
    """A win, or the best line for a goal"""
    game = played_game(body, budget)
    require_known(game)
    goal = goal_named(type(game), body.get("goal"), body.get("target"))
    return solved(game, goal, budget, shortest=bool(body.get("shortest")))


def solved(game: Game, goal: Goal, budget: Budget, *, shortest: bool) -> Result:
    patient = Searcher(type(game), budget)
    if shortest and goal.is_win:
        brief = Searcher(type(game), within(budget, PAR_SECONDS))
        result = brief.search(game.position, Detail.SHORTEST)
        if result.verdict is not Verdict.UNKNOWN or patient.spent:
            return result
        shortest = False
    return solve_for(game, goal, patient, Detail.SHORTEST if shortest else Detail.WIN)


def odds(body: GameRequest, budget: Budget) -> Odds:
    """The chance of a win without peeking"""
    return odds_of(played_game(body, budget), budget)


class LuckRequest(GameRequest, total=False):
    first: int | None
    """The first move to judge; by default, 1."""
    count: int | None
    """The most moves to judge; by default, all."""


@dataclass(frozen=True)
class Luck:
    steps: list[LuckStep]
    """As many as the time allowed, in order."""


def luck(body: LuckRequest, budget: Budget) -> Luck:
    """The chance through a game: its mistakes and its luck"""
    game = played_game(body, budget)
    first, count = _counted(body.get("first"), "first"), _counted(body.get("count"), "count")
    steps, most = steps_of(game, Searcher(type(game), budget), first or 1), len(game.moves)
    return Luck([*islice(steps, min(count or most, most))])


class ExploreRequest(GameRequest, total=False):
    fair: bool | None
    """No restart is allowed: give the fair player's moves."""


def explore(body: ExploreRequest, budget: Budget) -> Exploration:
    """What to play in a deal that is partly known"""
    game = played_game(body, budget)
    return explored(game, Searcher(type(game), budget), fair=bool(body.get("fair")))
