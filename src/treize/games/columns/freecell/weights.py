"""How the FreeCell searches judge a position. No verdict depends on these numbers, only speed.

tools/freecell_weights.py finds them.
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
    sameness: int  # for each position of the same stage that the search has already met
    leap: int  # not a fault: a move that gains this much is followed before its siblings are seen


def _weights(numbers: str) -> Weights:
    return Weights._make(map(int, numbers.split()))


# Each wins most deals at once and loses its way in a few, but not in the same few.
QUICK = (
    _weights("43 111 4 78 48 89 48 0 15 5 0 7 8 23 1 24 53 36 0 6 56 114 7 104"),
    _weights("49 107 3 97 16 30 4 7 12 2 43 2 23 24 3 10 0 30 18 2 33 145 6 115"),
    _weights("27 84 10 81 21 109 82 1 2 2 15 0 10 16 2 52 15 52 21 16 74 156 1 89"),
    _weights("0 84 7 97 6 48 33 10 0 3 46 8 10 2 1 38 1 34 43 1 79 54 8 124"),
)
# For the deals that none of those wins: it minds the moves made less, and sameness more.
DEEP = _weights("16 88 36 98 16 49 25 9 2 2 5 11 18 20 7 29 78 52 9 8 10 28 32 411")
SHORT = _weights("7 40 2 30 13 12 4 5 15 1 6 9 7 11 9 10 14 3 1 3 0 0 0 0")
