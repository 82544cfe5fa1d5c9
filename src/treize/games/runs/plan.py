"""Where the piles lie when a field's cards go one by one to a waste, below it beside the stock."""

from treize.display.plan import RAIL, SHELF, STOCK, WASTE, Arrangement, Plan, Seat, field_of
from treize.games.runs.rules import RunRules


def plan(rules: RunRules) -> Plan:
    field, lanes, depth = field_of(rules)
    middle, rail = (lanes - 1) / 2, lanes - 1 + RAIL
    zoom = round(lanes / 4.6, 2)  # on a phone, the same size however many lanes there are
    near_thumb = {"waste": Seat(middle, 1, zoom), "stock": Seat(middle + 0.3 * lanes, 1, zoom)}
    centred = {"waste": Seat(middle - 0.75, 1), "stock": Seat(middle + 0.75, 1)}
    at_the_side = {"waste": Seat(rail, 0.1), "stock": Seat(rail, 0.9)}
    upright = Arrangement(lanes, near_thumb, below=SHELF)
    # On its side, a phone has height to spare under a shallow field, and width beside a deep one.
    low = upright if lanes > 2 * depth else Arrangement(rail + 1, at_the_side, height=3)
    return Plan(
        {**field, "stock": STOCK, "waste": WASTE},
        depth,
        "never",
        upright=upright,
        wide=Arrangement(lanes, centred, below=SHELF),
        low=low,
    )
