"""How FreeCell lies on the table, and how it is touched."""

from treize.core.position import Move, Transfer
from treize.display import tabletop
from treize.display.gestures import Gestures, meant_for_a_pile, to_a_pile
from treize.display.tabletop import FOUNDATIONS, RAIL, SHELF, Arrangement, Plan, Seat, Spread
from treize.games.columns.freecell.rules import COLUMNS, FreeCellPosition, FreeCellRules
from treize.games.columns.stacking import placement, stacks_on

_CELLS = tuple(f"cell-{number}" for number in range(1, 5))


def plan(rules: FreeCellRules) -> Plan:
    cells = dict.fromkeys(_CELLS[: rules.cells], Spread(sign="cell", alike="cell"))
    rail = COLUMNS - 1 + 2 * RAIL
    near_thumb = {
        cell: Seat(6.5 - 1.5 * (len(cells) - number), 1, 1.35)
        for number, cell in enumerate(cells, 1)
    }
    along_the_top = tabletop.in_a_row(cells, 0) | tabletop.in_a_row(FOUNDATIONS, 4.5)
    at_the_sides = tabletop.on_a_rail(FOUNDATIONS, 0) | tabletop.on_a_rail(cells, rail)
    return Plan(
        {**cells, **FOUNDATIONS, **tabletop.columns(COLUMNS)},
        depth=10,
        picking="optional",
        upright=Arrangement(
            COLUMNS,
            tabletop.in_a_row(FOUNDATIONS, 2) | near_thumb,
            above=SHELF,
            below=SHELF * bool(cells),
        ),
        wide=Arrangement(COLUMNS + 0.5, along_the_top, field=0.25, above=SHELF, handed=False),
        low=Arrangement(rail + 1, at_the_sides, field=RAIL, height=4.15),
        grows=True,
    )


def gestures(position: FreeCellPosition, move: Move, transfer: Transfer) -> Gestures:
    """Any cell stands for the free one."""
    card = transfer.cards[0]
    return (
        Gestures(card, {card: _CELLS})
        if transfer.to in _CELLS
        else to_a_pile(position, move, transfer)
    )


def meant(position: FreeCellPosition, name: str, onto: str | None) -> Move:
    """A tap on a run that has a place, but no room to move, is meant for that place."""
    if onto is None and name in position.playable():
        columns = list(enumerate(position.columns))
        fitting = [index for index, column in columns if column and stacks_on(name, column[-1])]
        if places := fitting or [index for index, column in columns if not column]:
            return placement(name, places[0])
    return meant_for_a_pile(position, name, onto)
