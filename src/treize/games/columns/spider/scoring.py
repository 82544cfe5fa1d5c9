"""Spider's score: each move costs a point, and each run that goes home earns a hundred."""

from treize.core.cards import KING
from treize.core.moves import Move
from treize.core.score import Score
from treize.games.columns.position import ColumnPosition

LOWER_IS_BETTER = False
MONEY_WITH = None
NOTES = ("score",)

AT_THE_DEAL = 500
RUN_HOME = 100


def opening(position: ColumnPosition) -> Score:
    return Score(AT_THE_DEAL + RUN_HOME * position.heights.count(KING))


def after(score: Score, before: ColumnPosition, move: Move, now: ColumnPosition) -> Score:
    runs = now.heights.count(KING) - before.heights.count(KING)
    return Score(score.points - 1 + RUN_HOME * runs)
