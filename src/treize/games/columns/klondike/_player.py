# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""A simulated Klondike player. It turns cards up first, and lets one waste card in four go by,
or one in sixteen where passes are limited.

It moves whole face-up runs only and takes nothing back from a foundation, so every game ends.

    pile   0-6 a column, with its cards at 32 * pile + depth, or WASTE
    move   8 * source pile + target, which is a column or HOME
"""

import cython
from cython.cimports.treize.solver._player import Player, stacks_on

from treize.games.columns.rules import ColumnRules

WASTE = cython.declare(cython.int, 7)
HOME = cython.declare(cython.int, 7)
FIRST_KING = cython.declare(cython.int, 48)
WHIM = cython.declare(cython.int, 8)
MANY_PASSES = 2**30
TRIES = 64  # at a deal, to rate it
PEEKS = False


@cython.final
@cython.cclass
class CasualPlayer(Player):
    draw: cython.int
    passes: cython.int
    heed: cython.int  # it lets one waste card in so many go by
    cards: cython.int[224]
    heights: cython.int[7]
    face_down: cython.int[7]
    home: cython.int[4]
    talon: cython.int[24]  # the waste from the bottom, then the stock from the top
    talon_size: cython.int
    drawn: cython.int  # how many of them are the waste

    def __init__(self, rules: ColumnRules) -> None:
        self.draw = rules.draw
        self.passes = min(rules.passes or MANY_PASSES, MANY_PASSES)
        self.heed = 4 if rules.passes is None else 16
        self.cards, self.home, self.talon = [0] * 224, [0] * 4, [0] * 24
        self.heights, self.face_down = [0] * 7, [0] * 7

    @cython.cfunc
    @cython.exceptval(check=False)
    def play(self) -> cython.bint:
        idle_passes: cython.int = 0
        passes: cython.int = self.passes
        settled: cython.bint = False  # the columns offer no move, and drawing does not change that
        self.deal()
        while idle_passes < 2 and passes:
            self.best_move = -1
            if not settled:
                self.weigh_columns()
                settled = self.best_move < 0
            if self.drawn:
                self.weigh(WASTE, self.talon[self.drawn - 1], self.talon[self.drawn - 1], 4)
            if self.best_move >= 0:
                idle_passes = 0
                if not settled or self.roll(self.heed):
                    self.make(self.best_move >> 3, self.best_move & 7)
                    settled = False
                    continue
            if self.drawn < self.talon_size:
                self.drawn = min(self.drawn + self.draw, self.talon_size)
            elif passes > 1 or self.best_move < 0:
                self.drawn = 0
                idle_passes += 1
                passes -= 1
        return self.home[0] + self.home[1] + self.home[2] + self.home[3] == 52

    @cython.cfunc
    @cython.exceptval(check=False)
    def deal(self) -> cython.void:
        row: cython.int
        column: cython.int
        at: cython.int = 0
        for row in range(7):
            self.heights[row], self.face_down[row] = row + 1, row
            self.home[row & 3] = 0
            for column in range(row, 7):
                self.cards[32 * column + row] = self.deck[at]
                at += 1
        for at in range(24):
            self.talon[at] = self.deck[28 + at]
        self.talon_size, self.drawn = 24, 0

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def exposed(self, column: cython.int) -> cython.int:
        return self.cards[32 * column + self.heights[column] - 1]

    @cython.cfunc
    @cython.exceptval(check=False)
    def weigh_columns(self) -> cython.void:
        column: cython.int
        down: cython.int
        for column in range(7):
            if self.heights[column]:
                down = self.face_down[column]
                self.weigh(column, self.cards[32 * column + down], self.exposed(column), 6 + down)

    @cython.cfunc
    @cython.exceptval(check=False)
    def weigh(
        self, pile: cython.int, first: cython.int, last: cython.int, score: cython.int
    ) -> cython.void:
        """Consider the moves of the run from `first` to `last`."""
        target: cython.int
        if self.home[last & 3] == last >> 2:
            self.consider(8 * pile + HOME, 12 - (last >> 2), WHIM)
        for target in range(7):
            if self.heights[target]:
                if stacks_on(first, self.exposed(target)):
                    self.consider(8 * pile + target, score, WHIM)
            elif first >= FIRST_KING and (pile == WASTE or self.face_down[pile]):
                self.consider(8 * pile + target, score, WHIM)

    @cython.cfunc
    @cython.exceptval(check=False)
    def make(self, source: cython.int, target: cython.int) -> cython.void:
        at: cython.int
        first: cython.int
        if source == WASTE:
            self.drawn -= 1
            self.talon_size -= 1
            self.put(target, self.talon[self.drawn])
            for at in range(self.drawn, self.talon_size):
                self.talon[at] = self.talon[at + 1]
            return
        first = self.heights[source] - 1 if target == HOME else self.face_down[source]
        for at in range(first, self.heights[source]):
            self.put(target, self.cards[32 * source + at])
        self.heights[source] = first
        self.face_down[source] = min(self.face_down[source], max(first - 1, 0))

    @cython.cfunc
    @cython.exceptval(check=False)
    def put(self, target: cython.int, card: cython.int) -> cython.void:
        if target == HOME:
            self.home[card & 3] += 1
        else:
            self.cards[32 * target + self.heights[target]] = card
            self.heights[target] += 1
