"""One deal, as a number or a file gave it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from treize.core.cards import UNKNOWN, Deck
from treize.core.game import G, Game, Start, resumed, spec_of
from treize.core.options import Rules
from treize.core.position import Position

if TYPE_CHECKING:
    from treize.formats.lines import Line
    from treize.formats.table import Table
    from treize.formats.terms import Terms

OWN = "treize"  # the name of our own format


class Found(NamedTuple):
    """A deal as its format sees it, before the grammar has judged it."""

    line: int
    cards: "Table | list[Line] | Deck | int"  # rows, a layout's lines, the pack or a deal number
    shares_line: bool = False  # with other deals
    terms: "Terms | None" = None

    @classmethod
    def in_text(
        cls, line: int, text: str, terms: "Terms | None", *, shares_line: bool = False
    ) -> "Found":
        """The deck or the layout that a cell or a string holds."""
        return cls(line, [(line, part) for part in text.splitlines()], shares_line, terms)


class Deal(NamedTuple):
    cards: Deck | Start  # a layout in mid-play has no deck
    place: str  # `deal 7` or `deals.txt, line 3`
    suits: bool = True  # false if ranks alone were given, and the suits are made up
    format: str = OWN
    number: int | None = None
    # What its file names, if anything. These rules have been checked against the caller's.
    rules: Rules | None = None
    goal: object = None
    target: object = None
    renamed: Mapping[str, str] | None = None  # suits that were written for others of the pack

    @classmethod
    def numbered(cls, rules: Rules, number: int) -> "Deal":
        return cls(rules.numbered_deck(number), f"deal {number}", True, "numbers", number)

    @property
    def deck(self) -> Deck | None:
        return None if isinstance(self.cards, Start) else self.cards

    def position(self, kind: type[Game], rules: Rules) -> Position:
        if isinstance(self.cards, Start) or UNKNOWN in self.cards:
            return self.game(kind, rules).position
        position_type: type[Position] = spec_of(kind).position_type
        return position_type.dealt(self.cards, self.rules or rules)

    def game(self, kind: type[G], rules: Rules) -> G:
        """`rules` are for a deal that names none."""
        rules = self.rules or rules
        if isinstance(self.cards, Start):
            return resumed(kind, self.cards)
        return kind.deal(self.number, rules) if self.number else kind(self.cards, rules)
