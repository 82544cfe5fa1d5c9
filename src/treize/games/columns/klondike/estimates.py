"""What the fair player wins after each move: the planner's value, set right by measurement."""

from collections.abc import Iterator, Sequence
from math import exp, hypot, log, sqrt
from random import Random
from statistics import fmean, pstdev

from treize.core.cards import Card
from treize.core.moves import Move
from treize.games.columns.klondike import judges
from treize.games.columns.klondike.sight import Planners, Sight
from treize.games.columns.position import ColumnPosition

EFFORTS = (1000, 10_000, 100_000)  # nodes for the solver, once no card is unseen
SAMPLES, QUICK_SAMPLES = 160, 16  # orders of the cards that are about to show
JUDGE_ERROR = 0.03  # an allowance, at an even chance

# A judge has learnt what a player wins who looks past no card. To the log-odds of the planner's
# value, this slope and this shift give those of the real player. A fit made the other two
# no truer on other deals.
CALIBRATION = {"draw-3": (0.95, 0.07), "vegas-1": (1.03, 0.15)}


class Estimator:
    """Serves the moves of one view."""

    def __init__(self, kernels: Planners, *, quick: bool) -> None:
        self.exact, self._sample_error = True, 0.0
        self._kernels, self._quick = kernels, quick
        self._known: dict[object, float] = {}

    def after(self, position: ColumnPosition, move: Move, unseen: Sequence[Card]) -> float | None:
        """None if the search gave up, or the time cut the estimate short."""
        sight = Sight(position.apply(move), unseen)
        planner = sight.planner(self._kernels, sight.unseen)
        if len(unseen) <= 1:
            wins = planner.wins(sight.waste, EFFORTS[-2 if self._quick else -1])
            self.exact &= wins is not None
            return None if wins is None else float(wins)
        self.exact = False
        likeness = sight.likeness(planner), sight.soon_shown
        if likeness not in self._known:
            if sight.soon_shown:
                value = self._average(sight)
            else:
                value = planner.chance(sight.waste, 0 if self._quick else 1)
            if not self._kernels.has_time():
                return None
            judge = judges.name_for(position.rules.draw, limited=sight.limited)
            self._known[likeness] = _calibrated(value, *CALIBRATION.get(judge, (1.0, 0.0)))
        return self._known[likeness]

    def error(self, chance: float) -> float:
        return hypot(JUDGE_ERROR * 4 * chance * (1 - chance), self._sample_error)

    def _average(self, sight: Sight) -> float:
        shown, values = sight.soon_shown, []
        for order in _orders(sight.unseen, shown, QUICK_SAMPLES if self._quick else SAMPLES):
            values.append(sight.planner(self._kernels, order, shown).chance(sight.waste, 0))
            if not self._kernels.has_time():
                break
        if shown > 1:
            self._sample_error = max(self._sample_error, pstdev(values) / sqrt(len(values)))
        return fmean(values)


def _orders(cards: list[Card], shown: int, samples: int) -> Iterator[list[Card]]:
    """Each card first, if only one shows; else shuffles, the same for every move."""
    if shown == 1:
        yield from (cards[at:] + cards[:at] for at in range(len(cards)))
        return
    dice = Random(0)
    for _ in range(samples):
        yield sorted(cards, key=lambda _: dice.random())


def _calibrated(value: float, slope: float, shift: float) -> float:
    if not 0 < value < 1:
        return value
    return 1 / (1 + exp(-shift - slope * log(value / (1 - value))))
