"""Klondike's score: points under unlimited passes, and Vegas under limited ones."""

from treize.core.moves import RECYCLE, Move
from treize.core.score import Score
from treize.games.columns.position import ColumnPosition

LOWER_IS_BETTER = False
MONEY_WITH = "passes"
NOTES = ("score",)

WASTE_TO_COLUMN = 5
CARD_TURNED_UP = 5
TO_FOUNDATION = 10
BACK_FROM_FOUNDATION = -15
RECYCLE_UNDER_DRAW_ONE = -100

VEGAS_STAKE = 52
VEGAS_CARD_HOME = 5


def opening(position: ColumnPosition) -> Score:
    if position.rules.passes is None:
        return Score()
    return Score(VEGAS_CARD_HOME * sum(position.heights) - VEGAS_STAKE)


def after(score: Score, before: ColumnPosition, move: Move, now: ColumnPosition) -> Score:
    source = move.places[0].pile if move.places else "stock"
    homeward = before.goes_home(move) - source.startswith("foundation")
    if now.rules.passes is not None:
        return Score(score.points + VEGAS_CARD_HOME * homeward)
    if move == RECYCLE:
        points = RECYCLE_UNDER_DRAW_ONE if now.rules.draw == 1 else 0
    elif homeward:
        points = TO_FOUNDATION if homeward > 0 else BACK_FROM_FOUNDATION
    else:
        points = WASTE_TO_COLUMN * (source == "waste")
    return Score(max(score.points + points + CARD_TURNED_UP * (before.down != now.down), 0))
