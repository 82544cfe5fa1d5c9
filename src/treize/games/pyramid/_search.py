# mypy: disable-error-code="import-untyped, untyped-decorator"
"""What the search for a win (_sweep.py) and the search for a goal (_goals.py) share.

Both go depth first, one level a removal, and sweep forward through the talon.

    cards   the places (see places.py) that still hold a card
    stock   those of them in the stock; its top is the lowest, the waste's top the highest
    path    the removals that led here, each a set of one or two places
    line    the best path so far
"""

import cython
from cython.cimports.treize.games.pyramid._bag import ONE, Bag
from cython.cimports.treize.solver._meter import Meter
from cython.cimports.treize.solver._visited import Visited
from cython.cimports.treize.solver.bits import count_bits

from treize.games.pyramid.rules import PyramidRules
from treize.solver.budget import Budget

# A recycle is only of use if a talon card then leaves, so 24 are as good as any number.
UNLIMITED = 24
ENDLESS = 1000  # more moves than 25 passes can take


@cython.cclass
class Search:
    """The C types of fields and methods are in _search.pxd."""

    def __init__(
        self, rules: PyramidRules, recycles: int | None, budget: Budget, exact_bag: bool
    ) -> None:
        self.meter = Meter(budget)
        self.bag = Bag(self.meter, rules.covering, exact_bag)
        self.stock_top, self.shortest = rules.stock_top, False
        self.recycles = UNLIMITED if recycles is None or recycles > UNLIMITED else recycles
        self.length = 0
        if not cython.compiled:
            self.path, self.line = [0] * 29, [0] * 29

    def make_table(self, budget: Budget) -> None:
        """`is_dominated` needs it."""
        self.visited = Visited(budget.table_bytes)

    def best_line(self) -> list[int]:
        return [self.line[depth] for depth in range(self.length)]

    def lay(self, ranks: bytes, unknown: bytes) -> cython.ulonglong:
        """The cards of these ranks by place: 0 is no card, and above 13 the next of `unknown`."""
        place: cython.int
        rank: cython.int
        taken: cython.int = 0
        cards: cython.ulonglong = 0
        for rank in range(13):
            self.bag.of_rank[rank] = 0
        for place in range(len(ranks)):
            rank = ranks[place]
            if rank > 13:
                rank = unknown[taken]
                taken += 1
            if rank:
                self.bag.of_rank[rank - 1] = self.bag.of_rank[rank - 1] | ONE << place
                cards |= ONE << place
        return cards

    def keep_path(self, depth: cython.int) -> cython.void:
        at: cython.int
        self.length = depth
        for at in range(depth):
            self.line[at] = self.path[at]

    def is_dominated(
        self,
        cards: cython.ulonglong,
        stock: cython.ulonglong,
        recycles: cython.int,
        cost: cython.int,
    ) -> cython.int:
        """Whether the same cards were searched before, no later and at no greater cost.

        That search could have drawn on to here. The table only saves work: when it is full, the
        search goes on without adding to it.

            key    cards; for the shortest also the size of the stock << 52
            value  cost << 10 | how much of the talon lies ahead
        """
        ahead: cython.int = 32 * recycles
        if self.shortest:
            cards |= cython.cast(cython.ulonglong, count_bits(stock)) << 52
        else:
            cost = 0
            ahead += count_bits(stock) if recycles != UNLIMITED else 0
        known: cython.longlong = self.visited.get(cards)
        if known >= 0 and known >> 10 <= cost and known & 1023 >= ahead:
            return True
        self.visited.put(cards, cost << 10 | ahead)
        return False
