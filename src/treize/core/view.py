"""What a player knows of a position. Fair code takes a view, so it cannot peek by mistake."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from treize.core.cards import CARD_NUMBER, UNKNOWN, Card
from treize.core.ending import is_over
from treize.core.moves import words_of
from treize.core.options import Rules
from treize.core.position import Position
from treize.core.spec import spec_with

P = TypeVar("P", bound=Position)
Places = Mapping[str, frozenset[int]]  # by pile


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
    def legal_moves(self) -> list[str]:
        return words_of(self.position.legal_moves())

    @property
    def piles(self) -> dict[str, tuple[str | None, ...]]:
        """The cards of each pile, from the bottom up."""
        return {pile.id: pile.cards for pile in self.position.piles()}

    @property
    def over(self) -> bool:
        """Won, or nothing more can be gained or seen."""
        return is_over(self.position)

    def __str__(self) -> str:
        return str(spec_with(self.rules).part("picture").as_text(self.position))

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        return str(spec_with(self.rules).part("picture").as_svg(self.position))


def view_of(position: Position, unseen: Places) -> View:
    piles, hidden = [], []
    for pile in position.piles():
        cards = [*pile.cards]
        for at in unseen.get(pile.id, ()):
            hidden.append(cards[at] or UNKNOWN)
            cards[at] = UNKNOWN
        piles.append(tuple(cards))
    return View(position.with_piles(piles), tuple(sorted(hidden, key=CARD_NUMBER.__getitem__)))


def filled(position: P, cards: Iterable[Card]) -> P:
    """The position with these cards in its unknown places, in the order of its piles."""
    supply = iter(cards)
    return position.renamed(lambda card: next(supply) if card == UNKNOWN else card)
