"""Where Pyramid's piles lie on the screen."""

from treize.display.plan import SHELF, STOCK, WASTE, Arrangement, Plan, Seat, field_of
from treize.games.pyramid.rules import ROWS, PyramidRules

_PAIRS = ("K", "QA", "J2", "T3", "94", "85", "76")


def plan(rules: PyramidRules) -> Plan:
    """Where the stock's top card is playable, it lies face up between the stock and the waste."""
    between = rules.stock_top
    near_thumb = {
        "waste": Seat(1.4 if between else 3, 1, 1.35),
        "stock": Seat(4.8 if between else 5, 1, 1.35, beside=-1.7 * between),
    }
    margin = 1.9 if between else 0.7  # the lanes to each side of the bottom row
    by_the_apex = {
        "waste": Seat(margin + 5.45),
        "stock": Seat(2 * margin + ROWS - 1, beside=-1.22 * between),
    }
    wide = Arrangement(ROWS + 2 * margin, by_the_apex, field=margin, aside=(0, margin + 0.8))
    return Plan(
        {**field_of(rules)[0], "stock": STOCK, "waste": WASTE},
        depth=ROWS,
        picking="always",
        upright=Arrangement(ROWS, near_thumb, below=SHELF),
        wide=wide,
        low=wide,
        pairs=_PAIRS,
    )
