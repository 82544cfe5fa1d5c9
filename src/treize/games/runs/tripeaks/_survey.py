# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""Verdicts in bulk. Quick tries win most deals; the others are swept side by side.

The sweep is that of games/runs/_sweep.py. Its order does not depend on the cards, so each step is
a loop over LANES deals, a byte each, which a compiler turns into vector instructions. A *way* is
the play of one card from one shape.

    first_in  by shape, the number of the first way into it; the others follow
    came       by shape, the places of their cards
    way_in     by that number, the way's slot
    way_out    the slots of the ways out of each shape, in the sweep's order
    draws      by slot and lane: the fewest draws with which it is taken, or NEVER
    barred     at 28 * place + other, by lane: 0 if the place's card may go on the other's
    turns      at 8 * place + n, by lane: the nth draw that the place's card may go on, or NEVER
"""

from array import array

import cython
from cython.cimports.treize.games.runs._board import Board
from cython.cimports.treize.games.runs.shapes import look
from cython.cimports.treize.solver._shuffle import shuffle
from cython.cimports.treize.solver.bits import count_bits, lowest_bit

LANES = cython.declare(cython.int, 64)
NEVER = cython.declare(cython.uchar, 63)
PLACES = cython.declare(cython.ulonglong, 0xFFFFFFFFFF)
ONE = cython.declare(cython.ulonglong, 1)


@cython.final
@cython.cclass
class Survey(Board):
    """It is made from any fresh deal, which `deal` then replaces."""

    dealt_at: cython.int[28]
    first_in: cython.int[::1]
    came: cython.int[::1]
    way_in: cython.int[::1]
    way_out: cython.int[::1]
    draws: cython.uchar[::1]
    barred: cython.uchar[50176]
    turns: cython.uchar[14336]
    most_turns: cython.int[28]
    waiting: cython.int  # deals, each in a lane
    shape_at: cython.ulonglong[::1]

    def prepare(self, dealt_at: tuple[int, ...]) -> None:
        index: cython.int
        child: cython.int
        place: cython.int
        free: cython.ulonglong
        ways: cython.int = 0
        if not cython.compiled:
            self.barred, self.turns, self.most_turns = [0] * 50176, [0] * 14336, [0] * 28
        self.dealt_at, self.waiting = dealt_at, 0
        self.shape_at = array("Q", [0]) * self.shapes
        self.shape_at[look(self.chunks, 9, self.start) >> 40] = self.start
        self.came = array("i", [0]) * self.shapes
        self.first_in = array("i", [0]) * self.shapes
        for index in range(self.shapes - 1, 0, -1):
            free = look(self.chunks, 9, self.shape_at[index]) & PLACES
            while free:
                place = lowest_bit(free)
                child = self.child(index, place)
                self.shape_at[child] = self.shape_at[index] ^ ONE << place
                self.came[child] |= 1 << place
                free &= free - 1
        for index in range(self.shapes):
            self.first_in[index] = ways
            ways += count_bits(self.came[index])
        self.way_in, self.way_out = array("i", [0]) * ways, array("i", [0]) * ways
        self.draws = bytearray(LANES * self.give_slots(ways))

    @cython.cfunc
    def give_slots(self, ways: cython.int) -> cython.int:
        """A slot is used again once its way has been read, so that the slots stay in the cache."""
        index: cython.int
        place: cython.int
        child: cython.int
        way: cython.int
        slot: cython.int
        free: cython.ulonglong
        unused: cython.int[::1] = array("i", [0]) * ways
        out: cython.int = 0
        spare: cython.int = 0
        slots: cython.int = 0
        for index in range(self.shapes - 1, 0, -1):
            free = look(self.chunks, 9, self.shape_at[index]) & PLACES
            while free:
                place = lowest_bit(free)
                free &= free - 1
                if spare:
                    spare -= 1
                    slot = unused[spare]
                else:
                    slot, slots = slots, slots + 1
                child = self.child(index, place)
                way = self.first_in[child] + count_bits(self.came[child] & (1 << place) - 1)
                self.way_in[way] = self.way_out[out] = slot
                out += 1
            for way in range(count_bits(self.came[index])):
                unused[spare] = self.way_in[self.first_in[index] + way]
                spare += 1
        return slots

    def losses_among(self, deals: range, tries: cython.int) -> list[int]:
        number: cython.ulonglong
        in_lanes: list[int] = []
        lost: list[int] = []
        for number in deals:
            self.deal(number)
            if self.wins_by_luck(tries):
                continue
            self.take_a_lane()
            in_lanes.append(number)
            if self.waiting == LANES:
                lost += self.sweep(in_lanes)
                in_lanes = []
        return lost + self.sweep(in_lanes)

    @cython.cfunc
    @cython.exceptval(check=False)
    def child(self, index: cython.int, place: cython.int) -> cython.int:
        return look(self.chunks, 9, self.shape_at[index] ^ ONE << place) >> 40

    @cython.cfunc
    @cython.exceptval(check=False)
    def deal(self, number: cython.ulonglong) -> cython.void:
        at: cython.int
        deck = cython.declare(cython.uchar[52], [0] * 52)
        shuffle(number, deck, 52)
        for at in range(14):
            self.fits[at] = 0
        for at in range(28):
            self.ranks[at] = (deck[self.dealt_at[at]] >> 2) + 1
            self.fits[self.below[self.ranks[at]]] |= ONE << at
            self.fits[self.above[self.ranks[at]]] |= ONE << at
        for at in range(24):
            self.stock[at] = (deck[28 + at] >> 2) + 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def take_a_lane(self) -> cython.void:
        place: cython.int
        other: cython.int
        count: cython.int
        for place in range(28):
            for other in range(28):
                fits: cython.int = self.fits[self.ranks[other]] >> place & 1
                self.barred[LANES * (28 * place + other) + self.waiting] = NEVER * (1 - fits)
            for other in range(8):
                self.turns[LANES * (8 * place + other) + self.waiting] = NEVER
            count = 0
            for other in range(24):
                if self.fits[self.stock[other]] >> place & 1:
                    self.turns[LANES * (8 * place + count) + self.waiting] = other + 1
                    count += 1
            self.most_turns[place] = max(self.most_turns[place] if self.waiting else 0, count)
        self.waiting += 1

    @cython.cfunc
    def sweep(self, in_lanes: list[int]) -> list[int]:
        """Those of the lanes' deals that cannot be won. The waste's first card counts as draw 1."""
        index: cython.int
        place: cython.int
        lane: cython.Py_ssize_t
        way: cython.Py_ssize_t
        at: cython.Py_ssize_t
        draws: cython.uchar[::1] = self.draws
        free: cython.ulonglong
        came: cython.int
        slot: cython.Py_ssize_t
        wait: cython.uchar
        out: cython.int = 0
        drawing = cython.declare(cython.uchar[64])  # the first draw that is still to come
        fewest = cython.declare(cython.uchar[64])
        if not self.waiting:
            return []
        for index in range(self.shapes - 1, -1, -1):
            if index and not self.shape_at[index]:
                continue
            way, came = self.first_in[index], self.came[index]
            for lane in range(64):
                drawing[lane] = NEVER if came else 0
            while came:
                slot = LANES * self.way_in[way]
                for lane in range(64):
                    drawing[lane] = min(drawing[lane], draws[slot + lane])
                way, came = way + 1, came & (came - 1)
            for lane in range(64):
                drawing[lane] += 1
            free = look(self.chunks, 9, self.shape_at[index]) & PLACES
            while free:
                place = lowest_bit(free)
                free &= free - 1
                for lane in range(64):
                    fewest[lane] = NEVER
                # A draw that is past makes the wait wrap round, to more than NEVER.
                for at in range(8 * place, 8 * place + self.most_turns[place]):
                    for lane in range(64):
                        wait = (self.turns[64 * at + lane] - drawing[lane]) & 255
                        fewest[lane] = min(fewest[lane], wait)
                for lane in range(64):
                    wait = fewest[lane] + drawing[lane]
                    fewest[lane] = min(wait, NEVER)
                way, came = self.first_in[index], self.came[index]
                while came:
                    at, slot = 28 * place + lowest_bit(came), LANES * self.way_in[way]
                    for lane in range(64):
                        wait = draws[slot + lane] | self.barred[64 * at + lane]
                        fewest[lane] = min(fewest[lane], wait)
                    way, came = way + 1, came & (came - 1)
                slot = LANES * self.way_out[out]
                out += 1
                for lane in range(64):
                    draws[slot + lane] = fewest[lane]
        lost = []
        for lane in range(self.waiting):
            if drawing[lane] > NEVER:
                lost.append(in_lanes[lane])
        self.waiting = 0
        return lost
