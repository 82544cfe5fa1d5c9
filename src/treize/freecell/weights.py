"""How the FreeCell searches judge a position. No verdict depends on these numbers, only speed.

benchmarks/freecell_weights.py finds them.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    """What each fault of a position adds to its estimate."""

    card: int  # not yet home
    cell: int  # in use
    cell_rank: int  # for each rank of the card in it
    column: int  # in use
    low_base: int  # for each rank that its first card is below a King
    loose: int  # a card that does not stack on the one under it, and buries no lower card
    blocker: int  # the same, when it does bury one
    blocker_rank: int  # for each rank of the blocker
    buried_rank: int  # for each rank that the lowest card under a blocker is below a King
    run_buries: int  # the same, under a stacked card
    first_breaks: int  # more, for the first two loose cards or blockers of a column
    doomed: int  # a run with a card above a lower one of its suit
    cover: int  # a card on the next that a foundation needs
    lowest_cover: int  # the same, for the lowest foundations
    spread: int  # for each rank between the highest foundation and the lowest
    cramped: int  # one spare place; twice for none
    out_of_reach: int  # too few spare places to uncover any card that a foundation needs
    ready: int  # taken off, for a run or a cell's card that has a card to go on
    next_ready: int  # the same, for the run under a column's last
    next_place: int  # the same, when the card to go on is under a column's last run
    move: int  # made so far
    repeat: int  # for each time that the search has already followed the latest move


# Each wins most deals at once and loses its way in a few, but not in the same few.
QUICK = (
    Weights(26, 127, 12, 69, 30, 98, 84, 0, 0, 4, 6, 19, 18, 33, 0, 14, 48, 31, 12, 12, 38, 119),
    Weights(31, 65, 5, 33, 15, 20, 6, 19, 2, 1, 30, 12, 14, 12, 3, 17, 2, 16, 6, 6, 73, 107),
    Weights(4, 64, 28, 52, 43, 62, 61, 4, 0, 15, 43, 4, 24, 21, 3, 30, 53, 16, 6, 6, 55, 192),
    Weights(21, 46, 10, 37, 2, 57, 37, 1, 1, 3, 13, 1, 5, 0, 4, 6, 8, 11, 4, 4, 39, 89),
)
SHORT = Weights(10, 20, 2, 20, 6, 8, 20, 2, 4, 2, 4, 10, 4, 6, 4, 8, 5, 5, 2, 2, 0, 0)
