"""A whole analysis: with open cards or without, what its hint is for, and whether it peeks."""

from dataclasses import replace

from treize.coach.fair_hints import fair_analysis
from treize.coach.goals import goal_analysis
from treize.coach.hints import Analysis, analysis
from treize.coach.odds import chances_of
from treize.coach.overdrawing import drawn_past
from treize.coach.purposes import purpose_of
from treize.coach.stand_ins import stand_in
from treize.core.cards import UNKNOWN
from treize.core.game import Game
from treize.core.position import Move
from treize.solver.deadline import Searcher, within
from treize.solver.goal import Goal
from treize.solver.result import Verdict
from treize.solver.search import require_known

NEARLY_AS_GOOD = 0.9
PEEK_SECONDS = 2  # the hint waits for this; interpreted kernels would take far longer


def advise(
    game: Game,
    searcher: Searcher,
    plan: list[Move],
    goal: Goal | None = None,
    *,
    verdict_only: bool = False,
    fair: bool = False,
) -> Analysis:
    hides = game.rules.hides_from_goals if goal else game.rules.hides
    hidden = hides and bool(game.view.unseen)
    if fair and hidden:
        found = fair_analysis(game, searcher, goal, verdict_only=verdict_only)
    elif fair and UNKNOWN in game.view.position.cards():
        found = _in_any_order(game, searcher, goal, verdict_only)
    else:
        found = _with_open_cards(game, searcher, plan, goal, verdict_only)
    if found.hint is None:
        return replace(found, hidden=hidden)
    peeks = hidden and not fair and (goal is not None or _peeks(game, found, searcher))
    purpose = purpose_of(game.view.position, found.hint)
    return replace(found, hidden=hidden, peeks=peeks, purpose=purpose)


def _with_open_cards(
    game: Game, searcher: Searcher, plan: list[Move], goal: Goal | None, verdict_only: bool
) -> Analysis:
    if goal:
        return goal_analysis(game, goal, searcher, plan, verdict_only=verdict_only)
    found = analysis(game, searcher, plan, verdict_only=verdict_only)
    if found.verdict is Verdict.UNWINNABLE and not found.reason and game.rules.hides:
        return replace(found, reason=drawn_past(game, searcher))
    return found


def _in_any_order(
    game: Game, searcher: Searcher, goal: Goal | None, verdict_only: bool
) -> Analysis:
    """Every order of the unseen cards has the same verdict and hint, but a line of its own."""
    require_known(game)
    unseen = game.view.unseen
    found = _with_open_cards(stand_in(game, unseen), searcher, [], goal, verdict_only)
    reason = found.reason if found.reason and set(unseen).isdisjoint(found.reason.cards) else None
    wanted = found.wanted if found.wanted and found.wanted.card not in unseen else None
    # Where the stock's own cards can pair off, whether any progress is left depends on their order.
    stuck = found.stuck and not game.rules.hides_from_goals
    return replace(found, line=None, wanted=wanted, reason=reason, stuck=stuck)


def _peeks(game: Game, found: Analysis, searcher: Searcher) -> bool:
    """The hint names an unseen card, or what can be seen speaks for another move."""
    view = game.view
    if not found.proven or found.hint is None:
        return False
    if found.wanted and found.wanted.card in view.unseen:
        return True
    fair = chances_of(type(game), view, within(searcher.budget(), PEEK_SECONDS), quick=True)
    hinted, best = fair.by_move[found.hint], fair.by_move[fair.move] if fair.move else 0.0
    if hinted is None or best is None:
        return True  # it was found with open cards, and nothing shows that it did not need them
    if fair.move in (None, found.hint):
        return False
    if hinted + fair.error < NEARLY_AS_GOOD * best:
        return True
    return searcher.verdict(game.position.apply(fair.move), 0.5) is Verdict.UNWINNABLE
