# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""A simulated Golf player. It plays while it can, and likes tall columns and cards that lead on.

ranks  at 8 * column + height; 0 at height 0
"""

import cython
from cython.cimports.treize.solver._player import Player

from treize.games.runs.golf.rules import GolfRules

WHIM = cython.declare(cython.int, 12)
TRIES = 512  # at a deal, to rate it
PEEKS = False


@cython.final
@cython.cclass
class CasualPlayer(Player):
    followers: cython.int[14]  # by rank, a bit for each rank that may go on it
    ranks: cython.int[56]
    heights: cython.int[7]

    def __init__(self, rules: GolfRules) -> None:
        self.followers = [
            sum([1 << rank for rank in range(1, 14) if rules.follows(rank, top)])
            for top in range(14)
        ]
        self.ranks, self.heights = [0] * 56, [0] * 7

    @cython.cfunc
    @cython.exceptval(check=False)
    def play(self) -> cython.bint:
        at: cython.int
        rank: cython.int
        left: cython.int = 35
        for at in range(35):
            self.ranks[8 * (at % 7) + at // 7 + 1] = (self.deck[at] >> 2) + 1
            self.heights[at % 7] = 5
        for at in range(35, 52):
            rank = (self.deck[at] >> 2) + 1
            self.choose(rank)
            while self.best_move >= 0:
                rank = self.exposed(self.best_move)
                self.heights[self.best_move] -= 1
                left -= 1
                self.choose(rank)
        return left == 0

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def exposed(self, column: cython.int) -> cython.int:
        return self.ranks[8 * column + self.heights[column]]

    @cython.cfunc
    @cython.exceptval(check=False)
    def choose(self, top: cython.int) -> cython.void:
        column: cython.int
        rank: cython.int
        under: cython.int
        leads_on: cython.bint
        on_show: cython.int = 0
        for column in range(7):
            on_show |= 1 << self.exposed(column)
        self.best_move = -1
        if not on_show & self.followers[top]:
            return
        for column in range(7):
            rank = self.exposed(column)
            if self.followers[top] >> rank & 1:
                under = self.ranks[8 * column + self.heights[column] - 1]
                leads_on = (on_show | 1 << under) & self.followers[rank] != 0
                self.consider(column, 5 * leads_on + 2 * self.heights[column], WHIM)
