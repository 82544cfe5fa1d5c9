"""PySolFC's board, which in Golf has no line at all for an empty stock."""

from collections.abc import Iterator

from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.deal_rows import Label, Row
from treize.formats.lines import Lines
from treize.formats.outside import pysolfc
from treize.formats.rows import label_of
from treize.formats.words import card_or_rank, words_in
from treize.games.runs.golf.rules import COLUMNS, DEALT


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    return pysolfc.is_board(text, lines, rules, _differs)


def _differs(head: list[str], columns: list[str]) -> bool:
    if not all(map(str.strip, columns)):
        return pysolfc.has_blank_column(head, columns)
    # Whole columns with no stock have more likely lost a line than drawn every card.
    return _lacks_stock(head) and any(len(words_in(text)) < DEALT // COLUMNS for text in columns)


def _lacks_stock(head: list[str]) -> bool:
    words = words_in(head[0].partition(":")[2])
    is_one_card = len(words) == 1 and bool(card_or_rank(words[0]))
    return len(head) == 1 and label_of(head[0]) is Label.FOUNDATIONS and is_one_card


def read(lines: Lines, rules: Rules) -> Iterator[Found]:
    head, _ = pysolfc.board_ahead(lines, rules)
    deal = pysolfc.take_board(lines, rules)
    if _lacks_stock(head):
        deal.add(Row(deal.line, (), Label.STOCK))
    yield Found(deal.line, deal)


FORMAT = pysolfc.FORMAT._replace(recognises=recognises, read=read)
