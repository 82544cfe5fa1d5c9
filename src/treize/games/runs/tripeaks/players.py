"""The simulated player by whom TriPeaks deals are rated."""

from treize.games.runs.tripeaks._player import TriPeaksPlayer
from treize.games.runs.tripeaks.rules import TriPeaksRules

TRIES = 256


def rater(rules: TriPeaksRules) -> TriPeaksPlayer:
    return TriPeaksPlayer(rules)
