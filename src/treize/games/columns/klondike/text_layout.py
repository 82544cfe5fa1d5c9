"""Klondike in a file: `Talon:`, then a line for each column, with face-down cards as `<9C>`."""

from dataclasses import replace
from itertools import pairwise

from treize.core.cards import UNKNOWN, Deck
from treize.core.errors import InvalidDeal
from treize.core.options import Rules
from treize.core.position import Position
from treize.formats import layouts
from treize.formats.deal_rows import DECK_SIZE, DealRows, Label, Row
from treize.games.columns.foundations_text import (
    foundations_in,
    with_foundations,
    written_foundations,
)
from treize.games.columns.klondike import KlondikeRules
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules

COLUMNS, DEALT = 7, 28
RANKS_SUFFICE = False
NOTES: tuple[Label, ...] = (Label.PASSES, Label.SCORE)
FORMATS: tuple[str, ...] = (
    "klondike-solver",
    "klondike-solver-diagram",
    "klondike-solver-pysol",
    "minimalklondike",
    "pysolfc",
    "solvitaire",
)

_DEALT_LENGTHS = list(range(1, COLUMNS + 1))
_DEALT_FACE_DOWN = tuple(range(COLUMNS))


def is_complete(deal: DealRows) -> bool:
    if not deal.labels:
        return len(deal.cards) >= DECK_SIZE
    return len(deal.columns) >= COLUMNS and len(with_foundations(deal)) >= DECK_SIZE


def read(deal: DealRows, rules: Rules) -> Deck | Position:
    assert isinstance(rules, ColumnRules)
    deal.require_labels(Label.COLUMN, Label.STOCK, Label.WASTE, Label.FOUNDATIONS)
    recycles = layouts.recycles_in(deal, rules.passes)
    if deal.is_wrapped():
        deck = deal.deck()
        position = replace(ColumnPosition.dealt(deck, rules), recycles_left=recycles)
    else:
        position = _position(deal, rules, recycles)
        deck = layouts.row_by_row(position.columns) + position.stock[::-1]
    is_fresh = len(deck) == DECK_SIZE and position == ColumnPosition.dealt(deck, rules)
    return deck if is_fresh else position


def _position(deal: DealRows, rules: ColumnRules, recycles: int | None) -> ColumnPosition:
    if deal.labels <= {Label.COLUMN}:
        raise deal.misshapen("write a Talon: line, and a line for each of the seven columns")
    deal.require_whole(with_foundations(deal))
    columns = deal.require_columns(COLUMNS)
    layouts.require_room(deal, DECK_SIZE - DEALT, Label.STOCK, Label.WASTE)
    if [*map(len, columns)] == _DEALT_LENGTHS and not _is_marked_as_played(deal):
        face_down = _DEALT_FACE_DOWN
    else:
        face_down = tuple(_face_down(row, at) for at, row in enumerate(deal.columns))
    stock, waste = deal.pile(Label.STOCK)[::-1], deal.pile(Label.WASTE)
    foundations = foundations_in(deal)
    return ColumnPosition.laid(
        rules,
        columns,
        face_down,
        stock=stock,
        waste=waste,
        heights=foundations,
        recycles_left=recycles,
    )


def _is_marked_as_played(deal: DealRows) -> bool:
    """Columns as long as they were dealt need no marks. Marks that make sense are believed."""
    try:
        for at, row in enumerate(deal.columns):
            _face_down(row, at)
    except InvalidDeal:
        if deal.pile(Label.WASTE, Label.FOUNDATIONS) and any(r.face_down for r in deal.columns):
            raise
        return False
    return True


def _face_down(row: Row, column: int) -> int:
    """How many cards lie face down. `??` needs no mark, and an exposed card turns up by itself."""
    covered = row.cards[:-1]
    hidden = [at for at, card in enumerate(covered) if card == UNKNOWN or at in row.face_down]
    count = hidden[-1] + 1 if hidden else 0
    if count > column:
        message = f"column {column + 1} has {count} face down, but was dealt only {column} so"
        values = {"column": column + 1, "most": column}
        raise InvalidDeal("too_many_face_down", message, line=row.line, **values)
    for under, card in pairwise(row.cards[count:]):
        if card == UNKNOWN or not KlondikeRules().stacks_on(card, under):
            message = (
                f"{card} cannot lie on {under} in column {column + 1}: columns build down in "
                f"alternating colours; if {under} is face down, write <{under}>"
            )
            raise InvalidDeal("not_a_run", message, line=row.line, card=card, onto=under)
    return count


def write(position: Position) -> list[str]:
    assert isinstance(position, ColumnPosition)
    columns = [
        [*(f"<{card}>" if card != UNKNOWN else card for card in column[:down]), *column[down:]]
        for column, down in zip(position.columns, position.face_down, strict=True)
    ]
    stock = layouts.written(reversed(position.stock), Label.STOCK)
    if len(position.stock) == DECK_SIZE - DEALT and not any(position.heights):
        return [stock, *map(layouts.written, columns)]
    return [
        written_foundations(position.heights),
        stock,
        layouts.written(position.waste, Label.WASTE),
        *map(layouts.written_column, columns),
    ]
