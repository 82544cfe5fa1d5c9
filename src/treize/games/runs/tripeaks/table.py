"""How TriPeaks lies on the table, and how it is touched."""

from treize.display import tabletop
from treize.display.gestures import meant_for_the_waste, to_a_pile
from treize.games.runs.tripeaks.rules import TriPeaksRules

_LANES_BY_ROW = (
    (1.5, 4.5, 7.5),
    (1, 2, 4, 5, 7, 8),
    tuple(lane + 0.5 for lane in range(9)),
    tuple(range(10)),
)
_PLACES = [(lane, row) for row, lanes in enumerate(_LANES_BY_ROW) for lane in lanes]

gestures = to_a_pile
meant = meant_for_the_waste


def plan(rules: TriPeaksRules) -> tabletop.Plan:
    peaks = {"peaks": tabletop.Spread(places=_PLACES)}
    return tabletop.played_to_the_waste(peaks, len(_LANES_BY_ROW[-1]), len(_LANES_BY_ROW))
