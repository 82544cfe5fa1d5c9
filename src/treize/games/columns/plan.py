"""Where the piles of a column game lie on the screen."""

from collections.abc import Sequence
from dataclasses import replace

from treize.core.cards import Card
from treize.display.plan import RAIL, SHELF, STOCK, WASTE, Arrangement, Plan, Seat, Spread
from treize.games.columns.rules import ColumnRules

USUAL_DEPTH = 10
RUNS_DEPTH = 15  # a whole run is built in its column, on other cards


def plan(rules: ColumnRules) -> Plan:
    order, columns = rules.order, len(rules.columns)
    ids = [pile.id for pile in order.piles]
    talon, cells = ids[: order.cells.start], [ids[pile] for pile in order.cells]
    homes = {
        ids[pile]: Spread(sign=ace, whole=rules.home == "runs")
        for pile, ace in zip(order.foundations, rules.pack, strict=False)
    }
    sign = "K" if rules.empty == "king" else None
    stock = replace(STOCK, row=columns * (rules.stock == "rows"))
    spreads = {
        **dict(zip(talon, (stock, replace(WASTE, shown=rules.draw)), strict=False)),
        **dict.fromkeys(cells, Spread(sign="cell", alike="cell")),
        **homes,
        **{ids[pile]: Spread(lane, sign=sign) for lane, pile in enumerate(order.columns)},
    }
    # The lanes that the waste, or a stock of rows, spreads each way.
    fanned = 0.5 * (rules.draw > 1 if "waste" in talon else rules.stock == "rows")
    is_long = rules.decks > 1 or rules.stock == "rows" or rules.move in ("suit-run", "group")
    usual = Plan(
        spreads,
        depth=max(USUAL_DEPTH, max(rules.columns) + 3),
        picking="optional",
        upright=_upright(columns, talon, cells, [*homes], fanned),
        wide=_wide(columns, talon, cells, [*homes], fanned),
        low=_low(columns, talon, cells, [*homes]),
        grows=True,
        squeezes=is_long or rules.home == "runs",
        runs=_runs(rules) if is_long and rules.move != "group" else None,
    )
    if rules.move == "group" and rules.home == "cards" and not (talon or cells):
        # Every card of a very long column must show, so the foundations leave it the height.
        return replace(usual, wide=usual.low)
    if rules.home != "runs" or cells or "waste" in talon:
        return usual
    # Nothing is played to the foundations, so they are small and leave the height to the columns.
    beside = _runs_beside(columns, talon, [*homes])
    below = _runs_below(columns, talon, [*homes])
    return replace(usual, depth=RUNS_DEPTH, upright=below, wide=beside, low=beside)


def _runs(rules: ColumnRules) -> dict[Card, list[Card]]:
    faces = dict.fromkeys(rules.pack)
    carried = {under: [card for card in faces if rules.moves_with(card, under)] for under in faces}
    return {under: cards for under, cards in carried.items() if cards}


def _runs_below(columns: int, talon: list[str], homes: list[str]) -> Arrangement:
    """One shelf under the columns, with the stock near the thumb."""
    lanes = max(columns, 7)
    step = min(0.75, (lanes - 3) / len(homes))
    seats = {pile: Seat((n + 0.5) * step - 0.5, 1, 0.94 * step) for n, pile in enumerate(homes)}
    seats |= dict.fromkeys(talon, Seat(lanes - 1.6, 1, 1.3))
    return Arrangement(lanes, seats, field=(lanes - columns) / 2, below=SHELF)


def _runs_beside(columns: int, talon: list[str], homes: list[str]) -> Arrangement:
    """One rail: the foundations two by two at its top, and the stock at its foot."""
    rail = columns - 1 + RAIL
    seats = {
        pile: Seat(rail + (n % 2 - 0.5) / 2, zoom=0.48, drop=0.53 * (n // 2))
        for n, pile in enumerate(homes)
    }
    seats |= dict.fromkeys(talon, Seat(rail, 1, fan="down"))
    return Arrangement(rail + 1, seats, height=4.15)


def _upright(
    columns: int, talon: list[str], cells: list[str], homes: list[str], fanned: float
) -> Arrangement:
    """The foundations at the top, and the piles that are played from near the thumb."""
    hand = [*talon, *cells[::-1]]
    lanes = max(columns, len(homes), len(cells), len(talon) + 2 * fanned)
    seats, lane = {}, lanes - (1.8 if talon else 1.5)
    for pile in hand:
        seats[pile] = Seat(lane, 1, 1.5 if pile in talon else 1.35)
        lane -= 2 + fanned if pile in talon else 1.5
    above = SHELF
    if talon and cells and seats[cells[0]].lane < 0.25:  # the cells get a shelf of their own
        shelf = _in_a_row(cells, (lanes - len(cells)) / 2)
        seats = {pile: seats[pile] for pile in talon}
        seats |= {pile: replace(seat, drop=SHELF) for pile, seat in shelf.items()}
        above += SHELF
    near = [pile for pile, seat in seats.items() if seat.down]
    if any(seats[pile].lane < 0.25 for pile in near):  # no room to enlarge them
        plain = _from_the_left(talon, cells[::-1], fanned)
        seats |= {pile: Seat(lanes - 1 - plain[pile].lane, 1) for pile in near}
    seats = _in_a_row(homes, (lanes - len(homes)) / 2) | dict(reversed(seats.items()))
    return Arrangement(
        lanes, seats, field=(lanes - columns) / 2, above=above, below=SHELF * bool(hand)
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
    if "waste" not in talon:
        at_the_side["stock"] = Seat(rail + right, 1, fan="down")
    seats |= {pile: seat for pile, seat in at_the_side.items() if pile in talon}
    return Arrangement(rail + max(right + bool(talon), 1), seats, field=field, height=4.15)


def _from_the_left(talon: list[str], cells: list[str], fanned: float) -> dict[str, Seat]:
    seats = dict(zip(talon, (Seat(0), Seat(1 + fanned)), strict=False))
    return seats | _in_a_row(cells, len(talon) + 2 * fanned)


def _in_a_row(piles: Sequence[str], first: float) -> dict[str, Seat]:
    return {pile: Seat(first + index) for index, pile in enumerate(piles)}


def _on_rails(piles: Sequence[str], first: float) -> dict[str, Seat]:
    return {pile: Seat(first + n // 4, round(n % 4 / 3, 3)) for n, pile in enumerate(piles)}
