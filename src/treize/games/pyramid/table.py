"""How Pyramid lies on the table, and how it is touched."""

from treize.core.cards import CARD_NUMBER
from treize.core.errors import IllegalMove
from treize.core.position import DRAW, Move, Transfer
from treize.display import tabletop
from treize.display.gestures import Gestures, on_the_stock
from treize.display.tabletop import SHELF, Arrangement, Plan, Seat, Spread
from treize.games.pyramid.rules import ROWS, PyramidPosition, PyramidRules

_PLACES = [((ROWS - 1 - row) / 2 + at, row) for row in range(ROWS) for at in range(row + 1)]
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
        {"pyramid": Spread(places=_PLACES), "stock": tabletop.STOCK, "waste": tabletop.WASTE},
        depth=ROWS,
        picking="always",
        upright=Arrangement(ROWS, near_thumb, below=SHELF),
        wide=wide,
        low=wide,
        pairs=_PAIRS,
    )


def gestures(position: PyramidPosition, move: Move, transfer: Transfer) -> Gestures:
    """A King leaves at a tap, and a pair when either card is put on the other."""
    cards = transfer.cards
    if move == DRAW and position.rules.stock_top:
        return Gestures("stock", {"stock": ("waste",), cards[0]: ("waste",)})
    if len(cards) == 2 and transfer.to == "discard":
        return Gestures(None, {cards[0]: cards[1:], cards[1]: cards[:1]})
    return on_the_stock(move) or Gestures(cards[0], {})


def meant(position: PyramidPosition, name: str, onto: str | None) -> Move:
    if onto is None:
        return name
    if onto in CARD_NUMBER:
        return f"{name}+{onto}"
    raise IllegalMove("not_there", f"{name} cannot go there", card=name)
