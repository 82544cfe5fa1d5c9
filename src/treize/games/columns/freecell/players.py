"""The simulated player by whom FreeCell deals are rated."""

from treize.games.columns.freecell._player import FreeCellPlayer
from treize.games.columns.rules import ColumnRules

TRIES = 64


def rater(rules: ColumnRules) -> FreeCellPlayer:
    return FreeCellPlayer(rules)
