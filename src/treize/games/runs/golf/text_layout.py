"""Golf in a file, as black-hole-solitaire has it: `Talon:`, `Foundations:` and seven columns."""

from treize.core.cards import SORTED_DECK, Deck
from treize.core.errors import InvalidDeal
from treize.core.options import Rules
from treize.core.position import Position
from treize.core.spec import GameSpec
from treize.formats import layouts
from treize.formats.deal_rows import DealRows, Label, Layout
from treize.games.runs.golf.rules import COLUMNS, DEALT, GolfPosition, GolfRules

_DEPTH = DEALT // COLUMNS
_STOCK_SIZE = len(SORTED_DECK) - DEALT - 1
_WASTE = Label.FOUNDATIONS, Label.WASTE
_ADVICE = "write a Talon: line, a Foundations: line with the waste's top card, and seven columns"


def layout_for(spec: GameSpec) -> Layout:
    return Layout(True, (), is_complete, read, write)


def is_complete(deal: DealRows, rules: Rules) -> bool:
    if not deal.labels:
        return len(deal.cards) >= len(deal.pack)
    return _has_piles(deal) and len(deal.columns) >= COLUMNS


def _has_piles(deal: DealRows) -> bool:
    return Label.STOCK in deal.labels and bool(deal.pile(*_WASTE))


def read(deal: DealRows, rules: Rules) -> Deck | Position:
    assert isinstance(rules, GolfRules)
    deal.require_labels(Label.COLUMN, Label.STOCK, *_WASTE)
    if not deal.labels and _is_in_dealing_order(deal):
        return deal.deck()
    if not _has_piles(deal) or all(map(deal.pile, _WASTE)):
        raise deal.misshapen(_ADVICE, deal.rows[0] if deal.labels else None)
    columns = deal.require_columns(COLUMNS)
    stock, waste = deal.pile(Label.STOCK), deal.pile(*_WASTE)
    if len(stock) == _STOCK_SIZE and [*map(len, columns)] == [_DEPTH] * COLUMNS:
        deal.require_whole(deal.cards)
        return layouts.row_by_row(columns) + waste + stock
    waste = layouts.whole_waste(deal, waste, max(_STOCK_SIZE - len(stock), 0), rules.follows)
    layouts.require_room(deal, _STOCK_SIZE, Label.STOCK)
    for row in deal.columns:
        if len(row.cards) > _DEPTH:
            message = f"this pile has {len(row.cards)} cards, and room for {_DEPTH}"
            raise InvalidDeal("bad_layout", message, line=row.line)
    return GolfPosition(rules, columns, stock[::-1], waste)


def _is_in_dealing_order(deal: DealRows) -> bool:
    """A deck, or the rows as they lie on the table; but not what may be unlabelled columns."""
    widths = deal.widths
    as_on_table = widths[:_DEPTH] == [COLUMNS] * _DEPTH
    return as_on_table or (deal.is_wrapped() and widths[:COLUMNS] != [_DEPTH] * COLUMNS)


def write(position: Position) -> list[str]:
    assert isinstance(position, GolfPosition)
    return [
        layouts.written(reversed(position.stock), Label.STOCK),
        layouts.written(position.waste, Label.FOUNDATIONS),
        *map(layouts.written, position.columns),
    ]
