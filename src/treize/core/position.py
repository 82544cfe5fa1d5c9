"""What the rules of every game offer: a position, its moves, and how it lies on the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from treize.core.cards import Card, Deck
from treize.core.errors import IllegalMove, quoted
from treize.core.options import Rules

Move = str

DRAW: Move = "draw"
RECYCLE: Move = "recycle"
STOCK_MOVES = (DRAW, RECYCLE)


class Pile(NamedTuple):
    """A place on the table, with its cards from the bottom up. A pyramid has gaps."""

    id: str
    kind: str  # stock, waste, pyramid, peaks, discard, column, cell or foundation
    cards: tuple[Card | None, ...]
    hidden: Sequence[int] = ()  # the places whose cards lie face down
    target: str | None = None  # what follows the dash in a move to this pile
    rows: Sequence[int] = ()  # where its places lie in rows, how many each row has


class Transfer(NamedTuple):
    """What a move looks like: `cards` land on pile `to` in this order, and `reveals` turn up."""

    cards: tuple[Card, ...]
    to: str
    reveals: tuple[Card, ...] = ()


class Position(ABC):
    """An immutable, hashable state of a game."""

    __slots__ = ()
    rules: Rules

    @classmethod
    @abstractmethod
    def dealt(cls, deck: Deck, rules: Rules) -> Self:
        """The position before the first move."""

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @abstractmethod
    def _moves(self) -> Iterator[Move]:
        """The legal moves of a game not yet won. Of one card's moves, the best place is first."""

    @abstractmethod
    def _checked(self, text: str) -> Move:
        """The move as `_moves` spells it, or IllegalMove with the cause."""

    @abstractmethod
    def apply(self, move: Move) -> Self:
        """The next position, for a move known to be legal."""

    @abstractmethod
    def piles(self) -> list[Pile]: ...

    @abstractmethod
    def transfer(self, move: Move) -> Transfer:
        """How a legal move changes the piles."""

    @abstractmethod
    def playable(self) -> list[Card]:
        """The cards that a player may pick up, whether or not they have somewhere to go."""

    @abstractmethod
    def covered_by(self) -> dict[Card, list[Card]]:
        """For each face-up card of the layout that lies under others, those directly on it."""

    @abstractmethod
    def renamed(self, rename: Callable[[Card], Card]) -> Self:
        """The same table with other cards. `rename` meets the places in the order of `piles`."""

    @abstractmethod
    def cleared(self, start: Self, rank: int | None = None) -> int:
        """The value of the goal `cards`, or of `rank:R`, in a game that began at `start`."""

    def essence(self) -> Hashable:
        """What the rest of the game depends on: positions that share it play alike."""
        return self

    def cards(self) -> list[Card]:
        return [card for pile in self.piles() for card in pile.cards if card]

    def face_down_cards(self) -> list[Card]:
        return [card for pile in self.piles() for at in pile.hidden if (card := pile.cards[at])]

    def out_of_play(self) -> Sequence[Card]:
        """The cards on the table that no later move can touch or depend on."""
        return ()

    def legal_moves(self) -> list[Move]:
        return [] if self.won else list(self._moves())

    def checked(self, text: str) -> Move:
        """The legal move that `text` names, in its usual spelling."""
        if not isinstance(text, str):
            raise not_a_move(text, "a move is one word, such as draw")
        if self.won:
            raise IllegalMove("already_won", "the game is already won")
        return self._checked(text)

    def after(self, move: str) -> Self:
        return self.apply(self.checked(move))

    def after_all(self, moves: Iterable[str]) -> Self:
        position = self
        for move in moves:
            position = position.apply(position.checked(move))
        return position

    def passes_left(self) -> int | None:
        """Passes through the stock, this one included; None where they are not counted."""
        return None

    def safe_move(self) -> Move | None:
        """A move that puts away a card which can no longer be needed."""
        return None

    def finish(self) -> list[Move] | None:
        """The moves to the win, once there is nothing left to decide."""
        return None

    def is_progress(self, move: Move) -> bool:
        """Whether a legal move does more than shuffle cards about."""
        return move not in STOCK_MOVES

    def stock_move(self) -> Move | None:
        return next((move for move in self.legal_moves() if move in STOCK_MOVES), None)

    def through_stock(self) -> Iterator[Self]:
        """This position, then each new one that drawing and recycling alone lead to."""
        position, seen = self, set()
        while position not in seen:
            seen.add(position)
            yield position
            move = position.stock_move()
            if move is None:
                return
            position = position.apply(move)

    def is_stuck(self) -> bool:
        """No progress is left, here or anywhere in the stock."""
        return not self.won and not any(
            position.is_progress(move)
            for position in self.through_stock()
            for move in position.legal_moves()
        )


def not_a_move(text: object, advice: str) -> IllegalMove:
    return IllegalMove("not_a_move", f"{quoted(text)} is not a move; {advice}")
