"""Where the piles of a column game lie on the screen."""

from collections.abc import Sequence
from dataclasses import replace

from treize.display.plan import RAIL, SHELF, STOCK, WASTE, Arrangement, Plan, Seat, Spread
from treize.games.columns.rules import ColumnRules

USUAL_DEPTH = 10


def plan(rules: ColumnRules) -> Plan:
    order, columns = rules.order, len(rules.columns)
    ids = [pile.id for pile in order.piles]
    talon, cells = ids[: order.cells.start], [ids[pile] for pile in order.cells]
    homes = {
        ids[pile]: Spread(sign=ace)
        for pile, ace in zip(order.foundations, rules.pack, strict=False)
    }
    sign = "K" if rules.empty == "king" else None
    spreads = {
        **dict(zip(talon, (STOCK, replace(WASTE, shown=rules.draw)), strict=False)),
        **dict.fromkeys(cells, Spread(sign="cell", alike="cell")),
        **homes,
        **{ids[pile]: Spread(lane, sign=sign) for lane, pile in enumerate(order.columns)},
    }
    fanned = 0.5 * ("waste" in talon and rules.draw > 1)  # lanes that the waste spreads each way
    return Plan(
        spreads,
        depth=max(USUAL_DEPTH, max(rules.columns) + 3),
        picking="optional",
        upright=_upright(columns, talon, cells, [*homes], fanned),
        wide=_wide(columns, talon, cells, [*homes], fanned),
        low=_low(columns, talon, cells, [*homes]),
        grows=True,
    )


def _upright(
    columns: int, talon: list[str], cells: list[str], homes: list[str], fanned: float
) -> Arrangement:
    """The foundations at the top, and the piles that are played from near the thumb."""
    hand = [*talon, *cells[::-1]]
    lanes = max(columns, len(homes), len(hand) + 2 * fanned)
    seats, lane = {}, lanes - (1.8 if talon else 1.5)
    for pile in hand:
        seats[pile] = Seat(lane, 1, 1.5 if pile in talon else 1.35)
        lane -= 2 + fanned if pile in talon else 1.5
    if any(seat.lane < 0.25 for seat in seats.values()):  # no room to enlarge them
        seats = {
            pile: Seat(lanes - 1 - seat.lane, 1)
            for pile, seat in _from_the_left(talon, cells[::-1], fanned).items()
        }
    seats = _in_a_row(homes, (lanes - len(homes)) / 2) | dict(reversed(seats.items()))
    return Arrangement(
        lanes, seats, field=(lanes - columns) / 2, above=SHELF, below=SHELF * bool(hand)
    )


def _wide(
    columns: int, talon: list[str], cells: list[str], homes: list[str], fanned: float
) -> Arrangement:
    """All along the top, with the foundations to the right."""
    gap = 0.5 * bool(cells)
    lanes = max(columns, len(talon) + 2 * fanned + len(cells) + len(homes)) + gap
    seats = _from_the_left(talon, cells, fanned) | _in_a_row(homes, lanes - len(homes))
    return Arrangement(lanes, seats, field=(lanes - columns) / 2, above=SHELF, handed=False)


def _low(columns: int, talon: list[str], cells: list[str], homes: list[str]) -> Arrangement:
    """On rails of up to four: the foundations to the left, and the others to the right."""
    left, right = (len(homes) + 3) // 4, (len(cells) + 3) // 4
    field = left - 1 + RAIL
    rail = field + columns - 1 + RAIL
    seats = _on_rails(homes, 0) | _on_rails(cells, rail)
    at_the_side = {"waste": Seat(rail + right, 0.35, fan="down"), "stock": Seat(rail + right, 1)}
    seats |= {pile: seat for pile, seat in at_the_side.items() if pile in talon}
    return Arrangement(rail + max(right + bool(talon), 1), seats, field=field, height=4.15)


def _from_the_left(talon: list[str], cells: list[str], fanned: float) -> dict[str, Seat]:
    seats = dict(zip(talon, (Seat(0), Seat(1 + fanned)), strict=False))
    return seats | _in_a_row(cells, len(talon) + 2 * fanned)


def _in_a_row(piles: Sequence[str], first: float) -> dict[str, Seat]:
    return {pile: Seat(first + index) for index, pile in enumerate(piles)}


def _on_rails(piles: Sequence[str], first: float) -> dict[str, Seat]:
    return {pile: Seat(first + n // 4, round(n % 4 / 3, 3)) for n, pile in enumerate(piles)}
