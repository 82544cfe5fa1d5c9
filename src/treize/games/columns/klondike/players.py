"""The simulated player by whom Klondike deals are rated."""

from treize.games.columns.klondike._player import KlondikePlayer
from treize.games.columns.rules import ColumnRules

TRIES = 64


def rater(rules: ColumnRules) -> KlondikePlayer:
    return KlondikePlayer(rules)
