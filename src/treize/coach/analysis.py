"""The coach's two questions, the verdict and a hint. Each is asked with open cards, or fairly."""

from collections.abc import Callable
from dataclasses import replace

from treize.coach.fair_hints import fair_hint, fair_verdict
from treize.coach.hints import Analysis, open_hint, open_verdict
from treize.coach.judging import hides_from
from treize.coach.odds import chances_of
from treize.coach.purposes import purpose_of
from treize.coach.stand_ins import stand_in
from treize.core.cards import UNKNOWN
from treize.core.game import Game, has_unseen
from treize.core.moves import Move
from treize.solver.deadline import Searcher, within
from treize.solver.goal import Goal
from treize.solver.result import Detail, Verdict
from treize.solver.search import require_known

NEARLY_AS_GOOD = 0.9
PEEK_SECONDS = 2  # the hint waits for this; interpreted kernels would take far longer
PEEK_NODES = 100_000


OpenQuestion = Callable[[Game, Goal, Searcher, list[str]], Analysis]
FairQuestion = Callable[[Game, Goal, Searcher], Analysis]


def give_verdict(
    game: Game, goal: Goal, searcher: Searcher, earlier: list[str], *, fair: bool
) -> Analysis:
    return _ask(open_verdict, fair_verdict if fair else None, game, goal, searcher, earlier)


def give_hint(
    game: Game, goal: Goal, searcher: Searcher, earlier: list[str], *, fair: bool
) -> Analysis:
    """The verdict too, with what the hint is for and whether it peeks."""
    found = _ask(open_hint, fair_hint if fair else None, game, goal, searcher, earlier)
    if found.hint is None:
        return found
    hint = game.position.checked(found.hint)
    if not goal.is_win and found.line == [found.hint] and hint.places:
        return found  # it meets the goal with cards in plain sight, which needs no reason
    peeks = found.hidden and not fair and (not goal.is_win or _peeks(game, found, hint, searcher))
    line = () if found.hidden else found.line or ()
    return replace(found, peeks=peeks, purpose=purpose_of(game.view.position, hint, line))


def _ask(
    openly: OpenQuestion,
    fairly: FairQuestion | None,
    game: Game,
    goal: Goal,
    searcher: Searcher,
    earlier: list[str],
) -> Analysis:
    hidden = hides_from(game, goal) and has_unseen(game)
    if fairly and hidden:
        found = fairly(game, goal, searcher)
    elif fairly and UNKNOWN in game.view.position.cards():
        found = _in_any_order(openly, game, goal, searcher)
    else:
        found = openly(game, goal, searcher, earlier)
    return replace(found, hidden=True) if hidden else found


def _in_any_order(openly: OpenQuestion, game: Game, goal: Goal, searcher: Searcher) -> Analysis:
    """Every order of the unseen cards has the same verdict and hint, but a line of its own."""
    require_known(game)
    unseen = game.view.unseen
    found = openly(stand_in(game, unseen), goal, searcher, [])
    reason = found.reason if found.reason and set(unseen).isdisjoint(found.reason.cards) else None
    wanted = found.wanted if found.wanted and found.wanted.card not in unseen else None
    # Where the stock's own cards can pair off, whether any progress is left depends on their order.
    stuck = found.stuck and not game.rules.hides_from_goals
    return replace(found, line=None, wanted=wanted, reason=reason, stuck=stuck)


def _peeks(game: Game, found: Analysis, hint: Move, searcher: Searcher) -> bool:
    """The hint names an unseen card, or what can be seen speaks for another move."""
    view = game.view
    if not found.proven:
        return False
    if found.wanted and found.wanted.card in view.unseen:
        return True
    fair = chances_of(type(game), view, within(searcher.budget(), PEEK_SECONDS), quick=True)
    if fair.move == hint:
        return False
    hinted, best = fair.by_move[hint], fair.by_move[fair.move] if fair.move else 0.0
    if hinted is None or best is None:
        return True  # it was found with open cards, and nothing shows that it did not need them
    if fair.move is None:
        return False
    if hinted + fair.error < NEARLY_AS_GOOD * best:
        return True
    tried = searcher.search(game.position.apply(fair.move), Detail.VERDICT, 0.5, PEEK_NODES)
    return tried.verdict is Verdict.UNWINNABLE
