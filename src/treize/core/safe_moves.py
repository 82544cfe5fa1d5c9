"""A line as it goes in a program that makes the safe moves home by itself."""

from collections.abc import Iterable, Iterator

from treize.core.moves import Move
from treize.core.position import Position


def safe_moves(here: Position) -> Iterator[Move]:
    while move := here.safe_move():
        yield move
        here = here.apply(move)


def with_safe_moves(here: Position, words: Iterable[str]) -> Iterator[tuple[Move, list[Move]]]:
    """Each move that is left to the player, with those that follow it by themselves.

    For a pack that holds each card once. What is left stays legal: a safe card only leaves more
    room, and any card that the line would put on it is safe too by then.
    """
    for word in words:
        home = (card for pile in here.piles() if pile.kind == "foundation" for card in pile.cards)
        if word.partition("-")[0] not in home:
            here = here.apply(move := here.checked(word))
            yield move, (following := [*safe_moves(here)])
            for safe in following:
                here = here.apply(safe)
