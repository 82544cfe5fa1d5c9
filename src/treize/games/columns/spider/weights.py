"""How the Spider searches judge a position. No verdict depends on these numbers, only speed.

tools/spider_weights.py finds them.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    """What each fault of a column adds to its cost, and then how a beam is run."""

    card: int
    last_ace: int
    run: int
    middling: int
    face_down: int
    ace: int
    wanted: int
    no_king: int
    low_base: int
    down_other_suit: int
    other_suit: int
    loose: int
    king: int
    higher: int
    rank: int
    on_face_down: int
    gap: int
    depth: int
    on_ace: int
    own_suit: int
    run1: int
    run2: int
    run3: int
    run4: int
    break1: int
    break2: int
    break3: int
    break4: int
    space: int
    spaces: int
    last_space: int
    last_spaces: int
    move: int
    row_move: int
    patience: int
    alike: int
    row_share: int


def _weights(numbers: str) -> Weights:
    return Weights._make(map(int, numbers.split()))


QUICK = _weights(
    "0 -6 65 4 28 0 16 8 0 9 100 27 11 18 2 -6 -1 13 -9 -2 24 11 -2 -4 19 17 5 -7 21 33 57 37 11 16 58 16 15"
)
SHORT = QUICK
