"""How Klondike lies on the table, and how it is touched."""

from treize.display import tabletop
from treize.display.gestures import meant_for_a_pile, to_a_pile
from treize.display.tabletop import FOUNDATIONS, RAIL, SHELF, Arrangement, Plan, Seat
from treize.games.columns.klondike.rules import COLUMNS, KlondikeRules

gestures = to_a_pile
meant = meant_for_a_pile


def plan(rules: KlondikeRules) -> Plan:
    stacks = {"stock": tabletop.STOCK, "waste": tabletop.WASTE._replace(shown=rules.draw)}
    fanned = 0.5 * (rules.draw > 1)  # lanes by which the waste spreads to each side
    rail = COLUMNS - 1 + 2 * RAIL
    near_thumb = {"waste": Seat(3.2 - fanned, 1, 1.5), "stock": Seat(5.2, 1, 1.5)}
    in_the_corner = {"stock": Seat(0), "waste": Seat(1 + fanned)}
    at_the_side = {"waste": Seat(rail, 0.35, fan="down"), "stock": Seat(rail, 1)}
    return Plan(
        {**stacks, **FOUNDATIONS, **tabletop.columns(COLUMNS, sign="K")},
        depth=10,
        picking="optional",
        upright=Arrangement(
            COLUMNS, tabletop.in_a_row(FOUNDATIONS, 1.5) | near_thumb, above=SHELF, below=SHELF
        ),
        wide=Arrangement(
            COLUMNS, in_the_corner | tabletop.in_a_row(FOUNDATIONS, 3), above=SHELF, handed=False
        ),
        low=Arrangement(
            rail + 1, tabletop.on_a_rail(FOUNDATIONS, 0) | at_the_side, field=RAIL, height=4.15
        ),
        grows=True,
    )
