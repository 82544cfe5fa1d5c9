"""The simulated player by whom Golf deals are rated."""

from treize.games.runs.golf._player import GolfPlayer
from treize.games.runs.golf.rules import GolfRules

TRIES = 512


def rater(rules: GolfRules) -> GolfPlayer:
    return GolfPlayer(rules)
