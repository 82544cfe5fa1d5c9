"""Hints and dead ends that do not peek, and what an open-card hint must own up to."""

from dataclasses import replace

from treize.coach.goals import goal_analysis
from treize.coach.hints import Analysis, analysis
from treize.coach.odds import chances_of, fair_move, fair_player, unseen_cards_matter
from treize.coach.overdrawing import drawn_past, visibly_drawn_past
from treize.coach.purposes import purpose_of
from treize.core.cards import UNKNOWN
from treize.core.game import Game, spec_of
from treize.core.position import Move
from treize.solver.deadline import Searcher
from treize.solver.goal import Goal
from treize.solver.result import Verdict

NEARLY_AS_GOOD = 0.9


def advised(
    game: Game,
    searcher: Searcher,
    plan: list[Move],
    goal: Goal | None = None,
    *,
    verdict_only: bool = False,
    fair: bool = False,
) -> Analysis:
    """The analysis that these choices ask for. Where no unseen card matters, `fair` is idle."""
    hidden = unseen_cards_matter(game)
    # The fair player plays for the win, so a goal's hint always has open cards.
    blind = fair and hidden and (goal is None or verdict_only)
    if blind and goal:
        over = not game.legal_moves and not goal.met_after(game)[-1]
        found = Analysis(Verdict.UNWINNABLE if over else Verdict.UNKNOWN, stuck=over)
    elif blind:
        found = _from_the_view(game, searcher, verdict_only)
    elif goal:
        found = goal_analysis(game, goal, searcher, plan, verdict_only=verdict_only)
    else:
        found = analysis(game, searcher, plan, verdict_only=verdict_only)
    if found.verdict is Verdict.UNWINNABLE and not (found.reason or goal):
        found = replace(found, reason=(visibly_drawn_past if blind else drawn_past)(game, searcher))
    if found.hint:
        peeks = hidden and not blind and (goal is not None or _peeks(game, found, searcher))
        found = replace(found, peeks=peeks, purpose=purpose_of(game.view.position, found.hint))
    return replace(found, hidden=hidden)


def _from_the_view(game: Game, searcher: Searcher, verdict_only: bool) -> Analysis:
    view = game.view
    if game.won:
        return Analysis(Verdict.WINNABLE)
    if not view.legal_moves or fair_player(type(game), view).is_hopeless(view, searcher.budget()):
        reason = None
        if UNKNOWN not in game.position.cards():
            reason = spec_of(game).advice().why_lost(game.position)
        if reason and not set(reason.cards).isdisjoint(view.unseen):
            reason = None
        stock_is_seen = UNKNOWN not in view.piles.get("stock", ())
        return Analysis(
            Verdict.UNWINNABLE, reason=reason, stuck=stock_is_seen and view.position.is_stuck()
        )
    hint = None if verdict_only else fair_move(type(game), view, searcher.budget())
    return Analysis(Verdict.UNKNOWN, hint)


def _peeks(game: Game, found: Analysis, searcher: Searcher) -> bool:
    """The hint names an unseen card, or what can be seen speaks for another move."""
    view = game.view
    if not found.proven or found.hint is None:
        return False
    if found.wanted and found.wanted.card in view.unseen:
        return True
    fair = chances_of(type(game), view, searcher.budget(), quick=True)
    if fair.move is None or fair.move == found.hint:
        return False
    if fair.by_move[found.hint] + fair.error < NEARLY_AS_GOOD * fair.by_move[fair.move]:
        return True
    return searcher.verdict(game.position.apply(fair.move), 0.5) is Verdict.UNWINNABLE
