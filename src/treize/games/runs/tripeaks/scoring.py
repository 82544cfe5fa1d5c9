"""TriPeaks' score, as Microsoft Solitaire Collection counts it."""

from treize.core.moves import DRAW, Move
from treize.core.score import Score
from treize.games.runs.tripeaks.rules import PEAKS, TriPeaksPosition

LOWER_IS_BETTER = False
MONEY_WITH = None
NOTES = ("score", "streak")

CARD = 100
STREAK = 200
PEAK_BONUSES = (500, 1000, 5000)  # in the order in which the tops leave


def opening(position: TriPeaksPosition) -> Score:
    return Score()


def after(score: Score, before: TriPeaksPosition, move: Move, now: TriPeaksPosition) -> Score:
    """A card earns 100, and 200 more for each card played since the last draw."""
    if move == DRAW:
        return Score(score.points)
    bonus = PEAK_BONUSES[before.peaks[:PEAKS].count(None)] if move.places[0].at < PEAKS else 0
    return Score(score.points + CARD + STREAK * score.streak + bonus, score.streak + 1)
