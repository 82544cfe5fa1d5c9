"""TriPeaks in a file: four rows from the tops down, the waste, then the stock."""

from treize.core.cards import SORTED_DECK, Deck
from treize.core.errors import InvalidDeal
from treize.core.options import Rules
from treize.core.position import Pile, Position
from treize.core.spec import GameSpec
from treize.formats import layouts
from treize.formats.deal_rows import DealRows, Label, Layout
from treize.games.runs.tripeaks.rules import (
    OVERLAPPING,
    PLACES,
    ROW_WIDTHS,
    TriPeaksPosition,
    TriPeaksRules,
)

_PEAKS = Pile("peaks", "peaks", (), overlaps=OVERLAPPING)
_STOCK_SIZE = len(SORTED_DECK) - PLACES - 1
_PILES = {Label.STOCK, Label.WASTE}


def layout_for(spec: GameSpec) -> Layout:
    return Layout(True, (Label.SCORE, Label.STREAK), is_complete, read, write)


def is_complete(deal: DealRows, rules: Rules) -> bool:
    if Label.WASTE not in deal.labels:
        return len(deal.cards) >= len(deal.pack)
    # A stock may go on over several lines, until the deal has all its cards.
    has_all = len(deal.cards) >= len(deal.pack) or _has_gaps(deal)
    return deal.labels >= _PILES and len(deal.table_rows) >= len(ROW_WIDTHS) and has_all


def _has_gaps(deal: DealRows) -> bool:
    return any(row.gaps for row in deal.table_rows)


def read(deal: DealRows, rules: Rules) -> Deck | Position:
    assert isinstance(rules, TriPeaksRules)
    deal.require_labels(Label.COLUMN, *_PILES)
    waste = deal.pile(Label.WASTE)
    if len(waste) <= 1 and len(deal.cards) >= len(deal.pack):
        return _deck(deal)
    has_drawn = Label.WASTE in deal.labels and len(deal.pile(Label.NONE, Label.COLUMN)) == PLACES
    if not (has_drawn and waste) and not _has_gaps(deal):
        return _deck(deal)  # cards that are merely absent are a slip
    if not waste or Label.STOCK not in deal.labels:
        message = "write a Waste: line with at least its top card, and a Stock: line"
        raise InvalidDeal("bad_layout", message, line=deal.line)
    peaks = layouts.places_in(deal, _PEAKS)
    stock = deal.pile(Label.STOCK)
    layouts.require_room(deal, _STOCK_SIZE, Label.STOCK)
    waste = layouts.whole_waste(deal, waste, _STOCK_SIZE - len(stock), rules.follows)
    return TriPeaksPosition(rules, peaks, stock[::-1], waste)


def _deck(deal: DealRows) -> Deck:
    """With a label each, the waste and the stock may stand anywhere."""
    if deal.labels >= _PILES and len(deal.pile(*_PILES)) == len(deal.pack) - PLACES:
        order = {Label.WASTE: 1, Label.STOCK: 2}
        deal = DealRows(deal.pack, sorted(deal.rows, key=lambda row: order.get(row.label, 0)))
    layouts.require_rows(deal, [row for row in deal.rows if row.cards], _PEAKS, least_right=2)
    for at, row in enumerate(deal.rows):
        before = {Label.STOCK: (PLACES, PLACES + 1), Label.WASTE: (PLACES,)}.get(row.label)
        if before and row.cards and sum(deal.widths[:at]) not in before:
            message = "write the peaks from the tops down, then the waste and the stock"
            raise deal.misshapen(message, row)
    return deal.deck()


def write(position: Position) -> list[str]:
    assert isinstance(position, TriPeaksPosition)
    return [
        *layouts.written_rows(_PEAKS._replace(cards=position.peaks)),
        "",
        " ".join(["Waste:", *position.waste]),
        " ".join(["Stock:", *reversed(position.stock)]),
    ]
