# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""The best score: branch and bound, under bounds from a game in which any card may start a run.

A streak of n cards earns n * n hundreds. A line's *worth* is POINT for each hundred, less 1 for
each move, so that of equal scores the shortest is worth most.

`table` has three parts. Each has a plane for each rank, about playing a card of that rank next,
and at ANY one about drawing first. A plane has an entry for each shape. To fit 15 bits, a hundred
counts only 32 here, and draws count nothing.

    bound    the most that the rest can be worth, from no streak
    longest  what each card of the streak so far adds to that: 2 hundreds a card of the longest run
    latest   1 + the most draws after which it can still lead to a win; 0 if never

`lost` says, by shape and number of draws, how far the bound for drawing is known to be too high. A
search returns a bound that counts all draws, made and to come, so it holds after more draws too.
"""

import cython
from cython.cimports.treize.games.runs._board import Board
from cython.cimports.treize.games.runs.shapes import look
from cython.cimports.treize.solver._visited import Visited
from cython.cimports.treize.solver.bits import count_bits, lowest_bit

POINT = cython.declare(cython.int, 64)
NOTHING = cython.declare(cython.int, -64)  # less than any line is worth
NO_LINE = cython.declare(cython.int, -1000000)
NEVER = cython.declare(cython.int, 63)
STEP = cython.declare(cython.int, 8)  # each search asks for an eighth less than may be had
ANY = cython.declare(cython.int, 14)
DRAWS = cython.declare(cython.int, 24)
LONG_STREAK = cython.declare(cython.int, 8)  # from here, runs meet often enough to remember them
PLACES = cython.declare(cython.ulonglong, 0xFFFFFFFFFF)
TOPS = cython.declare(cython.ulonglong, 0x4020100)
ONE = cython.declare(cython.ulonglong, 1)


@cython.final
@cython.cclass
class ScoreSearch(Board):
    table: cython.short[::1]
    longest: cython.Py_ssize_t  # where each part of the table begins
    latest: cython.Py_ssize_t
    lost: cython.ushort[::1]
    runs: Visited
    bonuses: cython.int[4]  # by the number of tops that are left
    last_fit: cython.uchar[896]  # at 64 * rank + n: the last draw before the nth to lead to it
    must_win: cython.bint
    kept: cython.int  # the worth of the line found
    best: cython.int  # only a line that is worth more than this is sought
    has_target: cython.bint  # then those two stay, and `most_moves` falls instead
    most_moves: cython.int
    path: cython.int[28]  # 64 * draws so far + place, for each card
    found: cython.int[28]
    size: cython.int  # of `found`; -1 until there is a line

    def prepare(self, bonuses: list[int], must_win: bool, table_bytes: int) -> None:
        rank: cython.int
        draws: cython.int
        index: cython.int
        self.require_room(4 * (3 * (ANY + 1) + DRAWS), table_bytes)
        if not cython.compiled:
            self.last_fit, self.path, self.found = [0] * 896, [0] * 28, [0] * 28
        self.bonuses = [0, *[POINT * bonus for bonus in reversed(bonuses)]]
        self.must_win = must_win
        self.longest = (ANY + 1) * self.shapes
        self.latest = 2 * self.longest
        planes = 2 * (self.latest + must_win * self.longest)
        memory = memoryview(bytearray(planes + 2 * DRAWS * self.shapes))  # one block is reused best
        self.table, self.lost = memory[:planes].cast("h"), memory[planes:].cast("H")
        self.runs = Visited(table_bytes // 2)
        self.size = -1
        for rank in range(1, 14):
            for draws in range(1, NEVER):
                index = 64 * rank + draws
                leads: cython.bint = self.next_fit[index - 1] == draws
                self.last_fit[index + 1] = draws if leads else self.last_fit[index]
        if must_win:
            self.table[self.latest + ANY * self.shapes] = self.last_draw + 1
        with cython.nogil:
            for index in range(self.blocks):
                if self.block_bits[index] or not index:
                    self.bound_block(self.block_bits[index], index * self.lanes)

    def maximise(self, streak: cython.int) -> int:
        """The hundreds that the best line found gains."""
        ceiling: cython.int = POINT * (streak + 30) ** 2 + 3 * self.bonuses[1]
        self.most_moves, self.kept, self.has_target = NEVER, NOTHING, False
        # A search prunes most when it asks for much. What each failure learns speeds up the next.
        while ceiling > self.kept and not self.meter.spent:
            self.best = max(ceiling - ceiling // STEP - POINT, self.kept)
            with cython.nogil:
                ceiling = self.search(self.start, self.top, streak, 0, 0, 0)
        return max(self.kept + POINT - 1, 0) // POINT

    def hasten(self, streak: cython.int, hundreds: cython.int) -> None:
        """Find the shortest line that gains this much, which the line found already does."""
        self.best = self.kept = POINT * (hundreds - 1)
        self.has_target = True
        self.most_moves = self.size + (self.found[self.size - 1] >> 6)
        with cython.nogil:
            self.search(self.start, self.top, streak, 0, 0, 0)

    def line(self) -> list[tuple[int, int]] | None:
        """For each card, the draws made before it and its place."""
        return None if self.size < 0 else [divmod(self.found[at], 64) for at in range(self.size)]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def worth(self, shape: cython.ulonglong, place: cython.int, streak: cython.int) -> cython.int:
        tops: cython.int = (shape >> 8 & 1) + (shape >> 17 & 1) + (shape >> 26 & 1)
        return POINT * (1 + 2 * streak) - 1 + self.bonuses[tops * (TOPS >> place & 1)]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def bound_block(self, shape: cython.ulonglong, first: cython.Py_ssize_t) -> cython.void:
        way: cython.int
        place: cython.int
        child: cython.Py_ssize_t
        shared: cython.int = shape >> 9 & 1
        free: cython.ulonglong = look(self.chunks, 9, shape) & PLACES
        while free:
            place = lowest_bit(free)
            free &= free - 1
            child = look(self.chunks, 9, shape ^ ONE << place) >> 40
            if TOPS >> place & 1:  # its bonus depends on the lane
                for way in range(self.lanes):
                    self.bound(shape | self.lane_bits[way], place, first + way, child + way, 1)
            else:
                self.bound(shape, place, first, child, self.lanes)
        for way in range(self.first_way[shared], self.first_way[shared + 1]):
            place, child = self.way_place[way], first + self.way_to[way]
            self.bound(shape | ONE << place, place, first + self.way_from[way], child, 1)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def bound(
        self,
        shape: cython.ulonglong,
        place: cython.int,
        first: cython.Py_ssize_t,
        child: cython.Py_ssize_t,
        lanes: cython.Py_ssize_t,
    ) -> cython.void:
        """Count the play of one card in the entries of so many lanes."""
        at: cython.Py_ssize_t
        most: cython.short
        other: cython.short
        rank: cython.int = self.ranks[place]
        worth: cython.short = (self.worth(shape, place, 0) + 1) // 2 - 1
        own: cython.Py_ssize_t = rank * self.shapes + first
        own_draw: cython.Py_ssize_t = ANY * self.shapes + first
        low: cython.Py_ssize_t = self.below[rank] * self.shapes + child
        high: cython.Py_ssize_t = self.above[rank] * self.shapes + child
        draw: cython.Py_ssize_t = ANY * self.shapes + child
        runs: cython.Py_ssize_t = self.longest
        # Loops that read the table and loops that write to it are kept apart, to be vectorised.
        bounds = cython.declare(cython.short[28])
        lengths = cython.declare(cython.short[28])
        for at in range(lanes):
            most = self.table[low + at] + self.table[runs + low + at]
            other = self.table[high + at] + self.table[runs + high + at]
            bounds[at] = max(most, other, self.table[draw + at]) + worth
            lengths[at] = max(self.table[runs + low + at], self.table[runs + high + at]) + POINT
        for at in range(lanes):
            self.table[own + at] = max(self.table[own + at], bounds[at])
        for at in range(lanes):
            self.table[own_draw + at] = max(self.table[own_draw + at], bounds[at])
        for at in range(lanes):
            self.table[runs + own + at] = max(self.table[runs + own + at], lengths[at])
        if self.must_win:
            for at in range(self.latest, self.latest + lanes):
                most = max(self.table[draw + at], self.table[low + at], self.table[high + at])
                self.table[own + at] = max(self.table[own + at], most)
                most = self.last_fit[64 * rank + most]
                self.table[own_draw + at] = max(self.table[own_draw + at], most)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def bound_at(self, at: cython.Py_ssize_t) -> cython.int:
        """A stored bound, as a worth."""
        return self.table[at] + (self.table[at] + 31 & ~31)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-2000000, check=False)
    def search(
        self,
        shape: cython.ulonglong,
        top: cython.int,
        streak: cython.int,
        draws: cython.int,
        depth: cython.int,
        gained: cython.int,  # the worth of the cards played
    ) -> cython.int:
        """A bound on what the rest of a line adds to `gained`, less the draws made."""
        most: cython.int = NO_LINE
        room: cython.int = self.most_moves - depth - draws
        if room < (count_bits(shape) if self.must_win and self.has_target else 0):
            return NO_LINE
        if not (self.must_win and shape):
            most = -draws
            if gained - draws > self.kept:
                self.keep(depth, draws, gained)
                if self.has_target:
                    return NO_LINE
        if not self.meter.step():
            return NO_LINE
        seen: cython.ulonglong = look(self.chunks, 9, shape)
        index: cython.int = seen >> 40
        if seen & self.fits[top]:
            most = max(most, self.by_playing(shape, seen, top, streak, draws, depth, gained))
        if self.must_win and self.table[self.latest + ANY * self.shapes + index] <= draws:
            return most
        limit: cython.int = self.bound_at(ANY * self.shapes + index) - draws
        limit -= self.lost[DRAWS * index + draws]
        if limit <= NOTHING:
            return most
        if gained + limit > self.best:
            limit = min(limit, self.by_drawing(shape, seen, draws, depth, gained))
        return max(most, limit)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def keep(self, depth: cython.int, draws: cython.int, gained: cython.int) -> cython.void:
        at: cython.int
        if self.has_target:
            self.most_moves = depth + draws - 1
        else:
            self.kept = gained - draws
            self.best = max(self.best, self.kept)
        self.size = depth
        for at in range(depth):
            self.found[at] = self.path[at]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-2000000, check=False)
    def by_playing(
        self,
        shape: cython.ulonglong,
        seen: cython.ulonglong,
        top: cython.int,
        streak: cython.int,
        draws: cython.int,
        depth: cython.int,
        gained: cython.int,
    ) -> cython.int:
        place: cython.int
        key: cython.ulonglong = 0
        most: cython.int = NO_LINE
        choices: cython.ulonglong = seen & self.fits[top]
        if streak >= LONG_STREAK and choices & (choices - 1):
            key = shape << 16 | top << 12 | streak << 6 | draws
            known: cython.longlong = self.runs.get(key)
            if known >= 0 and gained + known + NO_LINE <= self.best:
                return known + NO_LINE
        while choices:
            place = lowest_bit(choices)
            choices &= choices - 1
            most = max(most, self.play(shape, seen >> 40, place, streak, draws, depth, gained))
        if key:
            self.runs.put(key, most - NO_LINE)
        return most

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-2000000, check=False)
    def by_drawing(
        self,
        shape: cython.ulonglong,
        seen: cython.ulonglong,
        draws: cython.int,
        depth: cython.int,
        gained: cython.int,
    ) -> cython.int:
        """Start a run with each free card, on the first draw that it fits; the soonest first."""
        place: cython.int
        later: cython.int
        most: cython.int = NOTHING
        index: cython.int = seen >> 40
        free: cython.ulonglong = seen & PLACES
        order: cython.ulonglong = 0  # a bit for each draw that is of use
        while free:
            order |= ONE << self.next_fit[64 * self.ranks[lowest_bit(free)] + draws]
            free &= free - 1
        order &= ~(ONE << NEVER)
        free = seen & PLACES
        while order:
            later = lowest_bit(order)
            order &= order - 1
            choices: cython.ulonglong = free & self.fits[self.stock[later]]
            free ^= choices
            while choices:
                place = lowest_bit(choices)
                choices &= choices - 1
                most = max(most, self.play(shape, index, place, 0, later, depth, gained))
        lost: cython.int = self.bound_at(ANY * self.shapes + index) - most
        index *= DRAWS
        for later in range(draws, min(DRAWS, lost)):
            self.lost[index + later] = max(self.lost[index + later], lost - later)
        return most

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(-2000000, check=False)
    def play(
        self,
        shape: cython.ulonglong,
        index: cython.Py_ssize_t,
        place: cython.int,
        streak: cython.int,
        draws: cython.int,
        depth: cython.int,
        gained: cython.int,
    ) -> cython.int:
        rank: cython.int = self.ranks[place]
        index += rank * self.shapes
        if self.must_win and self.table[self.latest + index] <= draws:
            return NO_LINE
        limit: cython.int = (
            self.bound_at(index) + 2 * streak * self.table[self.longest + index] - draws
        )
        if gained + limit <= self.best:
            return limit
        worth: cython.int = self.worth(shape, place, streak)
        self.path[depth] = 64 * draws + place
        shape ^= ONE << place
        return min(
            limit, worth + self.search(shape, rank, streak + 1, draws, depth + 1, gained + worth)
        )
