"""FreeCell hides nothing, so its chances are verdicts. The work is a move that never circles.

A solver asked afresh after each move may undo its own plan, and a player has no memory. But no
move lowers `_progress`, so the player heads for the nearest winnable position that has more of
it. That distance falls with each move, and the progress can rise only so often.
"""

from itertools import pairwise

from treize.core.cards import UNKNOWN
from treize.core.errors import InvalidDeal
from treize.core.moves import Move
from treize.core.view import View
from treize.games.columns.freecell import solver
from treize.games.columns.freecell.advice import appeal
from treize.games.columns.position import ColumnPosition
from treize.solver.budget import Budget
from treize.solver.chances import Chances
from treize.solver.result import Detail, Verdict

NODES = 200_000  # for each verdict
_CHANCE = {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0, Verdict.UNKNOWN: None}


def choose(view: View, budget: Budget) -> Move | None:
    start = _position(view)
    return _towards_progress(start, budget) if _verdict(start, budget) is Verdict.WINNABLE else None


def _towards_progress(start: ColumnPosition, budget: Budget) -> Move | None:
    seen, progress = {start.essence()}, _progress(start)
    waiting: list[tuple[ColumnPosition, Move | None]] = [(start, None)]
    for here, first in waiting:
        if budget.is_abandoned():
            break
        for move in sorted(here.legal_moves(), key=lambda move: -appeal(here, move)):
            if (after := here.apply(move)).essence() in seen:
                continue
            seen.add(after.essence())
            if _progress(after) == progress:
                waiting.append((after, first or move))
            elif _verdict(after, budget) is Verdict.WINNABLE:
                return first or move
    return None


def chances(view: View, budget: Budget, *, quick: bool = False) -> Chances:
    here = _position(view)
    moves, verdict = here.legal_moves(), _verdict(here, budget)
    if verdict is Verdict.UNWINNABLE:
        return Chances(None, dict.fromkeys(moves, 0.0), exact=True)
    # The choice comes first, so that the other moves cannot use up its time.
    chosen = _towards_progress(here, budget) if verdict is Verdict.WINNABLE else None
    by_move = {
        move: 1.0 if move == chosen else _CHANCE[_verdict(here.apply(move), budget)]
        for move in moves
    }
    chosen = chosen or next((move for move in moves if by_move[move]), None)
    return Chances(chosen, by_move, exact=None not in by_move.values())


def is_hopeless(view: View, budget: Budget) -> bool:
    return _verdict(_position(view), budget) is Verdict.UNWINNABLE


def _position(view: View) -> ColumnPosition:
    assert isinstance(view.position, ColumnPosition)
    if UNKNOWN in view.position.cards():
        raise InvalidDeal("unknown_cards", "FreeCell hides no card; name those given as ??")
    return view.position


def _verdict(here: ColumnPosition, budget: Budget) -> Verdict:
    if here.won:
        return Verdict.WINNABLE
    return solver.solve(here, Detail.VERDICT, budget._replace(nodes=NODES)).verdict


def _progress(here: ColumnPosition) -> int:
    """Cards never leave the foundations, and never land on a card that they do not stack on."""
    pairs = (pair for column in here.columns for pair in pairwise(column))
    return sum(here.heights) - sum(not here.rules.stacks_on(over, under) for under, over in pairs)
