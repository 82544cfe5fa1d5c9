# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""A simulated TriPeaks player. It plays while it can, and likes cards that lead on or free others.

left, free  a bit for each place
"""

import cython
from cython.cimports.treize.solver._player import Player
from cython.cimports.treize.solver.bits import count_bits, lowest_bit

from treize.games.runs.tripeaks.rules import OVERLAPPING, TriPeaksRules

WHIM = cython.declare(cython.int, 12)
ALL_PLACES = cython.declare(cython.int, 0xFFFFFFF)
BOTTOM_ROW = cython.declare(cython.int, 0xFFC0000)
TRIES = 256  # at a deal, to rate it
PEEKS = False


@cython.final
@cython.cclass
class CasualPlayer(Player):
    followers: cython.int[14]  # by rank, a bit for each rank that may go on it
    over: cython.int[28]  # by place, those that overlap it
    under: cython.int[28]  # and those that it overlaps
    fits: cython.int[14]  # by rank, the places whose cards may go on it
    face_up: cython.bint

    def __init__(self, rules: TriPeaksRules) -> None:
        self.followers = [
            sum([1 << rank for rank in range(1, 14) if rules.follows(rank, top)])
            for top in range(14)
        ]
        self.over = [sum([1 << at for at in over]) for over in OVERLAPPING]
        self.under = [
            sum([1 << at for at in range(28) if place in OVERLAPPING[at]]) for place in range(28)
        ]
        self.fits = [0] * 14
        self.face_up = rules.face_up

    def take(self, deck: tuple[str, ...]) -> None:
        top: cython.int
        at: cython.int
        Player.take(self, deck)
        for top in range(14):
            self.fits[top] = 0
            for at in range(28):
                self.fits[top] |= (self.followers[top] >> self.rank(at) & 1) << at

    @cython.cfunc
    @cython.exceptval(check=False)
    def play(self) -> cython.bint:
        at: cython.int
        top: cython.int
        left: cython.int = ALL_PLACES
        free: cython.int = BOTTOM_ROW
        for at in range(28, 52):
            top = self.rank(at)
            while free & self.fits[top]:
                self.choose(left, free, top)
                top = self.rank(self.best_move)
                free ^= 1 << self.best_move | self.freed(left, self.best_move)
                left ^= 1 << self.best_move
        return left == 0

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def rank(self, place: cython.int) -> cython.int:
        return (self.deck[place] >> 2) + 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def freed(self, left: cython.int, place: cython.int) -> cython.int:
        at: cython.int
        freed: cython.int = 0
        under: cython.int = self.under[place]
        while under:
            at = lowest_bit(under)
            under &= under - 1
            if left & self.over[at] == 1 << place:
                freed |= 1 << at
        return freed

    @cython.cfunc
    @cython.exceptval(check=False)
    def choose(self, left: cython.int, free: cython.int, top: cython.int) -> cython.void:
        place: cython.int
        freed: cython.int
        leads_on: cython.bint
        choices: cython.int = free & self.fits[top]
        self.best_move = -1
        while choices:
            place = lowest_bit(choices)
            choices &= choices - 1
            freed = self.freed(left, place)
            leads_on = (free | freed * self.face_up) & self.fits[self.rank(place)] != 0
            self.consider(place, 6 * leads_on + 3 * count_bits(freed), WHIM)
