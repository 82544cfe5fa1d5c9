# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
# mypy: disable-error-code="no-any-return, untyped-decorator"
"""Finds wins fast, and proves nothing when it fails.

It plays one move at a time from each of the best positions, and keeps the best that follow. Each
is also tried with the next row dealt on it; the best of those start the next stage.

The C types of fields and methods are in _beam.pxd.
"""

from array import array

import cython
from cython.cimports.treize.games.columns.spider._columns import COST, SHAPE
from cython.cimports.treize.games.columns.spider._tables import HASH, MADE, STOCK, TOTAL, Tables

COSTS = cython.declare(cython.int, 1 << 14)  # in steps of 4
NEXT = cython.declare(cython.int, 4)
NOT_WON = cython.declare(cython.int, -1)
MASK_32 = cython.declare(cython.uint, 0xFFFFFFFF)
GOLDEN = cython.declare(cython.uint, 0x9E3779B1)
OFFERS = 48  # room for so many moves, and as many rows, for each position of the width
WIDTH_BYTES = 2 * OFFERS * 20 + 160


@cython.final
@cython.cclass
class Offers:
    """A queue by cost. An offer is a table, a move, its two columns, and the NEXT of its cost."""

    def __init__(self, room: int) -> None:
        self.words = array("i", [0]) * (5 * room)
        self.heads = array("i", [0]) * COSTS
        self.size, self.low, self.high = 5, COSTS, 0

    def clear(self):
        cost: cython.int
        for cost in range(self.low, self.high + 1):
            self.heads[cost] = 0
        self.size, self.low, self.high = 5, COSTS, 0

    def add(self, cost, table, move, source, target):
        at: cython.int = self.size
        if at == len(self.words):
            return
        cost = min(max(cost + COSTS, 0) >> 2, COSTS - 1)
        self.words[at], self.words[at + 1] = table, move
        self.words[at + 2], self.words[at + 3] = source, target
        self.words[at + NEXT], self.heads[cost] = self.heads[cost], at
        self.size, self.low, self.high = at + 5, min(self.low, cost), max(self.high, cost)

    def take(self):
        """The cheapest offer, or 0."""
        while self.low <= self.high and not self.heads[self.low]:
            self.low += 1
        if self.low > self.high:
            return 0
        at: cython.int = self.heads[self.low]
        self.heads[self.low] = self.words[at + NEXT]
        return at


@cython.final
@cython.cclass
class Beam:
    def __init__(self, tables: Tables, meter, width: int, weights) -> None:
        self.tables, self.meter, self.width, self.epoch = tables, meter, width, 0
        self.move_cost, self.row_move_cost = weights.move, weights.row_move
        self.row_width = width * weights.row_share // 64
        self.patience = max(weights.patience // 8, 1)
        self.alike = 1 + int(width**0.5 * weights.alike / 32)
        gains = [
            min(n, 1) * one + max(n - 1, 0) * more
            for one, more in (
                (weights.last_space, weights.last_spaces),
                (weights.space, weights.spaces),
            )
            for n in range(11)
        ]
        self.space_gain = gains
        self.moves, self.rows = Offers(OFFERS * width + 200), Offers(OFFERS * width + 200)
        self.seen = array("i", [0]) * (32 * width + 512)
        self.shapes = array("i", [0]) * (8 * width)

    def line(self, avoided) -> list[int] | None:
        """A win from the start of the tables, which avoids the positions of some hashes."""
        won: cython.int
        for key in avoided:
            self.is_new(key)
        with cython.nogil:
            won = self.run()
        return None if won == NOT_WON or self.tables.is_full() else self.tables.line(won)

    def run(self):
        first: cython.int = 0
        won: cython.int
        self.tables.size, self.crowded = 16, False
        while True:
            won = self.stage(first)
            if won != NOT_WON or self.meter.spent or self.tables.is_full():
                return won
            won = self.deal()
            first = self.first_dealt
            if won != NOT_WON or first == self.tables.size:
                return won

    def stage(self, first):
        """The moves between two rows. It ends when they have gained nothing for a while."""
        table: cython.int
        last: cython.int
        won: cython.int
        idle: cython.int = 0
        record: cython.int = COSTS
        has_row: cython.bint = self.tables.words[first + STOCK] != 0
        self.rows.clear()
        while first < self.tables.size and idle < self.patience * (1 if has_row else 3):
            last = self.tables.size
            self.moves.clear()
            for table in range(first, last, 16):
                if not self.meter.step() or self.tables.is_full():
                    return NOT_WON
                self.expand(table)
                if has_row and table - first <= 16 * self.row_width:
                    self.offer_row(table)
            idle = 0 if self.moves.low < record else idle + 1
            record = min(record, self.moves.low)
            first, won = last, self.advance()
            if won != NOT_WON:
                return won
        return NOT_WON

    def expand(self, table):
        at: cython.int
        move: cython.int
        source: cython.int
        target: cython.int
        before: cython.int
        cost: cython.int = self.tables.words[table + TOTAL]
        spaces: cython.int = self.tables.spaces(table) + 11 * (
            self.tables.words[table + STOCK] != 0
        )
        cost += self.move_cost * self.tables.words[table + MADE] // 4
        self.tables.list_moves(table, False)
        for at in range(self.tables.count):
            move = self.tables.moves[at]
            source, target = self.tables.sources[at], self.tables.targets[at]
            before = self.tables.words[table + (move >> 4 & 15)]
            self.moves.add(
                cost
                + self.tables.columns.words[source + COST]
                + self.tables.columns.words[target + COST]
                - self.tables.columns.words[self.tables.words[table + (move & 15)] + COST]
                - self.tables.columns.words[before + COST]
                - self.space_gain[spaces + (source == 0) + (target == 0) - (before == 0)],
                table,
                move,
                source,
                target,
            )
        return 0

    def offer_row(self, table):
        size: cython.int = self.tables.size
        ready: cython.int = self.tables.filled(table)
        place: cython.int
        cost: cython.int
        if ready >= 0:
            cost = self.row_move_cost * self.tables.words[ready + MADE] // 4
            for place in range(10):
                cost += self.tables.dealt_cost(ready, place, self.tables.words[ready + place])
            self.rows.add(cost, table, 0, 0, 0)
        self.tables.size = size
        return 0

    def is_new(self, key):
        """It forgets as it goes, which at worst lets a position in twice."""
        mixed: cython.uint = cython.cast(cython.uint, key) * GOLDEN & MASK_32
        slot: cython.int = cython.cast(cython.ulonglong, mixed) * len(self.seen) >> 32
        if self.seen[slot] == key + 1:
            return False
        self.seen[slot] = key + 1
        return True

    def is_welcome(self, table):
        """Positions whose columns have the same shapes share one fate, so only a few are kept."""
        place: cython.int
        mixed: cython.uint = 0
        for place in range(10):
            mixed += self.tables.columns.words[self.tables.words[table + place] + SHAPE]
            mixed = mixed * GOLDEN & MASK_32
        slot: cython.int = cython.cast(cython.ulonglong, mixed) * len(self.shapes) >> 32
        if self.shapes[slot] == self.epoch + self.alike:
            return False
        self.shapes[slot] = max(self.shapes[slot], self.epoch) + 1
        return True

    def advance(self):
        """Make the best of the moves on offer."""
        kept: cython.int = 0
        at: cython.int = self.moves.take()
        table: cython.int
        move: cython.int
        source: cython.int
        target: cython.int
        self.epoch += self.alike
        while at and kept < self.width:
            table, move = self.moves.words[at], self.moves.words[at + 1]
            source, target = self.moves.words[at + 2], self.moves.words[at + 3]
            if self.is_new(self.tables.key_after(table, move, source, target)):
                table = self.tables.after(table, move, source, target)
                if source == 0 and self.tables.is_won(table):
                    return table
                if self.is_welcome(table):
                    kept += 1
                else:
                    self.tables.size -= 16
                    self.crowded = True
            at = self.moves.take()
        self.crowded |= at != 0
        return NOT_WON

    def deal(self):
        """Deal the best of the rows on offer. They come last, after the moves that lead to them."""
        kept: cython.int = 0
        at: cython.int = self.rows.take()
        table: cython.int
        ready: cython.int
        size: cython.int
        self.epoch += self.alike
        self.moves.clear()
        while at and kept < self.width and not self.tables.is_full():
            size = self.tables.size
            ready = self.tables.filled(self.rows.words[at])
            table = self.tables.dealt(max(ready, 0))  # it is ready, unless the tables are full
            if self.is_new(self.tables.words[table + HASH]) and self.is_welcome(table):
                self.moves.add(0, ready, 0, 0, 0)
                size, kept = table, kept + 1
            self.tables.size = size
            at = self.rows.take()
        self.crowded |= at != 0
        self.first_dealt = self.tables.size
        for at in range(5, self.moves.size, 5):
            table = self.tables.dealt(self.moves.words[at])
            if self.tables.is_won(table):
                return table
        return NOT_WON
