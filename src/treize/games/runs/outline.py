"""The form of a table, as the kernels need it.

A place is a bit, and a *shape* is the set of places that still hold a card. The kernels read a
shape in four chunks of ten bits, each `step` bits after the last. A card and those that cover it
lie in one chunk, and with a step of 9 a chunk shares its last bit with the next.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from struct import pack
from typing import Generic, TypeVar

from treize.core.cards import ACE, KING, Card
from treize.games.runs.rules import RunPosition, RunRules

CHUNKS = 4
CHUNK_BITS = 10

P = TypeVar("P", bound=RunPosition)


class Outline(Generic[P]):
    def __init__(
        self, covers: list[list[int]], step: int, cards: Callable[[P], Sequence[Card | None]]
    ) -> None:
        self.covers = covers  # by place, the places that lie directly on it
        self.step = step
        self.cards = cards  # by place

    @cached_property
    def buried(self) -> list[int]:
        """By place, the places that cannot be emptied before it is."""

        @cache
        def buried(place: int) -> frozenset[int]:
            under = [at for at, over in enumerate(self.covers) if place in over]
            return frozenset(under).union(*map(buried, under))

        return [sum(1 << at for at in buried(place)) for place in range(len(self.covers))]

    @cached_property
    def chunks(self) -> list[list[tuple[int, int]]]:
        """For each chunk, every way that play can leave it, in order: its bits and free places."""
        return [self._states(self.step * chunk) for chunk in range(CHUNKS)]

    @cached_property
    def packed_chunks(self) -> list[bytes]:
        """The same in two 16-bit words a state, both from the chunk's first place. Every search
        reads them, and in WebAssembly a kernel is slow to read Python's numbers."""
        return [
            b"".join(pack("<2H", bits, free >> self.step * chunk) for bits, free in states)
            for chunk, states in enumerate(self.chunks)
        ]

    def _states(self, first: int) -> list[tuple[int, int]]:
        places = range(len(self.covers))[first : first + CHUNK_BITS]
        shapes = {0}
        for place in places:
            shapes |= {shape | 1 << place | self.buried[place] for shape in shapes}
        states = sorted({shape >> first & (1 << CHUNK_BITS) - 1 for shape in shapes})
        covers = {at: sum(1 << over for over in self.covers[at]) for at in places[: self.step]}
        return [
            (bits, bits << first & sum(1 << at for at in covers if not bits << first & covers[at]))
            for bits in states
        ]


@cache
def leaders_of(rules: RunRules, side: int) -> tuple[int, ...]:
    """By rank, the rank below it (side -1) or above it (1), if it may go on that; else 0."""
    tops = ((rank, (rank + side - 1) % KING + 1) for rank in range(ACE, KING + 1))
    return 0, *(top * rules.follows(rank, top) for rank, top in tops)
