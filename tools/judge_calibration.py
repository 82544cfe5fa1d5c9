"""Fits CALIBRATION in a game's estimates.py: `python -m tools.judge_calibration GAME PRESET DEALS`.

It plays deals from 1. The chances are those of today's fit, so the new line is laid over that.
"""

import sys

import numpy as np

from benchmarks.fair import trial
from treize.core.game import spec_of
from treize.core.registry import game_named

JUDGED = 0.05
ROUNDS = 25


def fitted(game: str, preset: str, deals: int) -> tuple[float, float]:
    """Logistic regression of the wins on the log-odds given, by Newton's method."""
    forecasts = trial(game, preset, deals, 1, JUDGED).forecasts
    given, won = np.array([(chance, won) for chance, _, won in forecasts if 0 < chance < 1]).T
    terms, line = np.stack([np.log(given / (1 - given)), np.ones_like(given)]), np.zeros(2)
    for _ in range(ROUNDS):
        chances = 1 / (1 + np.exp(-line @ terms))
        line += np.linalg.solve(terms * chances * (1 - chances) @ terms.T, terms @ (won - chances))
    slope, shift = spec_of(game_named(game)).part("estimates").CALIBRATION.get(preset, (1.0, 0.0))
    return round(float(line[0] * slope), 2), round(float(line[0] * shift + line[1]), 2)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    print(fitted(sys.argv[1], sys.argv[2], int(sys.argv[3])))
