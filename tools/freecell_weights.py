"""Finds the numbers of FreeCell's weights.py: `python -m tools.freecell_weights`.

An evolution strategy starts from the present weights. It learns on deals above one million, so
those that are benchmarked stay unseen. Each quick scan learns on what the ones before it left.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random

from tools.evolution import Evolution
from treize.games.columns.freecell._board import Board
from treize.games.columns.freecell._search import Search
from treize.games.columns.freecell._tidy import cost
from treize.games.columns.freecell.solver import SCANS, WIDTHS
from treize.games.columns.freecell.weights import DEEP, QUICK, SHORT, Weights
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.result import Detail

EVOLUTION = Evolution(generations=36, population=16, parents=5, first_step=0.8, chance=Random(13))
FIRST_DEAL = 1_000_001
NODE_WORK = 4  # expanding a position takes about as long as offering so many
RESTART_WORK = 1500  # about what the later scans spend on a deal left to them
DEEP_PATIENCE = 3000
HOPELESS_COST = 45

meter = Meter(Budget())
search = Search(Board(columns=8, cells=4), meter, Budget().table_bytes)


def scan_loss(patience: int, weights: Weights, deal: int) -> float:
    search.deal(deal)
    offers = search.offers
    lost_its_way = search.scan(weights, patience) is None
    work: int = search.offers - offers + NODE_WORK * meter.nodes()
    return work + max(RESTART_WORK, 20 * patience) * lost_its_way


def beam_loss(weights: Weights, deal: int) -> float:
    search.deal(deal)
    search.shorten(weights, HOPELESS_COST, WIDTHS[Detail.WIN][0])
    line = search.line()
    return HOPELESS_COST if line is None else cost(line)


def deals_left_by(scans: list[tuple[Weights, int]]) -> Iterator[int]:
    for deal in count(FIRST_DEAL):
        search.deal(deal)
        if all(search.scan(*scan) is None for scan in scans):
            yield deal


def evolved(
    start: Weights, loss: Callable[[Weights, int], float], deals: list[int], sample_size: int
) -> Weights:
    def total(weights: list[int], sample: list[int]) -> float:
        return sum(loss(Weights._make(weights), deal) for deal in sample)

    return Weights._make(EVOLUTION.fitted(start, total, deals, sample_size))


def main() -> None:
    scans: list[tuple[Weights, int]] = []
    for start, patience in SCANS[: len(QUICK)]:
        deals = list(islice(deals_left_by(scans), 8000 >> 3 * len(scans) // 2))
        tuned = evolved(start, partial(scan_loss, patience), deals, 400 >> len(scans) // 2)
        scans.append((tuned, patience))
        print("quick", *tuned, flush=True)
    deals = list(islice(deals_left_by(scans), 200))
    print("deep", *evolved(DEEP, partial(scan_loss, DEEP_PATIENCE), deals, 25), flush=True)
    deals = list(range(FIRST_DEAL, FIRST_DEAL + 4000))
    print("short", *evolved(SHORT, beam_loss, deals, 40))


if __name__ == "__main__":
    main()
