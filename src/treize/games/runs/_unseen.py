# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""Exact answers about the unseen cards: the best fair play's chance, and whether any order wins.

    counts  4 bits a rank, Ace in bits 4-7: the known cards of the table
    pool    the same for the unseen cards, with their number from bit 56
    code    a number with a digit for each rank of the pool, and for each card that has turned up

A position's key is its code, its draws and its shape's index.
"""

import cython
from cython.cimports.treize.games.runs._board import Board
from cython.cimports.treize.games.runs.shapes import look
from cython.cimports.treize.solver._visited import Visited
from cython.cimports.treize.solver.bits import lowest_bit

SURE = cython.declare(cython.longlong, 1 << 30)
UNIT = 0.5**30
PLACES = cython.declare(cython.ulonglong, 0xFFFFFFFFFF)
RANKS = cython.declare(cython.ulonglong, 0xFFFFFFFFFFFFF0)
ONE = cython.declare(cython.ulonglong, 1)


@cython.final
@cython.cclass
class Unseen(Board):
    known: Visited
    pool: cython.ulonglong
    rank_digits: cython.ulonglong[14]
    place_digits: cython.ulonglong[40]  # 0 for a card that is known from the start
    draw_digit: cython.ulonglong
    counts_runs: cython.bint
    fewest: cython.uchar[::1]  # by top and shape: 1 + `fewest_draws`, or 0 until it is known
    startable: cython.ulonglong  # the places whose cards some card to come can start a run with
    has_room: cython.bint  # for the ranks that turn up, in a key

    def prepare(self, unseen: list[int], table_bytes: int) -> None:
        at: cython.int
        self.known = Visited(table_bytes)
        self.rank_digits, self.place_digits = [0] * 14, [0] * 40
        self.pool = sum([1 << 4 * rank for rank in unseen]) + (ONE << 56) * len(unseen)
        self.draw_digit = 14 * self.shapes
        digit: int = self.draw_digit * (self.last_draw + 1)
        for at in range(1, 14):
            self.rank_digits[at] = digit
            digit *= unseen.count(at) + 1
        for at in range(self.places):
            if self.unknown >> at & 1:
                self.place_digits[at] = digit % 2**64
                digit *= 14
        self.counts_runs = False
        self.has_room = digit < 2**64

    def is_sound(self) -> bool:
        """Whether the answers so far can be trusted."""
        return not (self.meter.spent or self.known.full)

    def can_weigh(self) -> bool:
        return self.has_room

    def count_runs(self) -> None:
        """Makes the chances quicker where the whole table is known."""
        rank: cython.int
        self.counts_runs, self.startable = True, 0
        self.fewest = bytearray(14 * self.shapes)
        for rank in range(1, 14):
            if (self.pool + self.stock_counts[0]) >> 4 * rank & 15:
                self.startable |= self.fits[rank]

    def after_drawing(self, shape: cython.ulonglong) -> float:
        return self.drawing(shape, self.counts_of(shape), 0, self.pool, 0) * UNIT

    def after_playing(self, shape: cython.ulonglong, place: cython.int) -> float:
        shape ^= ONE << place
        return self.chance(shape, self.counts_of(shape), self.ranks[place], 0, self.pool, 0) * UNIT

    def may_win(self) -> bool:
        """Whether some order of the unseen cards wins."""
        rank: cython.int
        counts: cython.ulonglong = self.counts_of(self.start)
        if self.top:
            return self.wins(self.start, counts, self.top, 0, self.pool, 0) != 0
        for rank in range(1, 14):
            if self.pool >> 4 * rank & 15:
                pool: cython.ulonglong = without(self.pool, rank)
                if self.wins(self.start, counts, rank, 0, pool, self.rank_digits[rank]):
                    return True
        return False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def chance(
        self,
        shape: cython.ulonglong,
        counts: cython.ulonglong,
        top: cython.int,
        draws: cython.int,
        pool: cython.ulonglong,
        code: cython.ulonglong,
    ) -> cython.longlong:
        place: cython.int
        rank: cython.int
        best: cython.longlong = 0
        if not shape:
            return SURE
        free: cython.ulonglong = look(self.chunks, self.step, shape)
        if free & self.unknown:
            place = lowest_bit(free & self.unknown)
            return self.turning(place, shape, counts, top, draws, pool, code)
        free &= self.fits[top]
        while free and best < SURE and self.meter.step():
            place = lowest_bit(free)
            free &= free - 1
            rank = self.ranks[place]
            left: cython.ulonglong = counts - (ONE << 4 * rank)
            rest: cython.ulonglong = code - rank * self.place_digits[place]
            best = max(best, self.chance(shape ^ ONE << place, left, rank, draws, pool, rest))
        if best == SURE or draws == self.last_draw:
            return best
        return max(best, self.drawing(shape, counts, draws, pool, code))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def turning(
        self,
        place: cython.int,
        shape: cython.ulonglong,
        counts: cython.ulonglong,
        top: cython.int,
        draws: cython.int,
        pool: cython.ulonglong,
        code: cython.ulonglong,
    ) -> cython.longlong:
        """The mean over what a card that has come free may be."""
        rank: cython.int
        total: cython.longlong = 0
        ranks: cython.ulonglong = pool & RANKS
        while ranks and self.meter.step():
            rank = lowest_bit(ranks) >> 2
            ranks &= ~(15 * ONE << 4 * rank)
            self.turn_over(place, rank)
            total += (pool >> 4 * rank & 15) * self.chance(
                shape,
                counts + (ONE << 4 * rank),
                top,
                draws,
                without(pool, rank),
                code + self.rank_digits[rank] + rank * self.place_digits[place],
            )
            self.turn_over(place, rank)
        return mean(total, pool)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def drawing(
        self,
        shape: cython.ulonglong,
        counts: cython.ulonglong,
        draws: cython.int,
        pool: cython.ulonglong,
        code: cython.ulonglong,
    ) -> cython.longlong:
        rank: cython.int
        key: cython.ulonglong = self.key(shape, 0, draws, code)
        total: cython.longlong = self.known.get(key)
        if total >= 0:
            return total
        if not self.has_leads(counts, counts + (pool & RANKS) + self.stock_counts[draws]):
            return 0
        if self.counts_runs and self.fewest_draws(shape, 0) > self.last_draw - draws:
            return 0
        if self.known.full or not self.meter.step():
            return 0
        draws += 1
        if self.stock[draws]:
            total = self.chance(shape, counts, self.stock[draws], draws, pool, code)
        else:
            total = 0
            ranks: cython.ulonglong = pool & RANKS
            while ranks:
                rank = lowest_bit(ranks) >> 2
                ranks &= ~(15 * ONE << 4 * rank)
                total += (pool >> 4 * rank & 15) * self.chance(
                    shape, counts, rank, draws, without(pool, rank), code + self.rank_digits[rank]
                )
            total = mean(total, pool)
        self.known.put(key, total)
        return total

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def fewest_draws(self, shape: cython.ulonglong, top: cython.int) -> cython.int:
        """Even if each draw could turn any of the cards to come. Top 0 must draw first."""
        place: cython.int
        fewest: cython.int
        if not shape:
            return 0
        free: cython.ulonglong = look(self.chunks, self.step, shape)
        at: cython.Py_ssize_t = 14 * (free >> 40) + top
        if not self.fewest[at]:
            fewest = self.fewest_draws(shape, 0) if top else 99
            free &= self.fits[top] if top else self.startable
            while free:
                place = lowest_bit(free)
                free &= free - 1
                fewest = min(
                    fewest, self.fewest_draws(shape ^ ONE << place, self.ranks[place]) + (not top)
                )
            self.fewest[at] = fewest + 1
        return self.fewest[at] - 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def key(
        self, shape: cython.ulonglong, top: cython.int, draws: cython.int, code: cython.ulonglong
    ) -> cython.ulonglong:
        return (
            code + draws * self.draw_digit + 14 * (look(self.chunks, self.step, shape) >> 40) + top
        )

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def wins(
        self,
        shape: cython.ulonglong,
        counts: cython.ulonglong,
        top: cython.int,
        draws: cython.int,
        pool: cython.ulonglong,
        code: cython.ulonglong,
    ) -> cython.int:
        """An unseen card is named only when it is of use: the pool's leftovers fill the rest."""
        place: cython.int
        rank: cython.int
        if not shape:
            return True
        leads: cython.ulonglong = (pool & RANKS) + self.stock_counts[draws] + (ONE << 4 * top)
        if not self.has_leads(counts, counts + leads):
            return False
        if not (self.meter.step() and self.known.add(self.key(shape, top, draws, code))):
            return False
        free: cython.ulonglong = look(self.chunks, self.step, shape) & PLACES
        choices: cython.ulonglong = free & self.fits[top]
        while choices:
            place = lowest_bit(choices)
            choices &= choices - 1
            rank = self.ranks[place]
            if self.wins(shape ^ ONE << place, counts - (ONE << 4 * rank), rank, draws, pool, code):
                return True
        for rank in range(1, 14):
            if not pool >> 4 * rank & 15:
                continue
            rest: cython.ulonglong = without(pool, rank)
            named: cython.ulonglong = code + self.rank_digits[rank]
            if top and top in (self.below[rank], self.above[rank]):
                choices = free & self.unknown
                while choices:
                    if self.wins(
                        shape ^ ONE << lowest_bit(choices), counts, rank, draws, rest, named
                    ):
                        return True
                    choices &= choices - 1
        return self.wins_by_drawing(shape, counts, free, draws, pool, code)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def wins_by_drawing(
        self,
        shape: cython.ulonglong,
        counts: cython.ulonglong,
        free: cython.ulonglong,
        draws: cython.int,
        pool: cython.ulonglong,
        code: cython.ulonglong,
    ) -> cython.int:
        """Try each known card to come, and the first unknown one: a later one offers no more."""
        later: cython.int
        rank: cython.int
        ranks: cython.ulonglong = pool & RANKS
        for later in range(draws + 1, self.last_draw + 1):
            if self.stock[later]:
                if self.wins(shape, counts, self.stock[later], later, pool, code):
                    return True
                continue
            while ranks:
                rank = lowest_bit(ranks) >> 2
                ranks &= ~(15 * ONE << 4 * rank)
                if free & (self.fits[rank] | self.unknown) and self.wins(
                    shape, counts, rank, later, without(pool, rank), code + self.rank_digits[rank]
                ):
                    return True
        return False


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def without(pool: cython.ulonglong, rank: cython.int) -> cython.ulonglong:
    return pool - (ONE << 4 * rank) - (ONE << 56)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def mean(total: cython.longlong, pool: cython.ulonglong) -> cython.longlong:
    """Rounded up, so that only no chance at all is 0."""
    size: cython.longlong = pool >> 56
    return (total + size - 1) // size
