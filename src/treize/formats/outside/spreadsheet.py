"""A table, as CSV or with tabs, that has among others a column of decks, or one for each card."""

import csv
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice

from treize.core.errors import InvalidDeal
from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.lines import Lines
from treize.formats.outside import Format, said_ahead
from treize.formats.rows import without_comment
from treize.formats.table import MOST_LOST
from treize.formats.terms import terms_in
from treize.formats.words import card_in_any_language, plain_cards, words_in

_DELIMITERS = "\t;,|"
_HEADERS = ("deck", "cards", "layout", "paquet", "cartes")
_MOST_REMARKS = 8  # rows under a header that could pass for titles
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,20}")


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    if not any(mark in text for mark in _DELIMITERS) or text.lstrip()[:1] in "[{(":
        return False
    return bool(_column(text, lines, rules) or _deck_among_others(text, rules))


def read(lines: Lines, rules: Rules, app: str) -> Iterator[Found]:
    column = _column(next(lines.ahead()), lines, rules)
    [(line, header)] = lines.take()
    if not column:
        cells = [cell.strip(" \"'") for cell in re.split(f"[{_DELIMITERS}]", header)]
        unnamed = terms_in(line, {f"cell {at}": cell for at, cell in enumerate(cells, 1)})
        yield Found.in_text(line, _deck_among_others(header, rules), unnamed)
        return
    delimiter, index = column
    names = _names(header, delimiter)
    for line, text in lines:
        while text.count('"') % 2 and len(text) < 10_000 and (more := lines.take()):
            text += "\n" + more[0][1]  # a cell of several lines
        cells = _cells(text, delimiter)
        is_remark = len(cells) == 1 and not without_comment(text).strip()
        is_ruled = not text.strip(" |:-\r\n")  # as under a Markdown table's header
        if text != header and any(cells) and not is_remark and not is_ruled:
            if index is not None and len(cells) <= index:
                message = f"this row has no cell in column {index + 1}, where the decks are"
                raise InvalidDeal("empty_deck", message, line=line)
            deck = _deck_among_others(text, rules) if index is None else cells[index]
            fields = {name: _value(cell) for name, cell in zip(names, cells, strict=False)}
            yield Found.in_text(line, deck, terms_in(line, fields))


def _names(header: str, delimiter: str) -> list[str]:
    return [cell.lower() for cell in _cells(header, delimiter)]


def _value(cell: str) -> str | int:
    return int(cell) if _WHOLE_NUMBER.fullmatch(cell) else cell


def _cells(text: str, delimiter: str) -> list[str]:
    try:
        row = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return [text]
    return [cell.strip() for cell in row]


def _column(text: str, lines: Lines, rules: Rules) -> tuple[str, int | None] | None:
    """The delimiter, and the place of the column that a header names as the decks'. A header
    that names only the rules' column leaves the deck to be found in each row."""
    is_header = any(map(text.lower().__contains__, (*_HEADERS, "rules")))
    for delimiter in _DELIMITERS if is_header else ():
        names = _names(text, delimiter)
        index = next((names.index(name) for name in _HEADERS if name in names), None)
        if index is not None and len([*filter(None, names)]) > 1:
            first = _cells(next(islice(said_ahead(lines), 1, None), ""), delimiter)
            cards = _count(first.pop(index)) if index < len(first) else 0
            if cards >= len(rules.pack) or (cards and not any(map(_may_be_cards, first))):
                return delimiter, index
        # A header that is taken for a title would take the rules with it, so look further.
        if (
            "rules" in names
            and len([*filter(None, names)]) > 1
            and not _deck_among_others(text, rules)
        ):
            rows = islice(said_ahead(lines), 1, _MOST_REMARKS + 2)
            if index is not None or any(_deck_among_others(row, rules) for row in rows):
                return delimiter, index
    return None


@lru_cache(maxsize=64)
def _count(cell: str) -> int:
    """How many cards a cell holds, if it holds little else."""
    if deck := plain_cards(cell):
        return len(deck)
    words = words_in(cell)
    cards = sum(1 for word in words if card_in_any_language(word))
    return cards if 2 * cards > len(words) else 0


def _deck_among_others(text: str, rules: Rules) -> str:
    """The one deck of a row that has other cells too, none of them with a card in it."""
    size, nearly = len(rules.pack), len(rules.pack) - MOST_LOST
    for delimiter in filter(text.__contains__, _DELIMITERS):
        cells = [*filter(None, _cells(text, delimiter))]
        if len(cells) > size:  # a card a cell: those with suits are the deck
            runs = groupby(cells, lambda cell: len(card_in_any_language(cell) or "") > 1)
            cells = [c for is_card, run in runs for c in ([" ".join(run)] if is_card else run)]
        if not 1 < len(cells) < nearly:
            continue
        deck, *others = sorted(cells, key=_count, reverse=True)
        if _count(deck) >= nearly and not any(map(_may_be_cards, others)):
            return deck if _count(deck) >= size or not any(map(_count, others)) else ""
    return ""


def _may_be_cards(cell: str) -> bool:
    return _count(cell) > 0 and not cell.isdigit()


def write(game: Game) -> list[str]:
    return ["deal,deck", f"{game.number or ''},{' '.join(game.deck or ())}"]


FORMAT = Format("csv", "a table with a column of decks", recognises, read, write, is_plain_too=True)
