"""How the Spider searches judge a position. No verdict depends on these numbers, only speed.

tools/spider_weights.py finds them.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    """What each fault of a column adds to its cost, and then how a beam is run."""

    run: int  # each run, or card that is face down
    middling: int  # more for a run of about seven cards, so that long runs grow first
    face_down: int
    wanted: int  # a run with a card that a loose run above it could go on
    first_runs: int  # more, for the last two runs of a column
    no_king: int  # a column that no King begins
    down_other_suit: int  # a card on its parent of another suit, face down
    other_suit: int  # the same, face up
    loose: int  # a run on a card that is not its parent
    first_loose: int  # more, for the last three of a column
    king: int  # more, if a King heads it
    higher: int  # more, if it is no lower than that card
    depth: int  # more, for every four runs from it to the column's end
    on_face_down: int  # less, if that card is face down
    on_ace: int  # less, if that card is an Ace, on which nothing could be built
    space: int  # taken off for an empty column
    spaces: int  # and for each further one
    last_space: int  # the same two, once the stock is empty
    last_spaces: int
    move: int  # for every four made
    row_move: int  # the same, in choosing where to deal a row
    patience: int  # eight times the moves without a gain that end a stage
    alike: int  # positions of one shape that are kept, in 32nds of the root of the width
    row_share: int  # the 64ths of the width that are tried with a row


def _weights(numbers: str) -> Weights:
    return Weights._make(map(int, numbers.split()))


# It wins most deals at once, in few moves.
SHORT = _weights("70 0 29 9 18 6 2 107 27 25 13 21 26 19 12 18 36 31 25 62 8 29 7 6")
# Each is for the deals that those before it lose their way in.
DEEP = (
    _weights("46 2 54 23 22 10 15 98 28 12 11 24 9 4 10 4 49 39 38 15 15 69 1 4"),
    _weights("44 3 90 4 32 23 3 48 30 14 3 13 19 15 5 61 30 61 36 1 5 86 5 27"),
)
# The order in which the searches for a proof and for a fair plan look at positions.
TIDY = _weights("65 4 28 16 18 8 9 100 30 15 11 18 13 6 9 60 0 0 0 0 0 0 0 0")
