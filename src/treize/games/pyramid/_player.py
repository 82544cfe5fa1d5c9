# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc, has-type"
"""A simulated Pyramid player. It takes any removal that it sees, else draws; habits refine that.

place  0-27 a slot of the pyramid, then the tops of the waste and the stock, then NOWHERE
move   32 * place + place; a King's second place is NOWHERE
left   a bit for each slot that still holds its card
"""

import cython
from cython.cimports.treize.solver._player import Player

from treize.games.pyramid.places import COVERERS
from treize.games.pyramid.proofs import MEETS
from treize.games.pyramid.rules import ROW_OF, PyramidRules

WASTE = cython.declare(cython.int, 28)
STOCK = cython.declare(cython.int, 29)
NOWHERE = cython.declare(cython.int, 30)
KING = cython.declare(cython.int, 13)
WHIM = cython.declare(cython.int, 16)
INSIDE = cython.declare(cython.int, 400)  # outweighs all else in a move's score
UNDOS = cython.declare(cython.int, 3)
ONE = cython.declare(cython.ulonglong, 1)
USUAL_HABITS = frozenset({"pyramid_pairs", "overlooks"})
TRIES = 64  # at a deal, to rate it
PEEKS = False


@cython.final
@cython.cclass
class CasualPlayer(Player):
    passes: cython.int  # 0 for unlimited
    covering: cython.bint
    stock_top: cython.bint
    clear_all: cython.bint
    overlooks: cython.bint  # lets one match with the stock or waste in eight go by
    pyramid_pairs: cython.bint
    dig_centre: cython.bint
    waste_king: cython.bint
    count_stock: cython.bint
    undo_twin: cython.bint

    coverers: cython.int[28]  # as a mask, for each slot
    meets: cython.int[28]  # the slots whose cards could ever leave with this one's
    off_centre: cython.int[31]  # in half cards

    ranks: cython.int[31]  # by place; 0 where there is no playable top
    left: cython.int
    free: cython.int[9]  # the free slots, then WASTE and STOCK
    free_count: cython.int
    covering_pairs: cython.int[14]
    covering_count: cython.int
    talon: cython.int[24]  # the ranks of the waste from the bottom, then of the stock from the top
    talon_size: cython.int
    drawn: cython.int  # how many of them are the waste
    options: cython.int[48]
    option_count: cython.int
    twin_turns: cython.ulonglong  # a bit for each removal at which a twin could have been taken
    moves = cython.declare(cython.int, visibility="readonly")  # of the last try

    def __init__(self, rules: PyramidRules, habits: frozenset[str] = USUAL_HABITS) -> None:
        # No game is long enough to use a thousand passes.
        self.passes = min(rules.passes or 0, 1000)
        self.covering, self.stock_top = rules.covering, rules.stock_top
        self.clear_all = rules.clear_all
        self.overlooks = "overlooks" in habits
        self.pyramid_pairs = "pyramid_pairs" in habits
        self.dig_centre = "dig_centre" in habits
        self.waste_king = "waste_king" in habits
        self.count_stock = "count_stock" in habits
        self.undo_twin = "undo_twin" in habits
        self.coverers = COVERERS
        self.meets = MEETS[rules.covering]
        self.off_centre = [abs(2 * s - row * (row + 2)) for s, row in enumerate(ROW_OF)] + [0] * 3
        self.ranks, self.free, self.covering_pairs = [0] * 31, [0] * 9, [0] * 14
        self.talon, self.options = [0] * 24, [0] * 48

    @cython.cfunc
    @cython.exceptval(check=False)
    def play(self) -> cython.bint:
        dice: cython.ulonglong = self.dice
        won: cython.bint = self.attempt(-1)
        twin_turns: cython.ulonglong = self.twin_turns
        undos: cython.int = UNDOS if self.undo_twin else 0
        turn: cython.int
        for turn in range(27, -1, -1):
            if undos and not won and twin_turns >> turn & 1:
                self.dice = dice  # the same dice replay the same game up to that turn
                won = self.attempt(turn)
                undos -= 1
        return won

    @cython.cfunc
    @cython.exceptval(check=False)
    def attempt(self, other_twin_at: cython.int) -> cython.bint:
        """Play from the deal, taking the other twin at the removal with this number."""
        at: cython.int
        twin: cython.int
        turn: cython.int = 0
        idle: cython.int = 0
        passes: cython.int = 1
        for at in range(28):
            self.ranks[at] = (self.deck[at] >> 2) + 1
        for at in range(24):
            self.talon[at] = (self.deck[28 + at] >> 2) + 1
        self.left, self.talon_size = (1 << 28) - 1, 24
        self.drawn = self.moves = self.twin_turns = 0
        self.survey()
        while self.left or (self.clear_all and self.talon_size):
            self.moves += 1
            self.choose()
            if self.best_move >= 0:
                idle = 0
                twin = self.twin_of(self.best_move)
                if twin >= 0:
                    self.twin_turns |= ONE << turn
                if not (self.overlooks and self.best_score < INSIDE // 2 and self.roll(8) == 0):
                    self.remove(twin if turn == other_twin_at else self.best_move)
                    turn += 1
                    continue
            idle += 1
            if self.drawn < self.talon_size:
                self.drawn += 1
            elif passes != self.passes:
                self.drawn, passes = 0, passes + 1
            elif self.best_move < 0:
                return False
            if idle > self.talon_size + 1:
                return False
        return True

    @cython.cfunc
    @cython.exceptval(check=False)
    def survey(self) -> cython.void:
        """List the free cards and the covering pairs."""
        slot: cython.int
        at: cython.int
        over: cython.int
        self.free_count = self.covering_count = 0
        for slot in range(27, -1, -1):
            if not self.left >> slot & 1:
                continue
            over = self.coverers[slot] & self.left
            if not over:
                self.free[self.free_count] = slot
                self.free_count += 1
            elif self.covering and not over & (over - 1):
                for at in range(self.free_count):
                    if over == 1 << self.free[at] and self.adds_up(slot, self.free[at]):
                        self.covering_pairs[self.covering_count] = 32 * slot + self.free[at]
                        self.covering_count += 1
        self.free[self.free_count], self.free[self.free_count + 1] = WASTE, STOCK

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def adds_up(self, place: cython.int, other: cython.int) -> cython.bint:
        return self.ranks[place] + self.ranks[other] == 13

    @cython.cfunc
    @cython.exceptval(check=False)
    def choose(self) -> cython.void:
        at: cython.int
        other: cython.int
        place: cython.int
        rank: cython.int
        self.ranks[WASTE] = self.talon[self.drawn - 1] if self.drawn else 0
        face_up: cython.bint = self.stock_top and self.drawn < self.talon_size
        self.ranks[STOCK] = self.talon[self.drawn] if face_up else 0
        self.best_move, self.option_count = -1, 0
        for at in range(self.covering_count):
            self.weigh(self.covering_pairs[at] >> 5, self.covering_pairs[at] & 31)
        for at in range(self.free_count + 2):
            place = self.free[at]
            rank = self.ranks[place]
            if rank == KING:
                if not (self.waste_king and place == WASTE) or self.king_is_in_the_way():
                    self.weigh(place, NOWHERE)
            elif rank:
                for other in range(at):
                    if self.ranks[self.free[other]] + rank == 13:
                        self.weigh(self.free[other], place)

    @cython.cfunc
    @cython.exceptval(check=False)
    def weigh(self, place: cython.int, other: cython.int) -> cython.void:
        if self.count_stock and other != NOWHERE and self.strands_a_card(place, other):
            return
        self.options[self.option_count] = 32 * place + other
        self.option_count += 1
        score: cython.int = 0
        if self.pyramid_pairs and place < WASTE:
            score += INSIDE if other < WASTE or other == NOWHERE else 0
        if self.dig_centre and place < WASTE:
            score -= 8 * (
                self.off_centre[place] + self.off_centre[other if other < WASTE else place]
            )
        self.consider(32 * place + other, score, WHIM)

    @cython.cfunc
    @cython.exceptval(check=False)
    def king_is_in_the_way(self) -> cython.bint:
        under: cython.int = self.drawn - 1
        at: cython.int
        while under > 0 and self.talon[under] == KING:
            under -= 1
        for at in range(self.free_count):
            if self.ranks[self.free[at]] + self.talon[under] == 13:
                return True
        return self.clear_all

    @cython.cfunc
    @cython.exceptval(check=False)
    def strands_a_card(self, place: cython.int, other: cython.int) -> cython.bint:
        """Whether the stock would hold too few cards for those that only it can serve."""
        left: cython.int = self.left & ~(1 << place | 1 << other)
        rank: cython.int = self.ranks[place]
        return self.spare(rank, left, other >= WASTE) < 0 or (
            self.spare(13 - rank, left, place >= WASTE) < 0
        )

    @cython.cfunc
    @cython.exceptval(check=False)
    def spare(self, rank: cython.int, left: cython.int, spent: cython.int) -> cython.int:
        """The stock's partners for this rank, less the cards with no partner in the pyramid."""
        at: cython.int
        partners: cython.int = 0
        spare: cython.int = -spent
        for at in range(self.talon_size):
            spare += self.talon[at] + rank == 13
        for at in range(28):
            if self.ranks[at] + rank == 13:
                partners |= left & 1 << at
        for at in range(28):
            if self.ranks[at] == rank and left >> at & 1 and not self.meets[at] & partners:
                spare -= 1
        return spare

    @cython.cfunc
    @cython.exceptval(check=False)
    def twin_of(self, move: cython.int) -> cython.int:
        """Another pair on offer that shares a card with this one, or -1."""
        at: cython.int
        option: cython.int
        places: cython.int = (1 << (move >> 5) | 1 << (move & 31)) & ~(1 << NOWHERE)
        for at in range(self.option_count):
            option = self.options[at]
            if option != move and places & (1 << (option >> 5) | 1 << (option & 31)):
                return option
        return -1

    @cython.cfunc
    @cython.exceptval(check=False)
    def remove(self, move: cython.int) -> cython.void:
        places: cython.int = 1 << (move >> 5) | 1 << (move & 31)
        if places >> STOCK & 1:
            self.close_talon(self.drawn)
        if places >> WASTE & 1:
            self.drawn -= 1
            self.close_talon(self.drawn)
        self.left &= ~places
        self.survey()

    @cython.cfunc
    @cython.exceptval(check=False)
    def close_talon(self, gap: cython.int) -> cython.void:
        at: cython.int
        self.talon_size -= 1
        for at in range(gap, self.talon_size):
            self.talon[at] = self.talon[at + 1]
