"""The rules of FreeCell."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from treize.core import refusals
from treize.core.cards import RANK, Card, Deck, is_red
from treize.core.columns import (
    Column,
    Columns,
    column_id,
    column_of,
    column_piles,
    covering_cards,
    renamed_columns,
    with_column,
)
from treize.core.errors import IllegalMove
from treize.core.options import Option, Rules
from treize.core.position import Move, Pile, Position, Transfer, not_a_move
from treize.games.columns import stacking
from treize.games.columns.freecell.deals import numbered_deck
from treize.games.columns.stacking import (
    FOUNDATION,
    Foundations,
    fits_foundation,
    placement,
    stacks_on,
)

COLUMNS = 8
CELL = "c"


@dataclass(frozen=True)
class FreeCellRules(Rules):
    cells: int = 4

    OPTIONS = (Option("cells", "The number of free cells.", (0, 1, 2, 3, 4)),)
    hides = False

    def numbered_deck(self, number: int) -> Deck:
        return numbered_deck(number)


PRESETS = {"standard": FreeCellRules()}


@dataclass(frozen=True, slots=True)
class FreeCellPosition(Position):
    rules: FreeCellRules
    columns: Columns
    cells: tuple[Card | None, ...]
    foundations: Foundations

    @classmethod
    def dealt(cls, deck: Deck, rules: Rules) -> Self:
        assert isinstance(rules, FreeCellRules)
        columns = tuple(deck[column::COLUMNS] for column in range(COLUMNS))
        return cls(rules, columns, (None,) * rules.cells, stacking.EMPTY_FOUNDATIONS)

    @property
    def won(self) -> bool:
        return self.foundations == stacking.FULL_FOUNDATIONS

    def runs(self) -> list[Column]:
        """What can be picked up: a card in a cell, or a card with an ordered run on it."""
        ends = map(stacking.last_run, self.columns)
        in_columns = [run[start:] for run in ends for start in range(len(run))]
        return in_columns + [(card,) for card in self.cells if card]

    def playable(self) -> list[Card]:
        return [run[0] for run in self.runs()]

    def covered_by(self) -> dict[Card, list[Card]]:
        return covering_cards(self.columns)

    def longest_run(self, target: int) -> int:
        """(free cells + 1) x 2 ^ (empty columns other than the target)."""
        empty = self.columns.count(()) - (not self.columns[target])
        return (self.cells.count(None) + 1) << empty

    def _moves(self) -> Iterator[Move]:
        for run in self.runs():
            card, alone = run[0], len(run) == 1
            if alone and fits_foundation(card, self.foundations):
                yield placement(card, FOUNDATION)
            for target, column in enumerate(self.columns):
                if column and stacks_on(card, column[-1]) and len(run) <= self.longest_run(target):
                    yield placement(card, target)
            if alone and None in self.cells and card not in self.cells:
                yield placement(card, CELL)
            for target, column in enumerate(self.columns):
                if not column and len(run) <= self.longest_run(target):
                    yield placement(card, target)

    def _checked(self, text: str) -> Move:
        parsed = stacking.parse_placement(text, "12345678cf")
        if parsed is None:
            raise not_a_move(text, "write a card and its place: 7h-3 (column 1 to 8), Qd-c or As-f")
        card, target = parsed
        run = self._run_from(card)
        if target in (FOUNDATION, CELL) and len(run) > 1:
            raise refusals.covered(card, run[1:2])
        if target == FOUNDATION:
            stacking.require_foundation_fit(card, self.foundations)
        elif target == CELL:
            self._require_free_cell(card)
        else:
            stacking.require_stacking(card, self.columns[int(target) - 1])
            self._require_room(run, int(target) - 1)
        return placement(card, target)

    def _run_from(self, card: Card) -> Column:
        if card in self.cells:
            return (card,)
        source = column_of(card, self.columns)
        if source is None:
            raise IllegalMove("stays_home", f"{card} cannot leave its foundation", card=card)
        run = stacking.last_run(self.columns[source])
        if card not in run:
            raise refusals.covered(card, self.covered_by()[card])
        return run[run.index(card) :]

    def _require_free_cell(self, card: Card) -> None:
        if card in self.cells:
            raise IllegalMove("already_there", f"{card} is already there", card=card)
        if None not in self.cells:
            raise IllegalMove("no_free_cell", f"no cell is free for {card}", card=card)

    def _require_room(self, run: Column, target: int) -> None:
        room = self.longest_run(target)
        if len(run) > room:
            message = f"the run from {run[0]} has {len(run)} cards, and only {room} can move"
            raise IllegalMove("run_too_long", message, card=run[0], length=len(run), room=room)

    def apply(self, move: Move) -> Self:
        card, target = move.split("-")
        run = self._run_from(card)
        columns, cells, foundations = self.columns, self.cells, self.foundations
        source = column_of(card, columns)
        if source is None:
            cells = tuple(None if held == card else held for held in cells)
        else:
            columns = with_column(columns, source, columns[source][: -len(run)])
        if target == FOUNDATION:
            foundations = stacking.with_foundation(foundations, card, +1)
        elif target == CELL:
            free = cells.index(None)
            cells = (*cells[:free], card, *cells[free + 1 :])
        else:
            columns = with_column(columns, int(target) - 1, columns[int(target) - 1] + run)
        return type(self)(self.rules, columns, cells, foundations)

    def _ready_for_foundation(self) -> list[Card]:
        exposed = [column[-1] for column in self.columns if column] + [*filter(None, self.cells)]
        ready = [card for card in exposed if fits_foundation(card, self.foundations)]
        return sorted(ready, key=RANK.__getitem__)

    def safe_move(self) -> Move | None:
        # A card is only needed to hold the two of the other colour one rank below it,
        # and an Ace never needs holding.
        for card in self._ready_for_foundation():
            held_up_to = stacking.lowest_foundation(self.foundations, red=not is_red(card))
            if RANK[card] <= max(2, held_up_to + 1):
                return placement(card, FOUNDATION)
        return None

    def finish(self) -> list[Move] | None:
        position, moves = self, []
        while ready := position._ready_for_foundation():
            moves.append(placement(ready[0], FOUNDATION))
            position = position.apply(moves[-1])
        return moves if moves and position.won else None

    def essence(self) -> tuple[frozenset[Column], frozenset[Card | None]]:
        """No rule tells one column or cell from another."""
        return frozenset(self.columns), frozenset(self.cells)

    def renamed(self, rename: Callable[[Card], Card]) -> Self:
        cells = tuple(card and rename(card) for card in self.cells)
        return replace(self, cells=cells, columns=renamed_columns(self.columns, rename))

    def cleared(self, start: Self, rank: int | None = None) -> int:
        return stacking.cards_home(self.foundations, rank)

    def piles(self) -> list[Pile]:
        cells = [
            Pile(f"cell-{number}", "cell", (card,) if card else (), (), CELL)
            for number, card in enumerate(self.cells, 1)
        ]
        return [*cells, *stacking.foundation_piles(self.foundations), *column_piles(self.columns)]

    def transfer(self, move: Move) -> Transfer:
        card, target = move.split("-")
        if target == FOUNDATION:
            return Transfer((card,), stacking.foundation_id(card))
        if target == CELL:
            return Transfer((card,), f"cell-{self.cells.index(None) + 1}")
        return Transfer(self._run_from(card), column_id(int(target) - 1))
