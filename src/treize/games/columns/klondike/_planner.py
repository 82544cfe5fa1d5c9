# mypy: disable-error-code="import-untyped, no-untyped-call, no-untyped-def, no-any-return"
"""Plays Klondike without seeing the face-down cards: expectimax over plans.

A plan is a line of known releases that ends when a card is about to turn up, in a column or in a
draw. The judge rates where each plan ends. Looking one deeper, a plan is worth the average, over
the cards that may turn up, of the best plan that follows.

The board holds the `unseen` cards too, in an order that means nothing: before one turns up, it is
swapped for each of them in turn.
"""

import cython
from cython.cimports.treize.games.columns.klondike._board import (
    KINGS,
    MASK_64,
    every_third,
    last_of,
    safe_cards,
)
from cython.cimports.treize.games.columns.klondike._judge import CERTAIN, Judge
from cython.cimports.treize.games.columns.klondike._releases import Releases
from cython.cimports.treize.games.columns.klondike._search import LOST, WON, Search
from cython.cimports.treize.solver._visited import Visited
from cython.cimports.treize.solver.bits import count_bits, lowest_bit

# The words of an entry. A plan holds the position before its last step.
LOCKED = cython.declare(cython.int, 0)
ANCHORS = cython.declare(cython.int, 1)
HOME = cython.declare(cython.int, 2)
KEY = cython.declare(cython.int, 3)
WASTE = cython.declare(cython.int, 4)
FIRST_CARD = cython.declare(cython.int, 5)  # the first release on the way here, 0 for a draw
FIRST_HOME = cython.declare(cython.int, 6)
CARD = cython.declare(cython.int, 7)  # a plan's last release, 0 for a draw
NEW_HOME = cython.declare(cython.int, 8)
VALUE = cython.declare(cython.int, 9)
ELDERS = cython.declare(cython.int, 7)  # a node's parent's releases lie from here
ELDERS_END = cython.declare(cython.int, 8)  # to here
ELDERS_HOME = cython.declare(cython.int, 9)
WORDS = cython.declare(cython.int, 10)

# The entries: the board as it was given, a row of plans for each depth, best first, then nodes.
ROW = cython.declare(cython.int, 160)
FIRST_NODE = cython.declare(cython.int, 1000)
END = cython.declare(cython.int, 11000)

ENOUGH_NODES = cython.declare(cython.int, 100)  # once a plan is found
BREADTH = cython.declare(cython.int, 4)  # the plans that get a deeper look
MARGIN = cython.declare(cython.int, 4000)  # if the judge puts them this near the best
ENDGAME_EFFORT = cython.declare(cython.int, 100)
PROOF_EFFORT = cython.declare(cython.int, 5000)
PROOF_DEPTH = cython.declare(cython.int, 4)
PROOF_WORK = cython.declare(cython.int, 20_000)


@cython.final
@cython.cclass
class Planner:
    """Works on a search's board, and leaves it as it was. The C types are in _planner.pxd."""

    def __init__(self, search: Search, weights) -> None:
        self.search, self.board = search, search.board
        self.releases = Releases(self.board)
        self.judge = Judge(self.board, search.easier, weights)
        self.met = Visited(2**20)
        self.unseen, self.proving, self.work = 0, False, 0
        if not cython.compiled:
            self.entries = [0] * END

    def chance(self, waste: cython.uint, depth: cython.int) -> float:
        """The worth of the best plan, looking past `depth` cards that turn up."""
        value: cython.int
        self.store(0, 0, 0, 0, waste)
        with cython.nogil:
            self.settle()
            value = self.value(waste, depth, WORDS, False)
        self.fetch(0)
        return value / float(CERTAIN)

    def first_release(self, waste: cython.uint, depth: cython.int) -> tuple[int, int] | None:
        """The best plan's first card, or 0 for a draw, and what is then home."""
        self.store(0, 0, 0, 0, waste)
        with cython.nogil:
            self.settle()
            self.value(waste, depth, WORDS, True)
        self.fetch(0)
        if not self.best_plan:
            return None
        return self.entries[self.best_plan + FIRST_CARD], self.entries[self.best_plan + FIRST_HOME]

    def is_hopeless(self, waste: cython.uint) -> bool:
        """Whether every plan dies within a few cards, whichever turn up."""
        value: cython.int
        self.store(0, 0, 0, 0, waste)
        self.proving, self.work = True, 0
        with cython.nogil:
            self.settle()
            value = self.value(waste, PROOF_DEPTH, WORDS, False)
        self.proving = False
        self.fetch(0)
        return value == 0

    def releases_at_hand(self, waste: cython.uint) -> list[tuple[int, int]]:
        """With no card unseen: releases of which one keeps the win, if any does."""
        self.store(0, 0, 0, 0, waste)
        self.settle()
        self.releases.size = 0
        self.list_releases(waste, 0)
        self.fetch(0)
        return [
            (self.releases.card[at], self.releases.home[at]) for at in range(self.releases.size)
        ]

    def wins(self, waste: cython.uint, effort: cython.int) -> bool | None:
        """With no card unseen: the verdict, if `effort` nodes decide it."""
        value: cython.int
        with cython.nogil:
            value = self.solved(waste, effort)
        return value == CERTAIN if value in (0, CERTAIN) else None

    def wins_after(
        self, waste: cython.uint, card: cython.ulonglong, home: cython.ulonglong, effort: cython.int
    ) -> bool | None:
        """The same after a release."""
        self.store(0, 0, 0, 0, waste)
        if card & self.board.talon:
            self.board.pay_for(card, self.board.reach(waste))
            waste = self.board.waste_after(card)
        self.board.release(card)
        self.board.go_to(home)
        wins = self.wins(waste, effort)
        self.fetch(0)
        return wins

    def settled_home(self) -> int:
        self.store(0, 0, 0, 0, 0)
        self.settle()
        home = self.board.home
        self.fetch(0)
        return home

    def step_towards(self, card: cython.ulonglong, home: cython.ulonglong) -> tuple[int, bool]:
        """The next card to move for a release, and whether it goes home.

        Of the ways that lead to the same position, it takes the nearest.
        """
        rising: cython.ulonglong = self.board.safe_loose_card()
        if rising:
            return rising, True
        self.store(0, 0, 0, 0, 0)
        wanted = self.settled_after(card, home)
        self.releases.size = 0
        self.releases.collect(
            (card | KINGS) & self.board.talon & self.board.locked,
            safe_cards(self.board.home),
            False,
        )
        listed = [
            (self.releases.card[at], self.releases.home[at]) for at in range(self.releases.size)
        ]
        homes = [each for released, each in listed if released == card]
        nearest = [each for each in homes if self.settled_after(card, each) == wanted][:1]
        top = self.releases.way_home[self.top_way()]
        route = self.releases.route(nearest[0] & ~card if nearest else top)
        if route:
            return route[0], not route[0] & self.board.home
        return card, bool(nearest[0] & card)

    def settled_after(self, card: cython.ulonglong, home: cython.ulonglong) -> int:
        self.board.release(card)
        self.board.go_to(home)
        self.board.anchors &= self.entries[ANCHORS]  # what turns up must not sway the choice
        self.board.locked = self.entries[LOCKED] ^ card
        self.settle()
        home = self.board.home
        self.fetch(0)
        return home

    def practise(self, waste: cython.uint, depth: cython.int) -> tuple[float, int]:
        """Play the best plan on a board whose unseen cards lie in their true places.

        Returns its worth and the new waste, or -1 for that at the end of the game. The judge is
        left with the features of the plan.
        """
        value: cython.int = self.value(waste, depth, WORDS, True)
        plan: cython.int = self.best_plan
        if not plan:
            return value / float(CERTAIN), -1
        if depth:  # looking deeper has swapped the unseen cards about
            self.board.deal(self.number, self.board.draw, self.recycles)
        self.judged(plan)
        self.fetch(plan)
        card: cython.ulonglong = self.entries[plan + CARD]
        waste = self.entries[plan + WASTE]
        if card:
            self.unseen &= ~self.board.under[lowest_bit(card)]
            self.board.release(card)
            self.board.go_to(self.entries[plan + NEW_HOME])
        self.unseen &= ~self.board.cards_at(waste)
        return value / float(CERTAIN), waste

    def deal(self, number: int, draw: int, recycles: int) -> None:
        """Set a numbered deal to practise on, with the stock seen if that costs nothing."""
        self.number, self.recycles = number, recycles
        self.board.deal(number, draw, recycles)
        self.unseen = self.board.locked & ~self.board.anchors
        if not self.board.limited:
            self.unseen &= ~self.board.talon

    def value(self, waste, depth, first, choosing):
        """The worth of the best plan, which is left in `best_plan`. Plans go from `first` on.

        While `proving`, anything above 0 only says that no proof was found.
        """
        self.best_plan = 0
        if count_bits(self.unseen) <= 1:
            return self.solved(waste, PROOF_EFFORT if self.proving else ENDGAME_EFFORT)
        plans: cython.int = self.gather(waste, first)
        if self.proving and (not self.whole or self.work > PROOF_WORK or (plans and not depth)):
            return 1
        if not plans:
            return 0
        best_plan: cython.int = first
        best: cython.int = self.entries[first + VALUE]
        rivals: cython.int = 0
        value: cython.int
        plan: cython.int
        at: cython.int
        if not self.proving:
            plans = min(plans, BREADTH)
            while self.entries[first + (plans - 1) * WORDS + VALUE] + MARGIN < best:
                plans -= 1
        for at in range(plans):
            plan = first + at * WORDS
            rivals += self.entries[plan + FIRST_CARD] != self.entries[first + FIRST_CARD]
            rivals += self.entries[plan + FIRST_HOME] != self.entries[first + FIRST_HOME]
        if depth and (rivals or not choosing) and (self.proving or self.search.meter.step()):
            best = -1
            for at in range(plans):
                value = self.average(first + at * WORDS, depth)
                if value > best:
                    best, best_plan = value, first + at * WORDS
                if self.proving and best:
                    break
        self.best_plan = best_plan
        return best

    def solved(self, waste, effort):
        self.search.known.clear()
        outcome: cython.int = self.search.decide(waste, effort)
        self.work += 10
        return CERTAIN if outcome == WON else 0 if outcome == LOST else CERTAIN // 2

    def average(self, plan, depth):
        """A plan's worth over all the cards that may turn up, rounded up."""
        card: cython.ulonglong = self.entries[plan + CARD]
        cards: cython.ulonglong = self.unseen
        total: cython.int = 0
        if card and not self.board.under[lowest_bit(card)] & cards:
            cards = self.board.under[lowest_bit(card)]
        elif self.proving and not card:
            return 1
        outcomes: cython.int = count_bits(cards)
        while cards and not (self.proving and total):
            total += self.outcome(plan, cards & -cards, depth)
            cards &= cards - 1
        return (total + outcomes - 1) // outcomes

    def outcome(self, plan, card, depth):
        """A plan's worth if this card turns up. Those under it in a draw are picked at random."""
        unseen: cython.ulonglong = self.unseen
        moved: cython.ulonglong = self.entries[plan + CARD]
        waste: cython.uint = self.entries[plan + WASTE]
        dice: cython.ulonglong = unseen + card
        blind: cython.uint
        self.fetch(plan)
        if moved:
            self.swap(card, self.board.under[lowest_bit(moved)])
            self.unseen &= ~card
            self.board.release(moved)
            self.board.go_to(self.entries[plan + NEW_HOME])
        else:
            blind = self.blind_places() & waste
            while blind:
                self.swap(card, self.board.talon_card[lowest_bit(last_of(blind))])
                self.unseen ^= card
                blind ^= last_of(blind)
                dice = (dice * cython.cast(cython.ulonglong, 6364136223846793005) + 1) & MASK_64
                card = self.unseen
                for _ in range((dice >> 32) * count_bits(card) >> 32):
                    card &= card - 1
                card &= -card
        value: cython.int = self.value(waste, depth - 1, plan - (plan - WORDS) % ROW + ROW, False)
        self.unseen = unseen
        return value

    def gather(self, waste, first):
        """List the best plans from `first` on, breadth first, and return their number.

        `whole` says whether none is missing.
        """
        node: cython.int = FIRST_NODE
        self.met.clear()
        self.releases.size = self.plans = self.found = 0
        self.whole = True
        self.rise()
        self.store(node, 0, 0, 0, self.plain_waste(waste))
        self.entries[node + ELDERS] = self.entries[node + ELDERS_END] = 0
        self.nodes = node + WORDS
        while node < self.nodes:
            if self.plans and node > FIRST_NODE + ENOUGH_NODES * WORDS:
                self.whole = False
                break
            self.expand(node, first)
            self.work += 1
            node += WORDS
        self.whole = self.whole and self.found == self.plans
        return self.plans

    def expand(self, node, first):
        waste: cython.uint = self.entries[node + WASTE]
        elders: cython.int = self.releases.size
        card: cython.ulonglong
        home: cython.ulonglong
        new_waste: cython.uint
        at: cython.int
        self.fetch(node)
        blind: cython.uint = self.blind_places() if self.board.limited else 0
        reach: cython.ulonglong = self.board.reach(waste)
        self.list_releases(waste, blind)
        for at in range(elders, self.releases.size):
            card, home, new_waste = self.releases.card[at], self.releases.home[at], waste
            self.fetch(node)
            if card & self.board.anchors & ~self.board.bottoms:
                if self.proving or not self.can_wait(node, at):
                    self.keep(node, card, home, waste, first)
                continue
            if card & self.board.talon:
                self.board.pay_for(card, reach)
                new_waste = self.board.waste_after(card)
            self.board.release(card)
            self.board.go_to(home)
            self.rise()
            new_waste = self.plain_waste(new_waste)
            if self.nodes == END:
                self.whole = False
            elif self.met.add((self.board.key * 25 + count_bits(new_waste)) & MASK_64):
                self.store(self.nodes, node, card, home, new_waste)
                self.entries[self.nodes + ELDERS] = elders
                self.entries[self.nodes + ELDERS_END] = self.releases.size
                self.entries[self.nodes + ELDERS_HOME] = self.entries[node + HOME]
                self.nodes += WORDS
        self.fetch(node)
        if blind and not self.forced:
            self.keep(node, 0, self.board.home, self.next_blind_waste(waste, blind), first)
        return 0

    def list_releases(self, waste, blind):
        """Push the releases that need no draw of a `blind` place. A safe card is the only one."""
        safe: cython.ulonglong = safe_cards(self.board.home)
        reach: cython.ulonglong = self.board.reach(waste)
        cards: cython.ulonglong = safe & self.board.anchors
        if blind:
            reach &= self.next_blind_waste(waste, blind) & ~last_of(
                self.next_blind_waste(waste, blind)
            )
        if not cards and self.board.draw == 1:
            cards = safe & self.board.cards_at(last_of(waste) if self.board.limited else reach)
        self.forced = cards != 0
        if cards:
            return self.releases.force(cards & -cards)
        return self.releases.collect(self.board.cards_at(reach), safe, True)

    def can_wait(self, node, at):
        """Whether the step to this node could as well come after this anchor's release, with one
        more card seen. A rule of thumb, which no proof uses."""
        back: cython.ulonglong = self.board.home & ~self.releases.home[at]
        elder_back: cython.ulonglong
        elder: cython.int
        for elder in range(self.entries[node + ELDERS], self.entries[node + ELDERS_END]):
            if self.releases.card[elder] == self.releases.card[at]:
                elder_back = self.entries[node + ELDERS_HOME] & ~self.releases.home[elder]
                if not elder_back & ~back:
                    return True
        return False

    def keep(self, node, card, home, waste, first):
        """Judge a plan, and put it in its place in the row."""
        spare: cython.int = FIRST_NODE - WORDS
        word: cython.int
        self.store(spare, node, card, home, waste)
        self.entries[spare + CARD], self.entries[spare + NEW_HOME] = card, home
        value: cython.int = 1 if self.proving else self.judged(spare)
        self.entries[spare + VALUE] = value
        self.found += 1
        at: cython.int = first + self.plans * WORDS
        if at == first + ROW:
            at -= WORDS
            if value <= self.entries[at + VALUE]:
                return 0
        else:
            self.plans += 1
        while at > first and self.entries[at - WORDS + VALUE] < value:
            for word in range(WORDS):
                self.entries[at + word] = self.entries[at - WORDS + word]
            at -= WORDS
        for word in range(WORDS):
            self.entries[at + word] = self.entries[spare + word]
        return 0

    def judged(self, plan):
        card: cython.ulonglong = self.entries[plan + CARD]
        self.fetch(plan)
        if not card:
            return self.judge.chance(self.unseen, self.entries[plan + WASTE], -1)
        self.board.locked ^= card  # not `release`, which would show the card under it
        self.board.anchors ^= card
        self.board.go_to(self.entries[plan + NEW_HOME])
        self.rise()
        turning: cython.int = self.board.depth[lowest_bit(card)] - 1
        return self.judge.chance(self.unseen, self.entries[plan + WASTE], turning)

    def store(self, entry, origin, card, home, waste):
        """Save the board, which a release of `card` leads to, or is about to, from `origin`."""
        self.entries[entry + LOCKED] = self.board.locked
        self.entries[entry + ANCHORS] = self.board.anchors
        self.entries[entry + HOME] = self.board.home
        self.entries[entry + KEY] = self.board.key
        self.entries[entry + WASTE] = waste
        if origin > FIRST_NODE:
            card, home = self.entries[origin + FIRST_CARD], self.entries[origin + FIRST_HOME]
        self.entries[entry + FIRST_CARD], self.entries[entry + FIRST_HOME] = card, home

    def fetch(self, entry):
        self.board.locked = self.entries[entry + LOCKED]
        self.board.anchors = self.entries[entry + ANCHORS]
        self.board.home = self.entries[entry + HOME]
        self.board.key = self.entries[entry + KEY]

    def rise(self):
        card: cython.ulonglong = self.board.rising_card()
        while card:
            self.board.shift(card)
            card = self.board.rising_card()

    def top_way(self):
        """List the ways, and return the one with the most cards home."""
        best: cython.int = 0
        way: cython.int
        lead: cython.int
        self.releases.size = 0
        self.releases.collect(0, safe_cards(self.board.home), False)
        for way in range(1, self.releases.ways):
            lead = count_bits(self.releases.way_home[way]) - count_bits(
                self.releases.way_home[best]
            )
            if lead > 0 or (
                not lead and self.releases.way_home[way] < self.releases.way_home[best]
            ):
                best = way
        return best

    def settle(self):
        """Go to the top way, so that no move that can be undone changes the plan."""
        way: cython.int = self.top_way()
        while way:
            self.board.go_to(self.releases.way_home[way])
            way = self.top_way()
        return 0

    def plain_waste(self, waste: cython.uint) -> cython.uint:
        """An empty waste in the place of one that puts the same cards within reach."""
        if self.board.limited:
            return waste
        if self.board.draw == 1 or count_bits(waste) % 3 == 0:
            return 0
        return 0 if self.board.reach(waste) == every_third(self.board.places()) else waste

    def blind_places(self):
        cards: cython.ulonglong = self.unseen & self.board.talon
        places: cython.uint = 0
        while cards:
            places |= self.board.talon_place[lowest_bit(cards)]
            cards &= cards - 1
        return places

    def next_blind_waste(self, waste, blind):
        """The waste after the first draw that turns a blind place."""
        stock: cython.uint = self.board.places() & ~waste
        while not waste & blind:
            for _ in range(self.board.draw):
                waste |= stock & -stock
                stock &= stock - 1
        return waste

    def swap(self, one, other):
        """Exchange the places of two unseen cards."""
        both: cython.ulonglong = one ^ other
        a: cython.int = lowest_bit(one)
        b: cython.int = lowest_bit(other)
        index: cython.int
        if not both:
            return
        self.board.under[a], self.board.under[b] = self.board.under[b], self.board.under[a]
        self.board.depth[a], self.board.depth[b] = self.board.depth[b], self.board.depth[a]
        self.board.weight[a], self.board.weight[b] = self.board.weight[b], self.board.weight[a]
        self.board.talon_place[a], self.board.talon_place[b] = (
            self.board.talon_place[b],
            self.board.talon_place[a],
        )
        if count_bits(self.board.talon & both) == 1:
            self.board.talon ^= both
        if count_bits(self.board.bottoms & both) == 1:
            self.board.bottoms ^= both
        if one & self.board.talon:
            self.board.talon_card[lowest_bit(self.board.talon_place[a])] = one
        if other & self.board.talon:
            self.board.talon_card[lowest_bit(self.board.talon_place[b])] = other
        for index in range(52):
            if self.board.under[index] & both:
                self.board.under[index] = self.board.under[index] ^ both
