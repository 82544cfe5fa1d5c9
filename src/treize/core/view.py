"""What a player knows of a position. Fair code takes a view, so it cannot peek by mistake."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from treize.core.cards import CARD_NUMBER, UNKNOWN, Card
from treize.core.options import Rules
from treize.core.position import Move, Position

if TYPE_CHECKING:
    from treize.core.tabletop import Plan
    from treize.games.spec import GameSpec

P = TypeVar("P", bound=Position)

SPECS: dict[type[Position], "GameSpec[Any, Any]"] = {}  # each Game enters its own


@dataclass(frozen=True, slots=True)
class View:
    """A position with `??` in the place of each unseen card. Two that look the same are equal."""

    position: Position
    # What may lie in those places, in any order. There are more cards than places only if a
    # layout does not say which cards have left the table.
    unseen: tuple[Card, ...]

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def legal_moves(self) -> list[Move]:
        return self.position.legal_moves()

    @property
    def piles(self) -> dict[str, tuple[str | None, ...]]:
        """The cards of each pile, from the bottom up."""
        return {pile.id: pile.cards for pile in self.position.piles()}

    @property
    def over(self) -> bool:
        """Won, or nothing more can be gained or seen."""
        from treize.core.ending import is_over

        return is_over(self.position)

    def __str__(self) -> str:
        from treize.core.picture import as_text

        return as_text(self.position, self._plan())

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        from treize.core.picture import as_svg

        return as_svg(self.position, self._plan())

    def _plan(self) -> "Plan":
        return SPECS[type(self.position)].table().plan(self.rules)


def view_of(position: Position, unseen: Set[Card]) -> View:
    masked = position.renamed(lambda card: UNKNOWN if card in unseen else card)
    return View(masked, tuple(sorted(unseen, key=CARD_NUMBER.__getitem__)))


def filled(position: P, cards: Iterable[Card]) -> P:
    """The position with these cards in its unknown places, in the order of its piles."""
    supply = iter(cards)
    return position.renamed(lambda card: next(supply) if card == UNKNOWN else card)
