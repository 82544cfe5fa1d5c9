"""TriPeaks in a file: four rows from the tops down, the waste, then the stock."""

from itertools import accumulate, pairwise

from treize.core.cards import Deck
from treize.core.errors import InvalidDeal, counted
from treize.core.options import Rules
from treize.core.position import Position
from treize.formats import layouts
from treize.formats.deal_rows import DECK_SIZE, GAP, DealRows, Label
from treize.games.runs.tripeaks.rules import (
    OVERLAPPING,
    PLACES,
    ROW_WIDTHS,
    TriPeaksPosition,
    TriPeaksRules,
)

RANKS_SUFFICE = True
COLUMNS = 0
NOTES: tuple[Label, ...] = (Label.SCORE, Label.STREAK)
FORMATS: tuple[str, ...] = ()

_STOCK_SIZE = DECK_SIZE - PLACES - 1
_PILES = {Label.STOCK, Label.WASTE}


def is_complete(deal: DealRows) -> bool:
    if Label.WASTE not in deal.labels:
        return len(deal.cards) >= DECK_SIZE
    # A stock may go on over several lines, until the deal has all its cards.
    has_all = len(deal.cards) >= DECK_SIZE or _has_gaps(deal)
    return deal.labels >= _PILES and len(deal.table_rows) >= len(ROW_WIDTHS) and has_all


def _has_gaps(deal: DealRows) -> bool:
    return any(row.gaps for row in deal.table_rows)


def read(deal: DealRows, rules: Rules) -> Deck | Position:
    assert isinstance(rules, TriPeaksRules)
    deal.require_labels(Label.COLUMN, *_PILES)
    waste = deal.pile(Label.WASTE)
    if len(waste) <= 1 and len(deal.cards) >= DECK_SIZE:
        return _deck(deal)
    has_drawn = Label.WASTE in deal.labels and len(deal.pile(Label.NONE, Label.COLUMN)) == PLACES
    if not (has_drawn and waste) and not _has_gaps(deal):
        return _deck(deal)  # cards that are merely absent are a slip
    if not waste or Label.STOCK not in deal.labels:
        message = "write a Waste: line with at least its top card, and a Stock: line"
        raise InvalidDeal("bad_layout", message, line=deal.line)
    peaks = layouts.places_in(deal, deal.table_rows, ROW_WIDTHS, OVERLAPPING)
    stock = deal.pile(Label.STOCK)
    layouts.require_room(deal, _STOCK_SIZE, Label.STOCK)
    waste = layouts.whole_waste(deal, waste, _STOCK_SIZE - len(stock), rules.follows)
    return TriPeaksPosition(rules, peaks, stock[::-1], waste)


def _deck(deal: DealRows) -> Deck:
    """With a label each, the waste and the stock may stand anywhere."""
    if deal.labels >= _PILES and len(deal.pile(*_PILES)) == DECK_SIZE - PLACES:
        order = {Label.WASTE: 1, Label.STOCK: 2}
        deal = DealRows(sorted(deal.rows, key=lambda row: order.get(row.label, 0)))
    _require_rows(deal)
    for at, row in enumerate(deal.rows):
        before = {Label.STOCK: (PLACES, PLACES + 1), Label.WASTE: (PLACES,)}.get(row.label)
        if before and row.cards and sum(deal.widths[:at]) not in before:
            message = "write the peaks from the tops down, then the waste and the stock"
            raise deal.misshapen(message, row)
    return deal.deck()


def _require_rows(deal: DealRows) -> None:
    """Rows that mostly make the peaks must make them: a stray card would shift all the others."""
    pairs = [*zip((row for row in deal.rows if row.cards), ROW_WIDTHS, strict=False)]
    wrong = [at for at, (row, width) in enumerate(pairs) if len(row.cards) != width]
    if wrong and len(pairs) - len(wrong) >= 2:
        row, width = pairs[wrong[0]]
        found = counted(len(row.cards), "card")
        raise deal.misshapen(f"row {wrong[0] + 1} of the peaks has {found}, not {width}", row)


def write(position: Position) -> list[str]:
    assert isinstance(position, TriPeaksPosition)
    cards = [card or GAP for card in position.peaks]
    tops, second, third, bottom = (
        cards[start:end] for start, end in pairwise(accumulate(ROW_WIDTHS, initial=0))
    )
    pairs = ["  ".join(second[at : at + 2]) for at in (0, 2, 4)]
    return [
        " " * 6 + (" " * 10).join(tops),
        " " * 4 + (" " * 6).join(pairs),
        " " * 2 + "  ".join(third),
        "  ".join(bottom),
        "",
        " ".join(["Waste:", *position.waste]),
        " ".join(["Stock:", *reversed(position.stock)]),
    ]
