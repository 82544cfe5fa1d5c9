"""The board that PySolFC hands to its solvers: labelled lines, then a line for each column.

It differs from a plain layout where a column or the stock is empty: the first is a blank line, and
the second has no line at all.
"""

from collections.abc import Iterator
from itertools import islice

from treize.core.game import Game
from treize.formats.deal import Found
from treize.formats.deal_rows import DECK_SIZE, Label, Layout, Row
from treize.formats.lines import Lines
from treize.formats.outside.parts import cards_of, columns_of, piles_of
from treize.formats.rows import deal_rows_in, label_of, without_comment
from treize.formats.words import card_or_rank, words_in

NAME = "pysolfc"
IS_OUTPUT = False
IS_PLAIN_TOO = True

_HEADS = (Label.STOCK, Label.FOUNDATIONS, Label.CELLS)
_GOLF_DEPTH = 5


def recognises(text: str, lines: Lines, layout: Layout, forced: bool) -> bool:
    if NAME not in layout.FORMATS or label_of(text) not in _HEADS:
        return False
    head, columns = _board(lines, layout)
    if len(columns) < layout.COLUMNS or not all(map(_is_column, columns)):
        return False
    has_blank = not all(map(str.strip, columns)) and not any(":" in text for text in columns)
    # Whole columns with no stock have more likely lost a line than drawn every card.
    is_played = any(len(words_in(text)) < _GOLF_DEPTH for text in columns)
    if not has_blank and not (_lacks_stock(head) and is_played and all(map(str.strip, columns))):
        return False
    # Blank lines may also be there for looks, and a label may come last.
    rest = islice(lines.ahead(), len(head) + len(columns), None)
    following = filter(str.strip, map(without_comment, rest))
    after = next(following, "")
    if label_of(after) in (*_HEADS, Label.WASTE):
        return label_of(after) in map(label_of, head) or label_of(next(following, "")) in _HEADS
    return not after or not _is_column(after)


def _board(lines: Lines, layout: Layout) -> tuple[list[str], list[str]]:
    head: list[str] = []
    columns: list[str] = []
    for text in lines.ahead():
        (head if label_of(text) in _HEADS and not columns else columns).append(text)
        if len(columns) == layout.COLUMNS:
            break
    return head, columns


def _is_column(text: str) -> bool:
    words = words_in(without_comment(text).strip().removeprefix(":"))
    return len(words) < DECK_SIZE and all(map(card_or_rank, words))


def _lacks_stock(head: list[str]) -> bool:
    """A foundation that is one card, rather than a suit and a rank, has a stock to go with it."""
    words = words_in(head[0].partition(":")[2])
    is_one_card = len(words) == 1 and bool(card_or_rank(words[0]))
    return len(head) == 1 and label_of(head[0]) is Label.FOUNDATIONS and is_one_card


def read(lines: Lines, layout: Layout) -> Iterator[Found]:
    head, columns = _board(lines, layout)
    taken = lines.take(len(head) + len(columns))
    deal = deal_rows_in((line, text if words_in(text) else ":") for line, text in taken)
    if _lacks_stock(head):
        deal.add(Row(deal.line, (), Label.STOCK))
    yield Found(deal.line, deal)


def write(game: Game) -> list[str]:
    stock, waste, cells = cards_of(game, "stock"), cards_of(game, "waste"), piles_of(game, "cell")
    head = {"Talon:": stock[::-1], "Foundations:": waste, "FC:": ["-"] * len(cells)}
    return [
        *(" ".join([label, *cards]) for label, cards in head.items() if cards),
        *map(" ".join, columns_of(game, "<{}>")),
    ]
