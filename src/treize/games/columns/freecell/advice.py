"""What the coach can say of a FreeCell position without a search."""

from itertools import accumulate, pairwise
from operator import gt

from treize.core.cards import RANK
from treize.core.columns import Column
from treize.core.position import Move
from treize.core.view import View
from treize.games.columns.freecell.rules import FreeCellPosition
from treize.games.columns.stacking import Foundations, fits_foundation, stacks_on
from treize.games.parts import Reason

RANKED_HINTS = False


def appeal(position: FreeCellPosition, move: Move) -> float:
    if move == position.safe_move():
        return 100
    return _promise(position.apply(move)) - _promise(position)


def _promise(position: FreeCellPosition) -> int:
    """Cards at home and room to move count for a position; disorder in the columns, against."""
    room = 6 * position.cells.count(None) + 9 * position.columns.count(())
    disorder = sum(_disorder(column, position.foundations) for column in position.columns)
    return 10 * sum(position.foundations) + room - disorder


def _disorder(column: Column, foundations: Foundations) -> int:
    """Breaks between runs, cards on those wanted next at home, and cards over lower ones."""
    breaks = sum(not stacks_on(over, under) for under, over in pairwise(column))
    in_the_way = sum(
        at for at, card in enumerate(column[::-1]) if fits_foundation(card, foundations)
    )
    ranks = [RANK[card] for card in column]
    over_lower = sum(map(gt, ranks, accumulate(ranks, min)))
    return 4 * breaks + 2 * in_the_way + over_lower


def why_hopeless(view: View) -> Reason | None:
    return None


def why_lost(position: FreeCellPosition) -> Reason | None:
    """Any card may go to a cell or an empty column, so no few cards prove a loss by themselves."""
    return None
