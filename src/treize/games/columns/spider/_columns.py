# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
# mypy: disable-error-code="no-any-return, untyped-decorator"
"""Every column that a search has met, stored once and weighed once.

Positions far outnumber the columns in them, so a position is ten numbers, and two columns are equal
only if their numbers are. A column is its last run and the column under that. It is known by the
index of its first word, and 0 is the empty one.

    run   low rank | high rank << 4 | suit << 8 | DOWN

A run is as long as it can be, but a card that is face down or UNKNOWN is one by itself.
The C types of fields and methods are in _columns.pxd.
"""

from array import array

import cython

# The eight words of a column.
RUN = 0
UNDER = 1
LEFT = 2  # what is left without the run: the column under it, with its last card turned up
COST = 3  # how far it is from being cleared, by weights.py
KEY = 4  # 27 bits that follow from its cards alone
CARDS = 5
SHAPE = 6  # the cards that are face down or lie on a card not one rank up

DOWN = 1024
UNKNOWN = 15  # as a rank: it fits nowhere, and nothing fits on it

MASK_32 = cython.declare(cython.uint, 0xFFFFFFFF)
GOLDEN = cython.declare(cython.uint, 0x9E3779B1)
FIRST_ROOM = 256
MOST_COLUMNS = 2**24  # so that a question and its answer fit in 64 bits
COLUMN_BYTES = 48  # its words, two slots, and room to grow


@cython.final
@cython.cclass
class Columns:
    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = min(max_bytes, MOST_COLUMNS * COLUMN_BYTES)
        if not cython.compiled:
            self.weights, self.answers = [0] * 32, [0] * 8192

    def clear(self, weights) -> None:
        at: cython.int
        for at in range(8192):
            self.answers[at] = 0
        for at, weight in enumerate(weights):
            self.weights[at] = weight
        self.size, self.room, self.full = 1, FIRST_ROOM, False
        self.words = self.buffer = array("i", [0]) * (8 * self.room)
        self.slots = array("i", [0]) * (2 * self.room)

    def of(self, runs) -> int:
        """The column of these runs, from the first."""
        column: cython.int = 0
        for run in runs:
            column = self.named(column, run) if run & DOWN else self.put(column, run)
        return column

    def put(self, column, run):
        """The column with a run laid on it. Most questions were asked a moment ago."""
        question: cython.ulonglong = cython.cast(cython.ulonglong, column) << 8 ^ run
        at: cython.int = ((question & MASK_32) * GOLDEN & MASK_32) >> 19
        if self.answers[at] >> 28 != question:
            self.answers[at] = question << 28 | self.joined(column, run)
        return self.answers[at] & (1 << 28) - 1

    def joined(self, column, run):
        """Thirteen cards of one suit go home."""
        last: cython.int = self.words[column + RUN]
        if last >> 8 != run >> 8 or last & 15 != (run >> 4 & 15) + 1:
            return self.named(column, run)
        run = last & ~15 | run & 15
        if run & 255 == 13 << 4 | 1:
            return self.words[column + LEFT]
        return self.named(self.words[column + UNDER], run)

    def rest(self, column, rank):
        """The column without the cards of its last run up to this rank."""
        last: cython.int = self.words[column + RUN]
        if rank == last >> 4 & 15:
            return self.words[column + LEFT]
        return self.named(self.words[column + UNDER], last & ~15 | rank + 1)

    def named(self, under, run):
        """Once the table is `full`, the answer is of no use."""
        return self.slots[self.find(under, run)] or self.add(under, run)

    def find(self, under, run):
        """The column's slot, or the empty slot where it belongs."""
        mixed: cython.uint = (cython.cast(cython.uint, under) * 257 + run) * GOLDEN & MASK_32
        slot: cython.int = cython.cast(cython.ulonglong, mixed) * self.room >> 31
        column: cython.int = self.slots[slot]
        while column and (self.words[column + RUN] != run or self.words[column + UNDER] != under):
            slot = slot - 1 if slot else 2 * self.room - 1
            column = self.slots[slot]
        return slot

    def add(self, under, run):
        below: cython.int = self.words[under + RUN]
        left: cython.int = under
        if below & DOWN:
            left = self.named(self.words[under + UNDER], below & ~DOWN)
        if self.size == self.room:
            with cython.gil:
                self.full = self.full or not self.double()
            if self.full:
                return 8
        column: cython.int = 8 * self.size
        key: cython.uint = (self.words[under + KEY] * 16 + run) & MASK_32
        key = key * GOLDEN & MASK_32
        key = (key ^ key >> 15) * GOLDEN & MASK_32
        self.size += 1
        self.slots[self.find(under, run)] = column
        self.words[column + RUN] = run
        self.words[column + UNDER] = under
        self.words[column + LEFT] = left
        self.words[column + KEY] = key >> 5
        self.words[column + CARDS] = self.words[under + CARDS] + (run >> 4 & 15) - (run & 15) + 1
        self.words[column + SHAPE] = self.words[under + SHAPE] + (
            below & DOWN != 0 or below & 15 != (run >> 4 & 15) + 1
        )
        self.words[column + COST] = self.cost(column)
        return column

    def double(self) -> bool:
        column: cython.int
        if 2 * COLUMN_BYTES * int(self.room) > self.max_bytes:
            return False
        # With no view held, the words can grow in place, which keeps the peak down.
        self.words = None  # type: ignore[assignment]
        self.buffer *= 2
        self.words = self.buffer
        self.room *= 2
        self.slots = array("i", [0]) * (2 * self.room)
        for column in range(8, 8 * self.size, 8):
            self.slots[self.find(self.words[column + UNDER], self.words[column + RUN])] = column
        return True

    def cost(self, column):
        """The indices are those of the fields of weights.Weights."""
        total: cython.int = 0
        runs: cython.int = 0
        breaks: cython.int = 0
        wanted: cython.int = 0  # a bit for each rank that a loose run further up could go on
        run: cython.int
        below: cython.int
        high: cython.int
        low: cython.int
        while column:
            run, column = self.words[column + RUN], self.words[column + UNDER]
            below, high, low = self.words[column + RUN], run >> 4 & 15, run & 15
            total += self.weights[0] + self.weights[1] * (high - low) * (13 - high + low) // 4
            total += self.weights[2] * (run & DOWN != 0)
            total += self.weights[3] * (wanted & (2 << high) - (1 << low) != 0)
            total += self.weights[4] * (runs < 2)
            runs += 1
            if not column:
                total += self.weights[5] * (high != 13)
            elif below & 15 != high + 1:
                total += self.weights[8] + self.weights[9] * (breaks < 3)
                total += self.weights[10] * (high == 13) + self.weights[11] * (high >= below & 15)
                total += self.weights[12] * runs // 4
                total -= self.weights[13] * (below & DOWN != 0)
                total -= self.weights[14] * (below & 15 == 1)
                breaks += 1
                wanted |= 2 << high
            elif below & DOWN:
                total += self.weights[6] * (below >> 8 & 3 != run >> 8 & 3)
            else:
                total += self.weights[7]
        return total
