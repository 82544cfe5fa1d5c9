"""Reasons for refusing a move that several games share."""

from collections.abc import Sequence

from treize.core.cards import Card
from treize.core.errors import IllegalMove, listed, quoted


def not_a_move(text: object, advice: str) -> IllegalMove:
    return IllegalMove("not_a_move", f"{quoted(text)} is not a move; {advice}")


def face_down(card: Card) -> IllegalMove:
    return IllegalMove("face_down", f"{card} is still face down")


def covered(card: Card, by: Sequence[Card]) -> IllegalMove:
    return IllegalMove(
        "covered", f"{card} is still covered by {listed([*by])}", card=card, by=[*by]
    )


def in_stock(card: Card) -> IllegalMove:
    return IllegalMove("in_stock", f"{card} is still in the stock", card=card)


def gone(card: Card) -> IllegalMove:
    return IllegalMove("gone", f"{card} has already been played", card=card)


def require_draw(stock: Sequence[Card]) -> None:
    if not stock:
        raise IllegalMove("stock_empty", "the stock is empty")


def require_recycle(stock: Sequence[Card], waste: Sequence[Card]) -> None:
    if stock:
        raise IllegalMove("stock_not_empty", "the stock still holds cards")
    if not waste:
        raise IllegalMove("waste_empty", "the stock and the waste are both empty")


def no_pass_left() -> IllegalMove:
    return IllegalMove("no_pass_left", "no pass through the stock is left")
