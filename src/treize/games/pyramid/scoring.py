"""Pyramid's score, as Microsoft Solitaire Collection counts it."""

from treize.core.moves import STOCK_MOVES, Move
from treize.core.score import Score
from treize.games.pyramid.rules import PyramidPosition

LOWER_IS_BETTER = False
MONEY_WITH = None
NOTES = ("score",)

REMOVAL = 5
ROW_BONUSES = (500, 250, 150, 100, 75, 50, 25)  # from the apex down
_ROW_STARTS = (0, 1, 3, 6, 10, 15, 21)
_FROM_THE_BOTTOM = [*zip(_ROW_STARTS, ROW_BONUSES, strict=True)][::-1]


def opening(position: PyramidPosition) -> Score:
    return Score()


def after(score: Score, before: PyramidPosition, move: Move, now: PyramidPosition) -> Score:
    """Each pair or King earns 5, wherever it lay, and each row that it empties earns a bonus."""
    if move in STOCK_MOVES:
        return score
    bonuses = _bonuses(now)
    return Score(score.points + REMOVAL + (bonuses and bonuses - _bonuses(before)))


def _bonuses(position: PyramidPosition) -> int:
    # A row cannot be empty before those below it are.
    earned = 0
    for start, bonus in _FROM_THE_BOTTOM:
        if any(position.pyramid[start:]):
            break
        earned += bonus
    return earned
