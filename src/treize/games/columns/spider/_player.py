# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""A simulated Spider player. It likes its own suit, high cards and short columns, and deals a row
when it sees nothing to gain.

Each move takes a run off a card that is not its parent, empties a column, or joins two runs, so
every game ends. It almost never wins with several suits, so there a try counts if it gets far.

    card   at 128 * column + depth
    move   16 * source column + target column
"""

import cython
from cython.cimports.treize.solver._player import Player

from treize.core.cards import CARD_NUMBER, Deck
from treize.games.columns.rules import ColumnRules

WHIM = cython.declare(cython.int, 12)
FAR = {1: -1, 2: 16, 4: 24}  # by the suits, the face-down cards that a try may leave
TRIES = 64  # at a deal, to rate it
PEEKS = False


@cython.final
@cython.cclass
class CasualPlayer(Player):
    may_leave: cython.int
    dealt: cython.int[104]
    cards: cython.int[1280]
    heights: cython.int[10]
    face_down: cython.int[10]
    heads: cython.int[10]  # where each column's last run begins

    def __init__(self, rules: ColumnRules) -> None:
        self.may_leave = FAR[rules.suits]
        self.cards = [0] * 1280
        self.heights, self.face_down, self.heads = [0] * 10, [0] * 10, [0] * 10

    def take(self, deck: Deck) -> None:
        self.dealt = [CARD_NUMBER[card] for card in deck]

    @cython.cfunc
    @cython.exceptval(check=False)
    def play(self) -> cython.bint:
        column: cython.int
        at: cython.int
        left: cython.int = 0
        hidden: cython.int = 0
        for column in range(10):
            self.heights[column], self.face_down[column] = 0, 5 if column < 4 else 4
        for at in range(54):
            self.put(at % 10, self.dealt[at])
        for at in range(54, 114, 10):
            for column in range(10):
                self.settle(column)
            while self.move():
                pass
            if at < 104:
                self.fill()
                for column in range(10):
                    self.put(column, self.dealt[at + column])
        for column in range(10):
            left, hidden = left + self.heights[column], hidden + self.face_down[column]
        return left == 0 or hidden <= self.may_leave

    @cython.cfunc
    @cython.exceptval(check=False)
    def move(self) -> cython.bint:
        source: cython.int
        target: cython.int
        head: cython.int
        card: cython.int
        last: cython.int
        is_loose: cython.bint
        self.best_move = -1
        for source in range(10):
            if self.heights[source]:
                head = self.heads[source]
                card = self.cards[128 * source + head]
                is_loose = head == self.face_down[source] or (
                    self.cards[128 * source + head - 1] >> 2 != (card >> 2) + 1
                )
                for target in range(10):
                    if not self.heights[target]:
                        if is_loose and head:
                            self.consider(16 * source + target, (card >> 2) - 2 * head, WHIM)
                        continue
                    last = self.cards[128 * target + self.heights[target] - 1]
                    if last == card + 4 or (is_loose and last >> 2 == (card >> 2) + 1):
                        last = 30 + 20 * (last == card + 4) + (card >> 2) - head
                        self.consider(16 * source + target, last, WHIM)
        if self.best_move >= 0:
            self.carry(self.best_move >> 4, self.heads[self.best_move >> 4], self.best_move & 15)
        return self.best_move >= 0

    @cython.cfunc
    @cython.exceptval(check=False)
    def fill(self) -> cython.void:
        """An empty column gets the last card of the longest."""
        column: cython.int
        other: cython.int
        longest: cython.int
        for column in range(10):
            longest = 0
            for other in range(10):
                longest = other if self.heights[other] > self.heights[longest] else longest
            if not self.heights[column] and self.heights[longest] > 1:
                self.carry(longest, self.heights[longest] - 1, column)

    @cython.cfunc
    @cython.exceptval(check=False)
    def carry(self, source: cython.int, first: cython.int, target: cython.int) -> cython.void:
        at: cython.int
        for at in range(first, self.heights[source]):
            self.put(target, self.cards[128 * source + at])
        self.heights[source] = first
        self.settle(source)
        self.settle(target)

    @cython.cfunc
    @cython.exceptval(check=False)
    def put(self, column: cython.int, card: cython.int) -> cython.void:
        self.cards[128 * column + self.heights[column]] = card
        self.heights[column] += 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def settle(self, column: cython.int) -> cython.void:
        """Turn its last card up, find its last run, and send that home if it is whole."""
        head: cython.int = max(self.heights[column] - 1, 0)
        self.face_down[column] = min(self.face_down[column], head)
        while head > self.face_down[column] and (
            self.cards[128 * column + head - 1] == self.cards[128 * column + head] + 4
        ):
            head -= 1
        self.heads[column] = head
        if self.heights[column] - head == 13:
            self.heights[column] = head
            self.settle(column)
