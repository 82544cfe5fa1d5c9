# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return, misc"
"""Pyramid's search for a win, one level a pair. Besides the words of _search.py:

    hidden  the talon Kings that a draw lays on the waste; the others leave in its stead
    cost    the moves so far, with every King of the goal counted in advance
    depth   the pairs played so far

**A pair is offered once.** If a win plays a pair later that could be played now, playing it now
also wins, in no more moves: the other moves stay legal and there is less to draw. So once a pair
has been tried, all plans that hold it are dropped for the rest of that level and below it.

**Talon Kings never branch.** A verdict leaves them out, since each can go when it shows. A hint
line takes one only to play the card under it. A shortest search leaves a King until it is next
in the way, and then charges the one move that would have taken it when it first showed.

`best` is the length of the best win so far, or 0 for any win when length does not matter.
"""

import cython
from cython.cimports.treize.games.pyramid._bag import COVER, ONE, PYRAMID, TALON
from cython.cimports.treize.games.pyramid._forecast import Forecast, free_slots
from cython.cimports.treize.games.pyramid._plans import Plans
from cython.cimports.treize.games.pyramid._search import ENDLESS, UNLIMITED, Search
from cython.cimports.treize.solver._shuffle import shuffle
from cython.cimports.treize.solver.bits import count_bits, highest_bit, lowest_bit

from treize.games.pyramid.rules import PyramidRules
from treize.solver.budget import Budget
from treize.solver.result import Detail


@cython.final
@cython.cclass
class Sweep(Search):
    plans: Plans
    forecast: Forecast
    clear_all: cython.bint
    hinting: cython.bint
    limited: cython.bint
    unordered: cython.bint  # whether the bag test alone decides
    best: cython.int
    taken: cython.ulonglong
    deck: cython.uchar[52]
    effort = cython.declare(cython.longlong, visibility="readonly")  # the nodes of `verdicts`

    def __init__(self, rules: PyramidRules, recycles: int | None, detail: Detail, budget: Budget):
        Search.__init__(self, rules, recycles, budget, rules.clear_all and not rules.stock_top)
        self.effort = 0
        self.clear_all = rules.clear_all
        self.hinting, self.shortest = detail is Detail.WIN, detail is Detail.SHORTEST
        self.limited = budget.seconds is not None or budget.nodes is not None
        self.unordered = self.recycles == UNLIMITED and not (self.stock_top and self.clear_all)
        # Where the bag test gives the verdict, setting these up would take longer than it does.
        if not self.unordered or detail is not Detail.VERDICT:
            self.make_table(budget)
            self.plans = Plans(self.bag, self.shortest)
            self.forecast = Forecast(self.plans, self.stock_top)
        if not cython.compiled:
            self.deck = [0] * 52

    def solve(self, ranks: bytes, stock: cython.ulonglong) -> bool | None:
        """Whether these ranks (by place, 0 for none) can be won; None if the budget ran out."""
        won: cython.int
        cards: cython.ulonglong = self.lay(ranks, b"")
        with cython.nogil:
            won = self.decide(cards, stock)
        return True if won else None if self.meter.spent else False

    def win(self) -> tuple[list[int], int, bool]:
        """After `solve`: the pairs, the talon Kings that leave, and whether it is the shortest."""
        return self.best_line(), self.taken, bool(self.shortest and not self.meter.spent)

    def verdicts(self, ranks: bytes, stock: cython.ulonglong, orders: list[bytes]) -> bytes:
        """For each order of the unknown ranks (those above 13), with the whole budget: 1 if it
        can be won, 0 if it cannot, 2 if the budget ran out."""
        won: cython.int
        order: bytes
        cards: cython.ulonglong
        found = bytearray()
        for order in orders:
            cards = self.lay(ranks, order)
            self.meter.restart()
            with cython.nogil:
                won = self.decide(cards, stock)
            self.effort += self.meter.nodes()
            found.append(1 if won else 2 * self.meter.spent)
        return bytes(found)

    def tally(
        self, first: cython.ulonglong, count: cython.ulonglong, codes: bytearray
    ) -> tuple[int, int]:
        """How many of `count` numbered deals are winnable, and how many unknown. As far as it
        has room, `codes` gets each deal's code, as in `verdicts`."""
        room: cython.ulonglong = len(codes)
        code_at: cython.p_uchar = codes
        code: cython.int
        number: cython.ulonglong
        place: cython.int
        rank: cython.int
        won: cython.ulonglong = 0
        unknown: cython.ulonglong = 0
        with cython.nogil:
            for number in range(first, first + count):
                if self.limited:
                    with cython.gil:
                        self.meter.restart()
                shuffle(number, self.deck, 28 if self.unordered else 52)
                for rank in range(13):
                    self.bag.of_rank[rank] = 0
                for place in range(52):
                    rank = self.deck[place] >> 2
                    self.bag.of_rank[rank] = self.bag.of_rank[rank] | ONE << place
                code = 1 if self.decide(PYRAMID | TALON, TALON) else 2 * self.meter.spent
                won += code == 1
                unknown += code == 2
                if number - first < room:
                    code_at[number - first] = code
        return won, unknown

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def decide(self, cards: cython.ulonglong, stock: cython.ulonglong) -> cython.int:
        goal: cython.ulonglong = cards if self.clear_all else PYRAMID
        hidden: cython.ulonglong = 0
        if not self.bag.can_clear(cards):
            return False
        self.kings = self.bag.of_rank[12]
        if not (self.hinting or self.shortest):
            if self.unordered:
                return True
            cards &= ~(self.kings & TALON)
        if not self.plans.start(goal, self.stock_top and (self.shortest or not self.unordered)):
            return False
        if not self.stock_top or (self.hinting and not self.clear_all):
            hidden = self.kings & cards & TALON
        self.best = ENDLESS
        self.visited.clear()
        self.search(cards, stock & cards, hidden, self.recycles, count_bits(self.kings & goal), 0)
        return self.best != ENDLESS

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def search(
        self,
        cards: cython.ulonglong,
        stock: cython.ulonglong,
        hidden: cython.ulonglong,
        recycles: cython.int,
        cost: cython.int,
        depth: cython.int,
    ) -> cython.int:
        """Try every pair that can come next, in the order of the hints."""
        free: cython.ulonglong = free_slots(cards)
        waste: cython.ulonglong
        shown: cython.ulonglong
        rest: cython.ulonglong
        over: cython.ulonglong
        card: cython.int
        top: cython.int
        recycled: cython.bint = False
        # Taking a free King only uncovers cards, so it never costs a win: don't branch.
        while free & self.kings and not self.hinting:
            cards &= ~(free & self.kings)
            free = free_slots(cards)
        if not self.is_promising(cards, stock, hidden, recycles, cost, depth):
            return 0

        while True:
            rest = free
            while rest:
                card = lowest_bit(rest)
                rest &= rest - 1
                if not self.offer(card, rest, cards, stock, hidden, recycles, cost, depth, True):
                    return 0
            rest = self.plans.stacked & cards
            while rest:
                card = lowest_bit(rest)
                rest &= rest - 1
                over = COVER[card] & cards
                over = 0 if over & (over - 1) else over & free
                if not self.offer(card, over, cards, stock, hidden, recycles, cost, depth, True):
                    return 0
            if not free & self.kings:
                break
            cards ^= ONE << lowest_bit(free & self.kings)
            free = free_slots(cards)

        while cards & self.plans.goal:
            waste = cards & TALON & ~stock
            shown = stock & ~(stock - 1) if self.stock_top else 0
            rest = free
            if waste:
                top = highest_bit(waste)
                if not self.offer(top, free, cards, stock, hidden, recycles, cost, depth, True):
                    return 0
                rest |= ONE << top
            if shown:
                card = lowest_bit(shown)
                if not self.offer(card, rest, cards, stock, hidden, recycles, cost, depth, True):
                    return 0
            if rest & self.kings:
                if self.clear_all:
                    cards ^= rest & self.kings
                    continue
                if self.shortest:
                    hidden &= ~rest
                if waste & ~self.kings:
                    card = highest_bit(waste & ~self.kings)
                    over = waste >> card + 1 << card + 1
                    # Kings cost moves here, so this pair may yet be cheaper in the next pass.
                    if not self.offer(
                        card,
                        free | shown,
                        cards ^ over,
                        stock,
                        hidden,
                        recycles,
                        cost + count_bits(over),
                        depth,
                        not self.shortest,
                    ):
                        return 0
            if stock:
                rest = stock & ~(stock - 1)
                stock ^= rest
                if rest & self.kings & ~hidden:
                    cards ^= rest
                    cost -= self.clear_all
            elif recycles and waste and not recycled:  # a second one would show nothing new
                stock, recycled = waste, True
                recycles -= recycles != UNLIMITED
            else:
                return 0
            cost += 1
            if self.shortest and cost + self.plans.owed[depth] >= self.best:
                return 0

        self.best = cost if self.shortest else 0
        self.taken = self.kings & TALON & ~cards
        self.keep_path(depth)
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.inline
    @cython.exceptval(-1, check=False)
    def offer(
        self,
        card: cython.int,
        others: cython.ulonglong,
        cards: cython.ulonglong,
        stock: cython.ulonglong,
        hidden: cython.ulonglong,
        recycles: cython.int,
        cost: cython.int,
        depth: cython.int,
        once: cython.bint,
    ) -> cython.int:
        """Search on from `card` paired with each of `others`. False if this level is done."""
        other: cython.int
        pair: cython.ulonglong
        others &= self.plans.partners[card]
        while others:
            other = lowest_bit(others)
            others &= others - 1
            if not self.plans.take(depth, card, other):
                continue
            pair = self.path[depth] = ONE << card | ONE << other
            self.search(cards ^ pair, stock & ~pair, hidden, recycles, cost + 1, depth + 1)
            if self.best == 0 or self.meter.spent:
                return False
            # This also drops plans that leave both tops unplayed. Such a win goes on with a
            # draw, and taking the two tops instead is no worse.
            if once and not self.plans.forbid(depth, card, other):
                return False
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def is_promising(
        self,
        cards: cython.ulonglong,
        stock: cython.ulonglong,
        hidden: cython.ulonglong,
        recycles: cython.int,
        cost: cython.int,
        depth: cython.int,
    ) -> cython.int:
        """False if nothing better than `best` lies below, or if the budget is spent."""
        turns: cython.int = ENDLESS
        key: cython.ulonglong
        if self.shortest:
            turns = self.best - 1 - cost - self.plans.owed[depth]
        if not self.meter.step() or turns < 0:
            return False
        if self.shortest:
            # Kings are hidden deep in the waste or early in the stock: their number tells which.
            key = cython.cast(cython.ulonglong, count_bits(hidden & cards)) << 57 | cards
        else:
            key = cards & ~(self.kings & TALON)
        if self.is_dominated(key, stock & key, recycles, cost):
            return False
        # With passes to spare the forecast is nearly always hopeful, and the bag test is sharp.
        if recycles >= 2 and self.best == ENDLESS:
            return self.bag.can_clear(cards)
        if recycles == 0 and not self.plans.dig(depth, cards & TALON & ~stock & ~self.kings):
            return False
        self.plans.refresh(depth)
        return self.forecast.may_win(cards, stock, hidden, recycles, turns)
