"""Pyramid's fair player. docs/contributing/solvers/pyramid.md gives the method.

Only the first pass hides anything; after it the solver's verdict is the chance. Near its end the
chance is worked out exactly. Before that, the player takes the move that keeps a win under the
most of its guesses at the stock, and `_discounted` turns that share into what it really wins.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import permutations
from random import Random

from treize.core.cards import RANK, UNKNOWN, Card
from treize.core.moves import DRAW, Move
from treize.core.view import View, filled
from treize.games.pyramid import solver
from treize.games.pyramid._sweep import Sweep
from treize.games.pyramid.advice import appeal
from treize.games.pyramid.places import ranks_by_place, stock_places
from treize.games.pyramid.rules import PyramidPosition
from treize.solver.budget import Budget
from treize.solver.chances import Chances, paired_error
from treize.solver.result import Detail, Verdict

ESTIMATES = True
MOST_GUESSES = 1000
BATCH = 25
GUESS_NODES = 1000  # a guess that takes more is nearly always lost
EFFORT = 100_000  # nodes for one decision
ENOUGH_WINS = 150  # guesses that can be won; the others tell no move from another
GAVE_UP = 2  # among a sweep's verdicts
QUICK = 10
MOST_ENUMERATED = 5  # unseen cards: 120 orders
EXACT_POSITIONS = 150
# By recycles left: what not knowing the stock costs. tools/pyramid_discounts.py fits them.
DISCOUNTS = ((0.24, 0.16), (0.32, 0.02), (0.58, 0.0))

Unseen = tuple[Card, ...]


def choose(view: View, budget: Budget) -> Move | None:
    here = _position(view)
    if _is_open(here, view.unseen):
        return _solvers_move(here, view.unseen, budget)
    if move := _obvious_move(here):
        return None if is_hopeless(view, budget) else move
    return chances(view, budget).move


def chances(view: View, budget: Budget, *, quick: bool = False) -> Chances:
    here, unseen = _position(view), view.unseen
    moves = sorted(here.legal_moves(), key=lambda move: -appeal(here, move))
    if _is_open(here, unseen):
        choice = _solvers_move(here, unseen, budget)
        won = {move: _share_won(here.apply(move), _orders(unseen, 1), budget) for move in moves}
        return Chances(choice, won, exact=None not in won.values())
    if is_hopeless(view, budget):
        return Chances(None, dict.fromkeys(moves, 0.0), exact=True)
    if found := _Expectimax(budget).by_move(here, unseen):
        return Chances(_obvious_move(here) or max(moves, key=found.__getitem__), found, exact=True)
    kept_by, guesses = guessed_wins(here, unseen, budget, QUICK if quick else 1)
    if not guesses:
        return Chances(_obvious_move(here) or moves[0], dict.fromkeys(moves), exact=False)
    found = {move: _discounted(len(kept_by[move]) / guesses, here.apply(move)) for move in moves}
    choice = _obvious_move(here) or max(moves, key=found.__getitem__)
    best = kept_by[choice]
    error = max(paired_error(len(best - k), len(k - best), guesses) for k in kept_by.values())
    return Chances(choice, found, False, error)


def guessed_wins(
    here: PyramidPosition, unseen: Unseen, budget: Budget, haste: int
) -> tuple[dict[Move, set[int]], int]:
    """For each move, the guesses that it leaves winnable; and how many were made."""
    budget = budget._replace(nodes=GUESS_NODES)
    ends = {move: here.apply(move) for move in here.legal_moves()}
    orders = _orders(unseen, MOST_GUESSES)
    sweeps = {
        p: Sweep(p.rules, p.recycles_left, Detail.VERDICT, budget) for p in (here, *ends.values())
    }

    def won(position: PyramidPosition, batch: Sequence[int]) -> list[int]:
        table = ranks_by_place(position), stock_places(position)
        found = sweeps[position].verdicts(*table, [orders[guess] for guess in batch])
        return [guess for guess, verdict in zip(batch, found, strict=True) if verdict == 1]

    wins, hopes, guesses = {move: set[int]() for move in ends}, 0, 0
    while guesses < len(orders) and hopes < ENOUGH_WINS // haste:
        batch = range(len(orders))[guesses : guesses + BATCH]
        hopeful = won(here, batch)
        kept_by = {move: hopeful if end.won else won(end, hopeful) for move, end in ends.items()}
        if budget.is_abandoned():  # what the clock cut short would count as lost
            break
        guesses, hopes = guesses + len(batch), hopes + len(hopeful)
        wins = {move: earlier.union(kept_by[move]) for move, earlier in wins.items()}
        if sum(sweep.effort for sweep in sweeps.values()) > EFFORT // haste:
            break
    return wins, guesses


def is_hopeless(view: View, budget: Budget) -> bool:
    here, unseen = _position(view), view.unseen
    if len(unseen) <= MOST_ENUMERATED:
        return _share_won(here, _orders(unseen, math.factorial(MOST_ENUMERATED)), budget) == 0
    if UNKNOWN in here.pyramid or here.cards().count(UNKNOWN) < len(unseen):
        return False
    # Unlimited passes allow all that these rules do, and make the stock's order idle.
    rules = here.rules
    easier = type(rules)(None, rules.covering, rules.stock_top, clear_all=False)
    bag = PyramidPosition(easier, here.pyramid, here.stock, here.waste, None)
    return _share_won(bag, _orders(unseen, 1), budget) == 0


def _position(view: View) -> PyramidPosition:
    assert isinstance(view.position, PyramidPosition)
    return view.position


def _is_open(here: PyramidPosition, unseen: Unseen) -> bool:
    """Nothing unseen matters: one rank is left, or the stock is a bag whose contents are known."""
    if len({RANK[card] for card in unseen}) <= 1:
        return True
    in_talon = (here.stock + here.waste).count(UNKNOWN)
    return here.rules.stock_is_a_bag and in_talon == len(unseen) and UNKNOWN not in here.pyramid


def _solvers_move(here: PyramidPosition, unseen: Unseen, budget: Budget) -> Move | None:
    """The solver's hints never go round in a circle."""
    found = solver.solve(filled(here, unseen), Detail.WIN, budget)
    if found.verdict is Verdict.UNWINNABLE:
        return None
    first = (found.moves or ())[:1]
    return next((move for move in here.legal_moves() if move.word in first), here.stock_move())


def _obvious_move(here: PyramidPosition) -> Move | None:
    """Taking a King never costs a win, and nor does a look through an unlimited stock."""
    moves = here.legal_moves()
    if kings := [move for move in moves if len(move.places) == 1]:
        return kings[0]
    if here.recycles_left is None and UNKNOWN in here.stock:
        return DRAW
    return moves[0] if len(moves) == 1 else None


@lru_cache(maxsize=64)
def _orders(unseen: Unseen, most: int) -> list[bytes]:
    """Every order of the ranks if there are few enough, else that many at random."""
    ranks = [RANK[card] for card in unseen]
    if len(ranks) <= MOST_ENUMERATED and math.factorial(len(ranks)) <= most:
        return [*map(bytes, sorted(set(permutations(ranks))))]
    by_place = bytes(ranks).ljust(256)
    return [shuffle.translate(by_place) for shuffle in _shuffles(len(ranks))[:most]]


@cache
def _shuffles(size: int) -> list[bytes]:
    dice = Random(size)
    return [bytes(sorted(range(size), key=lambda _: dice.random())) for _ in range(MOST_GUESSES)]


def _share_won(here: PyramidPosition, orders: list[bytes], budget: Budget) -> float | None:
    """Of these orders, with open cards; no fair player wins more. None if a search gave up."""
    if here.won:
        return 1.0
    sweep = Sweep(here.rules, here.recycles_left, Detail.VERDICT, budget)
    verdicts = sweep.verdicts(ranks_by_place(here), stock_places(here), orders)
    return None if GAVE_UP in verdicts else 1 - verdicts.count(0) / len(orders)


def _discounted(share: float, here: PyramidPosition) -> float:
    """What the player wins where this share of the orders could be won with open cards."""
    if here.recycles_left is None:
        return share
    discount = DISCOUNTS[min(here.recycles_left, len(DISCOUNTS) - 1)]
    return share * kept(share, stock_ahead(here), discount)


def stock_ahead(here: PyramidPosition) -> float:
    return here.stock.count(UNKNOWN) / 24


def kept(share: float, ahead: float, discount: tuple[float, ...]) -> float:
    """How often the player wins when the real order can be won. Rare wins are the easiest lost."""
    power, factor = discount
    return math.pow(share, power * ahead) * (1 - factor * ahead)


class _Expectimax:
    """The best fair play, by the plain rules, where the unseen cards are a few of the stock."""

    def __init__(self, budget: Budget) -> None:
        self.budget, self.gave_up = budget, False
        self.known: dict[tuple[PyramidPosition, Unseen], float] = {}

    def by_move(self, here: PyramidPosition, unseen: Unseen) -> dict[Move, float] | None:
        in_stock = (here.stock[:-1] if here.rules.stock_top else here.stock).count(UNKNOWN)
        if not in_stock == len(unseen) <= MOST_ENUMERATED:
            return None
        found = {move: self.value(here.apply(move), unseen) for move in here.legal_moves()}
        return found if len(self.known) <= EXACT_POSITIONS and not self.gave_up else None

    def value(self, here: PyramidPosition, unseen: Unseen) -> float:
        if UNKNOWN in here.playable_tops() and not here.won:
            outcomes = _turned(here, unseen)
            return sum(count * self.value(*outcome) for count, outcome in outcomes) / len(unseen)
        if (here, unseen) not in self.known and len(self.known) <= EXACT_POSITIONS:
            self.known[here, unseen] = self.best(here, unseen)
        return self.known.get((here, unseen), 0.0)

    def ceiling(self, here: PyramidPosition, orders: list[bytes]) -> float:
        share = _share_won(here, orders, self.budget)
        self.gave_up |= share is None
        return share or 0.0

    def best(self, here: PyramidPosition, unseen: Unseen) -> float:
        orders = _orders(unseen, math.factorial(MOST_ENUMERATED))
        ceiling = self.ceiling(here, orders)
        if not ceiling or here.won or len(orders) == 1:
            return ceiling
        moves = [move] if (move := _obvious_move(here)) else here.legal_moves()
        ends = [(self.ceiling(p, orders), p) for p in map(here.apply, moves)]
        best = 0.0
        # Open cards give each move a ceiling, so most moves need no closer look.
        for ceiling, after in sorted(ends, key=lambda end: -end[0]):
            if ceiling > best + 1e-9:
                best = max(best, self.value(after, unseen))
        return best


def _turned(
    here: PyramidPosition, unseen: Unseen
) -> Iterator[tuple[int, tuple[PyramidPosition, Unseen]]]:
    """For each rank that the card just turned may have: how many are unseen, and what follows."""
    for rank, count in Counter(RANK[card] for card in unseen).items():
        card = next(card for card in unseen if RANK[card] == rank)
        stock, waste = here.stock, here.waste
        if waste[-1:] == (UNKNOWN,):
            waste = (*waste[:-1], card)
        else:
            stock = (*stock[:-1], card)
        after = PyramidPosition(here.rules, here.pyramid, stock, waste, here.recycles_left)
        yield count, (after, tuple(other for other in unseen if other != card))
