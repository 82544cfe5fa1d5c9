# mypy: disable-error-code="import-untyped, no-untyped-call, no-any-return, untyped-decorator"
"""Meets every position that Spider's moves lead to, the most promising first, so it proves losses.

It takes two shortcuts, and only once the stock is empty. No rule then tells one column from
another, so positions that differ in the order of their columns are one. For the same reason a run
goes only to the first empty column, and never if it is all of its own.
"""

import cython
from cython.cimports.treize.games.columns.spider._frontier import Frontier
from cython.cimports.treize.games.columns.spider._tables import STOCK, TOTAL, Tables
from cython.cimports.treize.solver._meter import Meter

LOST = cython.declare(cython.int, -1)
UNDECIDED = cython.declare(cython.int, -2)
STOCK_CARD = cython.declare(cython.int, 150)  # about what it will add to its column's cost


def wins(tables: Tables, meter: Meter, nodes: cython.longlong) -> bool | list[int] | None:
    """A winning line; False if there is none; or None if the nodes or the budget run out."""
    frontier: Frontier = Frontier(tables)
    found: cython.int
    tables.size = 16
    with cython.nogil:
        found = search(tables, frontier, meter, nodes)
    if tables.is_full() or found == UNDECIDED:
        return None
    return found != LOST and tables.line(found)


@cython.cfunc
@cython.nogil
@cython.exceptval(-3)
def search(tables: Tables, frontier: Frontier, meter: Meter, nodes: cython.longlong) -> cython.int:
    table: cython.int
    child: cython.int
    at: cython.int
    order: cython.int
    frontier.meet(0, 0)
    while frontier.waiting:
        nodes -= 1
        if nodes < 0 or not meter.step() or tables.is_full():
            return UNDECIDED
        table = frontier.take()
        tables.list_moves(table, True)
        for at in range(tables.count + tables.may_deal(table)):
            child = tables.listed(table, at) if at < tables.count else tables.dealt(table)
            if tables.is_won(child):
                return child
            order = tables.words[child + TOTAL] + STOCK_CARD * tables.words[child + STOCK]
            frontier.meet(child, order)
    return LOST
