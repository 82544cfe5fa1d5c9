"""FreeCell played backwards, a card at a time, from a late position to its deal.

A column is some of its first cards as they were dealt, and then cards that were moved there. Only
those can be taken back, and they can only have come from a cell, a build or their dealt place.
"""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple, TypeVar

from treize.core.cards import RANK, RANKS, SORTED_DECK, SUIT, SUITS, Card
from treize.games.columns.piles import Stack
from treize.games.columns.position import ColumnPosition

T = TypeVar("T")

WIDTH = 24
PATIENCE = 10  # moves in a row that put no card back in its dealt place


class Table(NamedTuple):
    as_dealt: tuple[int, ...]  # how many cards of each column have not moved
    moved: tuple[Stack, ...]  # the cards that lie on those
    cells: Stack  # sorted
    heights: tuple[int, ...]


class Rewinder:
    def __init__(self, dealt: ColumnPosition) -> None:
        self.dealt, self.columns, self.rules = dealt, dealt.columns, dealt.rules

    def position(self, table: Table) -> ColumnPosition:
        parts = zip(self.columns, table.as_dealt, table.moved, strict=True)
        columns = [column[:length] + moved for column, length, moved in parts]
        return self.dealt.laid(self.rules, columns, cells=table.cells, heights=table.heights)

    def earlier(self, table: Table) -> Iterator[tuple[Table, str]]:
        """Each table from which one move leads to this one, with the word of that move."""
        as_dealt, moved, cells, heights = table
        for suit, height in enumerate(heights):
            if height:
                lifted = Table(as_dealt, moved, cells, _with(heights, suit, height - 1))
                yield from self._put_back(lifted, RANKS[height - 1] + SUITS[suit], "f")
        for at, card in enumerate(cells):
            lifted = Table(as_dealt, moved, cells[:at] + cells[at + 1 :], heights)
            yield from self._put_back(lifted, card, "c")
        for at, cards in enumerate(moved):
            if cards:
                lifted = Table(as_dealt, _with(moved, at, cards[:-1]), cells, heights)
                yield from self._put_back(lifted, cards[-1], str(at + 1))

    def _put_back(self, table: Table, card: Card, target: str) -> Iterator[tuple[Table, str]]:
        """Wherever the card could have been before it moved to `target`."""
        as_dealt, moved, cells, heights = table
        word = f"{card}-{target}"
        for at, column in enumerate(self.columns):
            if target == str(at + 1):
                continue
            length, cards = as_dealt[at], moved[at]
            top = cards[-1] if cards else column[length - 1] if length else None
            if not cards and length < len(column) and column[length] == card:
                yield Table(_with(as_dealt, at, length + 1), moved, cells, heights), word
            elif top is None or (RANK[top] == RANK[card] + 1 and self.rules.stacks_on(card, top)):
                yield Table(as_dealt, _with(moved, at, (*cards, card)), cells, heights), word
        if target != "c" and len(cells) < self.rules.cells:
            yield Table(as_dealt, moved, tuple(sorted((*cells, card))), heights), word

    def path(self, end: Table) -> list[str] | None:
        """Moves from the deal to this table, if a narrow beam finds some."""
        seen = {end}
        beam: list[tuple[Table, list[str]]] = [(end, [])]
        best, stalled = 0, 0
        while beam and stalled < PATIENCE:
            steps = []
            for table, moves in beam:
                if (placed := sum(table.as_dealt)) == len(SORTED_DECK):
                    return moves
                if placed > best:
                    best, stalled = placed, 0
                for before, word in self.earlier(table):
                    if before not in seen:
                        seen.add(before)
                        steps.append((self._distance(before), before, word, moves))
            beam = [(before, [word, *moves]) for _, before, word, moves in nsmallest(WIDTH, steps)]
            stalled += 1
        return None

    def _distance(self, table: Table) -> int:
        """Cards out of their dealt places, what is in their way, and full cells."""
        distance = 7 * len(table.cells) - 10 * sum(table.as_dealt) - sum(table.heights)
        for column, length, moved in zip(self.columns, table.as_dealt, table.moved, strict=True):
            if moved:
                distance += 6 + 2 * len(moved) + len(column) - length
            for wanted in column[length : length + 1]:
                distance += 2 * max(0, table.heights[SUIT[wanted]] - RANK[wanted])
        return distance


def _with(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])
