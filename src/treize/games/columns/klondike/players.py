"""The simulated player by whom Klondike deals are rated."""

from treize.games.columns.klondike._player import KlondikePlayer
from treize.games.columns.klondike.rules import KlondikeRules

TRIES = 64


def rater(rules: KlondikeRules) -> KlondikePlayer:
    return KlondikePlayer(rules)
