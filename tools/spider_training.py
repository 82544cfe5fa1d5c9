"""Trains the judge of Spider's fair player: `python -m tools.spider_training PRESET SECONDS`.

tools/learning.py says how it learns. A player who never wins learns nothing, so start a preset from
a copy of the judge of the one before it.
"""

import sys
from array import array
from collections.abc import Iterator
from functools import partial
from math import exp
from pathlib import Path
from random import Random

from tools.learning import Played, Schooling, train
from treize.games.columns.networks import file_of
from treize.games.columns.spider import PRESETS, loading
from treize.games.columns.spider._judge import FEATURES
from treize.games.columns.spider._planner import Planner
from treize.games.columns.spider.loading import DOWN, RUN
from treize.games.columns.spider.planning import ODDS_SCALE, TURNED, WON
from treize.games.columns.spider.weights import TIDY
from treize.solver._meter import Meter
from treize.solver.budget import Budget

SCHOOLING = Schooling(FEATURES, batch=16, trust=0.7, rate=1e-3)
EFFORT, MOST = 60, 3000


def played(planner: Planner, preset: str, dice: Random, effort: int) -> Played:
    """A card is chosen only as it turns up, which is all the same to a fair player."""
    rules = PRESETS[preset]
    unseen = dice.sample([RUN[card] for card in rules.pack], len(rules.pack))
    columns = [[TURNED | DOWN] * down + [TURNED] for down in rules.face_down]
    stock, features, values = rules.stock_size, list[bytes](), list[float]()
    while True:
        while any(runs[-1:] == [TURNED] for runs in columns):
            for runs in columns:
                runs[-1:] = [unseen.pop()] if runs[-1:] == [TURNED] else runs[-1:]
            planner.load(columns, [TURNED] * stock, unseen, TIDY)
            columns = planner.tables.runs(0)  # a run may have gone home
        has_plan = planner.plan(effort, MOST, False)
        odds = planner.odds / ODDS_SCALE
        won = odds == WON if has_plan else not (stock or any(columns))
        if won or not has_plan:
            return Played(features, [*values[1:], won], won)
        values.append(1 / (1 + exp(-odds)))
        features.append(planner.judge.features(planner.best, planner.deals))
        columns = planner.tables.runs(planner.best)
        if planner.deals:
            columns, stock = [[*runs, TURNED] for runs in columns], stock - len(columns)


def games(preset: str, effort: int, weights: "array[int]", run: int) -> Iterator[Played]:
    planner, dice = Planner(weights, Meter(Budget()), 2**26), Random(run)
    while True:
        yield played(planner, preset, dice, effort)


def main(preset: str, seconds: float, rate: float = SCHOOLING.rate, effort: float = EFFORT) -> None:
    path = Path(loading.__file__).with_name(file_of(preset))
    train(path, partial(games, preset, int(effort)), SCHOOLING._replace(rate=rate), seconds)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4, 5) or sys.argv[1] not in PRESETS:
        usage = f"{'|'.join(PRESETS)} SECONDS [RATE [EFFORT]]"
        sys.exit(f"usage: python -m tools.spider_training {usage}")
    main(sys.argv[1], *map(float, sys.argv[2:]))
