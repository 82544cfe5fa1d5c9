"""Finds the numbers of Spider's weights.py: `python -m tools.spider_weights`.

An evolution strategy starts from the present weights. It learns on four-suit deals above one
million, so those that are benchmarked stay unseen. Each set learns on what those before it left.
"""

from math import log
from random import Random
from statistics import fmean

from tools.evolution import Evolution
from treize import Spider
from treize.games.columns.position import ColumnPosition
from treize.games.columns.spider._beam import Beam
from treize.games.columns.spider._tables import Tables
from treize.games.columns.spider.loading import Packed, packed
from treize.games.columns.spider.weights import DEEP, SHORT, Weights
from treize.solver._meter import Meter
from treize.solver.budget import Budget

EVOLUTION = Evolution(generations=30, population=16, parents=5, first_step=0.6, chance=Random(13))
FIRST_DEAL, DEALS, SAMPLE = 1_000_001, 6000, 30
WIDTH = 128
FAILURE = 3  # how many times more a share of the deals counts than the same share of the work
MOVE_COST = 0.05  # a move of the line counts as this share of the work

tables = Tables(Budget().table_bytes)


def length(weights: Weights, deal: Packed, meter: Meter, width: int = WIDTH) -> int:
    """Of the win that a beam finds, or 0."""
    tables.load(*deal, weights)
    return len(Beam(tables, meter, width, weights).line(()) or ())


def left_by(weights: Weights, deals: list[Packed]) -> list[Packed]:
    meter = Meter(Budget())
    return [deal for deal in deals if not any(length(weights, deal, meter, n) for n in (24, WIDTH))]


def loss(weights: Weights, deals: list[Packed], move_cost: float) -> float:
    meter = Meter(Budget())
    lengths = [*filter(None, (length(weights, deal, meter) for deal in deals))]
    work = log(meter.nodes() * (64 + min(weights.row_share, 64)))
    return work - FAILURE * log(len(lengths) + 0.5) + move_cost * fmean(lengths or [300])


def evolved(start: Weights, deals: list[Packed], move_cost: float) -> Weights:
    def total(weights: list[int], sample: list[Packed]) -> float:
        return loss(Weights._make(weights), sample, move_cost)

    return Weights._make(EVOLUTION.fitted(start, total, deals, SAMPLE))


def main() -> None:
    rules = Spider.presets["four-suits"]
    decks = map(rules.numbered_deck, range(FIRST_DEAL, FIRST_DEAL + DEALS))
    deals = [packed(ColumnPosition.dealt(deck, rules)) for deck in decks]
    tuned = evolved(SHORT, deals, MOVE_COST)
    print("short", *tuned, flush=True)
    for start in DEEP:
        deals = left_by(tuned, deals)
        tuned = evolved(start, deals, 0)
        print("deep", *tuned, flush=True)


if __name__ == "__main__":
    main()
