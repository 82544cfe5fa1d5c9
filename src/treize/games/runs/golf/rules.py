"""The rules of Golf."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any, Self

from treize.core.cards import ACE, KING, RANK, Card, Deck, count_of
from treize.core.errors import IllegalMove
from treize.core.moves import DRAW, Move, Place, Transfer
from treize.core.options import Option, Rules
from treize.core.position import Pile
from treize.games.runs.rules import RunPosition, RunRules

COLUMNS = 7
DEALT = 35
_COLUMN = {f"column-{index + 1}": index for index in range(COLUMNS)}


@dataclass(frozen=True)
class GolfRules(RunRules):
    kings: str = "queens"

    cards_to_clear = DEALT
    OPTIONS = (
        Option(
            "kings",
            "What may go on a King: a Queen (queens), nothing (stop), a Queen or an Ace (wrap).",
            ("queens", "stop", "wrap"),
        ),
    )

    def follows(self, rank: int, top: int) -> bool:
        """A card goes on the waste if it is one rank above or below the top."""
        if top == KING and self.kings == "stop":
            return False
        return abs(rank - top) == 1 or (self.kings == "wrap" and {rank, top} == {ACE, KING})


PRESETS = {kings: GolfRules(kings) for kings in ("queens", "stop", "wrap")}


@dataclass(frozen=True, slots=True)
class GolfPosition(RunPosition):
    rules: GolfRules
    columns: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]  # the top card is last, as in every pile
    waste: tuple[Card, ...]

    @classmethod
    def dealt(cls, deck: Deck, rules: Rules) -> Self:
        assert isinstance(rules, GolfRules)
        columns = tuple(deck[column:DEALT:COLUMNS] for column in range(COLUMNS))
        return cls(rules, columns, deck[:DEALT:-1], (deck[DEALT],))

    @property
    def won(self) -> bool:
        return not any(self.columns)

    def playable(self) -> list[Card]:
        return [column[-1] for column in self.columns if column]

    def covered_by(self) -> dict[Card, list[Card]]:
        return {under: [over] for column in self.columns for under, over in pairwise(column)}

    def place_of(self, card: Card) -> Place:
        for pile, column in zip(_COLUMN, self.columns, strict=False):
            if card in column:
                return Place(pile, len(column) - 1)
        raise ValueError(card)

    def table(self) -> list[Card]:
        return [*chain(*self.columns)]

    def buried_by(self, card: Card) -> set[Card]:
        column = next(column for column in self.columns if card in column)
        return {*column[: column.index(card)]}

    def _misfit(self, card: Card, top: Card) -> IllegalMove:
        if RANK[top] == KING and self.rules.kings == "stop":
            return IllegalMove("king_stops", f"nothing goes on {top}", card=card, onto=top)
        return RunPosition._misfit(self, card, top)

    def apply(self, move: Move) -> Self:
        if move == DRAW:
            waste = self.waste + self.stock[-1:]
            return type(self)(self.rules, self.columns, self.stock[:-1], waste)
        columns, index = [*self.columns], _COLUMN[move.places[0].pile]
        columns[index], waste = columns[index][:-1], self.waste + columns[index][-1:]
        return type(self)(self.rules, tuple(columns), self.stock, waste)

    def with_piles(self, piles: Sequence[Any]) -> Self:
        *columns, stock, waste = piles
        return type(self)(self.rules, tuple(columns), stock, waste)

    def cleared(self, start: Self, rank: int | None = None) -> int:
        at_first = DEALT if rank is None else count_of(start.table(), rank)
        return at_first - count_of(self.table(), rank)

    def piles(self) -> list[Pile]:
        columns = zip(_COLUMN, self.columns, strict=False)
        return [*(Pile(pile, "column", cards) for pile, cards in columns), *self._stock_and_waste()]

    def transfers(self, move: Move) -> list[Transfer]:
        cards = self.stock if move == DRAW else self.columns[_COLUMN[move.places[0].pile]]
        return [Transfer(cards[-1:], "waste")]
