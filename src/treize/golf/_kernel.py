# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return"
"""Golf's search: depth first over runs of cards, remembering what has failed.

    heights  3 bits a column: the cards left in it
    counts   4 bits a rank, Ace in bits 4-7: how many cards of that rank
    key      heights << 4 | the rank on the waste, or DRAWING when the next move is a draw

A key's value is the fewest draws with which it was reached. Reaching it again with as many or
more cannot help: the earlier visit could have drawn up to the same stock card.
"""

import cython
from cython.cimports.treize.search._meter import Meter
from cython.cimports.treize.search._shuffle import shuffle
from cython.cimports.treize.search._visited import Visited

COLUMNS = cython.declare(cython.int, 7)
DEALT = cython.declare(cython.int, 35)
STOCK = cython.declare(cython.int, 16)
KING = cython.declare(cython.int, 13)
DRAWING = cython.declare(cython.int, 0)
HEIGHT_MASK = cython.declare(cython.int, 7)
COUNT_MASK = cython.declare(cython.ulonglong, 15)
ONE = cython.declare(cython.ulonglong, 1)


@cython.final
@cython.cclass
class Search:
    meter: Meter
    failed: Visited
    followers: cython.int[14]  # by rank, a bit for each rank that may go on it
    ranks: cython.int[56]  # at 8 * column + height; 0 at height 0
    stock: cython.int[17]  # stock[n] is turned by the nth draw; stock[0] is the waste's top
    stock_counts: cython.ulonglong[18]  # the counts of stock[n:] up to the last draw allowed
    most_draws: cython.int
    heights: cython.int
    counts: cython.ulonglong
    played: cython.int[35]  # the win: 8 * draws so far + column, for each card
    size: cython.int

    def __init__(self, followers: list[int], meter: Meter, table_bytes: int) -> None:
        self.meter = meter
        self.failed = Visited(table_bytes)
        self.followers = followers
        self.ranks = [0] * 56
        self.stock = [0] * 17
        self.stock_counts = [0] * 18
        self.played = [0] * 35

    def load(self, columns: list[list[int]], stock: list[int]) -> None:
        """Take the ranks of the columns, and of the waste's top followed by the stock."""
        self.heights = self.counts = self.size = 0
        for column, ranks in enumerate(columns):
            for rank in ranks:
                self.lay(column, rank)
        for draws, rank in enumerate(stock):
            self.stock[draws] = rank
        self.failed.clear()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def lay(self, column: cython.int, rank: cython.int) -> cython.void:
        self.heights += 1 << 3 * column
        self.ranks[8 * column + (self.heights >> 3 * column & HEIGHT_MASK)] = rank
        self.counts += ONE << 4 * rank
        self.size += 1

    def win(self, most_draws: cython.int) -> list[tuple[int, int]] | None:
        """For each card of a win, the draws made before it and its column.

        What has failed is kept from call to call, so `most_draws` must not grow.
        """
        found: cython.int
        with cython.nogil:
            found = self.wins_within(most_draws)
        return [divmod(self.played[at], 8) for at in range(self.size)] if found else None

    def gave_up(self) -> bool:
        return self.meter.spent or self.failed.full

    def tally(self, first: cython.ulonglong, count: cython.ulonglong) -> tuple[int, int, int]:
        deck = cython.declare(cython.uchar[52], [0] * 52)
        done: cython.ulonglong
        at: cython.int
        found: cython.int
        winnable = unknown = 0
        for done in range(count):
            self.meter.restart()
            with cython.nogil:
                shuffle(first + done, deck, 52)
                self.heights = self.counts = self.size = 0
                for at in range(DEALT):
                    self.lay(at % COLUMNS, deck[at] // 4 + 1)
                for at in range(STOCK + 1):
                    self.stock[at] = deck[DEALT + at] // 4 + 1
                self.failed.clear()
                found = self.wins_within(STOCK)
            winnable += found
            unknown += not found and self.gave_up()
        return winnable, count - winnable - unknown, unknown

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def wins_within(self, most_draws: cython.int) -> cython.int:
        draws: cython.int
        self.most_draws = most_draws
        self.stock_counts[most_draws + 1] = 0
        for draws in range(most_draws, -1, -1):
            self.stock_counts[draws] = self.stock_counts[draws + 1] + (ONE << 4 * self.stock[draws])
        return self.wins(self.heights, self.counts, self.stock[0], 0, 0)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def wins(
        self,
        heights: cython.int,
        counts: cython.ulonglong,
        top: cython.int,
        draws: cython.int,
        depth: cython.int,
    ) -> cython.int:
        column: cython.int
        later: cython.int
        exposed: cython.int = 0
        if heights == 0:
            return True
        if not self.meter.step() or self.failed.full:
            return False
        for column in range(COLUMNS):
            exposed |= 1 << self.ranks[8 * column + (heights >> 3 * column & HEIGHT_MASK)]
        if exposed & self.followers[top] and self.wins_by_playing(
            heights, counts, top, draws, depth
        ):
            return True
        key: cython.ulonglong = heights << 4 | DRAWING
        last: cython.longlong = self.failed.get(key)
        if last < 0 or last > self.most_draws:
            last = self.most_draws
        for later in range(draws + 1, last + 1):
            if exposed & self.followers[self.stock[later]]:
                if not self.has_leads(counts, counts + self.stock_counts[later]):
                    break
                if self.wins_by_playing(heights, counts, self.stock[later], later, depth):
                    return True
        if draws < last:
            self.failed.put(key, draws)
        return False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def wins_by_playing(
        self,
        heights: cython.int,
        counts: cython.ulonglong,
        top: cython.int,
        draws: cython.int,
        depth: cython.int,
    ) -> cython.int:
        column: cython.int
        rank: cython.int
        key: cython.ulonglong = heights << 4 | top
        if 0 <= self.failed.get(key) <= draws:
            return False
        for column in range(COLUMNS):
            rank = self.ranks[8 * column + (heights >> 3 * column & HEIGHT_MASK)]
            if self.followers[top] >> rank & 1 and self.wins(
                heights - (1 << 3 * column), counts - (ONE << 4 * rank), rank, draws, depth + 1
            ):
                self.played[depth] = 8 * draws + column
                return True
        self.failed.put(key, draws)
        return False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def has_leads(self, needs: cython.ulonglong, leads: cython.ulonglong) -> cython.bint:
        """Whether each card of the columns can be given its own card to go on.

        From the Ace up, a rank uses the leads just below it first, as no later rank can. Where
        the ranks wrap, Kings and Aces serve at both ends, which can only let more through.
        """
        rank: cython.int
        short: cython.int
        wraps: cython.bint = self.followers[KING] >> 1 & 1
        if not self.followers[KING]:
            leads &= ~(COUNT_MASK << 4 * KING)
        if wraps:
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
