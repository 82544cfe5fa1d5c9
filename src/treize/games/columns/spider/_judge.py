# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
# mypy: disable-error-code="no-any-return, untyped-decorator"
"""Guesses the chance of a win, just before a card turns up or a row is dealt.

It is a network of columns/networks.py. Most features belong to one column, so each column's rows
are added up once. No feature names a suit or a place. tools/spider_training.py learns the weights,
so a change to the features needs a new run of it.

A *break* is a face-up card on one that is not the next rank up, and a *chain* is the runs between
two breaks. The C types of fields and methods are in _judge.pxd.
"""

from array import array

import cython
from cython.cimports.treize.games.columns.spider._columns import (
    CARDS,
    DOWN,
    RUN,
    UNDER,
    UNKNOWN,
)
from cython.cimports.treize.games.columns.spider._tables import STOCK
from cython.cimports.treize.solver.bits import count_bits, lowest_bit

# The first feature of each kind, and what tells those of a kind apart.
COLUMN = cython.declare(cython.int, 0)  # whether a card turns, cards face down, breaks, other suits
BASE = cython.declare(cython.int, 288)  # the first face-up rank, cards face down, breaks
RUNS = cython.declare(cython.int, 405)  # its ranks; whether it is last, in the last chain or buried
BREAK = cython.declare(cython.int, 678)  # the two ranks, the breaks above
LAST = cython.declare(cython.int, 1185)  # the last rank
CHAIN = cython.declare(cython.int, 1198)  # the last chain's first rank, its runs, what it lies on
JOINT = cython.declare(cython.int, 1354)  # a rank on the next of another suit, whether buried
BURIED = cython.declare(cython.int, 1380)  # the cards of a run, the breaks above, those face down
UNSEEN = cython.declare(cython.int, 1470)  # a rank, how many of it
SPACES = cython.declare(cython.int, 1587)  # rows, whether one is dealt, empty columns
FACE_DOWN = cython.declare(cython.int, 1647)  # rows, cards face down
HOME = cython.declare(cython.int, 1785)  # rows, runs gone home
FITS = cython.declare(cython.int, 1833)  # the unseen cards that would have a place, empty columns
SUITED = cython.declare(cython.int, 1863)  # those that would have one in their suit
TAKES = cython.declare(cython.int, 1873)  # those that would take a loose run, empty columns
LOOSE = cython.declare(cython.int, 1903)  # loose runs that have a place, empty columns, a row
SUIT = cython.declare(cython.int, 1927)  # the ranks of a suit that show, those joined, rows
SHORT = cython.declare(cython.int, 2083)  # rows, columns a move from empty, whether one is dealt
FEATURES = 2131

# What is `known` of a column: the eight words of its sums, then these.
SIZE = cython.declare(cython.int, 8)  # its features, or 0 if it has not been described
SHOWN = cython.declare(cython.int, 9)  # a bit for each face-up card, sixteen to a suit
JOINED = cython.declare(cython.int, 10)  # the same, for those that lie on the next of their suit
HIDDEN = cython.declare(cython.int, 11)  # its cards that are face down


@cython.final
@cython.cclass
class Judge:
    def __init__(self, tables, weights) -> None:
        self.tables = tables
        self.weights = memoryview(weights).cast("B").cast("Q")
        if not cython.compiled:
            self.feature, self.unseen, self.unseen_ranks = [0] * 360, [0] * 64, [0] * 16

    def load(self, unseen) -> None:
        """After the tables. The sums of the unseen cards take the place of the empty column's."""
        at: cython.int
        run: cython.int
        for at in range(64):
            self.unseen[at] = self.unseen_ranks[at & 15] = 0
        for run in unseen:
            self.unseen[16 * (run >> 8) + (run & 15)] += 1
            self.unseen_ranks[run & 15] += 1
        self.unseen_count, self.size = len(unseen), 0
        self.known = array("Q", [0]) * (12 * self.tables.columns.room)
        self.describe_unseen()
        self.store(0)

    def features(self, table: cython.int, deals: cython.bint) -> bytes:
        """As C ints. For training, so compiled only."""
        place: cython.int
        self.odds(table, deals)
        self.describe_unseen()
        for place in range(10):
            if self.tables.words[table + place]:
                self.describe_column(self.tables.words[table + place])
        return cython.cast(cython.p_char, self.feature)[: self.size * cython.sizeof(cython.int)]

    def odds(self, table, deals):
        """Log-odds, times 2**18."""
        sums = cython.declare(cython.ulonglong[8])
        place: cython.int
        word: cython.Py_ssize_t
        at: cython.Py_ssize_t
        unit: cython.int
        weight: cython.int
        total: cython.longlong = 0
        size: cython.int = self.known[SIZE]
        for word in range(8):
            sums[word] = self.known[word]
        for place in range(10):
            if self.tables.words[table + place]:
                at = self.summary(self.tables.words[table + place])
                size += self.known[at + SIZE]
                for word in range(8):
                    sums[word] += self.known[at + word]
        self.size = 0
        self.describe_table(table, deals)
        for place in range(self.size):
            at = 8 * self.feature[place]
            for word in range(8):
                sums[word] += self.weights[at + word]
        at, size = len(self.weights) - 8, size + self.size
        for word in range(8):
            for place in range(4):
                unit = sums[word] >> 16 * place & 0xFFFF
                weight = self.weights[at + word] >> 16 * place & 0xFFFF
                total += max(unit - 128 * size, 0) * (weight - 32768)
        return min(max(total, -(1 << 29)), 1 << 29)

    def summary(self, column):
        """Where the column is `known`."""
        at: cython.int = 12 * (column >> 3)
        if at >= len(self.known):
            with cython.gil:
                self.make_room()
        if not self.known[at + SIZE]:
            self.size = 0
            self.describe_column(column)
            self.store(at)
        return at

    def make_room(self) -> None:
        known: cython.ulonglong[::1] = self.known
        at: cython.Py_ssize_t
        self.known = array("Q", [0]) * (12 * self.tables.columns.room)
        for at in range(len(known)):
            self.known[at] = known[at]

    def store(self, at):
        sums = cython.declare(cython.ulonglong[8])
        index: cython.int
        word: cython.Py_ssize_t
        for word in range(8):
            sums[word] = 0
        for index in range(self.size):
            for word in range(8):
                sums[word] += self.weights[8 * self.feature[index] + word]
        for word in range(8):
            self.known[at + word] = sums[word]
        self.known[at + SIZE] = self.size

    def add(self, feature):
        self.feature[self.size] = feature
        self.size += 1

    def describe_unseen(self):
        rank: cython.int
        for rank in range(13):
            self.add(UNSEEN + 9 * rank + min(self.unseen_ranks[rank + 1], 8))

    def describe_column(self, column):
        at: cython.int = 12 * (column >> 3)
        run: cython.int = self.tables.columns.words[column + RUN]
        turns: cython.int = run & 15 == UNKNOWN
        breaks: cython.int = 0
        joints: cython.int = 0
        hidden: cython.int = 0
        high: cython.int = 0
        low: cython.int
        below: cython.int
        zone: cython.int
        ranks: cython.ulonglong
        under: cython.int = column
        while under:
            hidden += self.tables.columns.words[under + RUN] & DOWN != 0
            under = self.tables.columns.words[under + UNDER]
        self.known[at + HIDDEN] = hidden
        if not turns:
            self.add(LAST + (run & 15) - 1)
        while run and run & 15 != UNKNOWN:
            column = self.tables.columns.words[column + UNDER]
            below = self.tables.columns.words[column + RUN]
            low, high = run & 15, run >> 4 & 15
            ranks = (1 << high) - (1 << low)
            self.known[at + JOINED] |= ranks << 16 * (run >> 8)
            self.known[at + SHOWN] |= (ranks | 1 << high) << 16 * (run >> 8)
            zone = 2 if breaks else joints != 0
            self.add(RUNS + 91 * zone + high * (high - 1) // 2 + low - 1)
            if high > low:
                zone = 3 * min(breaks, 4) + min(hidden, 2)
                self.add(BURIED + 6 * zone + min((high - low - 1) // 2 + (high - low > 1), 5))
            if below & 15 == high + 1:
                self.add(JOINT + 13 * (breaks != 0) + high - 1)
                joints += 1
            else:
                if not breaks:
                    zone = 0 if not below else 1 if below & 15 == UNKNOWN else 2 + (hidden != 0)
                    self.add(CHAIN + 13 * (4 * min(joints, 2) + zone) + high - 1)
                if below and below & 15 != UNKNOWN:
                    self.add(BREAK + 169 * min(breaks, 2) + 13 * ((below & 15) - 1) + high - 1)
                    breaks += 1
            run = below
        if high:
            self.add(BASE + 13 * (3 * min(hidden, 2) + min(breaks, 2)) + high - 1)
        zone = 6 * (6 * turns + min(hidden, 5)) + min(breaks, 5)
        self.add(COLUMN + 4 * zone + min(joints, 3))

    def describe_table(self, table, deals):
        rows: cython.int = min((self.tables.words[table + STOCK] + 9) // 10, 5)
        spaces: cython.int = min(self.tables.spaces(table), 4)
        cards: cython.int = self.tables.words[table + STOCK]
        hidden: cython.int = 0
        lone: cython.int = 0  # the columns of one run, which no King heads
        loose: cython.int = 0  # the first ranks of the last runs that lie on no parent
        lasts: cython.ulonglong = 0
        shown: cython.ulonglong = 0
        joined: cython.ulonglong = 0
        place: cython.int
        column: cython.int
        run: cython.int
        below: cython.int
        for place in range(10):
            column = self.tables.words[table + place]
            run = self.tables.columns.words[column + RUN]
            cards += self.tables.columns.words[column + CARDS]
            hidden += self.known[12 * (column >> 3) + HIDDEN]
            shown |= self.known[12 * (column >> 3) + SHOWN]
            joined |= self.known[12 * (column >> 3) + JOINED]
            if run and run & 15 != UNKNOWN:
                below = self.tables.columns.words[self.tables.columns.words[column + UNDER] + RUN]
                lasts |= cython.cast(cython.ulonglong, 1) << 16 * (run >> 8) + (run & 15)
                loose |= (below & 15 != (run >> 4 & 15) + 1) << (run >> 4 & 15)
                lone += below == 0 and run >> 4 & 15 != 13
        ends: cython.int = (lasts | lasts >> 16 | lasts >> 32 | lasts >> 48) & 0xFFFF
        self.add(SPACES + 5 * (2 * rows + deals) + spaces)
        self.add(FACE_DOWN + 23 * rows + min((hidden + 1) // 2, 22))
        self.add(HOME + 8 * rows + min((104 - cards) // 13, 7))
        self.add(SHORT + 4 * (2 * rows + deals) + min(lone, 3))
        spaces = min(spaces, 2)
        self.add(LOOSE + 4 * (3 * deals + spaces) + min(count_bits(loose & ends >> 1), 3))
        self.describe_suits(rows, shown, joined)
        if not deals:
            self.add(FITS + 10 * spaces + self.share(ends >> 1))
            self.add(TAKES + 10 * spaces + self.share(loose << 1))
            cards = 0
            while lasts:
                cards, lasts = cards + self.unseen[lowest_bit(lasts) - 1], lasts & (lasts - 1)
            self.add(SUITED + min(20 * cards // max(self.unseen_count, 1), 9))

    def describe_suits(self, rows, cards, joints):
        """How near each suit is to a whole run."""
        suit: cython.int
        ranks: cython.int
        for suit in range(4):
            ranks = count_bits(cards >> 16 * suit & 0xFFFF)
            if ranks >= 10:
                ranks = 4 * min((rows + 1) // 2, 2) + ranks - 10
                self.add(SUIT + 13 * ranks + count_bits(joints >> 16 * suit & 0xFFFF))

    def share(self, ranks):
        """Of the unseen cards, the tenths that have one of these ranks."""
        rank: cython.int
        cards: cython.int = 0
        for rank in range(1, 14):
            cards += self.unseen_ranks[rank] * (ranks >> rank & 1)
        return min(10 * cards // max(self.unseen_count, 1), 9)
