# mypy: disable-error-code="import-untyped, untyped-decorator"
"""Golf's search: depth first, remembering what has failed.

    heights  3 bits a column: the cards left in it
    counts   4 bits a rank, Ace in bits 4-7: how many cards of that rank
    entry    where the three bytes about these heights begin in `failed`

    DRAWN    the fewest draws after which drawing again has failed
    CAME     a bit for each column whose card, lying on the waste, has failed to lead on
    CAME_AT  the most draws that had been made in any of those failures

What has failed fails again after more draws, as the earlier visit could have drawn up to the same
card. Draws are stored as NEVER - draws, so that a fresh table says that nothing has failed.
"""

import cython
from cython.cimports.treize.solver._meter import Meter
from cython.cimports.treize.solver._shuffle import shuffle
from cython.cimports.treize.solver.bits import highest_bit

COLUMNS = cython.declare(cython.int, 7)
DEALT = cython.declare(cython.int, 35)
KING = cython.declare(cython.int, 13)
NEVER = cython.declare(cython.int, 255)
DRAWN = cython.declare(cython.int, 0)
CAME = cython.declare(cython.int, 1)
CAME_AT = cython.declare(cython.int, 2)
HEIGHT_MASK = cython.declare(cython.int, 7)
COUNT_MASK = cython.declare(cython.ulonglong, 15)
ONE = cython.declare(cython.ulonglong, 1)


@cython.final
@cython.cclass
class Search:
    meter: Meter
    failed: cython.uchar[::1]
    followers: cython.int[14]  # by rank, a bit for each rank that may go on it
    leaders: cython.int[14]  # and for each rank that it may go on
    ranks: cython.int[56]  # at 8 * column + height; 0 at height 0
    strides: cython.int[7]  # what a card of each column adds to the entry
    stock: cython.int[17]  # stock[n] is turned by the nth draw; stock[0] is the waste's top
    stock_counts: cython.ulonglong[18]  # the counts of stock[n:] up to the last draw allowed
    most_draws: cython.int
    heights: cython.int
    counts: cython.ulonglong
    size: cython.int
    played: cython.int[56]  # the win: 8 * draws so far + column, for each card

    def __init__(self, followers: tuple[int, ...], leaders: tuple[int, ...], meter: Meter) -> None:
        self.meter = meter
        self.followers = followers
        self.leaders = leaders
        if not cython.compiled:
            self.ranks, self.strides, self.played = [0] * 56, [0] * 7, [0] * 56
            self.stock, self.stock_counts = [0] * 17, [0] * 18

    def load(self, columns: list[list[int]], stock: list[int]) -> None:
        """Take the ranks of the columns, and of the waste's top followed by the stock."""
        column: cython.int
        height: cython.int
        rank: cython.int
        stride: cython.int = 3
        self.heights = self.counts = self.size = 0
        for column, ranks in enumerate(columns):
            for height, rank in enumerate(ranks, 1):
                self.ranks[8 * column + height] = rank
                self.counts += ONE << 4 * rank
                self.heights += 1 << 3 * column
            self.size += len(ranks)
            self.strides[column] = stride
            stride *= len(ranks) + 1
        for draws, rank in enumerate(stock):
            self.stock[draws] = rank
        self.failed = bytearray(stride)

    def deal(self, number: cython.ulonglong) -> None:
        """Start from a numbered deal, with the whole budget."""
        deck = cython.declare(cython.uchar[52], [0] * 52)
        shuffle(number, deck, 52)
        ranks = [deck[at] // 4 + 1 for at in range(52)]
        self.load([ranks[column:DEALT:COLUMNS] for column in range(COLUMNS)], ranks[DEALT:])
        self.meter.restart()

    def can_win(self, most_draws: cython.int) -> bool:
        """What has failed is kept from call to call, so `most_draws` must not grow."""
        draws: cython.int
        found: cython.int
        self.most_draws = most_draws
        self.stock_counts[most_draws + 1] = 0
        for draws in range(most_draws, -1, -1):
            self.stock_counts[draws] = self.stock_counts[draws + 1] + (ONE << 4 * self.stock[draws])
        entry: cython.int = len(self.failed) - 3
        with cython.nogil:
            found = self.wins(entry, self.heights, self.counts, self.stock[0], COLUMNS, 0, 0)
        return bool(found)

    def win(self) -> list[tuple[int, int]]:
        """For each card of the latest win found, the draws made before it and its column."""
        return [divmod(self.played[at], 8) for at in range(self.size)]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def wins(
        self,
        entry: cython.int,
        heights: cython.int,
        counts: cython.ulonglong,
        top: cython.int,
        came_from: cython.int,
        draws: cython.int,
        depth: cython.int,
    ) -> cython.int:
        column: cython.int
        later: cython.int
        leads: cython.int = 0  # a bit for each rank that an exposed card can go on
        if heights == 0:
            return True
        came: cython.int = self.failed[entry + CAME]
        if draws < NEVER - self.failed[entry + CAME_AT]:
            came = 0
        if came >> came_from & 1 or not self.meter.step():
            return False
        for column in range(COLUMNS):
            leads |= self.leaders[self.ranks[8 * column + (heights >> 3 * column & HEIGHT_MASK)]]
        if leads >> top & 1 and self.wins_by_playing(entry, heights, counts, top, draws, depth):
            return True
        # A rank that has failed here would fail again with less of the stock left.
        leads &= ~(1 << top)
        drawn: cython.int = NEVER - self.failed[entry + DRAWN]
        for later in range(draws + 1, min(drawn, self.most_draws) + 1):
            top = self.stock[later]
            if leads >> top & 1:
                if not self.has_leads(counts, counts + self.stock_counts[later]):
                    break
                if self.wins_by_playing(entry, heights, counts, top, later, depth):
                    return True
                leads ^= 1 << top
        self.failed[entry + DRAWN] = NEVER - min(drawn, draws)
        self.failed[entry + CAME] = came | 1 << came_from
        self.failed[entry + CAME_AT] = NEVER - draws
        return False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def wins_by_playing(
        self,
        entry: cython.int,
        heights: cython.int,
        counts: cython.ulonglong,
        top: cython.int,
        draws: cython.int,
        depth: cython.int,
    ) -> cython.int:
        """Try each card that fits, from the tallest column down: even columns leave most choice."""
        column: cython.int
        height: cython.int
        choice: cython.int
        rank: cython.int
        fits: cython.ulonglong
        choices: cython.ulonglong = 0  # a bit at 8 * height + column
        for column in range(COLUMNS):
            height = heights >> 3 * column & HEIGHT_MASK
            fits = self.followers[top] >> self.ranks[8 * column + height] & 1
            choices |= fits << 8 * height + column
        while choices:
            choice = highest_bit(choices)
            choices ^= ONE << choice
            column = choice & 7
            rank = self.ranks[8 * column + (choice >> 3)]
            if self.wins(
                entry - self.strides[column],
                heights - (1 << 3 * column),
                counts - (ONE << 4 * rank),
                rank,
                column,
                draws,
                depth + 1,
            ):
                self.played[depth] = 8 * draws + column
                return True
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
