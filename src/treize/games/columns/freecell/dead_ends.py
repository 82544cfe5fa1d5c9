"""Says what is wrong with a FreeCell position that is known to be lost.

It tries the nearest positions by the plain rules. What it then says can be seen on the table, so
it is true however few were tried; they only choose which card to speak of.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field

from treize.core.cards import Card
from treize.games.columns.position import ColumnPosition
from treize.games.parts import Reason

MOST_POSITIONS = 30
MOST_NAMED = 2


@dataclass
class _Reach:
    """What can be done from a position."""

    positions: list[ColumnPosition]
    moves: set[tuple[Hashable, Hashable]] = field(default_factory=set)  # from and to
    moved: set[Card] = field(default_factory=set)

    @property
    def only_circles(self) -> bool:
        """Every move can be taken back. Those to a position that was not tried are not known to."""
        return all((after, before) in self.moves for before, after in self.moves)


def explain_loss(position: ColumnPosition) -> Reason | None:
    reach = _reach(position)
    if not reach.moved:
        return Reason("no_move", (), {})
    if reach.only_circles and len(reach.moved) <= MOST_NAMED:
        return Reason("back_and_forth", tuple(sorted(reach.moved)), {})
    card = _needed(position, reach)
    if card is None:
        return None
    cells, free = len(position.cells), position.cells.count(None)
    values: dict[str, object] = {"cells": cells, "free": free, "depth": _depths(position)[card]}
    if free == cells:
        return Reason("buried", (card,), values)
    return Reason("few_cells", (card,), values) if free else Reason("cells_full", (card,), values)


def _reach(start: ColumnPosition) -> _Reach:
    reach, seen = _Reach([start]), {start.essence()}
    for here in reach.positions:
        before = here.essence()
        for move in here.legal_moves():
            essence = (after := here.apply(move)).essence()
            reach.moves.add((before, essence))
            reach.moved.update(here.picked(move))
            if essence not in seen:
                seen.add(essence)
                reach.positions.append(after)
        if len(seen) > MOST_POSITIONS:
            break
    return reach


def _depths(position: ColumnPosition) -> dict[Card, int]:
    """How many cards lie on each card of the columns."""
    return {card: depth for column in position.columns for depth, card in enumerate(column[::-1])}


def _needed(position: ColumnPosition, reach: _Reach) -> Card | None:
    """A card that holds a foundation up, as no line tried uncovers it.

    One that is wanted now is the easiest to see, and the deepest is the surest to stay buried.
    """
    depths = _depths(position)
    uncovered = {column[-1] for here in reach.positions for column in here.columns if column}
    ladders = position.rules.order.ladders
    wanted = [cards[max(len(p.stacks[home]) for p in reach.positions)] for home, cards in ladders]
    buried = [card for card in wanted if depths.get(card) and card not in uncovered]
    now = [card for card in buried if position.foundation_for(card) is not None]
    return max(now or buried, key=depths.__getitem__, default=None)
