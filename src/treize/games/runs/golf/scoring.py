"""Golf's score, in strokes."""

from treize.core.moves import Move
from treize.core.score import Score
from treize.games.runs.golf.rules import GolfPosition

LOWER_IS_BETTER = True
MONEY_WITH = None
NOTES = ()


def opening(position: GolfPosition) -> Score:
    """One for each card in the columns; after a win, minus one for each card in the stock."""
    return Score(sum(map(len, position.columns)) or -len(position.stock))


def after(score: Score, before: GolfPosition, move: Move, now: GolfPosition) -> Score:
    return opening(now)
