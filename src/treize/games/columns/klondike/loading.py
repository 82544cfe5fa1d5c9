"""Puts a position on the kernels' board."""

from treize.core.cards import SORTED_DECK
from treize.games.columns.klondike._board import BITS
from treize.games.columns.klondike._search import Search
from treize.games.columns.position import ColumnPosition

BIT = dict(zip(SORTED_DECK, BITS, strict=True))
CARD = dict(zip(BITS, SORTED_DECK, strict=True))

PLENTY = 25  # recycles: one for a look at the talon and one for each card are as good as no limit


def recycles_in(passes: int | None) -> int:
    return PLENTY if passes is None else min(passes - 1, PLENTY)


def load(search: Search, position: ColumnPosition) -> int:
    """Set the search's board, and return the places of the talon that are in the waste."""
    columns = zip(position.columns, position.face_down, strict=True)
    search.board.load(
        position.rules.draw,
        recycles_in(position.passes_left()),
        [[BIT[card] for card in column[: face_down + 1]] for column, face_down in columns],
        [BIT[card] for card in position.waste + position.stock[::-1]],
        [BIT[card] for card in position.cards_home()],
    )
    return (1 << len(position.waste)) - 1
