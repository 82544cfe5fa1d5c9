# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return"
"""A table that is cleared in runs, as every search of Golf and TriPeaks reads it.

    shape         a bit for each place that holds a card
    ranks         by place; 0 where it is empty or its card is not known
    below, above  by rank, the two ranks that it may go on, or 0
    fits          by rank, the places whose cards may go on it
    stock         by draw, the rank that it turns; at 0, that of the waste's top
    counts        4 bits a rank, Ace in bits 4-7: how many known cards have that rank
    stock_counts  by draw, the counts of the cards still to be drawn
    next_fit      at 64 * rank + n: the first draw after the nth that the rank may go on, or NEVER

A shape's index is `lanes * block + lane`. Its *lane* stands for the places of the first chunk, and
its *block* for the others. A card of a later chunk leaves every lane of a block alike, so a pass
over all shapes handles it in one short loop. The first chunk's cards are a fixed list of *ways*
from lane to lane, which is `first_way[shared]` to `first_way[shared + 1]` for a block that has or
lacks the shared bit. A lane that no play reaches may hold anything.
`block_bits` has the places of each block, or 0 for a number that stands for none.

The C types are in _board.pxd.
"""

from array import array
from typing import Any

import cython
from cython.cimports.treize.games.runs.shapes import look
from cython.cimports.treize.solver._meter import Meter
from cython.cimports.treize.solver.bits import count_bits, lowest_bit

from treize.core.cards import RANK
from treize.games.runs.outline import leaders_of

KING = cython.declare(cython.int, 13)
NEVER = cython.declare(cython.int, 63)
WHIM = cython.declare(cython.int, 8)  # in 256: how often a card that fits is passed over
COUNT_MASK = cython.declare(cython.ulonglong, 15)
PATIENCE = cython.declare(cython.int, 12)  # tries before a fresh start
MASK_32 = cython.declare(cython.ulonglong, 0xFFFFFFFF)
ONE = cython.declare(cython.ulonglong, 1)


@cython.cclass
class Board:
    def __init__(self, outline: Any, position: Any, meter: Meter) -> None:
        at: cython.int
        rank: cython.int
        if not cython.compiled:
            self.ranks, self.buried, self.fits = [0] * 40, [0] * 40, [0] * 14
            self.stock, self.next_fit, self.chunks = [0] * 64, [0] * 896, [0] * 4096
            self.states, self.state_counts, self.lane_bits = [0] * 256, [0] * 4, [0] * 64
            self.way_from, self.way_to, self.way_place = [0] * 128, [0] * 128, [0] * 128
            self.first_way, self.stock_counts = [0] * 3, [0] * 64
        self.meter = meter
        self.step = outline.step
        self.places = len(outline.covers)
        self.below = leaders_of(position.rules, -1)
        self.above = leaders_of(position.rules, 1)
        self.top = self.stock[0] = known_rank(position.waste[len(position.waste) - 1])
        self.start = self.unknown = 0
        buried: list[int] = outline.buried
        for at, card in enumerate(outline.cards(position)):
            self.buried[at] = buried[at]
            if card:
                self.start |= ONE << at
                self.ranks[at] = rank = known_rank(card)
                self.unknown |= ONE << at if not rank else 0
                self.fits[self.below[rank]] |= ONE << at
                self.fits[self.above[rank]] |= ONE << at
        self.fits[0] = 0
        self.read_stock(position.stock)
        self.number_lanes(outline.packed_chunks[0])
        self.number_blocks(outline.packed_chunks)

    def read_stock(self, stock: tuple[str, ...]) -> None:
        rank: cython.int
        draws: cython.int
        turned: cython.int
        at: cython.int
        self.last_draw = len(stock)
        for at in range(896):
            self.next_fit[at] = NEVER
        for draws in range(self.last_draw, 0, -1):
            self.stock[draws] = known_rank(stock[self.last_draw - draws])
            turned = self.stock[draws] or -1
            self.stock_counts[draws - 1] = self.stock_counts[draws]
            if turned > 0:
                self.stock_counts[draws - 1] += ONE << 4 * turned
            for rank in range(1, KING + 1):
                at = 64 * rank + draws
                leads: cython.bint = turned in (self.below[rank], self.above[rank])
                self.next_fit[at - 1] = draws if leads else self.next_fit[at]

    def number_lanes(self, states: bytes) -> None:
        """The states come in order, so those without the shared bit are first."""
        bits: cython.ulonglong
        free: cython.ulonglong
        lane: cython.ulonglong
        state: cython.int
        ways: cython.int = 0
        words: cython.p_uchar = states
        self.lanes = 0
        for state in range(len(states) // 4):
            bits, free = word_at(words, 2 * state), word_at(words, 2 * state + 1)
            if bits & ~self.start:
                continue
            if not bits >> self.step:
                self.chunks[bits] = cython.cast(cython.ulonglong, self.lanes) << 40
                self.lane_bits[self.lanes] = bits
                self.lanes += 1
            lane = self.chunks[bits & (ONE << self.step) - 1] >> 40
            self.chunks[bits] = lane << 40 | free
            while free:
                self.way_from[ways], self.way_place[ways] = lane, lowest_bit(free)
                self.way_to[ways] = self.chunks[bits ^ ONE << lowest_bit(free)] >> 40
                free &= free - 1
                ways += 1
            self.first_way[(bits >> self.step) + 1] = ways

    def number_blocks(self, chunks: list[bytes]) -> None:
        """An index has a digit for each chunk. A shared bit counts in the later one."""
        chunk: cython.int
        bits: cython.ulonglong
        free: cython.ulonglong
        digit: cython.ulonglong
        state: cython.int
        digits = cython.declare(cython.int[2])
        self.shapes = self.lanes
        for chunk in range(1, 4):
            states: bytes = chunks[chunk]
            words: cython.p_uchar = states
            digits[0] = digits[1] = 0
            for state in range(len(states) // 4):
                bits = word_at(words, 2 * state)
                free = word_at(words, 2 * state + 1) << self.step * chunk
                if not bits & ~(self.start >> self.step * chunk):
                    self.states[64 * chunk + self.state_counts[chunk]] = bits
                    self.state_counts[chunk] += 1
                    digit = digits[bits >> self.step]
                    digits[bits >> self.step] += 1
                    self.chunks[1024 * chunk + bits] = digit * self.shapes << 40 | free
            self.shapes *= max(digits[0], digits[1])
        self.blocks = self.shapes // self.lanes
        self.block_bits = array("Q", [0]) * self.blocks
        self.list_blocks(3, 0, 0)

    def list_blocks(
        self, chunk: cython.int, shape: cython.ulonglong, index: cython.int
    ) -> cython.void:
        """Join each state of a chunk to the later chunks, which have settled the shared bit."""
        at: cython.int
        own: cython.int
        bits: cython.ulonglong
        shift: cython.int = self.step * chunk
        if not chunk:
            self.block_bits[index // self.lanes] = shape
        for at in range(64 * chunk, 64 * chunk + self.state_counts[chunk]):
            bits = self.states[at]
            if bits >> self.step == (shape >> shift & 1023) >> self.step:
                own = self.chunks[1024 * chunk + bits] >> 40
                self.list_blocks(chunk - 1, shape | bits << shift, index + own)

    def wins_by_luck(self, tries: cython.int) -> cython.bint:
        """Whether a few games at random find a win. Each replays the best so far from some draw."""
        attempt: cython.int
        draws: cython.int
        place: cython.int
        shape: cython.ulonglong
        free: cython.ulonglong
        choices: cython.ulonglong
        later: cython.ulonglong
        first: cython.int = 0
        fewest: cython.int = self.places
        dice: cython.ulonglong = 1
        best = cython.declare(cython.ulonglong[64])  # the shape at each draw
        tried = cython.declare(cython.ulonglong[64])
        best[0] = self.start
        for attempt in range(tries):
            shape = best[first]
            free = look(self.chunks, self.step, shape)
            for draws in range(first, self.last_draw + 1):
                tried[draws] = shape
                choices = free & self.fits[self.stock[draws]]
                while choices:
                    dice = (dice * 1664525 + 1013904223) & MASK_32
                    if attempt and dice >> 8 & 255 < WHIM:
                        break
                    place = dice * self.places >> 32
                    later = choices >> place << place
                    place = lowest_bit(later if later else choices)
                    shape ^= ONE << place
                    free = look(self.chunks, self.step, shape)
                    choices = free & self.fits[self.ranks[place]]
            if not shape:
                return True
            if count_bits(shape) <= fewest:
                fewest = count_bits(shape)
                for draws in range(first, self.last_draw + 1):
                    best[draws] = tried[draws]
            dice = (dice * 1664525 + 1013904223) & MASK_32
            first = dice * (self.last_draw * 3 // 4 + 1) >> 32
            if attempt % PATIENCE == PATIENCE - 1:
                first, fewest = 0, self.places
        return False

    def turn_over(self, place: cython.int, rank: cython.int) -> cython.void:
        """Gives a face-down card this rank. A second call takes it back."""
        self.ranks[place] ^= rank
        self.unknown ^= ONE << place
        self.fits[self.below[rank]] ^= ONE << place
        self.fits[self.above[rank]] ^= ONE << place

    def counts_of(self, shape: cython.ulonglong) -> cython.ulonglong:
        counts: cython.ulonglong = 0
        shape &= ~self.unknown
        while shape:
            counts += ONE << 4 * self.ranks[lowest_bit(shape)]
            shape &= shape - 1
        return counts

    def has_leads(self, needs: cython.ulonglong, leads: cython.ulonglong) -> cython.bint:
        """Whether each needy card can be given its own card to go on. Both are counts.

        From the Ace up, a rank uses the leads just below it first, as no later rank can. Where
        the ranks wrap, Kings and Aces serve at both ends, which can only let more through.
        """
        rank: cython.int
        short: cython.int
        leads &= ~COUNT_MASK
        if not self.above[KING - 1]:
            leads &= ~(COUNT_MASK << 4 * KING)
        if self.above[KING]:
            leads |= leads >> 4 * KING | (leads >> 4 & COUNT_MASK) << 4 * (KING + 1)
        below: cython.int = leads & COUNT_MASK
        level: cython.int = leads >> 4 & COUNT_MASK
        above: cython.int
        for rank in range(1, KING + 1):
            short = cython.cast(cython.int, needs >> 4 * rank & COUNT_MASK) - below
            above = cython.cast(cython.int, leads >> 4 * rank + 4 & COUNT_MASK) - max(short, 0)
            if above < 0:
                return False
            below, level = level, above
        return True

    def size(self) -> int:
        return self.shapes

    def require_room(self, bytes_a_shape: int, table_bytes: int) -> None:
        if bytes_a_shape * self.shapes > table_bytes:
            raise MemoryError


@cython.cfunc
def known_rank(card: str) -> cython.int:
    rank: cython.int = RANK[card]
    return rank if rank <= KING else 0


@cython.cfunc
@cython.exceptval(check=False)
def word_at(words: cython.p_uchar, at: cython.int) -> cython.ulonglong:
    return words[2 * at] | words[2 * at + 1] << 8
