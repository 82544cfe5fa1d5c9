"""Trains the judge of Klondike's fair player: `python -m tools.klondike_training NAME SECONDS`.

NAME is one of treize.games.columns.klondike.judges.NAMES. tools/learning.py says how it learns.
"""

import sys
from array import array
from collections.abc import Iterator
from functools import partial
from itertools import count, cycle
from pathlib import Path

from tools.learning import Played, Schooling, train
from treize.games.columns.klondike import judges
from treize.games.columns.klondike._judge import FEATURES
from treize.games.columns.klondike._planner import Planner
from treize.games.columns.klondike._search import Search
from treize.games.columns.klondike.loading import PLENTY
from treize.games.columns.networks import file_of
from treize.solver._meter import Meter
from treize.solver.budget import Budget

FIRST_DEAL = 10**12  # far from the deals on which the player is measured
SCHOOLING = Schooling(FEATURES, batch=128, trust=0.6, rate=1e-3)
# The recycles of the deals played, in turn: mostly those of the preset.
RECYCLES = {
    "draw-1": [PLENTY],
    "draw-3": [PLENTY],
    "vegas-1": [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 9],
    "vegas-3": [2, 2, 2, 2, 2, 2, 2, 2, 0, 1, 1, 3, 4, 5, 6, 9],
}


def games(name: str, weights: "array[int]", run: int) -> Iterator[Played]:
    planner = Planner(Search(Meter(Budget()), 2**24), weights)
    for deal, recycles in zip(count(FIRST_DEAL + run * 10**9), cycle(RECYCLES[name])):
        planner.deal(deal, int(name[-1]), recycles)
        features, values, (value, waste) = [], [], planner.practise(0, 0)
        while waste >= 0:
            features.append(planner.judge.features())
            value, waste = planner.practise(waste, 0)
            values.append(value)
        yield Played(features, values, value)


def main(name: str, seconds: float, rate: float = SCHOOLING.rate) -> None:
    path = Path(judges.__file__).with_name(file_of(name))
    train(path, partial(games, name), SCHOOLING._replace(rate=rate), seconds)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4) or sys.argv[1] not in judges.NAMES:
        sys.exit(
            f"usage: python -m tools.klondike_training {'|'.join(judges.NAMES)} SECONDS [RATE]"
        )
    main(sys.argv[1], *map(float, sys.argv[2:]))
