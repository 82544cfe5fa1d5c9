"""Trains the judge of Klondike's fair player: `python -m tools.klondike_training NAME SECONDS`.

The player plays batches of deals by the judge's word alone, and the judge then learns what came
of each plan, by TD(lambda) with Adam. A run goes on from the weights in the package, and writes
over them. NAME is one of treize.games.columns.klondike.judges.NAMES.
"""

import sys
from array import array
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix  # type: ignore[import-untyped]

from treize.games.columns.klondike import judges
from treize.games.columns.klondike._judge import (
    FEATURES,
    LAST_ROW_SCALE,
    LAST_ROW_ZERO,
    ROW_SCALE,
    ROW_ZERO,
    UNITS,
)
from treize.games.columns.klondike._planner import Planner
from treize.games.columns.klondike._search import Search
from treize.games.columns.klondike.loading import PLENTY
from treize.solver._meter import Meter
from treize.solver.budget import Budget

Floats = np.ndarray[Any, np.dtype[np.float32]]

FIRST_DEAL = 10**12  # far from the deals on which the player is measured
BATCH_DEALS = 128
LAMBDA = 0.6
FIRST_RATE, LAST_RATE = 1e-3, 2e-5
# The recycles of the deals played, in turn: mostly those of the preset.
RECYCLES = {
    "draw-1": [PLENTY],
    "draw-3": [PLENTY],
    "vegas-1": [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 9],
    "vegas-3": [2, 2, 2, 2, 2, 2, 2, 2, 0, 1, 1, 3, 4, 5, 6, 9],
}


def first_weights(path: Path) -> Floats:
    if not path.exists():
        weights = np.random.default_rng(0).normal(0, 0.01, (FEATURES + 1, UNITS))
        weights[0], weights[-1] = 0.3, np.resize([0.3, -0.3], UNITS)
        return weights.astype(np.float32)
    rows = np.array(judges.unpacked(path.read_bytes()), np.float32).reshape(-1, UNITS)
    rows[:-1] = (rows[:-1] - ROW_ZERO) / ROW_SCALE
    rows[-1] = (rows[-1] - LAST_ROW_ZERO) / LAST_ROW_SCALE
    return rows


def round_into(whole: "array[int]", weights: Floats) -> None:
    rows = np.frombuffer(whole, np.uint16).reshape(-1, UNITS)
    rows[:-1] = np.rint(weights[:-1] * ROW_SCALE) + ROW_ZERO
    rows[-1] = np.rint(weights[-1] * LAST_ROW_SCALE) + LAST_ROW_ZERO


def batch(planner: Planner, deals: Iterator[tuple[int, int, int]]) -> tuple[Any, Floats, float]:
    """The features of each plan played, what it should have been worth, and the share of wins."""
    features, ends, targets, won = array("i"), [0], [], 0.0
    for _ in range(BATCH_DEALS):
        planner.deal(*next(deals))
        values, (value, waste) = [], planner.practise(0, 0)
        while waste >= 0:
            features.frombytes(planner.judge.features())
            ends.append(len(features))
            value, waste = planner.practise(waste, 0)
            values.append(value)
        won += value
        for at in range(len(values) - 2, -1, -1):
            values[at] += LAMBDA * (values[at + 1] - values[at])
        targets += values
    ones = np.ones(len(features), np.float32)
    matrix = csr_matrix((ones, features, ends), (len(targets), FEATURES + 1))
    return matrix, np.array(targets, np.float32), won / BATCH_DEALS


def gradient(weights: Floats, features: Any, targets: Floats) -> Floats:
    """That of the cross-entropy."""
    units = np.maximum(features @ weights, 0)
    errors = (1 / (1 + np.exp(-units @ weights[-1])) - targets) / len(targets)
    slopes: Floats = features.T @ (np.outer(errors, weights[-1]) * (units > 0))
    slopes[-1] = errors @ units
    return slopes


def train(name: str, seconds: float, first_rate: float = FIRST_RATE) -> None:
    path = Path(judges.__file__).with_name(judges.file_of(name))
    weights = first_weights(path)
    whole = array("H", [0]) * weights.size
    planner = Planner(Search(Meter(Budget()), 2**24), whole)
    first_deal = FIRST_DEAL + int(np.abs(weights).sum() * 1000) % 1000 * 10**9  # new ones each run
    deals = zip(count(first_deal), cycle([int(name[-1])]), cycle(RECYCLES[name]))
    mean, square, wins = np.zeros_like(weights), np.zeros_like(weights), []
    start = process_time()
    while (done := (process_time() - start) / seconds) < 1:
        round_into(whole, weights)
        features, targets, won = batch(planner, deals)
        wins.append(won)
        slopes = gradient(weights, features, targets)
        mean += 0.1 * (slopes - mean)
        square += max(0.002, 1 / len(wins)) * (slopes * slopes - square)
        rate = LAST_RATE + (first_rate - LAST_RATE) * (1 - done)
        weights -= rate * (mean / (np.sqrt(square) + 1e-5) + 0.02 * weights)
        np.clip(weights[:-1], -127 / ROW_SCALE, 127 / ROW_SCALE, out=weights[:-1])
        if len(wins) % 200 == 0:
            print(f"{len(wins) * BATCH_DEALS} deals: {np.mean(wins[-200:]):.2%} won", flush=True)
    round_into(whole, weights)
    path.write_bytes(judges.packed(whole))


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4) or sys.argv[1] not in judges.NAMES:
        sys.exit(
            f"usage: python -m tools.klondike_training {'|'.join(judges.NAMES)} SECONDS [RATE]"
        )
    train(sys.argv[1], *map(float, sys.argv[2:]))
