"""The simulated player by whom FreeCell deals are rated."""

from treize.games.columns.freecell._player import FreeCellPlayer
from treize.games.columns.freecell.rules import FreeCellRules

TRIES = 64


def rater(rules: FreeCellRules) -> FreeCellPlayer:
    return FreeCellPlayer(rules)
