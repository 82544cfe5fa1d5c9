"""Which gesture makes which move. A gesture names cards, or piles by their ids."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from treize.core.cards import CARD_NUMBER
from treize.core.errors import IllegalMove
from treize.core.game import Game, spec_of
from treize.core.options import Rules
from treize.core.position import DRAW, RECYCLE, Move, Pile, Position, Transfer
from treize.display.tabletop import FOUNDATIONS, Plan


class Gestures(NamedTuple):
    tap: str | None  # where several legal moves have one tap, it makes the first
    drags: Mapping[str, Sequence[str]]  # what to pick up, and where it may be put down


class Table(Protocol):
    """How the game lies on a screen, and how it is touched."""

    def plan(self, rules: Rules) -> Plan: ...

    def gestures(self, position: Position, move: Move, transfer: Transfer) -> Gestures: ...

    def meant(self, position: Position, name: str, onto: str | None) -> Move:
        """The move that a card's tap or drag stands for, legal or not; or IllegalMove."""


def table_of(game: Game | type[Game]) -> Table:
    table: Table = spec_of(game).part("table")
    return table


_ON_THE_STOCK = {DRAW: Gestures("stock", {"stock": ("waste",)}), RECYCLE: Gestures("stock", {})}
_ANY_FOUNDATION = tuple(FOUNDATIONS)


def on_the_stock(move: Move) -> Gestures | None:
    return _ON_THE_STOCK.get(move)


def to_a_pile(position: Position, move: Move, transfer: Transfer) -> Gestures:
    """A tap on the card, or a drag to its pile. Any foundation stands for the card's own."""
    if gestures := on_the_stock(move):
        return gestures
    card, to = transfer.cards[0], transfer.to
    return Gestures(card, {card: _ANY_FOUNDATION if to in FOUNDATIONS else (to,)})


def pile_at(position: Position, name: str) -> Pile | None:
    """The pile with this id, or the one that holds this card."""
    return next((pile for pile in position.piles() if name == pile.id or name in pile.cards), None)


def meant_by_the_stock(position: Position) -> Move:
    stock, waste = pile_at(position, "stock"), pile_at(position, "waste")
    return RECYCLE if stock and waste and waste.cards and not stock.cards else DRAW


def meant_for_the_waste(position: Position, name: str, onto: str | None) -> Move:
    """The move that a gesture stands for, where cards go only to the waste."""
    pile = pile_at(position, onto or "waste")
    if name not in position.playable() or (pile and pile.id == "waste"):
        return name
    raise IllegalMove("only_to_waste", f"{name} can only go to the waste", card=name)


def meant_for_a_pile(position: Position, name: str, onto: str | None) -> Move:
    """The move that a gesture stands for, where a move names a card and its target."""
    if onto is not None:
        pile = pile_at(position, onto)
        if pile and pile.target:
            return f"{name}-{pile.target}"
        raise IllegalMove("not_there", f"{name} cannot go there", card=name)
    if name in CARD_NUMBER and name in position.playable():
        raise IllegalMove("nowhere", f"{name} has nowhere to go", card=name)
    return f"{name}-f"  # refused for whatever keeps the card in its place
