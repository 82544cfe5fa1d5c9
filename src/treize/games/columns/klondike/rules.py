"""The rules of Klondike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from treize.core import refusals
from treize.core.cards import KING, RANK, SUIT, Card, Deck, is_red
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
from treize.core.position import (
    DRAW,
    RECYCLE,
    STOCK_MOVES,
    Move,
    Pile,
    Position,
    Transfer,
    not_a_move,
)
from treize.games.columns import stacking
from treize.games.columns.stacking import (
    FOUNDATION,
    Foundations,
    fits_foundation,
    placement,
    stacks_on,
)

COLUMNS = 7
DEALT = 28


@dataclass(frozen=True)
class KlondikeRules(Rules):
    draw: int = 1
    passes: int | None = None

    OPTIONS = (
        Option("draw", "The cards that one draw turns.", (1, 3)),
        Option("passes", "Times through the stock.", (1, 2, 3, None), any_count=True),
    )


PRESETS = {
    "draw-1": KlondikeRules(1),
    "draw-3": KlondikeRules(3),
    "vegas-1": KlondikeRules(1, passes=1),
    "vegas-3": KlondikeRules(3, passes=3),
}


@dataclass(frozen=True, slots=True)
class KlondikePosition(Position):
    rules: KlondikeRules
    columns: Columns
    face_down: tuple[int, ...]  # how many cards of each column
    stock: tuple[Card, ...]  # the top card is last, as in every pile
    waste: tuple[Card, ...]
    foundations: Foundations
    recycles_left: int | None = None  # None if passes are unlimited

    @classmethod
    def dealt(cls, deck: Deck, rules: Rules) -> Self:
        assert isinstance(rules, KlondikeRules)
        order = [column for row in range(COLUMNS) for column in range(row, COLUMNS)]
        columns = tuple(
            tuple(deck[place] for place in range(DEALT) if order[place] == column)
            for column in range(COLUMNS)
        )
        face_down, stock = tuple(range(COLUMNS)), deck[DEALT:][::-1]
        recycles = None if rules.passes is None else rules.passes - 1
        return cls(rules, columns, face_down, stock, (), stacking.EMPTY_FOUNDATIONS, recycles)

    @property
    def won(self) -> bool:
        return self.foundations == stacking.FULL_FOUNDATIONS

    def face_up(self) -> list[Column]:
        return [cards[down:] for cards, down in zip(self.columns, self.face_down, strict=True)]

    def foundation_tops(self) -> list[Card]:
        piles = (stacking.foundation_cards(suit, self.foundations) for suit in range(4))
        return [cards[-1] for cards in piles if cards]

    def exposed(self) -> list[Card]:
        """The cards that may go to a foundation: the last of each column and of the waste."""
        return [pile[-1] for pile in (*self.columns, self.waste) if pile]

    def playable(self) -> list[Card]:
        """Any face-up card of a column, and the tops of the waste and the foundations."""
        in_columns = [card for run in self.face_up() for card in run]
        return [*in_columns, *self.waste[-1:], *self.foundation_tops()]

    def covered_by(self) -> dict[Card, list[Card]]:
        return covering_cards(self.face_up())

    def stock_move(self) -> Move | None:
        if self.stock:
            return DRAW
        return RECYCLE if self.waste and self.recycles_left != 0 else None

    def passes_left(self) -> int | None:
        return None if self.recycles_left is None else self.recycles_left + 1

    def through_stock(self) -> Iterator[Self]:
        # A further pass shows nothing new, however many are left.
        position, wastes = self, set()
        while len(position.waste) not in wastes:
            wastes.add(len(position.waste))
            yield position
            if move := position.stock_move():
                position = position.apply(move)

    def _moves(self) -> Iterator[Move]:
        exposed = self.exposed()
        for card in self.playable():
            if card in exposed and fits_foundation(card, self.foundations):
                yield placement(card, FOUNDATION)
            for target, column in enumerate(self.columns):
                if stacks_on(card, column[-1]) if column else RANK[card] == KING:
                    yield placement(card, target)
        if move := self.stock_move():
            yield move

    def _checked(self, text: str) -> Move:
        if text.lower() == DRAW:
            refusals.require_draw(self.stock)
            return DRAW
        if text.lower() == RECYCLE:
            refusals.require_recycle(self.stock, self.waste)
            if self.recycles_left == 0:
                raise refusals.no_pass_left()
            return RECYCLE
        parsed = stacking.parse_placement(text, "1234567f")
        if parsed is None:
            advice = "write a card and its place, 7h-3 (column 1 to 7) or As-f, or draw or recycle"
            raise not_a_move(text, advice)
        card, target = parsed
        self._require_playable(card)
        if target == FOUNDATION:
            if over := self.covered_by().get(card):
                raise refusals.covered(card, over)
            stacking.require_foundation_fit(card, self.foundations)
        elif column := self.columns[int(target) - 1]:
            stacking.require_stacking(card, column)
        elif RANK[card] != KING:
            message = f"only a King may start an empty column, not {card}"
            raise IllegalMove("needs_a_king", message, card=card)
        return placement(card, target)

    def _require_playable(self, card: Card) -> None:
        if (source := column_of(card, self.columns)) is not None:
            if self.columns[source].index(card) < self.face_down[source]:
                raise IllegalMove("face_down", f"{card} is still face down")
            return
        if card in self.waste[-1:] or card in self.foundation_tops():
            return
        if card in self.stock:
            raise refusals.in_stock(card)
        foundation = stacking.foundation_cards(SUIT[card], self.foundations)
        raise refusals.covered(card, covering_cards((self.waste, foundation))[card])

    def _drawn(self) -> tuple[Card, ...]:
        """A draw turns its cards one after another, so the last one ends on top."""
        return self.stock[::-1][: self.rules.draw]

    def apply(self, move: Move) -> Self:
        columns, face_down, foundations = self.columns, self.face_down, self.foundations
        stock, waste, recycles = self.stock, self.waste, self.recycles_left
        if move == DRAW:
            stock, waste = stock[: -self.rules.draw], waste + self._drawn()
        elif move == RECYCLE:
            stock, waste, recycles = waste[::-1], (), recycles and recycles - 1
        else:
            card, target = move.split("-")
            run: Column = (card,)
            if (source := column_of(card, columns)) is not None:
                left = columns[source].index(card)
                run = columns[source][left:]
                columns = with_column(columns, source, columns[source][:left])
                still_down = min(face_down[source], max(left - 1, 0))
                face_down = (*face_down[:source], still_down, *face_down[source + 1 :])
            elif card in waste:
                waste = waste[:-1]
            else:
                foundations = stacking.with_foundation(foundations, card, -1)
            if target == FOUNDATION:
                foundations = stacking.with_foundation(foundations, card, +1)
            else:
                columns = with_column(columns, int(target) - 1, columns[int(target) - 1] + run)
        return type(self)(self.rules, columns, face_down, stock, waste, foundations, recycles)

    def _ready_for_foundation(self) -> list[Card]:
        ready = [card for card in self.exposed() if fits_foundation(card, self.foundations)]
        return sorted(ready, key=RANK.__getitem__)

    def safe_move(self) -> Move | None:
        # A card can only hold one of the other colour, which may come back from its foundation
        # to hold one of the first colour: once all those are home, none is needed.
        for card in self._ready_for_foundation():
            if card in self.waste and self.rules.draw > 1:
                continue  # taking it changes which cards later draws reach
            other = stacking.lowest_foundation(self.foundations, red=not is_red(card))
            same = stacking.lowest_foundation(self.foundations, red=is_red(card))
            if RANK[card] <= max(2, min(other + 1, same + 2)):
                return placement(card, FOUNDATION)
        return None

    def finish(self) -> list[Move] | None:
        if any(self.face_down) or self.won:
            return None
        position, moves, seen = self, [], set()
        while not position.won:
            ready = position._ready_for_foundation()
            move = placement(ready[0], FOUNDATION) if ready else position.stock_move()
            stage = position.foundations, len(position.waste)
            if move is None or stage in seen:
                return None
            seen.add(stage)
            moves.append(move)
            position = position.apply(move)
        return moves

    def is_progress(self, move: Move) -> bool:
        if move in STOCK_MOVES:
            return False
        card, target = move.split("-")
        if target == FOUNDATION or card in self.waste:
            return True
        source = column_of(card, self.columns)
        if source is None:
            return False
        depth = self.columns[source].index(card)
        if depth == 0:
            return RANK[card] != KING
        under = self.columns[source][depth - 1]
        return depth == self.face_down[source] or fits_foundation(under, self.foundations)

    def renamed(self, rename: Callable[[Card], Card]) -> Self:
        stock, waste, *columns = renamed_columns((self.stock, self.waste, *self.columns), rename)
        return replace(self, stock=stock, waste=waste, columns=tuple(columns))

    def cleared(self, start: Self, rank: int | None = None) -> int:
        return stacking.cards_home(self.foundations, rank)

    def piles(self) -> list[Pile]:
        return [
            Pile("stock", "stock", self.stock, range(len(self.stock))),
            Pile("waste", "waste", self.waste),
            *stacking.foundation_piles(self.foundations),
            *column_piles(self.columns, self.face_down),
        ]

    def transfer(self, move: Move) -> Transfer:
        if move == DRAW:
            return Transfer(self._drawn(), "waste")
        if move == RECYCLE:
            return Transfer(self.waste[::-1], "stock")
        card, target = move.split("-")
        to = stacking.foundation_id(card) if target == FOUNDATION else column_id(int(target) - 1)
        source = column_of(card, self.columns)
        if source is None:
            return Transfer((card,), to)
        column, depth = self.columns[source], self.columns[source].index(card)
        turns_up = depth > 0 and depth == self.face_down[source]
        return Transfer(column[depth:], to, (column[depth - 1],) if turns_up else ())
