# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""Games played out on sampled decks, by a player who counts cards but cannot peek.

The forecast forgets that a card which has turned up cannot come again. This player remembers: it
weighs each run by the next draw from the cards really left, and only then asks the forecast.

    counts, pool  4 bits a rank, Ace in bits 4-7: the table's known cards, and the unseen ones
    ahead         the forecast's chance of drawing, by draws made, block and lane
    turned        a hash of the table's cards that have turned up, which tells such tables apart

`keys` and `values` remember recent chances. Two states that shared a key would only make the
player choose a worse move, so a key is a mere hash.
"""

from array import array

import cython
from cython.cimports.treize.games.runs._board import Board
from cython.cimports.treize.games.runs.shapes import look
from cython.cimports.treize.solver.bits import lowest_bit

SURE = cython.declare(cython.int, 32767)
DRAW = cython.declare(cython.int, -1)  # for a place
LAST_DRAWS = cython.declare(cython.int, 3)
MASK_32 = cython.declare(cython.ulonglong, 0xFFFFFFFF)
MASK_64 = cython.declare(cython.ulonglong, 0xFFFFFFFFFFFFFFFF)
MIX = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)
SLOT_BITS = cython.declare(cython.int, 16)
SLOTS = cython.declare(cython.int, 1 << 16)
ONE = cython.declare(cython.ulonglong, 1)


@cython.final
@cython.cclass
class Playouts(Board):
    ahead: cython.short[::1]
    width: cython.Py_ssize_t
    deck: cython.int[52]  # the unseen ranks: those of the table first, then in the order of drawing
    cards: cython.int  # how many those are
    dice: cython.ulonglong
    pool: cython.ulonglong
    left: cython.int  # cards in the pool
    turned: cython.ulonglong
    keys: cython.ulonglong[::1]
    values: cython.int[::1]
    choice: cython.int  # the place that the last call of `best` chose

    def prepare(self, unseen: list[int], ahead: cython.short[::1]) -> None:
        self.ahead, self.width = ahead, self.lanes + 7 & ~7
        self.deck, self.cards, self.dice = (unseen + [0] * 52)[:52], len(unseen), 1
        self.keys, self.values = array("Q", [1]) * SLOTS, array("i", [0]) * SLOTS

    def compare(
        self, shape: cython.ulonglong, first: cython.int, second: cython.int, decks: cython.int
    ) -> list[int]:
        """Of so many more decks, or fewer: won by neither move, the first, the second, both."""
        at: cython.int
        other: cython.int
        outcomes = [0] * 4
        for _ in range(decks):
            with cython.nogil:
                for at in range(self.cards - 1, 0, -1):
                    self.dice = (self.dice * 1664525 + 1013904223) & MASK_32
                    other = self.dice * (at + 1) >> 32
                    self.deck[at], self.deck[other] = self.deck[other], self.deck[at]
                at = self.wins(shape, first) + 2 * self.wins(shape, second)
            if self.meter.spent:
                break
            outcomes[at] += 1
        return outcomes

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def wins(self, shape: cython.ulonglong, place: cython.int) -> cython.int:
        at: cython.int
        top: cython.int
        draws: cython.int = 0
        hidden: cython.ulonglong = self.unknown
        counts: cython.ulonglong = self.counts_of(shape)
        lying = cython.declare(cython.int[40])
        dealt: cython.int = 0
        self.pool, self.turned, self.left = 0, 0, self.cards
        for at in range(self.cards):
            self.pool += ONE << 4 * self.deck[at]
        for at in range(self.places):
            if hidden >> at & 1:
                lying[at] = self.deck[dealt]
                dealt += 1
        while self.meter.step():
            if place == DRAW:
                draws += 1
                top = self.stock[draws]
                if not top:
                    top = self.seen(self.deck[dealt])
                    dealt += 1
            else:
                top = self.ranks[place]
                shape ^= ONE << place
                counts -= ONE << 4 * top
            turning: cython.ulonglong = look(self.chunks, self.step, shape) & self.unknown
            while turning:
                at = lowest_bit(turning)
                turning &= turning - 1
                self.turn_over(at, self.seen(lying[at]))
                counts += ONE << 4 * lying[at]
                self.turned = mixed(self.turned, 16 * at + lying[at])
            if not shape or self.best(shape, counts, top, draws) < 0:
                break
            place = self.choice
        hidden ^= self.unknown
        while hidden:
            at = lowest_bit(hidden)
            hidden &= hidden - 1
            self.turn_over(at, lying[at])
        return not shape

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def seen(self, rank: cython.int) -> cython.int:
        self.pool -= ONE << 4 * rank
        self.left -= 1
        return rank

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def guesses(self, draws: cython.int) -> cython.int:
        """The face-down cards that an imagined run may go through: more when the stock runs out."""
        return 1 + (self.last_draw - draws <= LAST_DRAWS)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def best(
        self, shape: cython.ulonglong, counts: cython.ulonglong, top: cython.int, draws: cython.int
    ) -> cython.int:
        """The chance with the best run; -1 where no win is left."""
        place: cython.int
        chance: cython.int
        most: cython.int = -1
        choice: cython.int = DRAW
        if not shape:
            return SURE
        free: cython.ulonglong = look(self.chunks, self.step, shape) & self.fits[top]
        while free:
            place = lowest_bit(free)
            free &= free - 1
            rank: cython.int = self.ranks[place]
            chance = self.playing(shape ^ ONE << place, counts - (ONE << 4 * rank), rank, draws)
            if chance > most:
                most, choice = chance, place
        chance = self.drawing(shape, counts, draws)
        self.choice = DRAW if chance > most else choice
        return self.turning(shape, top, draws, max(chance, most), self.guesses(draws))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def playing(
        self, shape: cython.ulonglong, counts: cython.ulonglong, top: cython.int, draws: cython.int
    ) -> cython.int:
        """`best` without its choice, which lets runs that meet again be weighed once."""
        key: cython.ulonglong = mixed(mixed(self.turned, self.pool), shape << 12 | draws << 4 | top)
        slot: cython.Py_ssize_t = key >> 64 - SLOT_BITS
        if self.keys[slot] != key:
            chance: cython.int = self.best(shape, counts, top, draws)
            self.keys[slot], self.values[slot] = key, chance
        return self.values[slot]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def drawing(
        self, shape: cython.ulonglong, counts: cython.ulonglong, draws: cython.int
    ) -> cython.int:
        rank: cython.int
        count: cython.int
        total: cython.int = 0
        cards: cython.int = 0
        if draws == self.last_draw:
            return -1
        key: cython.ulonglong = mixed(mixed(self.turned, self.pool), shape << 12 | draws << 4)
        slot: cython.Py_ssize_t = key >> 64 - SLOT_BITS
        if self.keys[slot] == key:
            return self.values[slot]
        if not self.has_leads(counts, counts + self.pool + self.stock_counts[draws]):
            return -1
        for rank in range(1, 14):
            count = self.pool >> 4 * rank & 15
            if self.stock[draws + 1]:
                count = rank == self.stock[draws + 1]
            if count:
                total += count * self.forecast(shape, rank, draws + 1, self.guesses(draws) - 1)
                cards += count
        self.keys[slot], self.values[slot] = key, total // cards
        return total // cards

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def forecast(
        self, shape: cython.ulonglong, top: cython.int, draws: cython.int, guesses: cython.int
    ) -> cython.int:
        place: cython.int
        free: cython.ulonglong = look(self.chunks, self.step, shape)
        index: cython.uint = free >> 40
        lanes: cython.uint = self.lanes
        most: cython.int = self.ahead[
            (draws * self.blocks + index // lanes) * self.width + index % lanes
        ]
        free &= self.fits[top] | (self.unknown if guesses else 0)
        if not free:
            return most if shape else SURE
        key: cython.ulonglong = mixed(self.turned, shape << 12 | guesses << 10 | draws << 4 | top)
        slot: cython.Py_ssize_t = key >> 64 - SLOT_BITS
        if self.keys[slot] == key:
            return self.values[slot]
        self.meter.step()
        free &= ~self.unknown
        while free:
            place = lowest_bit(free)
            free &= free - 1
            most = max(most, self.forecast(shape ^ ONE << place, self.ranks[place], draws, guesses))
        if guesses:
            most = self.turning(shape, top, draws, most, guesses)
        self.keys[slot], self.values[slot] = key, most
        return most

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def turning(
        self,
        shape: cython.ulonglong,
        top: cython.int,
        draws: cython.int,
        chance: cython.int,
        guesses: cython.int,
    ) -> cython.int:
        """A card that would turn up adds what it would gain, times the chance that it fits."""
        rank: cython.int
        free: cython.ulonglong = look(self.chunks, self.step, shape) & self.unknown
        while free:
            rest: cython.ulonglong = shape ^ ONE << lowest_bit(free)
            free &= free - 1
            chance = max(chance, 0)
            gain: cython.int = 0
            for rank in range(1, 14):
                count: cython.int = self.pool >> 4 * rank & 15
                if count and top in (self.below[rank], self.above[rank]):
                    gain += count * max(self.forecast(rest, rank, draws, guesses - 1) - chance, 0)
            chance += gain // self.left
        return chance


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def mixed(first: cython.ulonglong, second: cython.ulonglong) -> cython.ulonglong:
    return (first ^ first >> 29 ^ second) * MIX & MASK_64
