"""The board that PySolFC hands to its solvers: labelled lines, then a line for each column.

It differs from a plain layout where a column is empty, which is a blank line.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from treize.core.game import Game
from treize.core.options import Rules
from treize.core.spec import blank_deal
from treize.formats.deal import Found
from treize.formats.deal_rows import DealRows, Label
from treize.formats.lines import Lines
from treize.formats.outside import Format
from treize.formats.outside.parts import cards_of, columns_of, piles_of
from treize.formats.rows import deal_rows_in, label_of, without_comment
from treize.formats.words import card_or_rank, words_in

_HEADS = (Label.STOCK, Label.FOUNDATIONS, Label.CELLS)


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    return is_board(text, lines, rules, has_blank_column)


def has_blank_column(head: list[str], columns: list[str]) -> bool:
    return not all(map(str.strip, columns)) and not any(":" in text for text in columns)


def is_board(
    text: str, lines: Lines, rules: Rules, differs: Callable[[list[str], list[str]], bool]
) -> bool:
    """`differs` says whether its labelled lines and its columns are unlike a plain layout's."""
    if label_of(text) not in _HEADS:
        return False
    head, columns = board_ahead(lines, rules)
    if len(columns) < _column_count(rules) or not differs(head, columns):
        return False
    if not all(_is_column(text, rules) for text in columns):
        return False
    # Blank lines may also be there for looks, and a label may come last.
    rest = islice(lines.ahead(), len(head) + len(columns), None)
    following = filter(str.strip, map(without_comment, rest))
    after = next(following, "")
    if label_of(after) in (*_HEADS, Label.WASTE):
        return label_of(after) in map(label_of, head) or label_of(next(following, "")) in _HEADS
    return not after or not _is_column(after, rules)


@lru_cache
def _column_count(rules: Rules) -> int:
    return sum(pile.kind == "column" for pile in blank_deal(rules).piles())


def board_ahead(lines: Lines, rules: Rules) -> tuple[list[str], list[str]]:
    head: list[str] = []
    columns: list[str] = []
    for text in lines.ahead():
        (head if label_of(text) in _HEADS and not columns else columns).append(text)
        if len(columns) == _column_count(rules):
            break
    return head, columns


def _is_column(text: str, rules: Rules) -> bool:
    words = words_in(without_comment(text).strip().removeprefix(":"))
    return len(words) < len(rules.pack) and all(map(card_or_rank, words))


def take_board(lines: Lines, rules: Rules) -> DealRows:
    taken = lines.take(sum(map(len, board_ahead(lines, rules))))
    return deal_rows_in(((n, text if words_in(text) else ":") for n, text in taken), rules.pack)


def read(lines: Lines, rules: Rules) -> Iterator[Found]:
    deal = take_board(lines, rules)
    yield Found(deal.line, deal)


def write(game: Game) -> list[str]:
    stock, waste, cells = cards_of(game, "stock"), cards_of(game, "waste"), piles_of(game, "cell")
    head = {"Talon:": stock[::-1], "Foundations:": waste, "FC:": ["-"] * len(cells)}
    return [
        *(" ".join([label, *cards]) for label, cards in head.items() if cards),
        *map(" ".join, columns_of(game, "<{}>")),
    ]


FORMAT = Format(
    "pysolfc", "PySolFC's board", recognises, read, write, is_plain_too=True, has_own_marks=False
)
