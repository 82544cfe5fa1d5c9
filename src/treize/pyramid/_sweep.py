# mypy: disable-error-code="import-untyped, untyped-decorator, no-untyped-def, no-untyped-call, attr-defined, no-any-return"
"""The search through the talon, for verdicts, hint lines and shortest wins."""

from itertools import permutations

import cython
from cython.cimports.treize.pyramid._bag import COVER, PYRAMID, Bag
from cython.cimports.treize.search._meter import Meter
from cython.cimports.treize.search._shuffle import shuffle
from cython.cimports.treize.search._visited import Visited
from cython.cimports.treize.search.bits import count_bits, highest_bit, lowest_bit

from treize.pyramid.rules import PyramidRules
from treize.search.budget import Budget
from treize.search.result import Goal

PLACES = (1 << 52) - 1
TALON = PLACES ^ PYRAMID
PLANS = (1 << 24) - 1
ONE = 1
UNLIMITED = 31
NO_WIN = 1000
WITH_PAIR = [
    sum(1 << n for n, plan in enumerate(permutations(range(4))) if plan[low] == high)
    for low in range(4)
    for high in range(4)
]


@cython.final
@cython.cclass
class Sweep:
    def __init__(self, rules: PyramidRules, goal: Goal, budget: Budget) -> None:
        self.meter = Meter(budget)
        self.bag = Bag(self.meter, rules.covering, rules.clear_all and not rules.stock_top)
        self.max_bytes = budget.table_bytes
        self.visited = None
        self.stock_top = rules.stock_top
        self.clear_all = rules.clear_all
        self.hinting = goal is Goal.WIN
        self.shortest = goal is Goal.SHORTEST
        self.limited = budget.seconds is not None or budget.nodes is not None
        if not cython.compiled:
            self.deck, self.family, self.seat = [0] * 52, [0] * 52, [0] * 52
            self.partners = [0] * 52
            self.plans = [[0] * 6 for _ in range(28)]
            self.within = [[0] * 5 for _ in range(6)]
            self.path, self.line = [0] * 28, [0] * 28

    def solve(self, ranks: bytes, stock: int, recycles: int) -> bool | None:
        place: cython.int
        rank: cython.int
        won: cython.int
        stock_bits: cython.ulonglong = stock
        turns: cython.int = recycles
        cards: cython.ulonglong = 0
        for place in range(len(ranks)):
            rank = ranks[place]
            if rank:
                self.bag.of_rank[rank - 1] |= ONE << place
                cards |= ONE << place
        with cython.nogil:
            won = self.decide(cards, stock_bits, turns)
        return True if won else None if self.meter.spent else False

    def tally(self, first: int, count: int, recycles: int) -> tuple[int, int]:
        number: cython.ulonglong = first
        left: cython.longlong = count
        turns: cython.int = recycles
        won: cython.longlong = 0
        unknown: cython.longlong = 0
        place: cython.int
        rank: cython.int
        with cython.nogil:
            while left:
                if self.limited:
                    with cython.gil:
                        self.meter.restart()
                shuffle(number, self.deck, 28 if self.is_bag(turns) else 52)
                for place in range(13):
                    self.bag.of_rank[place] = 0
                for place in range(52):
                    rank = self.deck[place] >> 2
                    self.bag.of_rank[rank] = self.bag.of_rank[rank] | ONE << place
                if self.decide(PLACES, TALON, turns):
                    won += 1
                else:
                    unknown += self.meter.spent
                number += 1
                left -= 1
        return won, unknown

    def win(self) -> tuple[list[int], int, bool]:
        pairs = [self.line[depth] for depth in range(self.length)]
        return pairs, self.taken, self.shortest and not self.meter.spent

    def nodes(self) -> int:
        return self.meter.nodes()

    def is_bag(self, recycles):
        return recycles == UNLIMITED and not (self.stock_top and self.clear_all)

    def decide(self, cards, stock, recycles):
        if not self.bag.can_clear(cards):
            return False
        if self.is_bag(recycles) and not (self.hinting or self.shortest):
            return True
        self.kings = self.bag.of_rank[12]
        if not (self.hinting or self.shortest):
            cards &= ~(self.kings & TALON)
        self.goal = PLACES if self.clear_all else PYRAMID
        self.talon_pairs = self.stock_top and (self.shortest or not self.is_bag(recycles))
        self.best = NO_WIN
        if self.visited is None:
            with cython.gil:
                self.visited = Visited(self.max_bytes)
        self.visited.clear()
        if self.prepare(cards):
            self.search(cards, stock & cards, recycles, count_bits(self.kings & self.goal), 0)
        return self.best != NO_WIN

    def prepare(self, cards):
        family: cython.int
        low: cython.int
        high: cython.int
        row: cython.int
        column: cython.int
        size: cython.int
        lows: cython.ulonglong
        highs: cython.ulonglong
        rest: cython.ulonglong
        plans: cython.ulonglong
        pair: cython.ulonglong
        fits: cython.bint
        self.stacked = 0
        rest = self.kings
        for row in range(count_bits(rest)):
            self.seat[lowest_bit(rest)] = 52 + row
            self.partners[lowest_bit(rest)] = 0
            rest &= rest - 1
        for family in range(6):
            lows = self.bag.of_rank[family]
            plans = (ONE << 40) - 1
            for size in range(5):
                self.within[family][size] = PLANS
            for row in range(4):
                low = lowest_bit(lows) if lows else 52
                lows &= lows - 1
                highs = self.bag.of_rank[11 - family]
                if low < 52:
                    self.family[low], self.seat[low], self.partners[low] = family, 4 * row, highs
                for column in range(4):
                    high = lowest_bit(highs) if highs else 52
                    highs &= highs - 1
                    if high < 52:
                        self.family[high], self.seat[high] = family, column
                        self.partners[high] = self.bag.of_rank[family]
                    pair = ONE << low | ONE << high
                    if not pair & self.goal:
                        continue
                    if low == 52 or high == 52:
                        fits = False
                    elif low < 28 and high < 28:
                        fits = self.bag.can_pair(low, high)
                        if fits and (COVER[low] | COVER[high]) & pair:
                            self.stacked |= ONE << min(low, high)
                    else:
                        fits = self.stock_top or low < 28 or high < 28
                    if not fits:
                        plans &= ~WITH_PAIR[4 * row + column]
                    elif self.shortest:
                        for size in range(4, -1, -1):
                            self.within[family][size] &= ~WITH_PAIR[4 * row + column] | (
                                self.within[family][size - 1] if size else 0
                            )
            if not plans & PLANS:
                return False
            self.plans[0][family] = plans
        return True

    def floor(self, depth):
        family: cython.int
        size: cython.int
        total: cython.int = 0
        for family in range(6):
            for size in range(4):
                total += not self.plans[depth][family] & self.within[family][size]
        return total

    def free(self, cards):
        lying: cython.ulonglong = cards | cards >> 1
        return (cards & PYRAMID) & ~(
            (lying >> 1 & 0x1)
            | (lying >> 2 & 0x6)
            | (lying >> 3 & 0x38)
            | (lying >> 4 & 0x3C0)
            | (lying >> 5 & 0x7C00)
            | (lying >> 6 & 0x1F8000)
        )

    def is_known(self, cards, stock, recycles, cost):
        key: cython.ulonglong
        old: cython.longlong
        ahead: cython.int
        if self.shortest:
            key = cards | ONE * count_bits(stock) << 56
            ahead = recycles
        else:
            key = cards & ~(self.kings & TALON) & PLACES
            ahead = 0 if recycles == UNLIMITED else recycles * 32 + count_bits(stock & ~self.kings)
            cost = 0
        old = self.visited.get(key)
        if old >= 0 and old >> 10 <= cost and old & 1023 >= ahead:
            return True
        self.visited.put(key, cost << 10 | ahead)
        return False

    def search(self, cards, stock, recycles, cost, depth):
        free: cython.ulonglong = self.free(cards)
        rest: cython.ulonglong
        over: cython.ulonglong
        waste: cython.ulonglong
        shown: cython.ulonglong
        top: cython.int
        card: cython.int
        recycled: cython.bint = False
        if not self.meter.step():
            return False
        while free & self.kings and not self.hinting:
            cards &= ~(free & self.kings)
            free = self.free(cards)
        if self.shortest and cost + self.floor(depth) >= self.best:
            return False
        if self.is_known(cards, stock, recycles, cost) or not self.bag.can_clear(cards & PLACES):
            return False
        while True:
            rest = free
            while rest:
                card = lowest_bit(rest)
                rest &= rest - 1
                if not self.offer(card, rest, cards, stock, recycles, cost, depth, True):
                    return False
            rest = self.stacked & cards
            while rest:
                card = lowest_bit(rest)
                rest &= rest - 1
                over = COVER[card] & cards
                if not over & (over - 1) and not self.offer(
                    card, over & free, cards, stock, recycles, cost, depth, True
                ):
                    return False
            rest = free & self.kings
            if not rest:
                break
            cards ^= ONE << lowest_bit(rest)
            free = self.free(cards)
        while cards & self.goal:
            waste = cards & TALON & ~stock
            shown = stock & ~(stock - 1) if self.stock_top else 0
            top = highest_bit(waste) if waste else 0
            if waste and not self.offer(top, free, cards, stock, recycles, cost, depth, True):
                return False
            if shown and not self.offer(
                lowest_bit(shown),
                free | (ONE << top if waste and self.talon_pairs else 0),
                cards,
                stock,
                recycles,
                cost,
                depth,
                True,
            ):
                return False
            if waste and self.kings >> top & 1:
                if self.clear_all:
                    cards ^= ONE << top
                    continue
                cards |= ONE << self.seat[top]
                if waste & ~self.kings:
                    card = highest_bit(waste & ~self.kings)
                    over = waste >> card + 1 << card + 1
                    if not self.offer(
                        card,
                        free | (shown if self.talon_pairs else 0),
                        cards ^ over,
                        stock,
                        recycles,
                        cost + count_bits(over),
                        depth,
                        not self.shortest,
                    ):
                        return False
            if stock:
                card = lowest_bit(stock)
                stock &= stock - 1
                if self.kings >> card & 1 and (self.stock_top or cards >> self.seat[card] & 1):
                    cards &= ~(ONE << card | ONE << self.seat[card])
                    cost -= self.clear_all
            elif recycles and waste and not recycled:
                stock, recycled = waste, True
                recycles -= recycles != UNLIMITED
            else:
                return False
            cost += 1
            if self.shortest and cost + self.floor(depth) >= self.best:
                return False
        cost = cost + self.floor(depth) if self.shortest else 0
        if cost < self.best:
            self.best, self.length, self.taken = cost, depth, self.kings & TALON & ~cards
            for card in range(depth):
                self.line[card] = self.path[card]
        return False

    def offer(self, card, others, cards, stock, recycles, cost, depth, final):
        other: cython.int
        family: cython.int
        each: cython.int
        seats: cython.int
        pair: cython.ulonglong
        plans: cython.ulonglong
        others &= self.partners[card]
        while others:
            other = lowest_bit(others)
            others &= others - 1
            family, seats = self.family[card], self.seat[card] + self.seat[other]
            plans = self.plans[depth][family]
            if not (plans & WITH_PAIR[seats] and plans >> 24 + seats & 1):
                continue
            pair = ONE << card | ONE << other
            for each in range(6):
                self.plans[depth + 1][each] = self.plans[depth][each]
            self.plans[depth + 1][family] = plans & (WITH_PAIR[seats] | ~PLANS)
            self.path[depth] = pair
            self.search(
                cards ^ pair, stock & ~pair, recycles, cost + (not pair & self.goal), depth + 1
            )
            if self.best == 0 or self.meter.spent:
                return False
            if final:
                plans &= ~(WITH_PAIR[seats] if pair & self.goal else ONE << 24 + seats)
                self.plans[depth][family] = plans
                if not plans & PLANS:
                    return False
        return True
