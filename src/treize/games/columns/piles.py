"""How the cards of a column game lie, and what may go where.

A pile is known by its index in `stacks`. A *pick* is a card that can be picked up, with all that
lie on it: the index of its pile, and its place there.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

from treize.core.cards import KING, RANK, RANKS, Card, name_of
from treize.core.moves import Move, Place
from treize.core.position import Position
from treize.games.columns.rules import WASTE, ColumnRules

Stack = tuple[Card, ...]  # the top card is last
Pick = tuple[int, int]


# Never assigned to, yet not frozen: that check would double the cost of replaying a move.
@dataclass(slots=True, unsafe_hash=True)
class ColumnPiles(Position):
    rules: ColumnRules
    stacks: tuple[Stack, ...]
    down: tuple[int, ...]  # how many cards of each column lie face down; 0 for any other pile
    recycles_left: int | None  # None where passes are not counted

    @classmethod
    def laid(
        cls,
        rules: ColumnRules,
        columns: Sequence[Stack],
        face_down: Sequence[int] = (),
        *,
        stock: Stack = (),
        waste: Stack = (),
        cells: Sequence[Card | None] = (),
        heights: Sequence[int] = (),
        recycles_left: int | None = None,
    ) -> Self:
        """A pile that is left out is empty. `heights` counts the cards of each foundation."""
        order = rules.order
        stacks = [*(stock, waste)[: order.cells.start]]
        stacks += [()] * (order.columns.start - len(stacks))
        for pile, card in zip(order.cells, cells, strict=False):
            stacks[pile] = (card,) if card else ()
        for pile, height, ace in zip(order.foundations, heights, rules.pack, strict=False):
            stacks[pile] = tuple(rank + ace[1] for rank in RANKS[:height])
        down = (*[0] * len(stacks), *(face_down or [0] * len(columns)))
        return cls(rules, (*stacks, *columns), down, recycles_left)

    @property
    def stock(self) -> Stack:
        return () if self.rules.stock == "none" else self.stacks[0]

    @property
    def waste(self) -> Stack:
        return self.stacks[1] if self.rules.stock == "waste" else ()

    @property
    def cells(self) -> tuple[Card | None, ...]:
        return tuple(next(iter(self.stacks[pile]), None) for pile in self.rules.order.cells)

    @property
    def foundations(self) -> tuple[Stack, ...]:
        piles = self.rules.order.foundations
        return self.stacks[piles.start : piles.stop]

    @property
    def heights(self) -> tuple[int, ...]:
        return tuple(map(len, self.foundations))

    @property
    def columns(self) -> tuple[Stack, ...]:
        return self.stacks[self.rules.order.columns.start :]

    @property
    def face_down(self) -> tuple[int, ...]:
        return self.down[self.rules.order.columns.start :]

    def face_up(self) -> list[Stack]:
        return [cards[down:] for cards, down in zip(self.columns, self.face_down, strict=True)]

    def cards_home(self) -> list[Card]:
        return [*chain(*self.foundations)]

    def find(self, card: Card) -> Pick:
        """Where a card lies, in a pack that holds it once."""
        for pile, cards in enumerate(self.stacks):
            if card in cards:
                return pile, cards.index(card)
        raise ValueError(card)

    def column_piles(self) -> range:
        return range(self.rules.order.columns.start, len(self.stacks))

    def first_pick(self, pile: int) -> int:
        """The place of the deepest card of a column that can be picked up."""
        cards, at = self.stacks[pile], len(self.stacks[pile]) - 1
        while at > self.down[pile] and self.rules.moves_with(cards[at], cards[at - 1]):
            at -= 1
        return max(at, 0)

    def is_pick(self, pile: int, at: int) -> bool:
        is_top = at == len(self.stacks[pile]) - 1
        if pile >= self.rules.order.columns.start:
            return is_top or at >= self.first_pick(pile)
        return is_top and pile in self.rules.order.tops

    def picks(self) -> list[Pick]:
        stacks = self.stacks
        in_columns = [
            (pile, at)
            for pile in self.column_piles()
            for at in range(self.first_pick(pile), len(stacks[pile]))
        ]
        return in_columns + [(n, len(stacks[n]) - 1) for n in self.rules.order.tops if stacks[n]]

    def foundation_for(self, card: Card) -> int | None:
        """Foundations build up by suit from the Ace."""
        for pile in self.rules.order.homes.get(card[1], ()) if self.rules.home == "cards" else ():
            if len(self.stacks[pile]) + 1 == RANK[card]:
                return pile
        return None

    def free_cell(self) -> int | None:
        for pile in self.rules.order.cells:
            if not self.stacks[pile]:
                return pile
        return None

    def may_start_column(self, card: Card) -> bool:
        return self.rules.empty == "any" or (self.rules.empty == "king" and RANK[card] == KING)

    def has_room(self, length: int, target: int) -> bool:
        return length == 1 or self.rules.move != "one" or length <= self.room(target)

    def room(self, target: int) -> int:
        """(free cells + 1), doubled for each other empty column that any card may start."""
        empty, cells = self.columns.count(()) - (not self.stacks[target]), self.rules.order.cells
        return (self.stacks[cells.start : cells.stop].count(()) + 1) << empty * (
            self.rules.empty == "any"
        )

    def may_deal_row(self) -> bool:
        """With `full_rows`, no column may be empty, unless there are too few cards to fill them."""
        columns = self.columns
        return not self.rules.full_rows or all(columns) or sum(map(len, columns)) < len(columns)

    def move(self, pile: int, at: int, target: int) -> Move:
        """In a pack that repeats cards, its word begins with its source."""
        piles, card = self.rules.order.piles, self.stacks[pile][at]
        if self.rules.repeats:
            card = f"{self._source(pile, at)}:{name_of(card)}"
        to = piles[target]
        return Move(f"{card}-{to.target}", (Place(piles[pile].id, at),), to.id)

    def _source(self, pile: int, at: int) -> str:
        """Of twins in one source the last is meant, so only the others need their place."""
        source, name = self.rules.order.piles[pile].target or WASTE, name_of(self.stacks[pile][at])
        has_later_twin = any(
            self.stacks[n][index].startswith(name) and self.is_pick(n, index)
            for n in range(pile, self.rules.order.named[source].stop)
            for index in range(at + 1 if n == pile else 0, len(self.stacks[n]))
        )
        return f"{source}.{self.place_number(pile, at)}" if has_later_twin else source

    def place_number(self, pile: int, at: int) -> int:
        """From 1: a card's place in its column, or which of the cells or foundations holds it."""
        order = self.rules.order
        group = next((piles for piles in (order.cells, order.foundations) if pile in piles), None)
        return 1 + (group.index(pile) if group else at)
