# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
# mypy: disable-error-code="no-any-return, untyped-decorator"
"""The positions that a best-first search has met, and those of them that wait their turn.

`slots` is a hash table of each table's index plus one, at most half full. `heap` is a binary heap
of tables from index 1, with their `orders` beside it. Just as the room doubles, it takes
nearly as much memory as the tables do. The C types are in _frontier.pxd.
"""

from array import array

import cython
from cython.cimports.treize.games.columns.spider._tables import HASH, STOCK, Tables

MASK_32 = cython.declare(cython.uint, 0xFFFFFFFF)
GOLDEN = cython.declare(cython.uint, 0x9E3779B1)
FIRST_ROOM = 512


@cython.final
@cython.cclass
class Frontier:
    def __init__(self, tables: Tables) -> None:
        self.tables, self.met, self.waiting, self.room = tables, 0, 0, FIRST_ROOM
        self.slots = array("i", [0]) * (2 * self.room)
        self.heap = array("i", [0]) * (self.room + 1)
        self.orders = array("q", [0]) * (self.room + 1)

    def is_same(self, table, other):
        """Whole positions are compared, so none is ever taken for another."""
        place: cython.int
        at: cython.int
        column: cython.int
        unmatched: cython.int = 1023
        if self.tables.words[table + HASH] != self.tables.words[other + HASH]:
            return False
        if self.tables.words[table + STOCK] != self.tables.words[other + STOCK]:
            return False
        for place in range(10):
            if self.tables.words[table + place] == self.tables.words[other + place]:
                unmatched ^= 1 << place
        if self.tables.minds_places(table):
            return unmatched == 0
        places: cython.int = unmatched
        for place in range(10):
            column = self.tables.words[table + place]
            for at in range(10 * (places >> place & 1)):
                if unmatched >> at & 1 and column == self.tables.words[other + at]:
                    unmatched ^= 1 << at
                    break
        return unmatched == 0

    def find(self, table):
        """The slot of its position, or the empty slot where it belongs."""
        key: cython.uint = self.tables.words[table + HASH]
        slot: cython.int = cython.cast(cython.ulonglong, key * GOLDEN & MASK_32) * self.room >> 31
        while self.slots[slot] and not self.is_same(table, self.slots[slot] - 1):
            slot = slot - 1 if slot else 2 * self.room - 1
        return slot

    def meet(self, table, order):
        """Queues the newest of the tables. If its position has been met, takes it back instead."""
        if self.met == self.room:
            with cython.gil:
                self.double()
        slot: cython.int = self.find(table)
        if self.slots[slot]:
            self.tables.size = table
            return False
        self.slots[slot] = table + 1
        self.met += 1
        self.waiting += 1
        at: cython.int = self.waiting
        while at > 1 and self.orders[at >> 1] > order:
            self.heap[at], self.orders[at] = self.heap[at >> 1], self.orders[at >> 1]
            at >>= 1
        self.heap[at], self.orders[at] = table, order
        return True

    def take(self):
        """The waiting table of the lowest order. There must be one."""
        first: cython.int = self.heap[1]
        table: cython.int = self.heap[self.waiting]
        order: cython.longlong = self.orders[self.waiting]
        at: cython.int = 2
        self.waiting -= 1
        while at <= self.waiting:
            at += at < self.waiting and self.orders[at + 1] < self.orders[at]
            if order <= self.orders[at]:
                break
            self.heap[at >> 1], self.orders[at >> 1] = self.heap[at], self.orders[at]
            at *= 2
        self.heap[at >> 1], self.orders[at >> 1] = table, order
        return first

    def double(self) -> None:
        slots: cython.int[::1] = self.slots
        heap: cython.int[::1] = self.heap
        orders: cython.longlong[::1] = self.orders
        at: cython.int
        self.room *= 2
        self.slots = array("i", [0]) * (2 * self.room)
        self.heap = array("i", [0]) * (self.room + 1)
        self.orders = array("q", [0]) * (self.room + 1)
        for at in range(self.waiting + 1):
            self.heap[at], self.orders[at] = heap[at], orders[at]
        for at in range(self.room):
            if slots[at]:
                self.slots[self.find(slots[at] - 1)] = slots[at]
