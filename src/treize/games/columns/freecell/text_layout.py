"""FreeCell in a file, as fc-solve has it: a line for each column, with its exposed card last."""

from treize.core.cards import Card, Deck
from treize.core.errors import InvalidDeal, counted
from treize.core.options import Rules
from treize.core.position import Position
from treize.formats import layouts
from treize.formats.deal_rows import DECK_SIZE, DealRows, Label
from treize.games.columns.foundations_text import (
    foundations_in,
    with_foundations,
    written_foundations,
)
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules

COLUMNS = 8
RANKS_SUFFICE = False
NOTES: tuple[Label, ...] = ()
FORMATS: tuple[str, ...] = ("fc-solve", "pysolfc", "solvitaire")

_DEALT_LENGTHS = [7, 7, 7, 7, 6, 6, 6, 6]


def is_complete(deal: DealRows) -> bool:
    if not deal.labels:
        return len(deal.cards) >= DECK_SIZE
    # Foundations and cells may follow the columns, and empty columns may follow the last card.
    return len(deal.columns) >= COLUMNS and len(with_foundations(deal)) >= DECK_SIZE


def read(deal: DealRows, rules: Rules) -> Deck | Position:
    assert isinstance(rules, ColumnRules)
    deal.require_labels(Label.COLUMN, Label.FOUNDATIONS, Label.CELLS)
    if deal.is_wrapped():
        if len(deal.rows) == COLUMNS:
            raise deal.misshapen(
                "these lines may be columns or a deck; begin each column with a colon, "
                "or put the deck on one line"
            )
        return deal.deck()
    deal.require_whole(with_foundations(deal))
    columns = deal.require_columns(COLUMNS)
    if [*map(len, columns)] == _DEALT_LENGTHS:
        return layouts.row_by_row(columns)
    return ColumnPosition.laid(
        rules, columns, cells=_cells(deal, rules), heights=foundations_in(deal)
    )


def _cells(deal: DealRows, rules: ColumnRules) -> tuple[Card | None, ...]:
    held = deal.pile(Label.CELLS)
    if len(held) > rules.cells:
        cells = counted(rules.cells, "free cell")
        message = f"the rules have {cells}, too few for {' '.join(held)}"
        raise InvalidDeal("bad_layout", message, line=deal.line_of(Label.CELLS), cells=rules.cells)
    places = tuple(card for row in deal.rows if row.label is Label.CELLS for card in row.places)
    kept = held if any(places[rules.cells :]) else places
    return (*kept, *[None] * rules.cells)[: rules.cells]


def write(position: Position) -> list[str]:
    assert isinstance(position, ColumnPosition)
    if [*map(len, position.columns)] == _DEALT_LENGTHS:
        return [*map(layouts.written, position.columns)]
    return [
        written_foundations(position.heights),
        layouts.written((card or "-" for card in position.cells), Label.CELLS),
        *map(layouts.written_column, position.columns),
    ]
