"""A view on the planner's board. The unseen cards fill its unknown places, in some order."""

from collections.abc import Sequence
from functools import cached_property

from treize.core.cards import UNKNOWN, Card
from treize.games.columns.klondike import judges
from treize.games.columns.klondike._planner import Planner
from treize.games.columns.klondike._search import Search
from treize.games.columns.klondike.loading import BIT, recycles_in
from treize.games.columns.position import ColumnPosition
from treize.solver._meter import Meter
from treize.solver.budget import Budget


class Planners:
    """The kernels of one question, which share its budget."""

    def __init__(self, budget: Budget) -> None:
        self.meter = Meter(budget)
        self.search = Search(self.meter, budget.table_bytes)
        self._budget = budget
        self._deadline = budget.deadline()
        self._made: dict[str, Planner] = {}

    def has_time(self) -> bool:
        return self._budget.allowance(0, self._deadline, 1) > 0

    def named(self, name: str) -> Planner:
        if name not in self._made:
            self._made[name] = Planner(self.search, judges.weights_of(name))
        return self._made[name]


def is_veiled(position: ColumnPosition) -> bool:
    """A face-up card is not known: the deck is partly typed, or the card has only just turned."""
    return any(UNKNOWN in pile for pile in (position.waste, *position.face_up()))


class Sight:
    def __init__(self, position: ColumnPosition, unseen: Sequence[Card]) -> None:
        self.position = position
        self.waste = (1 << len(position.waste)) - 1
        self.talon = position.waste + position.stock[::-1]
        self.recycles = recycles_in(position.passes_left())
        # Only the first face-up card of a column is on the board by its place.
        self.columns = [
            c[: n + 1] for c, n in zip(position.columns, position.face_down, strict=True)
        ]
        self.home = position.cards_home()
        self.unseen = [card for card in unseen if card not in self.home]
        self.can_look = self.recycles > len(self.talon) and UNKNOWN in position.stock
        if UNKNOWN in position.stock and not self.can_look:
            self.recycles = min(self.recycles, len(self.talon) - 1)  # so they are counted
        self.limited = self.recycles < len(self.talon)
        self.is_veiled = is_veiled(position)

    @cached_property
    def soon_shown(self) -> int:
        """How many unknown cards are face up, or will be after a free look through the stock."""
        tops = [column[-1] for column in self.columns if column]
        return [*tops, *(self.talon if self.can_look else self.position.waste)].count(UNKNOWN)

    @cached_property
    def _bits(self) -> tuple[list[list[int]], list[int]]:
        piles = [[BIT.get(card, 0) for card in pile] for pile in (self.talon, *self.columns)]
        return piles, [BIT[card] for card in self.home]

    @cached_property
    def _gaps(self) -> list[tuple[int, int]]:
        """The unknown places, by pile and depth; those that show soon are first."""
        piles, _ = self._bits
        waste = len(self.talon if self.can_look else self.position.waste)
        gaps = [(n, at) for n, pile in enumerate(piles) for at, bit in enumerate(pile) if not bit]
        return sorted(gaps, key=lambda g: g[1] < len(piles[g[0]]) - 1 if g[0] else g[1] >= waste)

    def planner(self, kernels: Planners, order: Sequence[Card], shown: int = 0) -> Planner:
        """With the unseen cards in this order, of which the first `shown` count as seen."""
        (piles, home), gaps = self._bits, self._gaps
        bits = [BIT[card] for card in order]
        for (pile, at), bit in zip(gaps, bits, strict=True):
            piles[pile][at] = bit
        draw = self.position.rules.draw
        kernels.search.board.load(draw, self.recycles, piles[1:], piles[0], home)
        planner = kernels.named(judges.name_for(draw, limited=self.limited))
        planner.unseen = sum(bits[shown:])
        return planner

    def likeness(self, planner: Planner) -> object:
        """The same for two views that differ only by moves that can be undone."""
        locked = tuple(sorted(column for column in self.columns if len(column) > 1)), self.talon
        bottoms = frozenset(c for c in self.columns if len(c) == 1 and c[0][0] != "K")
        home, waste = planner.settled_home(), planner.plain_waste(self.waste)
        return (
            locked,
            bottoms,
            home,
            waste,
            self.position.rules.draw,
            self.recycles,
            tuple(self.unseen),
        )
