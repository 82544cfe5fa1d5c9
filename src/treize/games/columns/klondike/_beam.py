# mypy: disable-error-code="import-untyped, untyped-decorator"
"""Finds a short win: a beam search over releases that keeps only positions proven winnable.

Every card goes home once in any win, so the cost of a line is its other moves: draws, recycles,
moves to a column, and the second trip home of a card that came back.
"""

from array import array

import cython
from cython.cimports.treize.games.columns.klondike._board import (
    KINGS,
    MASK_64,
    Board,
    safe_cards,
)
from cython.cimports.treize.games.columns.klondike._releases import Releases
from cython.cimports.treize.games.columns.klondike._search import WON, Search
from cython.cimports.treize.solver._visited import Visited
from cython.cimports.treize.solver.bits import count_bits

# The words of an entry. CARD and PLAN_HOME are the release that led to it from PARENT. The first
# entry is the board as it was given, and the second is the first layer.
LOCKED = cython.declare(cython.int, 0)
ANCHORS = cython.declare(cython.int, 1)
HOME = cython.declare(cython.int, 2)
KEY = cython.declare(cython.int, 3)
WASTE = cython.declare(cython.int, 4)
COST = cython.declare(cython.int, 5)
PARENT = cython.declare(cython.int, 6)
CARD = cython.declare(cython.int, 7)
PLAN_HOME = cython.declare(cython.int, 8)
WORDS = cython.declare(cython.int, 9)

NEVER = cython.declare(cython.int, 1 << 30)
FIRST_EFFORT = cython.declare(cython.int, 100)  # nodes spent on proving one candidate
LAST_EFFORT = cython.declare(cython.int, 1 << 24)
SURCHARGE = cython.declare(cython.int, 3)  # on a move back from home, which puzzles a player


def table_bytes(width: int) -> int:
    """About the most memory that a beam this wide takes."""
    return 8192 * width


@cython.final
@cython.cclass
class Beam:
    search: Search
    board: Board
    releases: Releases  # the candidates for the next layer
    kept: Visited  # the positions of that layer so far
    entries: cython.ulonglong[::1]
    last_home: cython.ulonglong  # where a goal short of the win is met
    size: cython.int  # in words, as is every index into `entries`
    regretted: cython.ulonglong  # the cards that an earlier plan had to take back from home
    burying: cython.ulonglong  # the cards that lie over a lower one of their suit

    def __init__(self, search: Search, burying: int) -> None:
        self.burying = burying
        self.regretted = 0
        self.search = search
        self.board = search.board
        self.releases = Releases(self.board)

    def plan(self, waste: cython.uint, width: cython.int) -> list[tuple[int, int]] | None:
        """A win in the form of `Search.plan`, or None if the budget runs out first."""
        steps: cython.int = count_bits(self.board.locked & ~(self.board.bottoms & KINGS))
        at: cython.int
        self.entries = array("Q", [0]) * (WORDS * (steps * width + 2))
        self.kept = Visited(table_bytes(width))
        self.store(0, waste, 0)
        self.raise_safe_cards()
        self.store(WORDS, waste, 0)
        self.size = 2 * WORDS
        try:
            with cython.nogil:
                at = self.last_layer(steps, width)
        finally:
            self.fetch(0)
        plan = [(0, self.last_home)]
        while at > WORDS:
            plan.append((self.entries[at + CARD], self.entries[at + PLAN_HOME]))
            at = self.entries[at + PARENT]
        return plan[::-1] if at else None

    def regret(self, plan: list[tuple[int, int]]) -> int:
        """How often a plan takes a card back. Later plans are slow to send those cards home."""
        home, moves = self.board.home, 0
        for next_home in [home for _, home in plan if home]:
            self.regretted |= home & ~next_home
            moves += count_bits(home & ~next_home)
            home = next_home
        return moves

    def steps(self, plan: list[tuple[int, int]]) -> list[tuple[int, bool]]:
        """Every card that a plan moves, in order, and whether it goes home or to a column."""
        card: cython.ulonglong
        home: cython.ulonglong
        locked, anchors = self.board.locked, self.board.anchors
        first_home, key = self.board.home, self.board.key
        steps = []
        for card, home in plan:
            while rising := self.board.safe_loose_card():
                self.board.shift(rising)
                steps.append((rising, True))
            if card or home:
                self.releases.size = 0
                self.releases.collect(0, safe_cards(self.board.home), False)
                for shifted in self.releases.route(home & ~card):
                    self.board.shift(shifted)
                    steps.append((shifted, bool(shifted & self.board.home)))
            if card:
                self.board.release(card)
                self.board.go_to(home)
                steps.append((card, bool(card & home)))
        self.board.restore(locked, anchors, first_home, key)
        return steps

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def last_layer(self, steps: cython.int, width: cython.int) -> cython.int:
        """The cheapest entry of the first layer that meets the goal, or 0."""
        first: cython.int = WORDS
        end: cython.int
        at: cython.int
        effort: cython.longlong = FIRST_EFFORT
        self.last_home = 0
        while True:
            end = self.size
            if self.board.need < 52:
                for at in range(first // WORDS, end // WORDS):
                    self.fetch(at * WORDS)
                    if self.search.meets_goal():
                        self.last_home = self.search.last_home
                        return at * WORDS
            if not steps:
                return first
            self.releases.size = 0
            for at in range(first // WORDS, end // WORDS):
                if not self.search.meter.step():
                    return 0
                self.expand(at * WORDS)
            self.select(width, effort)
            if self.size > end:
                first, steps, effort = end, steps - 1, FIRST_EFFORT
            elif self.search.known.full or effort > LAST_EFFORT:
                return 0
            else:
                effort *= 4  # some candidate wins, but none was proven to

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def expand(self, entry: cython.int) -> cython.int:
        """Add an entry's releases to the candidates."""
        self.fetch(entry)
        waste: cython.uint = self.entries[entry + WASTE]
        safe: cython.ulonglong = safe_cards(self.board.home)
        forced: cython.ulonglong = safe & self.board.anchors
        card: cython.ulonglong
        home: cython.ulonglong
        cost: cython.int
        at: cython.int
        first: cython.int = self.releases.size
        if forced:
            self.releases.force(forced & -forced)
        else:
            self.releases.collect(self.worth_drawing_for(waste, safe), safe, False)
        for at in range(first, self.releases.size):
            card, home = self.releases.card[at], self.releases.home[at]
            cost = self.entries[entry + COST] + self.releases.distance(self.releases.way[at]) + 1
            cost -= count_bits(home) - count_bits(self.board.home)  # those moves were due anyway
            cost += SURCHARGE * count_bits(self.board.home & ~home)
            if home & self.regretted & ~self.board.home & ~safe_cards(home):
                cost += 2 * SURCHARGE
            if card & self.board.talon:
                cost += self.draws(waste, card)
            self.releases.origin[at], self.releases.cost[at] = entry, cost
            self.releases.score[at] = 16 * cost + self.outlook(card, home, waste)
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def outlook(
        self, card: cython.ulonglong, home: cython.ulonglong, waste: cython.uint
    ) -> cython.int:
        """A guess at the cost after a release, in sixteenths of a move, with fitted weights."""
        locked: cython.ulonglong = self.board.locked ^ card
        safe: cython.ulonglong = safe_cards(home)
        due_soon: cython.ulonglong = safe | ((~home & (home + 1)) << 10) - 1
        guess: cython.int = 256 - 4 * count_bits(safe) + 8 * count_bits(locked & self.burying)
        guess += 6 * count_bits(locked & self.board.talon & due_soon)
        if self.board.draw == 1:
            return guess
        if card & self.board.talon:
            waste = self.board.waste_after(card)
        return guess + 8 * count_bits(locked & ~self.board.talon) - 2 * count_bits(waste)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def worth_drawing_for(self, waste: cython.uint, safe: cython.ulonglong) -> cython.ulonglong:
        """The talon's cards within reach. Under draw 1, nobody draws past a safe card."""
        talon: cython.ulonglong = self.board.cards_at(self.board.reach(waste))
        nearest: cython.int = NEVER
        cards: cython.ulonglong = talon & safe
        if self.board.draw != 1 or not cards:
            return talon
        while cards:
            nearest = min(nearest, self.draws(waste, cards & -cards))
            cards &= cards - 1
        cards = talon
        while cards:
            if self.draws(waste, cards & -cards) > nearest:
                talon ^= cards & -cards
            cards &= cards - 1
        return talon

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def draws(self, waste: cython.uint, card: cython.ulonglong) -> cython.int:
        """The draws and the recycle that bring a card within reach to the top."""
        draw: cython.int = self.board.draw
        total: cython.int = count_bits(self.board.places())
        drawn: cython.int = count_bits(waste)
        needed: cython.int = count_bits(self.board.waste_after(card)) + 1
        if needed >= drawn and ((needed - drawn) % draw == 0 or needed == total):
            return (needed - drawn + draw - 1) // draw
        return (total - drawn + draw - 1) // draw + 1 + (needed + draw - 1) // draw

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def select(self, width: cython.int, effort: cython.longlong) -> cython.int:
        """Add the best candidates that can be proven to win, as the next layer."""
        lowest: cython.int = 0
        score: cython.int
        found: cython.int
        at: cython.int
        self.kept.clear()
        while lowest != NEVER:
            score, lowest = lowest, NEVER
            for at in range(self.releases.size):
                found = self.releases.score[at]
                if found == score:
                    width -= self.consider(at, effort)
                    if not width or self.search.meter.spent:
                        return 0
                elif score < found < lowest:
                    lowest = found
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def consider(self, at: cython.int, effort: cython.longlong) -> cython.int:
        """Keep a candidate if it is new and wins. Returns the number kept."""
        parent: cython.int = self.releases.origin[at]
        card: cython.ulonglong = self.releases.card[at]
        waste: cython.uint = self.entries[parent + WASTE]
        self.fetch(parent)
        if self.board.limited and card & self.board.talon:
            self.board.pay_for(card, self.board.reach(waste))
        self.board.release(card)
        self.board.go_to(self.releases.home[at])
        self.raise_safe_cards()
        if card & self.board.talon:
            waste = self.board.waste_after(card)
        if not self.kept.add((self.board.key * 25 + count_bits(waste)) & MASK_64):
            return 0
        if self.search.decide(waste, effort) != WON:
            return 0
        self.store(self.size, waste, self.releases.cost[at])
        self.entries[self.size + PARENT] = parent
        self.entries[self.size + CARD] = card
        self.entries[self.size + PLAN_HOME] = self.releases.home[at]
        self.size += WORDS
        return 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def raise_safe_cards(self) -> cython.void:
        card: cython.ulonglong = self.board.safe_loose_card()
        while card:
            self.board.shift(card)
            card = self.board.safe_loose_card()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def store(self, at: cython.int, waste: cython.uint, cost: cython.int) -> cython.void:
        self.entries[at + LOCKED] = self.board.locked
        self.entries[at + ANCHORS] = self.board.anchors
        self.entries[at + HOME] = self.board.home
        self.entries[at + KEY] = self.board.key
        self.entries[at + WASTE] = waste
        self.entries[at + COST] = cost

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def fetch(self, at: cython.int) -> cython.void:
        self.board.restore(
            self.entries[at + LOCKED],
            self.entries[at + ANCHORS],
            self.entries[at + HOME],
            self.entries[at + KEY],
        )
