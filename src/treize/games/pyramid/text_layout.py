"""Pyramid in a file: seven rows from the apex down, then the stock and the waste."""

from collections import Counter
from dataclasses import replace

from treize.core.cards import RANKS, SORTED_DECK, UNKNOWN, Deck
from treize.core.errors import InvalidDeal
from treize.core.options import Rules
from treize.core.position import Pile, Position
from treize.core.spec import GameSpec
from treize.formats import layouts
from treize.formats.deal_rows import DealRows, Label, Layout, Row
from treize.games.pyramid.rules import OVERLAPPING, ROWS, SLOTS, PyramidPosition, PyramidRules

_PYRAMID = Pile("pyramid", "pyramid", (), overlaps=OVERLAPPING)
_ROW_WIDTHS = [*map(len, _PYRAMID.rows)]
_STOCK_SIZE = len(SORTED_DECK) - SLOTS
_PARTNERS = list(zip(RANKS[:6], RANKS[11:5:-1], strict=True))


def layout_for(spec: GameSpec) -> Layout:
    return Layout(True, (Label.PASSES, Label.SCORE), is_complete, read, write)


def is_complete(deal: DealRows, rules: Rules) -> bool:
    has_piles = deal.labels >= {Label.STOCK, Label.WASTE}
    return len(deal.cards) >= len(deal.pack) or (has_piles and len(deal.table_rows) >= ROWS)


def read(deal: DealRows, rules: Rules) -> Deck | Position:
    assert isinstance(rules, PyramidRules)
    deal.require_labels(Label.STOCK, Label.WASTE, Label.COLUMN)
    recycles = layouts.recycles_in(deal, rules.passes)
    if _is_in_progress(deal):
        return _position(deal, rules, recycles)
    deck = _deck(deal)
    dealt = PyramidPosition.dealt(deck, rules)
    return deck if recycles == dealt.recycles_left else replace(dealt, recycles_left=recycles)


def _is_in_progress(deal: DealRows) -> bool:
    """A gap or a waste must say so: cards that are merely absent are a slip."""
    says_so = Label.WASTE in deal.labels or any(row.gaps for row in deal.table_rows)
    return bool(deal.pile(Label.WASTE)) or (says_so and len(deal.cards) < len(deal.pack))


def _position(deal: DealRows, rules: PyramidRules, recycles: int | None) -> PyramidPosition:
    if Label.STOCK not in deal.labels:
        message = "a game in progress needs a Stock: line, which may be empty"
        raise InvalidDeal("bad_layout", message, line=deal.line)
    pyramid = layouts.places_in(deal, _PYRAMID)
    _require_pairs_gone(deal)
    layouts.require_room(deal, _STOCK_SIZE, Label.STOCK, Label.WASTE)
    stock, waste = deal.pile(Label.STOCK)[::-1], deal.pile(Label.WASTE)
    return PyramidPosition(rules, pyramid, stock, waste, recycles)


def _require_pairs_gone(deal: DealRows) -> None:
    """All but Kings leave in pairs. Each `??` may be a card that seems to have left alone."""
    absent = Counter(card[0] for card in deal.unnamed())
    uneven = [
        (a, b) if absent[a] > absent[b] else (b, a) for a, b in _PARTNERS if absent[a] != absent[b]
    ]
    if sum(absent[a] - absent[b] for a, b in uneven) > deal.cards.count(UNKNOWN):
        rank, partner = uneven[0]
        cards = [card for card in deal.unnamed() if card[0] == rank]
        which = f" ({' '.join(cards)})" * deal.has_suits
        message = (
            f"the layout lacks {absent[rank]} of rank {rank}{which} and {absent[partner]} of rank "
            f"{partner}, but these can only leave together"
        )
        raise InvalidDeal("left_alone", message, line=deal.line, rank=rank, partner=partner)


def _deck(deal: DealRows) -> Deck:
    if Label.STOCK in deal.labels:
        deal = _stock_last(deal)
    rows = [row for row in deal.rows if row.cards]
    _require_rows(deal, rows)
    if _is_in_another_order([len(row.cards) for row in rows]):
        raise deal.misshapen("write the pyramid from the apex down, and the stock after it")
    return deal.deck()


def _stock_last(deal: DealRows) -> DealRows:
    """A labelled stock may come before the pyramid."""
    start = next(at for at, row in enumerate(deal.rows) if row.label is Label.STOCK)
    before = sum(deal.widths[:start])
    if before == SLOTS:
        return deal
    for end in range(len(deal.rows)):
        if before == 0 and sum(deal.widths[:end]) == _STOCK_SIZE:
            return DealRows(deal.pack, deal.rows[end:] + deal.rows[:end])
    _require_rows(deal, deal.rows[:start])
    message = f"the pyramid must hold {SLOTS} cards and the stock {_STOCK_SIZE}"
    raise deal.misshapen(message, deal.rows[start])


def _require_rows(deal: DealRows, rows: list[Row]) -> None:
    widths = [len(row.cards) for row in rows[:ROWS]]
    widens = len(set(widths)) >= 5 and widths[0] <= 3 and widths == sorted(widths)
    layouts.require_rows(deal, rows, _PYRAMID, least_right=0 if widens else 3)


def _is_in_another_order(widths: list[int]) -> bool:
    """The pyramid is upside down, or comes after a stock without a label."""
    if widths[:ROWS] == _ROW_WIDTHS:
        return False
    runs = [widths[at : at + ROWS] for at in range(len(widths))]
    return _ROW_WIDTHS in runs or _ROW_WIDTHS[::-1] in runs or widths == [_STOCK_SIZE, SLOTS]


def write(position: Position) -> list[str]:
    assert isinstance(position, PyramidPosition)
    lines = layouts.written_rows(_PYRAMID._replace(cards=position.pyramid))
    lines += ["", " ".join(["Stock:", *reversed(position.stock)])]
    is_fresh = all(position.pyramid) and len(position.stock) == _STOCK_SIZE
    return lines if is_fresh else [*lines, " ".join(["Waste:", *position.waste])]
