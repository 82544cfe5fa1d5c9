"""Golf in a file, as black-hole-solitaire has it: `Talon:`, `Foundations:` and seven columns."""

from treize.core.cards import Deck
from treize.core.errors import InvalidDeal
from treize.core.options import Rules
from treize.core.position import Position
from treize.formats import layouts
from treize.formats.deal_rows import DECK_SIZE, DealRows, Label
from treize.games.runs.golf.rules import COLUMNS as COLUMNS
from treize.games.runs.golf.rules import DEALT, GolfPosition, GolfRules

RANKS_SUFFICE = True
NOTES: tuple[Label, ...] = ()
FORMATS: tuple[str, ...] = ("black-hole-solitaire", "pysolfc", "solvitaire")

_DEPTH = DEALT // COLUMNS
_STOCK_SIZE = DECK_SIZE - DEALT - 1
_WASTE = Label.FOUNDATIONS, Label.WASTE
_ADVICE = "write a Talon: line, a Foundations: line with the waste's top card, and seven columns"


def is_complete(block: DealRows) -> bool:
    if not block.labels:
        return len(block.cards) >= DECK_SIZE
    return _has_piles(block) and len(block.columns) >= COLUMNS


def _has_piles(block: DealRows) -> bool:
    return Label.STOCK in block.labels and bool(block.pile(*_WASTE))


def read(block: DealRows, rules: Rules) -> Deck | Position:
    assert isinstance(rules, GolfRules)
    block.require_labels(Label.COLUMN, Label.STOCK, *_WASTE)
    if not block.labels and _is_in_dealing_order(block):
        return block.deck()
    if not _has_piles(block) or all(map(block.pile, _WASTE)):
        raise block.misshapen(_ADVICE, block.rows[0] if block.labels else None)
    columns = block.require_columns(COLUMNS)
    stock, waste = block.pile(Label.STOCK), block.pile(*_WASTE)
    if len(stock) == _STOCK_SIZE and [*map(len, columns)] == [_DEPTH] * COLUMNS:
        block.require_whole(block.cards)
        return layouts.row_by_row(columns) + waste + stock
    waste = layouts.whole_waste(block, waste, max(_STOCK_SIZE - len(stock), 0), rules.follows)
    layouts.require_room(block, _STOCK_SIZE, Label.STOCK)
    for row in block.columns:
        if len(row.cards) > _DEPTH:
            message = f"this pile has {len(row.cards)} cards, and room for {_DEPTH}"
            raise InvalidDeal("bad_layout", message, line=row.line)
    return GolfPosition(rules, columns, stock[::-1], waste)


def _is_in_dealing_order(block: DealRows) -> bool:
    """A deck, or the rows as they lie on the table; but not what may be unlabelled columns."""
    widths = block.widths
    as_on_table = widths[:_DEPTH] == [COLUMNS] * _DEPTH
    return as_on_table or (block.is_wrapped() and widths[:COLUMNS] != [_DEPTH] * COLUMNS)


def write(position: Position) -> list[str]:
    assert isinstance(position, GolfPosition)
    return [
        layouts.written(reversed(position.stock), Label.STOCK),
        layouts.written(position.waste, Label.FOUNDATIONS),
        *map(layouts.written, position.columns),
    ]
