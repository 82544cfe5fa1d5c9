"""The fair player of Golf and TriPeaks. docs/contributing/solvers/golf.md gives the method.

Near the end the chances are exact. Before that it follows a forecast, and a `Calibration` turns
the forecast's figures into what the player really wins.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, Generic, NamedTuple, cast

from treize.core.cards import RANK, UNKNOWN, Card
from treize.core.moves import DRAW, Move
from treize.core.view import View, filled
from treize.games.runs._forecast import Forecast
from treize.games.runs._playouts import Playouts
from treize.games.runs._unseen import Unseen
from treize.games.runs.outline import Outline, P
from treize.games.runs.rules import RunPosition
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.chances import Chances, Comparison, paired_error

ALWAYS_EXACT = 9  # unseen cards, all of them in the stock
EXACT_SIZE = 2_000_000  # beyond that: shapes, times what the unseen cards can make of each
EXACT_NODES = 600_000
PROOF_NODES = 50_000
MOST_NODES = 50_000_000  # with so few unseen cards: several seconds
HASTY_GAMES = 50
QUICK = 10  # times less
PLAYOUT_NODES = 1_000_000
FEWEST_DECKS = 50
DECKS = (200, 200, 400, 400)  # more for each look at two moves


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
    position: RunPosition  # that it was made for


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
        return self.estimates(view, budget)

    def estimates(self, view: View, budget: Budget) -> Chances:
        if budget.is_abandoned() or not (found := self.forecast(view, budget)):
            return _undecided(view)
        calibration = self._calibration(view.rules)
        chances = {move: calibration.chance(found[move], view) for move in found}
        spread = 2 * max(math.sqrt(chance * (1 - chance)) for chance in chances.values())
        return Chances(_best(found), chances, False, calibration.error * spread)

    def is_hopeless(self, view: View, budget: Budget) -> bool:
        few = len(view.unseen) <= ALWAYS_EXACT
        search = self._unseen(view, budget, MOST_NODES if few else PROOF_NODES)
        if search.may_win():
            return False
        if search.is_sound():
            return True
        # The exact chances may search longer than this did, and no chance at all is no hope.
        return {*self.exact_chances(view, budget).values()} == {0}

    def compare(self, view: View, best: Move, move: Move, budget: Budget) -> Iterator[Comparison]:
        """Ever closer looks at two moves, each played out on the same decks."""
        if not (latest := self._forecast(view, budget)):
            return
        playouts = Playouts(
            self._outline, latest.position, Meter(budget._replace(nodes=PLAYOUT_NODES))
        )
        playouts.prepare([RANK[card] for card in view.unseen], latest.forecast.ahead)
        shape, places = self._places(view)
        outcomes = [0] * 4
        for decks in DECKS:
            more = playouts.compare(shape, places.get(best, -1), places.get(move, -1), decks)
            outcomes = [a + b for a, b in zip(outcomes, more, strict=True)]
            if not any(more) or sum(outcomes) < FEWEST_DECKS:
                return
            _, first, second, both = (count / sum(outcomes) for count in outcomes)
            error = paired_error(outcomes[1], outcomes[2], sum(outcomes))
            yield Comparison(best, first + both, second + both, False, error)

    def exact_chances(self, view: View, budget: Budget, saving: int = 1) -> dict[Move, float]:
        """Empty where they would take too long."""
        hidden = self._position(view).table().count(UNKNOWN)
        few = not hidden and len(view.unseen) <= ALWAYS_EXACT
        nodes = MOST_NODES if few and saving == 1 else EXACT_NODES // saving
        return self.searched_chances(view, budget, nodes, math.inf if few else EXACT_SIZE / saving)

    def searched_chances(
        self, view: View, budget: Budget, nodes: int, largest: float = math.inf
    ) -> dict[Move, float]:
        search = self._unseen(view, budget, nodes)
        hidden = self._position(view).table().count(UNKNOWN)
        counts = Counter(RANK[card] for card in view.unseen).values()
        size = search.size() * math.prod(count + 1 for count in counts) * len(counts) ** hidden
        if not search.can_weigh() or size > largest:
            return {}
        if not hidden:
            search.count_runs()
        found = self._by_move(view, search)
        return found if search.is_sound() else {}

    def forecast(self, view: View, budget: Budget) -> dict[Move, float]:
        """The chances in the simpler game; empty if the budget does not allow them."""
        latest = self._forecast(view, budget)
        return self._by_move(view, latest.forecast) if latest else {}

    def _forecast(self, view: View, budget: Budget) -> _Latest | None:
        position, latest = self._position(view), self._latest
        cards, rest = (
            {*enumerate(self._outline.cards(position))},
            (view.rules, position.stock, view.unseen),
        )
        if latest and latest.rest == rest and all(not c for _, c in cards - latest.cards):
            return latest
        self._latest = latest = None
        meter = Meter(budget._replace(nodes=None))
        forecast = Forecast(self._outline, position, meter)
        try:
            forecast.run([RANK[card] for card in view.unseen], budget.table_bytes)
        except MemoryError:
            return None
        if meter.spent:
            return None
        self._latest = latest = _Latest(cards, rest, forecast, position)
        return latest

    def _unseen(self, view: View, budget: Budget, nodes: int) -> Unseen:
        search = Unseen(self._outline, self._position(view), Meter(budget._replace(nodes=nodes)))
        search.prepare([RANK[card] for card in view.unseen], budget.table_bytes)
        return search

    def _by_move(self, view: View, search: Forecast | Unseen) -> dict[Move, float]:
        shape, places = self._places(view)
        return {
            move: search.after_playing(shape, places[move])
            if move in places
            else search.after_drawing(shape)
            for move in view.position.legal_moves()
        }

    def _places(self, view: View) -> tuple[int, dict[Move, int]]:
        """The table's shape, and the place of each card that can be played."""
        here, cards = view.position, self._outline.cards(self._position(view))
        moves = (move for move in here.legal_moves() if move != DRAW)
        shape = sum(1 << place for place, card in enumerate(cards) if card)
        return shape, {move: cards.index(here.picked(move)[0]) for move in moves}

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
