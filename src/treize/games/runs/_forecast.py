# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""The best play in a simpler game, where each unseen card is drawn afresh from the same pool.

There the chance depends only on the shape, the waste's top and the size of the stock, so one pass
over the shapes for each card of the stock finds it. A face-down card is forgotten unless it is
played at once. No choice depends on a card that has not been turned.

`chances` has a row for each block: a plane of `width` lanes for each rank on the waste, then one
for the chance of drawing. Plane 0 takes what is written for a neighbour that a rank lacks.
`ahead` keeps that last plane for each number of draws made, for _playouts.py.
"""

import cython
from cython.cimports.treize.games.runs._board import Board
from cython.cimports.treize.games.runs.shapes import look
from cython.cimports.treize.solver.bits import lowest_bit

SURE = cython.declare(cython.int, 32767)
DRAWING = cython.declare(cython.int, 14)
PLANES = cython.declare(cython.int, 15)
PLACES = cython.declare(cython.ulonglong, 0xFFFFFFFFFF)
ONE = cython.declare(cython.ulonglong, 1)


@cython.final
@cython.cclass
class Forecast(Board):
    chances: cython.short[::1]
    possible: cython.short[::1]  # by block and lane: all ones, or 0 where no win is left
    ahead = cython.declare(cython.short[::1], visibility="readonly")
    width: cython.Py_ssize_t
    shares: cython.ushort[14]  # of the pool, by rank, in 65,536ths
    lower: cython.int[14]  # by rank, the two that may go on it, or 0
    higher: cython.int[14]

    def run(self, unseen: list[int], table_bytes: int) -> None:
        rank: cython.int
        draws: cython.int
        block: cython.Py_ssize_t
        self.width = self.lanes + 7 & ~7  # whole vectors
        planes = 2 * self.blocks * self.width
        if (PLANES + 2 + self.last_draw) * planes > table_bytes:
            raise MemoryError
        memory = memoryview(bytearray((PLANES + 1) * planes)).cast("h")
        self.possible, self.chances = memory[: planes // 2], memory[planes // 2 :]
        self.ahead = memoryview(bytearray((self.last_draw + 1) * planes)).cast("h")
        self.shares = [65535 * unseen.count(rank) // max(len(unseen), 1) for rank in range(14)]
        self.lower, self.higher = [0] * 14, [0] * 14
        for rank in range(1, 14):
            self.lower[self.above[rank]] = self.higher[self.below[rank]] = rank
        self.rule_out(sum([ONE << 4 * rank for rank in unseen]) + self.stock_counts[0])
        with cython.nogil:
            for draws in range(self.last_draw, -1, -1):
                self.chances[DRAWING * self.width] = SURE
                for block in range(self.blocks):
                    if self.block_bits[block] or not block:
                        if not self.meter.step():
                            break
                        self.keep(block, draws)
                        self.play_on(block)
                        if draws:
                            self.draw(block, self.stock[draws])

    def after_drawing(self, shape: cython.ulonglong) -> float:
        """From the start, or from any shape that follows from it."""
        return self.chance_at(shape, DRAWING)

    def after_playing(self, shape: cython.ulonglong, place: cython.int) -> float:
        return self.chance_at(shape ^ ONE << place, self.ranks[place])

    def chance_at(self, shape: cython.ulonglong, plane: cython.int) -> float:
        index: cython.Py_ssize_t = look(self.chunks, self.step, shape) >> 40
        row: cython.Py_ssize_t = (PLANES * (index // self.lanes) + plane) * self.width
        return self.chances[row + index % self.lanes] / float(SURE)

    @cython.cfunc
    def rule_out(self, leads: cython.ulonglong) -> cython.void:
        """A fresh draw would offer the pool's last Queen twice. Counting cards forbids that."""
        block: cython.Py_ssize_t
        lane: cython.Py_ssize_t
        counts: cython.ulonglong
        lane_counts = cython.declare(cython.ulonglong[40])
        for lane in range(self.lanes):
            lane_counts[lane] = self.counts_of(self.lane_bits[lane])
        for block in range(self.blocks):
            own: cython.ulonglong = self.counts_of(self.block_bits[block])
            for lane in range(self.lanes):
                counts = own + lane_counts[lane]
                if self.has_leads(counts, counts + leads):
                    self.possible[block * self.width + lane] = -1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def keep(self, block: cython.Py_ssize_t, draws: cython.int) -> cython.void:
        at: cython.Py_ssize_t
        row: cython.Py_ssize_t = (draws * self.blocks + block) * self.width
        for at in range(self.width):
            self.ahead[row + at] = self.chances[(PLANES * block + DRAWING) * self.width + at]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def play_on(self, block: cython.Py_ssize_t) -> cython.void:
        """For each top of the waste, the better of drawing and each card that fits."""
        at: cython.Py_ssize_t
        child: cython.Py_ssize_t
        way: cython.int
        place: cython.int
        row: cython.Py_ssize_t = PLANES * block * self.width
        shape: cython.ulonglong = self.block_bits[block]
        shared: cython.int = (shape & 1023) >> self.step
        free: cython.ulonglong = look(self.chunks, self.step, shape) & PLACES
        drawing = cython.declare(cython.short[40])
        for at in range(self.width):
            drawing[at] = self.chances[row + DRAWING * self.width + at]
        for way in range(1, 14):
            for at in range(self.width):
                self.chances[row + way * self.width + at] = drawing[at]
        while free:
            place = lowest_bit(free & ~self.unknown if free & ~self.unknown else free)
            free ^= ONE << place
            way = look(self.chunks, self.step, shape ^ ONE << place) >> 40
            child = PLANES * self.width * (way // cython.cast(cython.int, self.lanes))
            if self.ranks[place]:
                self.play(row, child, self.ranks[place], self.width)
            else:
                self.turn_up(row, child, self.width)
        for way in range(self.first_way[shared], self.first_way[shared + 1]):
            at, child = row + self.way_from[way], row + self.way_to[way]
            place = self.way_place[way]
            if self.ranks[place]:
                self.play(at, child, self.ranks[place], 1)
            else:
                self.turn_up(at, child, 1)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def play(
        self,
        row: cython.Py_ssize_t,
        child: cython.Py_ssize_t,
        rank: cython.int,
        lanes: cython.Py_ssize_t,
    ) -> cython.void:
        at: cython.Py_ssize_t
        after: cython.short
        low: cython.Py_ssize_t = row + self.below[rank] * self.width
        high: cython.Py_ssize_t = row + self.above[rank] * self.width
        child += rank * self.width
        for at in range(lanes):
            after = self.chances[child + at]
            self.chances[low + at] = max(self.chances[low + at], after)
            self.chances[high + at] = max(self.chances[high + at], after)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def turn_up(
        self, row: cython.Py_ssize_t, child: cython.Py_ssize_t, lanes: cython.Py_ssize_t
    ) -> cython.void:
        """An unknown card adds what it would gain, times the chance that it fits."""
        top: cython.int
        at: cython.Py_ssize_t
        chance: cython.short
        low_gain: cython.ushort
        high_gain: cython.ushort
        for top in range(1, 14):
            low_share: cython.ushort = self.shares[self.lower[top]]
            high_share: cython.ushort = self.shares[self.higher[top]]
            low: cython.Py_ssize_t = child + self.lower[top] * self.width
            high: cython.Py_ssize_t = child + self.higher[top] * self.width
            row += self.width
            for at in range(lanes):
                chance = self.chances[row + at]
                low_gain = max(self.chances[low + at], chance) - chance
                high_gain = max(self.chances[high + at], chance) - chance
                low_gain = cython.cast(cython.uint, low_gain) * low_share >> 16
                high_gain = cython.cast(cython.uint, high_gain) * high_share >> 16
                self.chances[row + at] = chance + low_gain + high_gain

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def draw(self, block: cython.Py_ssize_t, known: cython.int) -> cython.void:
        """The chance of drawing, with one more card in the stock: a known rank, or 0."""
        top: cython.int
        at: cython.Py_ssize_t
        share: cython.short
        row: cython.Py_ssize_t = PLANES * block * self.width
        sums = cython.declare(cython.int[40])
        for at in range(40):
            sums[at] = 16384
        for top in range(1, 14):
            row += self.width
            share = SURE * (top == known) if known else self.shares[top] >> 1
            if share:
                for at in range(self.width):
                    sums[at] += self.chances[row + at] * share
        row += self.width
        for at in range(self.width):
            self.chances[row + at] = sums[at] >> 15 & self.possible[block * self.width + at]
