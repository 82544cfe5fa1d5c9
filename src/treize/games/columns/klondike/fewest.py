"""Proves the shortest win of a small endgame: A* over the plain rules."""

from collections.abc import Callable
from heapq import heappop, heappush
from math import ceil

from treize.core.cards import RANK, SORTED_DECK, SUIT, Card
from treize.core.moves import Move
from treize.games.columns.piles import Stack
from treize.games.columns.position import ColumnPosition

POSITION_BYTES = 1024  # a position, its line and its places in the table and the queue


def moves_at_least(position: ColumnPosition) -> int:
    """Each card must go home, the stock must be drawn, and some cards must step aside first."""
    aside = sum(map(_steps_aside, position.columns, position.face_down))
    draws = ceil(len(position.stock) / position.rules.draw)
    return len(SORTED_DECK) - sum(position.heights) + draws + aside


def _steps_aside(column: Stack, face_down: int) -> int:
    """A card over a lower one of its suit must change columns. One move may do for a whole run."""
    hidden = sum(buries_its_own(column[at], column[:at]) for at in range(1, face_down))
    return hidden + any(buries_its_own(card, column[:face_down]) for card in column[face_down:])


def buries_its_own(card: Card, under: Stack) -> bool:
    return any(SUIT[other] == SUIT[card] and RANK[other] < RANK[card] for other in under)


def proven_shortest(
    start: ColumnPosition,
    best: list[Move],
    may_hold: Callable[[int], bool],
    missing: Callable[[ColumnPosition], int] = moves_at_least,
) -> list[Move] | None:
    """A shortest win, given some win; None once `may_hold` refuses the count of positions.

    For another goal, `missing` gives the moves that it needs at least, and 0 once it is met.
    """
    fewest = {start.essence(): 0}
    queue: list[tuple[int, int, int, ColumnPosition, tuple[Move, ...]]]
    queue = [(missing(start), 0, 0, start, ())]
    met = 0
    while queue and queue[0][0] < len(best):
        *_, position, line = heappop(queue)
        if not missing(position):
            return list(line)
        if len(line) > fewest[position.essence()]:
            continue
        if not may_hold(met):
            return None
        for move in position.legal_moves():
            after, length = position.apply(move), len(line) + 1
            met += 1
            if length < fewest.get(essence := after.essence(), len(best)):
                fewest[essence] = length
                bound = length + missing(after)
                if bound < len(best):
                    heappush(queue, (bound, -length, met, after, (*line, move)))
    return best
