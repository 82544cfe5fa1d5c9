# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
# mypy: disable-error-code="no-any-return, untyped-decorator"
"""The positions of a Spider search, and their moves.

A position, or *table*, is sixteen words: its ten columns, then those named below. It is known by
the index of its first word, and 0 is where the search starts.

    move   source place | target place << 4 | the rank of the card that is picked up << 8; or DEAL

The C types of fields and methods are in _tables.pxd.
"""

from array import array

import cython
from cython.cimports.treize.games.columns.spider._columns import (
    CARDS,
    COST,
    KEY,
    RUN,
    UNDER,
    UNKNOWN,
    Columns,
)
from cython.cimports.treize.solver.bits import lowest_bit

PARENT = 10
MOVE = 11  # from the parent
TOTAL = 12  # the costs of the columns
MADE = 13  # the moves from the start
HASH = 14
STOCK = 15  # the cards left in it
DEAL = 255

KEY_MASK = cython.declare(cython.int, 2**27 - 1)
FIRST_ROOM = 256
TABLE_BYTES = 64
MOST_TABLES = 2**26  # so that an index fits in 31 bits


@cython.final
@cython.cclass
class Tables:
    def __init__(self, max_bytes: int) -> None:
        self.columns = Columns(max_bytes // 4)
        self.max_bytes = min(max_bytes * 3 // 4, MOST_TABLES * TABLE_BYTES)
        self.words = self.buffer = array("i", [0]) * (16 * FIRST_ROOM)
        self.room = FIRST_ROOM
        if not cython.compiled:
            self.stock, self.moves = [0] * 104, [0] * 1200
            self.sources, self.targets = [0] * 1200, [0] * 1200

    def load(self, columns, stock, weights) -> int:
        """A column lists its runs, or single cards. The stock's last is dealt first. It
        answers the HASH."""
        at: cython.int
        self.columns.clear(weights)
        for at, run in enumerate(stock):
            self.stock[at] = run
        for at, runs in enumerate(columns):
            self.words[at] = self.columns.of(runs)
        self.ordered = any(run & 15 != UNKNOWN for run in stock)
        self.words[MADE], self.words[STOCK] = 0, len(stock)
        self.size, self.overflowed = 16, False
        self.sum_up(0)
        return self.words[HASH]

    def line(self, table: cython.int) -> list[int]:
        moves = []
        while table:
            moves.append(self.words[table + MOVE])
            table = self.words[table + PARENT]
        return moves[::-1]

    def runs(self, table: cython.int) -> list[list[int]]:
        """Its columns, as `load` takes them."""
        columns = []
        column: cython.int
        place: cython.int
        for place in range(10):
            runs, column = [], self.words[table + place]
            while column:
                runs.append(self.columns.words[column + RUN])
                column = self.columns.words[column + UNDER]
            columns.append(runs[::-1])
        return columns

    def is_full(self):
        """From then on, no table can be trusted."""
        return self.overflowed or self.columns.full

    def is_won(self, table):
        return self.words[table + STOCK] == 0 and self.spaces(table) == 10

    def minds_places(self, table):
        """The place of a column matters only to a row whose cards are known."""
        return self.ordered and self.words[table + STOCK] != 0

    def spaces(self, table):
        place: cython.int
        empty: cython.int = 0
        for place in range(10):
            empty += self.words[table + place] == 0
        return empty

    def may_deal(self, table):
        place: cython.int
        cards: cython.int = 0
        for place in range(10):
            cards += self.columns.words[self.words[table + place] + CARDS]
        return self.words[table + STOCK] != 0 and (cards < 10 or not self.spaces(table))

    def list_moves(self, table, splits):
        """Fills `moves`, with the two columns after each. Without `splits`, a run is parted only
        to make a longer one."""
        ends = cython.declare(
            cython.int[17]
        )  # by the rank of their last card, a bit for each place
        place: cython.int
        source: cython.int
        rank: cython.int
        run: cython.int
        last: cython.int
        places: cython.int
        ranks: cython.int
        lasts: cython.ulonglong = 0  # a bit for each of those cards, sixteen to a suit
        for rank in range(17):
            ends[rank] = 0
        for place in range(10):
            run = self.columns.words[self.words[table + place] + RUN]
            ends[run & 15] |= 1 << place
            lasts |= cython.cast(cython.ulonglong, 1) << 16 * (run >> 8) + (run & 15)
        # Where places do not matter, one empty column is as good as another.
        free: cython.bint = not self.minds_places(table)
        empty: cython.int = ends[0] & -ends[0] if free else ends[0]
        self.count = 0
        for source in range(10):
            run = self.columns.words[self.words[table + source] + RUN]
            if run == 0 or run & 15 == UNKNOWN:
                continue
            ranks = (1 << (run >> 4 & 15)) - (1 << (run & 15))
            if not splits:
                ranks &= lasts >> 16 * (run >> 8) + 1 & 0xFFFF
            while ranks:
                rank, ranks = lowest_bit(ranks), ranks & (ranks - 1)
                places = ends[rank + 1] | (empty if splits else 0)
                while places:
                    place, places = lowest_bit(places), places & (places - 1)
                    last = self.columns.words[self.words[table + place] + RUN]
                    if splits or (last >> 8 == run >> 8 and last >> 4 > run >> 4):
                        self.list_move(table, source, place, rank)
            rank = run >> 4 & 15
            places = ends[rank + 1]
            # And to carry a whole column to an empty one changes nothing.
            if not free or self.columns.words[self.words[table + source] + UNDER]:
                places |= empty
            while places:
                place, places = lowest_bit(places), places & (places - 1)
                self.list_move(table, source, place, rank)
        return 0

    def list_move(self, table, source, target, rank):
        column: cython.int = self.words[table + source]
        run: cython.int = self.columns.words[column + RUN] & ~240 | rank << 4
        self.moves[self.count] = source | target << 4 | rank << 8
        self.sources[self.count] = self.columns.rest(column, rank)
        self.targets[self.count] = self.columns.put(self.words[table + target], run)
        self.count += 1
        return 0

    def copy(self, table, move):
        at: cython.int
        if self.size == 16 * self.room:
            with cython.gil:
                self.overflowed = self.overflowed or not self.grow()
            if self.overflowed:
                self.size -= 16
        child: cython.int = self.size
        self.size += 16
        for at in range(16):
            self.words[child + at] = self.words[table + at]
        self.words[child + PARENT], self.words[child + MOVE] = table, move
        self.words[child + MADE] += 1
        return child

    def grow(self) -> bool:
        more = min(self.room, self.max_bytes // TABLE_BYTES - self.room, 2**17)
        if more > 0:
            # With no view held, the words can grow in place, which keeps the peak down.
            self.words = None  # type: ignore[assignment]
            self.buffer.frombytes(bytes(TABLE_BYTES * more))
            self.words = self.buffer
            self.room += more
        return more > 0

    def after(self, table, move, source, target):
        """The table after a move that leaves these two columns."""
        child: cython.int = self.copy(table, move)
        self.words[child + HASH] = self.key_after(table, move, source, target)
        self.words[child + TOTAL] += (
            self.columns.words[source + COST]
            + self.columns.words[target + COST]
            - self.columns.words[self.words[table + (move & 15)] + COST]
            - self.columns.words[self.words[table + (move >> 4 & 15)] + COST]
        )
        self.words[child + (move & 15)], self.words[child + (move >> 4 & 15)] = source, target
        return child

    def listed(self, table, at):
        """The table after one of its listed moves."""
        return self.after(table, self.moves[at], self.sources[at], self.targets[at])

    def dealt(self, table):
        place: cython.int
        child: cython.int = self.copy(table, DEAL)
        left: cython.int = self.words[table + STOCK]
        for place in range(min(left, 10)):
            left -= 1
            self.words[child + place] = self.columns.put(
                self.words[table + place], self.stock[left]
            )
        self.words[child + STOCK] = left
        self.sum_up(child)
        return child

    def filled(self, table):
        """The table once the moves that cost least have let a row be dealt, or -1 if none do."""
        place: cython.int
        source: cython.int
        column: cython.int
        run: cython.int
        rank: cython.int
        rest: cython.int
        part: cython.int
        price: cython.longlong
        least: cython.longlong
        while not self.may_deal(table):
            place, least, self.count = 0, 0, 0
            while self.words[table + place]:
                place += 1
            for source in range(10):
                column = self.words[table + source]
                run = self.columns.words[column + RUN]
                if self.columns.words[column + CARDS] < 2 or run & 15 == UNKNOWN:
                    continue
                rank = run >> 4 & 15 if self.columns.words[column + UNDER] else run & 15
                rest = self.columns.rest(column, rank)
                if self.columns.words[rest + RUN] & 15 == UNKNOWN:
                    continue  # what comes after that cannot be planned
                part = self.columns.put(0, run & ~240 | rank << 4)
                price = self.dealt_cost(table, source, rest) + self.dealt_cost(table, place, part)
                price -= self.dealt_cost(table, source, column)
                price = price * (1 << 27) + self.columns.words[column + KEY]
                if self.count == 0 or price < least:
                    least, self.count = price, 1
                    self.moves[0] = source | place << 4 | rank << 8
                    self.sources[0], self.targets[0] = rest, part
            if self.count == 0 or self.is_full():
                return -1
            table = self.listed(table, 0)
        return table

    def with_card(self, table, place, column):
        """A column in this place, once it has its card of the next row, if that is known."""
        if self.ordered and place < self.words[table + STOCK]:
            return self.columns.put(column, self.stock[self.words[table + STOCK] - 1 - place])
        return column

    def dealt_cost(self, table, place, column):
        column = self.with_card(table, place, column)
        return self.columns.words[column + COST]

    def key(self, table, place, column):
        key: cython.longlong = self.columns.words[column + KEY]
        if self.minds_places(table):
            return key * (2 * place + 101) & KEY_MASK
        return key

    def key_after(self, table, move, source, target):
        return (
            self.words[table + HASH]
            + self.key(table, move & 15, source)
            + self.key(table, move >> 4 & 15, target)
            - self.key(table, move & 15, self.words[table + (move & 15)])
            - self.key(table, move >> 4 & 15, self.words[table + (move >> 4 & 15)])
        )

    def sum_up(self, table):
        place: cython.int
        self.words[table + TOTAL] = self.words[table + HASH] = 0
        for place in range(10):
            self.words[table + TOTAL] += self.columns.words[self.words[table + place] + COST]
            self.words[table + HASH] += self.key(table, place, self.words[table + place])
