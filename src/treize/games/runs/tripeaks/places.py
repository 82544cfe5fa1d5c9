"""The peaks as the kernels see them: a peak is ten bits, and shares one with the next."""

from treize.core.cards import Card
from treize.games.runs.outline import Outline
from treize.games.runs.tripeaks.rules import OVERLAPPING, TriPeaksPosition

PLACE_OF_BIT = (
    *(18, 19, 20, 9, 10, 11, 3, 4, 0),
    *(21, 22, 23, 12, 13, 14, 5, 6, 1),
    *(24, 25, 26, 15, 16, 17, 7, 8, 2),
    27,
)


def _cards(position: TriPeaksPosition) -> list[Card | None]:
    return [position.peaks[place] for place in PLACE_OF_BIT]


OUTLINE = Outline(
    [[PLACE_OF_BIT.index(over) for over in OVERLAPPING[place]] for place in PLACE_OF_BIT],
    step=9,
    cards=_cards,
)
