"""Where the piles lie when a field's cards go one by one to a waste, below it beside the stock."""

from dataclasses import replace

from treize.display.plan import RAIL, SHELF, STOCK, WASTE, Arrangement, Plan, Seat, field_of
from treize.games.runs.rules import RunRules

_THUMB_LANES = 7  # as many cards as a thumb can tell apart across a phone
_FAN = 0.64  # of each card in a longer row: enough for its rank and its suit


def plan(rules: RunRules) -> Plan:
    field, lanes, depth = field_of(rules)
    middle, rail = (lanes - 1) / 2, lanes - 1 + RAIL
    near_thumb = {"waste": Seat(middle, 1, 1.35), "stock": Seat(middle + 0.3 * lanes, 1, 1.35)}
    centred = {"waste": Seat(middle - 0.75, 1), "stock": Seat(middle + 0.75, 1)}
    at_the_side = {"waste": Seat(rail, 0.1), "stock": Seat(rail, 0.9)}
    shelved = Arrangement(lanes, near_thumb, below=SHELF)
    # A longer row is fanned like a hand, so that its cards can be large.
    fan = _FAN if lanes > _THUMB_LANES else None
    # On its side, a phone has height to spare under a shallow field, and width beside a deep one.
    low = shelved if lanes > 2 * depth else Arrangement(rail + 1, at_the_side, height=3)
    return Plan(
        {**field, "stock": STOCK, "waste": WASTE},
        depth,
        "never",
        upright=replace(shelved, fan=fan),
        wide=Arrangement(lanes, centred, below=SHELF),
        low=low,
    )
