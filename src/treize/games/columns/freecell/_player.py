# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""A simulated FreeCell player. It digs for the cards that the foundations want next.

It moves whole runs only, so each move undoes some disorder or frees a cell, and every game ends.

    pile   0-7 a column, 8-11 a cell; its cards are at 32 * pile + depth
    move   16 * source pile + target, which is a column, CELLS or HOME
"""

import cython
from cython.cimports.treize.solver._player import Player, stacks_on

from treize.games.columns.rules import ColumnRules

CELLS = cython.declare(cython.int, 8)
HOME = cython.declare(cython.int, 15)
WHIM = cython.declare(cython.int, 12)
TRIES = 64  # at a deal, to rate it
PEEKS = False


@cython.final
@cython.cclass
class CasualPlayer(Player):
    piles: cython.int
    cards: cython.int[384]
    heights: cython.int[12]
    runs: cython.int[12]  # the length of the run that ends each pile
    urgency: cython.int[12]
    home: cython.int[4]

    def __init__(self, rules: ColumnRules) -> None:
        self.piles = CELLS + rules.cells
        self.cards, self.home = [0] * 384, [0] * 4
        self.heights, self.runs, self.urgency = [0] * 12, [0] * 12, [0] * 12

    @cython.cfunc
    @cython.exceptval(check=False)
    def play(self) -> cython.bint:
        at: cython.int
        for at in range(12):
            self.heights[at] = self.home[at & 3] = 0
        for at in range(52):
            self.put(at & 7, self.deck[at])
        while True:
            self.choose()
            if self.best_move < 0:
                return self.home[0] + self.home[1] + self.home[2] + self.home[3] == 52
            self.make(self.best_move >> 4, self.best_move & 15)

    @cython.cfunc
    @cython.exceptval(check=False)
    def put(self, pile: cython.int, card: cython.int) -> cython.void:
        self.cards[32 * pile + self.heights[pile]] = card
        self.heights[pile] += 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def from_top(self, pile: cython.int, count: cython.int) -> cython.int:
        return self.cards[32 * pile + self.heights[pile] - count]

    @cython.cfunc
    @cython.exceptval(check=False)
    def choose(self) -> cython.void:
        pile: cython.int
        card: cython.int
        free: cython.int = 0
        empty: cython.int = 0
        self.best_move = -1
        for pile in range(self.piles):
            if self.heights[pile]:
                card = self.from_top(pile, 1)
                if self.home[card & 3] == card >> 2:
                    self.best_move = 16 * pile + HOME
                    return
            elif pile < CELLS:
                empty += 1
            else:
                free += 1
        for pile in range(self.piles):
            self.size_up(pile)
        for pile in range(self.piles):
            if self.heights[pile]:
                self.weigh(pile, free, empty)

    @cython.cfunc
    @cython.exceptval(check=False)
    def size_up(self, pile: cython.int) -> cython.void:
        """A column is urgent if a card lies near its top that is soon wanted at home."""
        count: cython.int
        card: cython.int
        run: cython.int = 1
        urgency: cython.int = 0
        height: cython.int = self.heights[pile]
        while run < height and stacks_on(self.from_top(pile, run), self.from_top(pile, run + 1)):
            run += 1
        for count in range(run + 1, height + 1):
            card = self.from_top(pile, count)
            urgency = max(
                urgency, 22 - 13 * ((card >> 2) - self.home[card & 3]) - 4 * (count - run)
            )
        self.runs[pile], self.urgency[pile] = run, urgency

    @cython.cfunc
    @cython.exceptval(check=False)
    def weigh(self, pile: cython.int, free: cython.int, empty: cython.int) -> cython.void:
        target: cython.int
        run: cython.int = self.runs[pile]
        card: cython.int = self.from_top(pile, run)
        digs: cython.bint = run < self.heights[pile]
        gain: cython.int = self.urgency[pile] if digs else 24
        gap: cython.int = -1
        for target in range(CELLS):
            if not self.heights[target]:
                gap = target
            elif stacks_on(card, self.from_top(target, 1)) and run <= (free + 1) << empty:
                self.consider(16 * pile + target, 20 + gain - self.urgency[target], WHIM)
        if gap >= 0 and run <= (free + 1) << (empty - 1) and (digs or pile >= CELLS):
            self.consider(16 * pile + gap, (gain if digs else 0) + (card >> 2) - 10, WHIM)
        if digs and run <= free:
            self.consider(16 * pile + CELLS, gain - 7 * run, WHIM)

    @cython.cfunc
    @cython.exceptval(check=False)
    def make(self, source: cython.int, target: cython.int) -> cython.void:
        count: cython.int
        pile: cython.int = target
        if target == HOME:
            self.home[self.from_top(source, 1) & 3] += 1
            self.heights[source] -= 1
            return
        for count in range(self.runs[source], 0, -1):
            while target == CELLS and self.heights[pile]:
                pile += 1
            self.put(pile, self.from_top(source, count))
        self.heights[source] -= self.runs[source]
