"""What a fair player makes of a view."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from treize.core.moves import Move
from treize.core.view import View


class Comparison(NamedTuple):
    """The chance with the player's choice, and with another move. None is undecided."""

    best: Move | None
    before: float | None
    played: float | None
    exact: bool
    error: float = 0.0  # the standard error of their difference

    @property
    def gap(self) -> float | None:
        return None if self.before is None or self.played is None else self.before - self.played


class Chances(NamedTuple):
    # The player's choice; None if no win or no progress is left, or none was found.
    move: Move | None
    # For every legal move, the chance of a win after it; None if its search gave up.
    by_move: Mapping[Move, float | None]
    exact: bool  # each is the chance of the best fair play; otherwise, of this player
    error: float = 0.0  # the standard error of a move's difference from the choice, at its largest

    def of_position(self, view: View) -> float | None:
        if self.move is not None:
            return self.by_move[self.move]
        return None if None in self.by_move.values() else float(view.position.won)

    def comparison(self, move: Move, view: View) -> Comparison:
        return Comparison(
            self.move, self.of_position(view), self.by_move[move], self.exact, self.error
        )


def paired_error(only_first: int, only_second: int, decks: int) -> float:
    """Of the difference between two moves' wins on the same decks: only those that part them count.

    One such deck more is allowed for, so that a sample with none does not look certain.
    """
    gap = (only_first - only_second) / decks
    return math.sqrt(((only_first + only_second + 1) / decks - gap * gap) / decks)
