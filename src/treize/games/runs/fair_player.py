"""The fair player of Golf and TriPeaks. docs/solvers/golf.md gives the method and its measures.

Near the end the chances are exact. Before that it follows a forecast, and a `Calibration` turns
the forecast's figures into what the player really wins.
"""

import math
from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any, Generic, NamedTuple, cast

from treize.core.cards import RANK, UNKNOWN, Card
from treize.core.moves import DRAW, Move
from treize.core.view import View, filled
from treize.games.runs._forecast import Forecast
from treize.games.runs._unseen import Unseen
from treize.games.runs.outline import Outline, P
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.chances import Chances

ALWAYS_EXACT = 9  # unseen cards, all of them in the stock
EXACT_SIZE = 2_000_000  # beyond that: shapes, times what the unseen cards can make of each
EXACT_NODES = 600_000
PROOF_NODES = 50_000
MOST_NODES = 50_000_000  # with so few unseen cards: several seconds
HASTY_GAMES = 50
QUICK = 10  # times less


class Calibration(NamedTuple):
    """A line from the forecast's log odds to those of a win, fitted by tools/calibrate.py."""

    weights: tuple[float, ...]  # of `terms`
    error: float  # at an even chance, of one move's estimate as against another's

    def chance(self, forecast: float, view: View) -> float:
        if not 0 < forecast < 1:
            return forecast
        odds = sum(a * b for a, b in zip(self.weights, terms(forecast, view), strict=True))
        return 1 / (1 + math.exp(-odds))


def terms(forecast: float, view: View) -> tuple[float, ...]:
    odds, stock = math.log(forecast / (1 - forecast)), view.piles["stock"].count(UNKNOWN)
    return 1, odds, stock / 10, (len(view.unseen) - stock) / 10


class _Latest(NamedTuple):
    """A forecast serves until another card is seen, with the figures that a new one would have."""

    cards: set[tuple[int, Card | None]]  # by place
    rest: object  # the rules, the stock and the unseen cards
    forecast: Forecast


class RunPlayer(Generic[P]):
    def __init__(self, outline: Outline[P], calibration: Callable[[Any], Calibration]) -> None:
        self._outline, self._calibration = outline, calibration  # by the rules
        self._latest: _Latest | None = None

    def choose(self, view: View, budget: Budget) -> Move | None:
        moves = view.position.legal_moves()
        if len(moves) == 1:
            return None if self.is_hopeless(view, budget) else moves[0]
        return self.chances(view, budget).move

    def chances(self, view: View, budget: Budget, *, quick: bool = False) -> Chances:
        if budget.is_abandoned():  # even to lay out a search's tables takes time
            return _undecided(view)
        if self.is_hopeless(view, budget):
            return Chances(None, dict.fromkeys(view.position.legal_moves(), 0.0), exact=True)
        if found := self.exact_chances(view, budget, QUICK if quick else 1):
            return Chances(_best(found), found, exact=True)
        if budget.is_abandoned() or not (found := self.forecast(view, budget)):
            return _undecided(view)
        calibration = self._calibration(view.rules)
        chances = {move: calibration.chance(found[move], view) for move in found}
        spread = 2 * max(math.sqrt(chance * (1 - chance)) for chance in chances.values())
        return Chances(_best(found), chances, False, calibration.error * spread)

    def is_hopeless(self, view: View, budget: Budget) -> bool:
        few = len(view.unseen) <= ALWAYS_EXACT
        search = self._unseen(view, budget, MOST_NODES if few else PROOF_NODES)
        return not search.may_win() and search.is_sound()

    def exact_chances(self, view: View, budget: Budget, saving: int = 1) -> dict[Move, float]:
        """Empty where they would take too long."""
        hidden = self._position(view).table().count(UNKNOWN)
        few = not hidden and len(view.unseen) <= ALWAYS_EXACT
        search = self._unseen(
            view, budget, MOST_NODES if few and saving == 1 else EXACT_NODES // saving
        )
        counts = Counter(RANK[card] for card in view.unseen).values()
        size = search.size() * math.prod(count + 1 for count in counts) * len(counts) ** hidden
        if not (search.can_weigh() and (few or size * saving <= EXACT_SIZE)):
            return {}
        if not hidden:
            search.count_runs()
        found = self._by_move(view, search)
        return found if search.is_sound() else {}

    def forecast(self, view: View, budget: Budget) -> dict[Move, float]:
        """The chances in the simpler game; empty if the budget does not allow them."""
        position, latest = self._position(view), self._latest
        cards, rest = (
            {*enumerate(self._outline.cards(position))},
            (view.rules, position.stock, view.unseen),
        )
        if latest and latest.rest == rest and all(not c for _, c in cards - latest.cards):
            return self._by_move(view, latest.forecast)
        self._latest = latest = None
        meter = Meter(budget._replace(nodes=None))
        forecast = Forecast(self._outline, position, meter)
        try:
            forecast.run([RANK[card] for card in view.unseen], budget.table_bytes)
        except MemoryError:
            return {}
        if meter.spent:
            return {}
        self._latest = _Latest(cards, rest, forecast)
        return self._by_move(view, forecast)

    def _unseen(self, view: View, budget: Budget, nodes: int) -> Unseen:
        search = Unseen(self._outline, self._position(view), Meter(budget._replace(nodes=nodes)))
        search.prepare([RANK[card] for card in view.unseen], budget.table_bytes)
        return search

    def _by_move(self, view: View, search: Forecast | Unseen) -> dict[Move, float]:
        cards = self._outline.cards(self._position(view))
        shape = sum(1 << place for place, card in enumerate(cards) if card)
        return {
            move: search.after_drawing(shape)
            if move == DRAW
            else search.after_playing(shape, cards.index(view.position.picked(move)[0]))
            for move in view.position.legal_moves()
        }

    def _position(self, view: View) -> P:
        return cast(P, view.position)


def _undecided(view: View) -> Chances:
    """Hasty games are another player's, so they give a move but not its chance."""
    found = {move: _share_won_hastily(view, move) for move in view.position.legal_moves()}
    return Chances(_best(found), dict.fromkeys(found), exact=False)


def _share_won_hastily(view: View, move: Move) -> float:
    """The last resort: a few games in which the first card that fits is always played."""
    dice, won = Random(0), 0
    for _ in range(HASTY_GAMES):
        cards = sorted(view.unseen, key=lambda _: dice.random())
        position = filled(view.position, cards).apply(move)
        while moves := position.legal_moves():
            position = position.apply(moves[0])
        won += position.won
    return won / HASTY_GAMES


def _best(chances: dict[Move, float]) -> Move:
    """Of equals, a card: the rules list the draw last."""
    return max(chances, key=chances.__getitem__)
