"""A move names places, not cards, since a pack may hold a card twice."""

from collections.abc import Iterable
from typing import NamedTuple

from treize.core.cards import Card


class Place(NamedTuple):
    pile: str  # its id
    at: int  # from 0 at the bottom


class Move(NamedTuple):
    """A legal move of one position. Only a position makes one."""

    word: str  # how users write it; only `Position.checked` reads such a word
    places: tuple[Place, ...] = ()  # of the card that is picked up, or of both cards of a pair
    to: str = ""  # the id of the pile that they go to


class Transfer(NamedTuple):
    """Part of a move: `cards` land on pile `to` in this order, and `reveals` turn up."""

    cards: tuple[Card, ...]
    to: str
    reveals: tuple[Card, ...] = ()


DRAW = Move("draw")
RECYCLE = Move("recycle")
STOCK_MOVES = (DRAW, RECYCLE)
STOCK_WORDS = (DRAW.word, RECYCLE.word)


def words_of(moves: Iterable[Move]) -> list[str]:
    return [move.word for move in moves]
