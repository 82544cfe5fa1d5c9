# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
# mypy: disable-error-code="no-any-return, untyped-decorator"
"""Plans the fair player's moves up to an *ending*: a card turns up, a row is dealt, or it wins.

It looks at so many positions, the tidiest first, and takes the ending that the judge likes best.

It keeps no plan, yet following it never goes round in a circle. Call the least tidy position on
the way to the best ending the *pass*. If that is the start, then from the next position the same
ending is found with fewer looks. If not, the search had met all that can be reached by positions
tidier than the pass; from any of those it meets no more, and the move is one of a shortest way to
the pass. So each move gives a better ending, or fewer looks, or a shorter way.

The C types of fields and methods are in _planner.pxd.
"""

import cython
from cython.cimports.treize.games.columns.spider._columns import RUN, UNKNOWN
from cython.cimports.treize.games.columns.spider._frontier import Frontier
from cython.cimports.treize.games.columns.spider._judge import Judge
from cython.cimports.treize.games.columns.spider._tables import (
    DEAL,
    HASH,
    MADE,
    PARENT,
    STOCK,
    TOTAL,
    Tables,
)

WON = cython.declare(cython.int, 1 << 30)
NONE = cython.declare(cython.int, -1)
HASHES = cython.declare(cython.longlong, 2**31)


@cython.final
@cython.cclass
class Planner:
    def __init__(self, network, meter, max_bytes: int) -> None:
        self.tables, self.meter = Tables(max_bytes), meter
        self.judge = Judge(self.tables, network)

    def load(self, columns, stock, unseen, weights) -> None:
        self.tables.load(columns, stock, weights)
        self.judge.load(unseen)
        self.space = weights.space

    def plan(self, effort: cython.int, most: cython.int, splits: cython.bint) -> bool:
        """Whether there is an ending. It looks at `effort` positions, or up to `most` for one."""
        frontier: Frontier = Frontier(self.tables)
        self.tables.size, self.best = 16, NONE
        with cython.nogil:
            self.search(frontier, effort, most, splits)
        return self.best != NONE and not self.tables.is_full()

    def first_move(self, splits: cython.bint) -> int:
        """After a `plan` that found an ending."""
        frontier: Frontier = Frontier(self.tables)
        table: cython.int = self.last
        worst: cython.int = 0
        while table:
            worst = table if self.order(table) > self.order(worst) else worst
            table = self.tables.words[table + PARENT]
        line = self.tables.line(self.best)
        if worst:
            with cython.nogil:
                table = self.approach(frontier, worst, splits)
            line = line if self.tables.is_full() else self.tables.line(table)
        return line[0] if line else DEAL

    def judged(self, deals: cython.bint) -> int:
        """The judge's word on the start itself, as an ending."""
        return self.judge.odds(0, deals)

    def order(self, table):
        cost: cython.longlong = self.tables.words[table + TOTAL]
        cost -= self.space * self.tables.spaces(table)
        return cost * HASHES + self.tables.words[table + HASH]

    def ends_plan(self, at):
        """Whether a listed move turns up an unseen card."""
        source: cython.int = self.tables.columns.words[self.tables.sources[at] + RUN]
        target: cython.int = self.tables.columns.words[self.tables.targets[at] + RUN]
        return source & 15 == UNKNOWN or target & 15 == UNKNOWN

    def search(self, frontier, effort, most, splits):
        table: cython.int
        child: cython.int
        at: cython.int
        size: cython.int
        looks: cython.int = 0
        frontier.meet(0, 0)
        self.exhausted = False
        while frontier.waiting:
            looks += 1
            if looks > (most if self.best == NONE else effort):
                return 0
            if not self.meter.step() or self.tables.is_full():
                return 0
            table = frontier.take()
            if self.tables.words[table + STOCK]:
                size = self.tables.size
                child = self.tables.filled(table)
                if child == NONE or not self.weigh(table, child, True):
                    self.tables.size = size
            self.tables.list_moves(table, splits)
            for at in range(self.tables.count):
                child = self.tables.listed(table, at)
                if self.tables.is_won(child):
                    self.best, self.last, self.odds, self.deals = child, table, WON, False
                    return 0
                if not self.ends_plan(at):
                    frontier.meet(child, self.order(child))
                elif not self.weigh(table, child, False):
                    self.tables.size = child
        self.exhausted = not self.tables.is_full()
        return 0

    def weigh(self, table, ending, deals):
        """True if it is the best so far."""
        odds: cython.int = self.judge.odds(ending, deals)
        if self.best != NONE and odds <= self.odds:
            return False
        self.best, self.last, self.odds, self.deals = ending, table, odds, deals
        return True

    def approach(self, frontier, goal, splits):
        """The goal again, as the end of a shortest way to it over tidier positions."""
        table: cython.int
        child: cython.int
        at: cython.int
        frontier.meet(0, 0)
        while frontier.waiting and not self.tables.is_full():
            table = frontier.take()
            self.tables.list_moves(table, splits)
            for at in range(self.tables.count):
                child = self.tables.listed(table, at)
                if frontier.is_same(child, goal):
                    return child
                if self.ends_plan(at) or self.order(child) > self.order(goal):
                    self.tables.size = child
                else:
                    frontier.meet(child, self.tables.words[child + MADE])
        return self.best
