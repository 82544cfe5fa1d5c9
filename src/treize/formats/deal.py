"""One deal, as a number or a file gave it."""

from typing import NamedTuple

from treize.cards import Deck
from treize.formats import G
from treize.game import Game
from treize.options import Rules
from treize.position import Position


class Deal(NamedTuple):
    cards: Deck | Position  # a layout in mid-play has no deck
    place: str  # `deal 7` or `deals.txt, line 3`
    suits: bool = True  # false if ranks alone were given, and the suits are made up

    @classmethod
    def numbered(cls, kind: type[Game], number: int) -> "Deal":
        return cls(kind._numbered_deck(number), f"deal {number}")

    @property
    def deck(self) -> Deck | None:
        return self.cards if isinstance(self.cards, tuple) else None

    def position(self, kind: type[Game], rules: Rules) -> Position:
        if isinstance(self.cards, tuple):
            return kind._position_type.dealt(self.cards, rules)
        return self.cards

    def game(self, kind: type[G], rules: Rules) -> G:
        if isinstance(self.cards, tuple):
            return kind(self.cards, rules)
        return kind._set_up(self.cards)
