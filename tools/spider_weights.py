"""Finds the numbers of Spider's weights.py: `python -m tools.spider_weights`.

An evolution strategy starts from the present weights. It learns on four-suit deals above one
million, so those that are benchmarked stay unseen.
"""

import random
from math import log
from statistics import fmean

from treize import Spider
from treize.games.columns.position import ColumnPosition
from treize.games.columns.spider._beam import Beam
from treize.games.columns.spider._tables import Tables
from treize.games.columns.spider.loading import Packed, packed
from treize.games.columns.spider.weights import QUICK, SHORT, Weights
from treize.solver._meter import Meter
from treize.solver.budget import Budget

GENERATIONS, POPULATION, PARENTS = 40, 24, 8
FIRST_DEAL, DEALS, SAMPLE = 1_000_001, 2000, 50
WIDTH = 48
FAILURE = 3  # how many times more a share of the deals counts than the same share of the work

tables = Tables(Budget().table_bytes)
chance = random.Random(13)


def loss(weights: Weights, deals: list[Packed], move_cost: float) -> float:
    meter, lengths = Meter(Budget()), []
    for deal in deals:
        tables.load(*deal, weights)
        if line := Beam(tables, meter, WIDTH, weights).line(()):
            lengths.append(len(line))
    work = log(meter.nodes() * (64 + min(weights.row_share, 64)))
    return work - FAILURE * log(len(lengths) + 0.5) + move_cost * fmean(lengths or [300])


def evolved(start: Weights, deals: list[Packed], move_cost: float) -> Weights:
    """It moves the square roots, so that no weight turns negative and large ones move further."""
    roots = [weight**0.5 for weight in start]
    for generation in range(GENERATIONS):
        step, sample = 0.6 - 0.3 * generation / GENERATIONS, chance.sample(deals, SAMPLE)
        trials = [[chance.gauss(root, step) for root in roots] for _ in range(POPULATION)]
        trials.sort(key=lambda trial: loss(squared(trial), sample, move_cost))
        roots = [fmean(values) for values in zip(*trials[:PARENTS], strict=True)]
    return squared(roots)


def squared(roots: list[float]) -> Weights:
    return Weights._make(round(root * root) for root in roots)


def main() -> None:
    rules = Spider.presets["four-suits"]
    decks = map(rules.numbered_deck, range(FIRST_DEAL, FIRST_DEAL + DEALS))
    deals = [packed(ColumnPosition.dealt(deck, rules)) for deck in decks]
    print("quick", *evolved(QUICK, deals, 0.005), flush=True)
    print("short", *evolved(SHORT, deals, 0.06))


if __name__ == "__main__":
    main()
