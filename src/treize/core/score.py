"""A score is a fold over the moves, kept outside the position so that equal positions merge."""

from typing import NamedTuple, Protocol

from treize.core.moves import Move
from treize.core.position import Position


class Score(NamedTuple):
    points: int = 0
    streak: int = 0  # in TriPeaks, the cards played since the last draw


class Scoring(Protocol):
    LOWER_IS_BETTER: bool
    MONEY_WITH: str | None  # the option that, once set, makes the score a sum of money
    NOTES: tuple[str, ...]  # what the cards of a table do not tell: "score", "streak"

    def opening(self, position: Position) -> Score:
        """The score of a deal, or of a layout that gives none."""

    def after(self, score: Score, before: Position, move: Move, now: Position) -> Score: ...
