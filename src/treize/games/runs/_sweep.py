# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""The fewest draws that lead to each shape, found in one pass from the full table to the empty.

`spare` has a plane for each rank, with an entry for each shape: NEVER less the fewest draws that
reach the shape with that rank on the waste. The plane ANY has the greatest. 0 is never.

Nothing else about a line matters: one that has drawn less can draw up to the same card.
"""

import cython
from cython.cimports.treize.games.runs._board import Board
from cython.cimports.treize.games.runs.shapes import look
from cython.cimports.treize.solver.bits import count_bits, lowest_bit

NEVER = cython.declare(cython.int, 63)
ANY = cython.declare(cython.int, 14)
PLACES = cython.declare(cython.ulonglong, 0xFFFFFFFFFF)
ONE = cython.declare(cython.ulonglong, 1)


@cython.final
@cython.cclass
class Sweep(Board):
    spare: cython.short[::1]  # not bytes: a compiler takes a store of one to change anything

    def run(self, table_bytes: int) -> None:
        """If the meter stops it, what has been reached so far still holds."""
        block: cython.Py_ssize_t
        self.require_room(2 * (ANY + 1), table_bytes)
        self.spare = memoryview(bytearray(2 * (ANY + 1) * self.shapes)).cast("h")
        first: cython.Py_ssize_t = self.index(self.start)
        self.spare[ANY * self.shapes + first] = NEVER
        if self.top:
            self.spare[self.top * self.shapes + first] = NEVER
        with cython.nogil:
            for block in range(self.blocks - 1, -1, -1):
                if self.is_reached(block):
                    if not self.meter.step():
                        break
                    self.leave(block)

    def wins(self) -> bool:
        return self.spare[ANY * self.shapes] != 0

    def best(self, wanted: cython.ulonglong, enough: cython.int) -> tuple[int, int]:
        """The most wanted cards that are cleared, and the shape that clears enough soonest."""
        block: cython.Py_ssize_t
        lane: cython.Py_ssize_t
        count: cython.int
        merit: cython.int
        spare: cython.int
        shape: cython.ulonglong
        most: cython.int = 0
        best_merit: cython.int = -1
        best_shape: cython.ulonglong = self.start
        for block in range(self.blocks):
            for lane in range(self.lanes):
                spare = self.spare[ANY * self.shapes + block * self.lanes + lane]
                if spare:
                    shape = self.block_bits[block] | self.lane_bits[lane]
                    count = count_bits(wanted & ~shape)
                    most = max(most, count)
                    merit = 128 * min(count, enough) + count_bits(shape) + spare
                    if merit > best_merit:
                        best_merit, best_shape = merit, shape
        return most, best_shape

    def line_to(self, shape: cython.ulonglong) -> list[tuple[int, int]]:
        """For each card of a shortest line, the draws made before it and its place."""
        place: cython.int
        rank: cython.int
        index: cython.Py_ssize_t
        line: list[tuple[int, int]] = []
        spare: cython.int = self.spare[ANY * self.shapes + self.index(shape)]
        lasts: cython.ulonglong = PLACES  # the ranks that may have been played last, as bits
        while shape != self.start:
            for place in range(self.places):
                rank = self.ranks[place]
                if lasts >> rank & 1 and self.may_come_back(shape, place):
                    index = self.index(shape | ONE << place)
                    if max(self.in_a_run(index, rank), self.on_a_draw(index, rank)) == spare:
                        break
            line.append((NEVER - spare, place))
            shape |= ONE << place
            lasts = ONE << self.below[rank] | ONE << self.above[rank]
            if spare != self.in_a_run(index, rank):
                spare, lasts = self.spare[ANY * self.shapes + index], PLACES
        return line[::-1]

    @cython.cfunc
    def may_come_back(self, shape: cython.ulonglong, place: cython.int) -> cython.bint:
        return (self.start & ~shape) >> place & 1 and not self.buried[place] & ~shape

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def index(self, shape: cython.ulonglong) -> cython.Py_ssize_t:
        return look(self.chunks, self.step, shape) >> 40

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def in_a_run(self, index: cython.Py_ssize_t, rank: cython.int) -> cython.int:
        """What is spare once a card of this rank is played, without a draw."""
        low: cython.int = self.spare[self.below[rank] * self.shapes + index]
        return max(low, self.spare[self.above[rank] * self.shapes + index])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def on_a_draw(self, index: cython.Py_ssize_t, rank: cython.int) -> cython.int:
        return NEVER - self.next_fit[64 * rank + NEVER - self.spare[ANY * self.shapes + index]]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def is_reached(self, block: cython.Py_ssize_t) -> cython.bint:
        at: cython.Py_ssize_t
        spare: cython.short = 0
        first: cython.Py_ssize_t = ANY * self.shapes + block * self.lanes
        for at in range(first, first + self.lanes):
            spare |= self.spare[at]
        return spare != 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def leave(self, block: cython.Py_ssize_t) -> cython.void:
        """Play each free card of each shape of the block."""
        way: cython.int
        place: cython.int
        shape: cython.ulonglong = self.block_bits[block]
        first: cython.Py_ssize_t = block * self.lanes
        shared: cython.int = (shape & 1023) >> self.step
        free: cython.ulonglong = look(self.chunks, self.step, shape) & PLACES
        for way in range(self.first_way[shared + 1] - 1, self.first_way[shared] - 1, -1):
            place = self.way_place[way]
            self.play(first + self.way_from[way], first + self.way_to[way], self.ranks[place], 1)
        while free:
            place = lowest_bit(free)
            free &= free - 1
            self.play(first, self.index(shape ^ ONE << place), self.ranks[place], self.lanes)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def play(
        self,
        first: cython.Py_ssize_t,
        child: cython.Py_ssize_t,
        rank: cython.int,
        lanes: cython.Py_ssize_t,
    ) -> cython.void:
        lane: cython.Py_ssize_t
        spare: cython.int
        topped: cython.Py_ssize_t = rank * self.shapes + child
        reached: cython.Py_ssize_t = ANY * self.shapes + child
        for lane in range(lanes):
            spare = max(self.in_a_run(first + lane, rank), self.on_a_draw(first + lane, rank))
            self.spare[topped + lane] = max(self.spare[topped + lane], spare)
            self.spare[reached + lane] = max(self.spare[reached + lane], spare)
