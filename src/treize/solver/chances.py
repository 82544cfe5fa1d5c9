"""What a fair player makes of a view."""

from collections.abc import Mapping
from typing import NamedTuple

from treize.core.moves import Move


class Chances(NamedTuple):
    # The player's choice; None if no win or no progress is left, or none was found.
    move: Move | None
    # For every legal move, the chance of a win after it; None if its search gave up.
    by_move: Mapping[Move, float | None]
    exact: bool  # each is the chance of the best fair play; otherwise, of this player
    error: float = 0.0  # the standard error of an estimate, at its largest
