"""What the coach can say of a FreeCell position without a search."""

from itertools import accumulate, pairwise
from operator import gt

from treize.core.cards import RANK
from treize.core.moves import Move
from treize.core.view import View
from treize.games.columns.freecell.dead_ends import explain_loss
from treize.games.columns.piles import Stack
from treize.games.columns.position import ColumnPosition
from treize.games.parts import Reason

__all__ = ["RANKED_HINTS", "appeal", "explain_loss", "why_hopeless", "why_lost"]

RANKED_HINTS = False


def appeal(position: ColumnPosition, move: Move) -> float:
    if move == position.safe_move():
        return 100
    return _promise(position.apply(move)) - _promise(position)


def _promise(position: ColumnPosition) -> int:
    """Cards at home and room to move count for a position; disorder in the columns, against."""
    room = 6 * position.cells.count(None) + 9 * position.columns.count(())
    disorder = sum(_disorder(column, position) for column in position.columns)
    return 10 * sum(position.heights) + room - disorder


def _disorder(column: Stack, position: ColumnPosition) -> int:
    """Breaks between runs, cards on those wanted next at home, and cards over lower ones."""
    breaks = sum(not position.rules.stacks_on(over, under) for under, over in pairwise(column))
    in_the_way = sum(
        at for at, card in enumerate(column[::-1]) if position.foundation_for(card) is not None
    )
    ranks = [RANK[card] for card in column]
    over_lower = sum(map(gt, ranks, accumulate(ranks, min)))
    return 4 * breaks + 2 * in_the_way + over_lower


def why_hopeless(view: View) -> Reason | None:
    return None


def why_lost(position: ColumnPosition) -> Reason | None:
    """Any card may go to a cell or an empty column, so no few cards prove a loss by themselves."""
    return None
