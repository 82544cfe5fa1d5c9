"""What each game's `advice` module offers to the coach."""

from typing import NamedTuple, Protocol, cast

from treize.cards import Card
from treize.game import Game
from treize.position import Move, Position


class Reason(NamedTuple):
    """A short proof that a position is lost. docs/coach.md lists each code with its values."""

    code: str
    cards: tuple[Card, ...]
    values: dict[str, object]


class Advice(Protocol):
    # The solver's own moves follow an order of preference, which a mended plan would not.
    RANKED_HINTS: bool

    def appeal(self, position: Position, move: Move) -> float:
        """How good a legal move looks without any search. Drawing is worth 0."""

    def why_lost(self, position: Position) -> Reason | None:
        """A short proof that the position cannot be won, if there is one."""


def advice_of(kind: type[Game]) -> Advice:
    return cast(Advice, kind._part("advice"))
