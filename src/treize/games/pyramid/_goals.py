# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""Pyramid's search for a goal: which set of cards can be left on the table at the least loss?

Besides the words of _search.py:

    loss     what those cards keep from the goal, in halves, as a pair's points go to two cards
    allowed  at 52 * depth + place, the partners that a card may still take; a King's is itself

Every goal depends only on the cards left. A pyramid can be left in at most 1,430 shapes, and the
search takes them one by one: the cards of the shape are `spared`, and all the others must go, so
the bag test and the matching of partners cut as sharply as they do for a win. It asks each shape
for a loss of at most `wanted`, and a failure raises that shape's floor to the least bound it met.

**A removal is offered once.** If a line plays later what could be played now, playing it now
leaves the same cards in no more moves: the other moves stay legal, and there is less to draw. So
once tried, it is struck out of `allowed`. The exception is the apex, whose removal ends the game.
"""

import cython
from cython.cimports.treize.games.pyramid._bag import COVER, ONE, PYRAMID, TALON
from cython.cimports.treize.games.pyramid._forecast import free_slots
from cython.cimports.treize.games.pyramid._search import ENDLESS, UNLIMITED, Search
from cython.cimports.treize.solver.bits import count_bits, highest_bit, lowest_bit

from treize.games.pyramid import scoring
from treize.games.pyramid.rules import ROW_OF, PyramidRules
from treize.solver.budget import Budget

LOST = cython.declare(cython.int, 10_000)  # the loss of a game not won, where the goal needs that
REMOVAL = cython.declare(cython.int, scoring.REMOVAL)
# 16 bits for each of four seats: the sets of seats that lack it.
WITHOUT_SEAT = cython.declare(cython.ulonglong, 0x00FF0F0F33335555)


@cython.final
@cython.cclass
class GoalSearch(Search):
    covering: cython.bint
    ending: cython.ulonglong  # the game is won once these have left
    cards: cython.ulonglong
    stock: cython.ulonglong
    counted: cython.ulonglong  # each of these loses `weight`, or twice that if it is `doubled`
    doubled: cython.ulonglong
    weight: cython.int
    needs_win: cython.bint
    bonuses: cython.int[28]  # still to be earned while this slot is the last that holds a card
    rank_of: cython.int[52]
    seat: cython.int[52]  # which of its rank a card is
    allowed: cython.ulonglong[1560]
    shapes: cython.ulonglong[1430]
    floors: cython.int[1430]  # no line that ends in the shape loses less
    shape_count: cython.int
    spared: cython.ulonglong
    wanted: cython.int
    next_wanted: cython.int
    moves: cython.int  # in a search for the shortest, those of the best line
    least = cython.declare(cython.int, visibility="readonly")  # the loss of the best line

    def __init__(self, rules: PyramidRules, recycles: int | None, budget: Budget) -> None:
        Search.__init__(self, rules, recycles, budget, False)
        self.make_table(budget)
        self.covering = rules.covering
        self.ending = PYRAMID | TALON if rules.clear_all else PYRAMID
        if not cython.compiled:
            self.bonuses, self.rank_of, self.seat = [0] * 28, [0] * 52, [0] * 52
            self.shapes, self.floors, self.allowed = [0] * 1430, [0] * 1430, [0] * 1560

    def load(self, ranks: bytes, stock: cython.ulonglong) -> None:
        """Take the ranks by place, 0 for none."""
        place: cython.int
        other: cython.int
        rank: cython.int
        rest: cython.ulonglong
        partners: cython.ulonglong
        self.cards = self.lay(ranks, b"")
        self.stock, self.kings = stock, self.bag.of_rank[12]
        for rank in range(13):
            rest = self.bag.of_rank[rank]
            while rest:
                place = highest_bit(rest)
                rest ^= ONE << place
                self.rank_of[place], self.seat[place] = rank, count_bits(rest)
                partners = ONE << place if rank == 12 else self.bag.of_rank[11 - rank]
                if rank < 12 and place >= 28 and not self.stock_top:
                    partners &= PYRAMID
                for other in range(28 if rank < 12 and place < 28 else 0):
                    if partners >> other & 1 and not self.bag.can_pair(place, other):
                        partners ^= ONE << other
                self.allowed[place] = partners

    def count_cards(self, places: cython.ulonglong) -> int:
        """Aim to remove the cards in these places. Returns the loss at the start."""
        self.counted, self.doubled, self.weight, self.needs_win = places, 0, 2, False
        self.least = self.loss(self.cards)
        return self.least

    def count_points(self, needs_win: cython.bint) -> int:
        """Aim for the score. Returns the loss at the start, were the win not needed."""
        self.bonuses = [2 * sum(scoring.ROW_BONUSES[: row + 1]) for row in ROW_OF]
        self.counted, self.doubled, self.weight = PYRAMID | TALON, self.kings, REMOVAL
        self.needs_win = False
        loss: cython.int = self.loss(self.cards)
        self.needs_win = needs_win
        self.least = self.loss(self.cards)
        return loss

    def lessen(self, enough: cython.int) -> bool:
        """Find a line that loses at most `enough`, or the least. True if none loses less."""
        shape: cython.int
        floor: cython.int = 0
        self.shortest, self.moves = False, ENDLESS
        with cython.nogil:
            self.list_shapes()
            while self.least > max(enough, floor):
                self.wanted, floor = max(enough, floor), LOST
                for shape in range(self.shape_count):
                    if self.floors[shape] <= self.wanted and not self.search_shape(shape):
                        floor = 0 if self.wanted == enough else self.wanted
                        break
                    floor = min(floor, self.floors[shape])
                if self.meter.spent:
                    break
        return bool(self.least <= floor)

    def shorten(self, wanted: cython.int, moves: cython.int) -> bool:
        """Find the shortest line under `moves` that loses at most `wanted`. True on proof."""
        shape: cython.int
        self.shortest, self.wanted, self.moves = True, wanted, moves
        with cython.nogil:
            self.list_shapes()
            for shape in range(self.shape_count - 1, -1, -1):  # the least removed first
                if self.floors[shape] <= wanted and not self.search_shape(shape):
                    break
        return not self.meter.spent

    def removals(self) -> list[int] | None:
        """The best line, as sets of one or two places."""
        return None if self.least == LOST else self.best_line()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def loss(self, cards: cython.ulonglong) -> cython.int:
        if self.needs_win and cards & self.ending:
            return LOST
        count: cython.int = count_bits(cards & self.counted) + count_bits(cards & self.doubled)
        bonus: cython.int = self.bonuses[highest_bit(cards & PYRAMID)] if cards & PYRAMID else 0
        return self.weight * count + bonus

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def list_shapes(self) -> cython.void:
        self.shape_count = 0
        self.add_shapes(27, 0)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def add_shapes(self, slot: cython.int, spared: cython.ulonglong) -> cython.void:
        """Decide the slots from this one up. A card that stays keeps those under it."""
        while slot >= 0 and (COVER[slot] & spared or not self.cards >> slot & 1):
            spared |= self.cards & ONE << slot
            slot -= 1
        if slot < 0:
            self.shapes[self.shape_count] = spared
            self.floors[self.shape_count] = self.loss(spared)
            self.shape_count += 1
            return
        self.add_shapes(slot - 1, spared)
        # Where moves are free, so is taking a last free King or pair: skip shapes that leave one.
        if self.shortest or not self.allowed[slot] & (free_slots(spared) | ONE << slot):
            self.add_shapes(slot - 1, spared | ONE << slot)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def search_shape(self, shape: cython.int) -> cython.int:
        """False once the whole search is over."""
        self.spared, self.next_wanted = self.shapes[shape], LOST
        self.visited.clear()
        going_on: cython.int = self.search(self.cards, self.stock, self.recycles, 0, 0)
        self.floors[shape] = self.next_wanted
        return going_on

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def search(
        self,
        cards: cython.ulonglong,
        stock: cython.ulonglong,
        recycles: cython.int,
        cost: cython.int,
        depth: cython.int,
    ) -> cython.int:
        """Try every removal that can come next. False once the whole search is over."""
        free: cython.ulonglong = free_slots(cards)
        stuck: cython.ulonglong
        waste: cython.ulonglong
        tops: cython.ulonglong
        rest: cython.ulonglong
        others: cython.ulonglong
        pair: cython.ulonglong
        card: cython.int
        other: cython.int
        turns: cython.int = ENDLESS
        loss: cython.int = self.loss(cards)
        at: cython.int = 52 * (depth + 1)
        recycled: cython.bint = False
        if (loss <= self.wanted and cost < self.moves) if self.shortest else loss < self.least:
            self.least, self.moves = loss, cost if self.shortest else ENDLESS
            self.keep_path(depth)
        if loss <= self.wanted:
            return self.shortest
        if not self.meter.step():
            return False
        owed: cython.int = self.fewest_removals(cards) if self.shortest else 0
        if not cards & self.ending or cost + owed >= self.moves:
            return True
        if self.is_dominated(cards, stock, recycles, cost):
            return True
        if not self.bag.can_clear(cards & ~self.spared):
            return not self.meter.spent
        if self.shortest:
            turns = self.moves - 1 - cost - owed
        self.forecast(cards & ~self.spared, stock, recycles, turns, at)
        stuck = self.kings & cards
        rest = stuck
        while rest:
            stuck ^= self.allowed[at + lowest_bit(rest)]
            rest &= rest - 1
        for card in range(12):
            stuck |= self.unmatched(card, cards, at)
        if not self.is_hopeful(stuck):
            return True

        rest = free
        while True:
            waste = cards & TALON & ~stock
            tops = stock & ~(stock - 1) if self.stock_top else 0
            tops |= ONE << highest_bit(waste) if waste else 0
            rest |= tops
            # Kings first: taking one only uncovers cards, so where moves are free nothing else
            # need be tried.
            while rest:
                card = lowest_bit(rest & self.kings if rest & self.kings else rest)
                rest ^= ONE << card
                others = self.allowed[at + card] & (free | tops | self.under(card, cards))
                while others:
                    other = lowest_bit(others)
                    others &= others - 1
                    pair = self.path[depth] = ONE << card | ONE << other
                    if not self.search(cards ^ pair, stock & ~pair, recycles, cost + 1, depth + 1):
                        return False
                    if not cards & self.ending & ~pair:
                        continue
                    if card == other and not self.shortest:
                        return True
                    self.allowed[at + card] &= ~(ONE << other)
                    self.allowed[at + other] &= ~(ONE << card)
                    stuck = self.stuck_without(card, stuck, cards, at)
                    if not self.is_hopeful(stuck):
                        return True
            if stock:
                stock &= stock - 1
            elif recycles and waste and not recycled:  # a second one would show nothing new
                stock, recycled = waste, True
                recycles -= recycles != UNLIMITED
            else:
                return True
            cost += 1
            if cost + owed >= self.moves:
                return True

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(check=False)
    def under(self, card: cython.int, cards: cython.ulonglong) -> cython.ulonglong:
        """The cards that this one alone covers, if it may pair with them."""
        slot: cython.int
        found: cython.ulonglong = 0
        if self.covering and card < 28:
            for slot in range(max(card - 7, 0), card):
                found |= ONE << slot if COVER[slot] & cards == ONE << card else 0
        return found & cards

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def is_hopeful(self, stuck: cython.ulonglong) -> cython.bint:
        bound: cython.int = LOST if stuck & PYRAMID & ~self.spared else self.loss(stuck)
        if bound > self.wanted:
            self.next_wanted = min(self.next_wanted, bound)
        return bound <= self.wanted

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def stuck_without(
        self, card: cython.int, stuck: cython.ulonglong, cards: cython.ulonglong, at: cython.int
    ) -> cython.ulonglong:
        """`stuck`, now that this card has lost a partner."""
        rank: cython.int = self.rank_of[card]
        if rank == 12:
            return stuck | ONE << card
        stuck &= ~(self.bag.of_rank[rank] | self.bag.of_rank[11 - rank])
        return stuck | self.unmatched(rank, cards, at) | self.unmatched(11 - rank, cards, at)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def unmatched(
        self, rank: cython.int, cards: cython.ulonglong, at: cython.int
    ) -> cython.ulonglong:
        """The cards of a rank left without a partner of their own, if the dearest choose first.

        The sets of cards that can all be matched form a matroid, so this greedy choice leaves the
        fewest cards, the fewest of the pyramid and the highest ones, all at once. `ways` has a bit
        for each set of partners' seats that the cards chosen so far could fill.
        """
        card: cython.int
        seat: cython.int
        others: cython.ulonglong
        more: cython.uint
        ways: cython.uint = 1
        left: cython.ulonglong = 0
        rest: cython.ulonglong = self.bag.of_rank[rank] & cards
        while rest:
            card = highest_bit(rest & PYRAMID if rest & PYRAMID else rest)
            rest ^= ONE << card
            others, more = self.allowed[at + card], 0
            while others:
                seat = self.seat[lowest_bit(others)]
                others &= others - 1
                more |= (ways & WITHOUT_SEAT >> 16 * seat & 0xFFFF) << (1 << seat)
            if more:
                ways = more
            else:
                left |= ONE << card
        return left

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def forecast(
        self,
        cards: cython.ulonglong,
        stock: cython.ulonglong,
        recycles: cython.int,
        turns: cython.int,
        at: cython.int,
    ) -> cython.void:
        """Narrow `allowed` to the pairs that could still meet, within `turns` draws and recycles.

        It runs through the passes that are left, and lets a card serve any number of partners:
        a card is `gone` once it could have left. No real line brings two cards together sooner.
        """
        card: cython.int
        rest: cython.ulonglong
        fresh: cython.ulonglong
        met: cython.ulonglong
        shown: cython.ulonglong
        waste: cython.ulonglong
        solid: cython.ulonglong
        before: cython.ulonglong
        free: cython.ulonglong = 0
        reach: cython.ulonglong = 0
        gone: cython.ulonglong = 0
        gone_by_recycle: cython.ulonglong = ONE << 63
        talon: cython.ulonglong = cards & TALON
        for card in range(52):
            self.allowed[at + card] = 0
        while True:
            shown = stock & ~(stock - 1) if self.stock_top else 0
            fresh, waste = shown, talon & ~stock
            while True:
                # The waste is in reach down to its first card that cannot have left.
                solid = waste & ~gone
                solid = waste >> highest_bit(solid) << highest_bit(solid) if solid else waste
                rest = free_slots(cards & ~gone) | gone & PYRAMID
                fresh |= rest & ~free | solid & ~reach
                free, reach, before = rest, solid, gone
                while fresh:
                    card = lowest_bit(fresh)
                    fresh &= fresh - 1
                    met = free | shown | ONE << card
                    if card < 28:
                        met |= solid | (self.coverable(card, cards & ~gone) if self.covering else 0)
                    elif shown >> card & 1:
                        met |= solid
                    met &= self.allowed[at - 52 + card] & cards
                    if met:
                        gone |= met | ONE << card
                        self.allowed[at + card] |= met
                        while met:
                            self.allowed[at + lowest_bit(met)] |= ONE << card
                            met &= met - 1
                if gone == before:
                    break
                fresh = free if self.covering and gone & ~before & PYRAMID else 0
            if stock:
                turns -= not gone & stock & ~(stock - 1)
                stock &= stock - 1
            elif recycles and gone != gone_by_recycle:
                stock, gone_by_recycle = talon, gone
                recycles -= recycles != UNLIMITED
                turns -= 1
            else:
                return
            if turns < 0:
                return

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(check=False)
    def coverable(self, card: cython.int, solid: cython.ulonglong) -> cython.ulonglong:
        """The slots that this card could come to cover alone, if only `solid` cards stay."""
        slot: cython.int
        found: cython.ulonglong = 0
        for slot in range(max(card - 7, 0), card):
            if COVER[slot] >> card & 1 and not COVER[slot] & solid & ~(ONE << card):
                found |= ONE << slot
        return found

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def fewest_removals(self, cards: cython.ulonglong) -> cython.int:
        """A floor on the removals that bring the loss down to `wanted`."""
        due: cython.ulonglong = cards & PYRAMID & ~self.spared
        after: cython.int = self.loss(cards ^ due) - self.wanted
        fewest: cython.int = (count_bits(due) + count_bits(due & self.kings) + 1) // 2
        if self.needs_win and cards & self.ending & TALON:
            return (count_bits(cards) + count_bits(cards & self.kings) + 1) // 2
        if self.weight == REMOVAL:
            after += REMOVAL * (count_bits(due) + count_bits(due & self.kings))
            return max(fewest, (after + 2 * REMOVAL - 1) // (2 * REMOVAL), 1)
        if self.counted != PYRAMID:  # a removal takes one card of a rank
            return max(fewest, (self.loss(cards) - self.wanted + 1) // 2)
        return max(fewest, 1)
