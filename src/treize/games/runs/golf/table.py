"""How Golf lies on the table, and how it is touched."""

from treize.display import tabletop
from treize.display.gestures import meant_for_the_waste, to_a_pile
from treize.games.runs.golf.rules import COLUMNS, DEALT, GolfRules

gestures = to_a_pile
meant = meant_for_the_waste


def plan(rules: GolfRules) -> tabletop.Plan:
    return tabletop.played_to_the_waste(tabletop.columns(COLUMNS), COLUMNS, DEALT // COLUMNS)
