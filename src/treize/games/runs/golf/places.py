"""The columns as the shared kernels see them: five bits each, from the deepest card."""

from treize.core.cards import Card
from treize.games.runs.golf.rules import COLUMNS, DEALT, GolfPosition
from treize.games.runs.outline import Outline

_DEPTH = DEALT // COLUMNS


def _cards(position: GolfPosition) -> list[Card | None]:
    padded = ((*column, *[None] * _DEPTH)[:_DEPTH] for column in position.columns)
    return [card for column in padded for card in column]


OUTLINE = Outline(
    [[place + 1] if (place + 1) % _DEPTH else [] for place in range(DEALT)],
    step=2 * _DEPTH,
    cards=_cards,
)
