# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def"
"""Whether a Klondike position can be won: depth first over releases, with restarts.

The waste matters only for which card of the talon can be played next, so it is no part of a key.
The table holds instead what is known about each such card:

    bits 0-23   the places of the talon with which every line fails
    bits 24-28  if a win is known, one more than the place that it plays first

Under limited passes, the key of such an entry holds the recycles left once that card is played.

Only finished work is stored. A restart therefore loses nothing but the line it was on, and tries
the moves in another order, which gets the search out of a large, hopeless branch.
"""

import cython
from cython.cimports.treize.games.columns.klondike._board import (
    ALL_PLACES,
    MASK_64,
    NEXT_PASS,
    Board,
    every_third,
    last_of,
    safe_cards,
    with_twins,
)
from cython.cimports.treize.games.columns.klondike._easier import EasierGame
from cython.cimports.treize.games.columns.klondike._releases import Releases
from cython.cimports.treize.solver._visited import Visited
from cython.cimports.treize.solver.bits import count_bits, lowest_bit

LOST, WON, UNDECIDED = range(3)
NO_DRAW = cython.declare(cython.int, 24)  # stands for a place in a win that plays none
KNOWN_WON = cython.declare(cython.ulonglong, 1 << 62)  # neither is a reach
KNOWN_LOST = cython.declare(cython.ulonglong, 1 << 63)
MULTIPLIER = cython.declare(cython.ulonglong, 6364136223846793005)
FIRST_RUN = cython.declare(cython.int, 128)  # nodes before a restart
LONGEST_RUN = cython.declare(cython.int, 1024)
NOISE = cython.declare(cython.int, 400)  # the most that chance adds to a release's promise
DOUBT = cython.declare(cython.int, 30)  # nodes wasted under a position before its sharper test


@cython.final
@cython.cclass
class Search:
    """The C types of fields and methods are in _search.pxd."""

    def __init__(self, meter, table_bytes: int) -> None:
        self.board = Board()
        self.releases = Releases(self.board)
        self.easier = EasierGame(self.board)
        self.meter = meter
        self.noise = self.random = 0
        # If some cards only stand in for unknown ones, to turn one up counts as a win. Every
        # shortcut but the easier game keeps a win by what is known, whatever those cards are.
        self.unknown = 0
        self.known, self.spare = Visited(table_bytes * 7 // 8), Visited(table_bytes // 8)
        if not cython.compiled:
            self.plan_card, self.plan_home = [0] * 52, [0] * 52

    def wins(self, waste: cython.uint, effort: cython.longlong = 1 << 62) -> bool | None:
        """Whether the board's goal can be met with these places in the waste; None if undecided."""
        self.noise = self.random = 0
        return self.wins_with_more(waste, effort)

    def wins_with_more(self, waste: cython.uint, effort: cython.longlong) -> bool | None:
        """Go on with a search that was undecided."""
        outcome: cython.int
        with cython.nogil:
            outcome = self.go_on(waste, effort)
        return None if outcome == UNDECIDED else outcome == WON

    def wins_relaxed(
        self, waste: cython.uint, free: cython.ulonglong, in_order: cython.int, effort: int
    ) -> bool | None:
        """The same for a relaxed board with unlimited passes, in a table of its own."""
        limit = self.board.limited, self.board.most_recycles, self.board.key
        dice = self.noise, self.random
        self.board.key &= self.board.one_recycle() - 1
        self.board.limited, self.board.most_recycles = False, 0
        self.board.relax(free, in_order)
        self.known, self.spare = self.spare, self.known
        self.known.clear()
        try:
            return self.wins(waste & self.board.in_order, effort)
        finally:
            self.known, self.spare = self.spare, self.known
            self.board.relax(0, 24)
            self.board.limited, self.board.most_recycles, self.board.key = limit
            self.noise, self.random = dice

    def is_spent(self) -> bool:
        return bool(self.meter.spent or self.known.full)

    def forget(self) -> None:
        self.known.clear()

    def plan(self) -> list[tuple[int, int]]:
        """The first win found: for each release, the card and what is home after it.

        It ends with no card, and what is home when the goal is met.
        """
        steps = [(self.plan_card[step], self.plan_home[step]) for step in range(self.plan_length)]
        return [*steps, (0, self.last_home)]

    def deal(self, number: int, draw: int, recycles: int) -> None:
        """Set a numbered deal, with a fresh table and budget."""
        self.board.deal(number, draw, recycles)
        self.known.clear()
        self.meter.restart()

    def decide(self, waste, effort):
        """Search for about `effort` nodes at most, and leave the board as it was."""
        self.noise = self.random = 0
        return self.go_on(waste, effort)

    def go_on(self, waste, effort):
        locked: cython.ulonglong = self.board.locked
        anchors: cython.ulonglong = self.board.anchors
        home: cython.ulonglong = self.board.home
        key: cython.ulonglong = self.board.key
        reach: cython.ulonglong = self.board.reach(waste)
        outcome: cython.int
        run: cython.int = LONGEST_RUN if self.noise else FIRST_RUN
        while True:
            self.nodes_left = min(effort, run)
            run = min(run + 4, LONGEST_RUN)
            effort -= self.nodes_left
            self.releases.size = 0
            outcome = self.explore(reach, 0)
            self.board.restore(locked, anchors, home, key)
            self.noise = NOISE
            if outcome != UNDECIDED or not effort or self.meter.spent or self.known.full:
                return outcome

    def meets_goal(self):
        """Whether a way meets a goal short of the win. `last_home` is what the nearest has home."""
        size: cython.int = self.releases.size
        way: cython.int
        if count_bits(self.board.aim & ~self.board.locked) < self.board.need:
            return False
        self.releases.collect(0, safe_cards(self.board.home), False)
        self.releases.size = size
        for way in range(self.releases.ways):
            if count_bits(self.releases.way_home[way] & self.board.aim) >= self.board.need:
                self.last_home = self.releases.way_home[way]
                return True
        return False

    def explore(self, reach, step):
        """Search the lines whose first card from the talon, if any, is in `reach`.

        A win leaves the place of that card in `first_draw`, and its releases in the plan.
        """
        safe: cython.ulonglong
        card: cython.ulonglong
        always_at_hand: cython.bint = self.board.draw == 1 and not self.board.limited
        while True:
            card = self.board.rising_card()
            if not card:
                safe = safe_cards(self.board.home)
                card = safe & (self.board.anchors | self.board.reserve & self.board.locked)
                if not card and always_at_hand:  # no other card gets harder to reach
                    card = safe & self.board.talon & self.board.locked
                if not card and self.board.free:  # a free card in the columns harms nothing
                    card = self.board.anchors | self.board.reserve & self.board.locked
                    card &= self.board.free & self.board.room(self.board.home)
                    if card:
                        self.board.release(card & -card)
                        continue
                if not card:
                    break
                card &= -card
                self.board.release(card)
                self.plan_card[step], self.plan_home[step] = card, self.board.home | card
                step += 1
            self.board.shift(card)
        self.last_home = 0
        if (self.board.need < 52 and self.meets_goal()) or not self.board.locked:
            self.first_draw, self.plan_length = NO_DRAW, step
            return WON
        if always_at_hand:
            reach = self.board.places()
        if self.unknown and self.unknown & (
            self.board.anchors | ~self.board.locked | self.board.cards_at(reach)
        ):
            self.first_draw, self.plan_length, self.last_home = NO_DRAW, step, self.board.home
            return WON
        key: cython.ulonglong = self.board.key
        reach = self.untried(reach)
        if reach == KNOWN_WON:
            return WON
        if reach == KNOWN_LOST:
            return LOST
        self.nodes_left -= 1
        if self.nodes_left < 0 or not self.meter.step():
            return UNDECIDED
        outcome: cython.int = self.branch(reach, safe, step)
        if outcome == LOST:
            self.note(key, reach & ALL_PLACES, LOST)
            if reach >> NEXT_PASS:
                self.note(key - self.board.one_recycle(), reach >> NEXT_PASS, LOST)
        elif outcome == WON:
            if self.first_draw >= NEXT_PASS:
                key -= self.board.one_recycle()
            self.note(key, self.first_draw % NEXT_PASS + 1, WON)
        return outcome

    def untried(self, reach):
        """The part of `reach` of which the table knows nothing, or KNOWN_WON or KNOWN_LOST.

        A line that wins can be played with more recycles too, so one that fails, fails with fewer.
        """
        known: cython.longlong
        failing: cython.ulonglong
        places: cython.ulonglong
        spare: cython.int
        fewest: cython.int = -1 if reach >> NEXT_PASS else 0
        most: cython.int = min(self.board.most_recycles - self.board.recycles(), 2)
        key: cython.ulonglong = self.board.key - (self.board.one_recycle() if fewest else 0)
        for spare in range(fewest, most + 1):
            known = self.known.get(key)
            key += self.board.one_recycle()
            if known < 0:
                continue
            if spare <= 0 and known >> 24:
                self.first_draw = (known >> 24) - 1
                places = reach | 1 << NO_DRAW
                if spare < 0 and not places >> self.first_draw & 1:
                    self.first_draw += NEXT_PASS
                if places >> self.first_draw & 1:
                    return KNOWN_WON
            failing = known & ALL_PLACES
            reach &= ~(failing << NEXT_PASS | (0 if spare < 0 else failing))
            if not reach:
                return KNOWN_LOST
        return reach

    def note(self, key, news, outcome):
        """Add the places that fail, or the one that wins, to a key's entry."""
        known: cython.longlong = max(self.known.get(key), 0)
        return self.known.put(
            key, known & ALL_PLACES | news << 24 if outcome == WON else known | news
        )

    def branch(self, reach, safe, step):
        """Try the releases of a position that has no forced ones left."""
        locked: cython.ulonglong = self.board.locked
        anchors: cython.ulonglong = self.board.anchors
        home: cython.ulonglong = self.board.home
        key: cython.ulonglong = self.board.key
        card: cython.ulonglong
        at: cython.int
        outcome: cython.int
        recycled: cython.bint
        first: cython.int = self.releases.size
        doubt: cython.int = self.nodes_left - DOUBT
        in_reach: cython.ulonglong = self.board.cards_at(reach)
        if not self.unknown and self.easier.is_lost(in_reach, 0):
            return LOST
        card = 0
        if in_reach & safe:
            if self.board.draw == 1:
                reach = self.up_to_safe_card(reach, safe)
                in_reach = self.board.cards_at(reach)
            card = self.forced_from_talon(reach, safe)
        if card:
            self.releases.force(card)
        else:
            self.releases.collect(in_reach, safe, True)
        end: cython.int = self.releases.size
        for at in range(first, end):
            card = self.releases.card[at]
            self.releases.score[at] = self.promise(card, self.releases.home[at], reach)
        for _ in range(first, end):
            at = self.take_best(first, end)
            card = self.releases.card[at]
            self.board.release(card)
            self.board.go_to(self.releases.home[at])
            self.plan_card[step], self.plan_home[step] = card, self.board.home
            if card & (anchors | self.board.reserve):
                outcome = self.explore(reach, step + 1)
            else:
                recycled = self.board.pay_for(card, reach)
                outcome = self.explore(self.board.reach(self.board.waste_after(card)), step + 1)
                if outcome == WON:
                    self.first_draw = lowest_bit(self.board.talon_place[lowest_bit(card)])
                    self.first_draw += NEXT_PASS * recycled
            if outcome != LOST:
                return outcome
            self.board.restore(locked, anchors, home, key)
            if self.nodes_left <= doubt and not self.unknown:
                doubt = -1
                if self.easier.is_lost_whoever_yields(in_reach):
                    break
        self.releases.size = first
        return LOST

    def up_to_safe_card(self, reach, safe):
        """Under draw 1, the reach as far as its first safe card.

        A line that draws past that card can take it on the way, at no cost in passes.
        """
        left: cython.ulonglong = reach
        place: cython.ulonglong
        while left:
            place = left & -left
            left ^= place
            if self.board.talon_card[lowest_bit(place) % NEXT_PASS] & safe:
                break
        return reach ^ left

    def forced_from_talon(self, reach, safe):
        """A safe card that can be taken at once without making another harder to reach, or 0.

        Taking the talon's last card moves no other, and leaves a fresh pass. Under limited passes
        no other card of this pass may be given up for it; under draw 1 any card then does as well.
        """
        places: cython.uint = self.board.places()
        card: cython.ulonglong = safe & self.board.talon_card[lowest_bit(last_of(places))]
        if not self.board.limited:
            return 0 if reach & ~every_third(places) else card
        if self.board.draw == 1:
            return 0 if reach & (reach - 1) else safe & self.board.cards_at(reach)
        return card if reach & ALL_PLACES == last_of(places) else 0

    def take_best(self, first, end):
        """The most promising release not yet tried, which is then marked by a score of 0."""
        best: cython.int = first
        at: cython.int
        for at in range(first + 1, end):
            if self.releases.score[at] > self.releases.score[best]:
                best = at
        self.releases.score[best] = 0
        return best

    def promise(self, card, home, reach):
        """How early to try a release; always above 0."""
        score: cython.int = 1000 - 10 * count_bits(self.board.home & ~home)
        if card & self.board.anchors:
            score += 16 * self.board.depth[lowest_bit(card)]
        elif not card & self.board.reserve:
            if not self.board.limited:
                score += count_bits(self.board.waste_after(card))  # a late card disturbs few others
            else:
                score -= 8 * count_bits(
                    self.board.waste_after(card)
                )  # an early one passes over few
                score -= 0 if reach & self.board.talon_place[lowest_bit(card)] else 200
            if not card & home and with_twins(card) >> 4 & self.board.anchors:
                score += 60
        if card & home:
            score += 30
        if self.noise:
            self.random = (self.random * MULTIPLIER + 1) & MASK_64
            score += (self.random >> 32) * self.noise >> 32
        return score
