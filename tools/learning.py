"""Trains a network of treize.games.columns.networks on its player's own games, by TD(lambda).

The player plays batches of deals by the network's word alone, and the network then learns what
came of each plan, with Adam. A run goes on from the weights in a file, and writes over them.
"""

from array import array
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix  # type: ignore[import-untyped]

from treize.games.columns import networks
from treize.games.columns.networks import LAST_ROW_SCALE, LAST_ROW_ZERO, ROW_SCALE, ROW_ZERO, UNITS

Floats = np.ndarray[Any, np.dtype[np.float32]]

LAST_RATE = 2e-5


class Played(NamedTuple):
    features: list[bytes]  # of each plan, as C ints
    values: list[float]  # the chance after each, at the next choice
    result: float


class Schooling(NamedTuple):
    features: int
    batch: int  # deals
    trust: float  # lambda: the share of a plan's target that comes from beyond the next choice
    rate: float  # at the start


# From weights that change between batches, and a number that is new to each run.
Player = Callable[["array[int]", int], Iterator[Played]]


def first_weights(path: Path, features: int) -> Floats:
    if not path.exists():
        weights = np.random.default_rng(0).normal(0, 0.01, (features + 1, UNITS))
        weights[0], weights[-1] = 0.3, np.resize([0.3, -0.3], UNITS)
        return weights.astype(np.float32)
    rows = np.array(networks.unpacked(path.read_bytes()), np.float32).reshape(-1, UNITS)
    rows[:-1] = (rows[:-1] - ROW_ZERO) / ROW_SCALE
    rows[-1] = (rows[-1] - LAST_ROW_ZERO) / LAST_ROW_SCALE
    return rows


def round_into(whole: "array[int]", weights: Floats) -> None:
    rows = np.frombuffer(whole, np.uint16).reshape(-1, UNITS)
    rows[:-1] = np.rint(weights[:-1] * ROW_SCALE) + ROW_ZERO
    rows[-1] = np.rint(weights[-1] * LAST_ROW_SCALE) + LAST_ROW_ZERO


def examples(games: list[Played], schooling: Schooling) -> tuple[Any, Floats]:
    """The features of each plan played, and what it should have been worth."""
    features, ends, targets = array("i"), [0], []
    for plans, values, _ in games:
        for plan in plans:
            features.frombytes(plan)
            ends.append(len(features))
        for at in range(len(values) - 2, -1, -1):
            values[at] += schooling.trust * (values[at + 1] - values[at])
        targets += values
    ones = np.ones(len(features), np.float32)
    matrix = csr_matrix((ones, features, ends), (len(targets), schooling.features + 1))
    return matrix, np.array(targets, np.float32)


def gradient(weights: Floats, features: Any, targets: Floats) -> Floats:
    """That of the cross-entropy."""
    units = np.maximum(features @ weights, 0)
    errors = (1 / (1 + np.exp(-units @ weights[-1])) - targets) / len(targets)
    slopes: Floats = features.T @ (np.outer(errors, weights[-1]) * (units > 0))
    slopes[-1] = errors @ units
    return slopes


def train(path: Path, player: Player, schooling: Schooling, seconds: float) -> None:
    weights = first_weights(path, schooling.features)
    whole = array("H", [0]) * weights.size
    games = player(whole, int(np.abs(weights).sum() * 1000) % 1000)
    mean, square, wins = np.zeros_like(weights), np.zeros_like(weights), []
    start = process_time()
    while (done := (process_time() - start) / seconds) < 1:
        round_into(whole, weights)
        batch = [*islice(games, schooling.batch)]
        wins.append(np.mean([game.result for game in batch]))
        slopes = gradient(weights, *examples(batch, schooling))
        mean += 0.1 * (slopes - mean)
        square += max(0.002, 1 / len(wins)) * (slopes * slopes - square)
        rate = LAST_RATE + (schooling.rate - LAST_RATE) * (1 - done)
        weights -= rate * (mean / (np.sqrt(square) + 1e-5) + 0.02 * weights)
        np.clip(weights[:-1], -127 / ROW_SCALE, 127 / ROW_SCALE, out=weights[:-1])
        if len(wins) % 200 == 0:
            deals = len(wins) * schooling.batch
            print(f"{deals} deals: {np.mean(wins[-200:]):.2%} won", flush=True)
    round_into(whole, weights)
    path.write_bytes(networks.packed(whole))
