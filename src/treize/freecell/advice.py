"""What the coach can say of a FreeCell position without a search."""

from treize.advising import Reason
from treize.cards import RANK
from treize.freecell.rules import FreeCellPosition
from treize.position import Move


def appeal(position: FreeCellPosition, move: Move) -> float:
    if move == position.safe_move():
        return 100
    return _promise(position.apply(move)) - _promise(position)


def _promise(position: FreeCellPosition) -> int:
    """Cards at home and room to move count for a position; each card over a lower one, against."""
    room = position.cells.count(None) + 2 * position.columns.count(())
    in_the_way = sum(
        RANK[card] > RANK[under]
        for column in position.columns
        for depth, card in enumerate(column)
        for under in column[:depth]
    )
    return 3 * sum(position.foundations) + 2 * room - in_the_way


def why_lost(position: FreeCellPosition) -> Reason | None:
    """Any card may go to a cell or an empty column, so no few cards prove a loss by themselves."""
    return None
