"""Takes the lines of one plain deck or layout. The game's shape says where it ends."""

import re
from collections import Counter
from collections.abc import Iterable

from treize.core.cards import UNKNOWN
from treize.core.errors import InvalidDeal
from treize.core.options import Rules
from treize.formats.lines import Line, Lines
from treize.formats.rows import Label, Note, Row, Title, parts_of, row_in, spaced, spread
from treize.formats.table import Table
from treize.formats.terms import misplaced_rules, rules_line
from treize.formats.words import is_rank, words_in

_MOST_ROWS = 128  # room for two decks at a card a line
_RANKS_AND_GAPS = re.compile("(?:10|[2-9ATJQK -])+", re.IGNORECASE)


def table_of(lines: Iterable[Line], rules: Rules, notes: Iterable[Note] = ()) -> Table:
    """Lines that are known to be one deal, with no title among them."""
    table = Table(rules, notes)
    for line, whole in lines:
        for text in (row for part in parts_of(whole) for row in _spaced(part, table)):
            if isinstance(row := row_in(line, text, len(rules.pack)), Title):
                raise row.error
            if row:
                table.add(row)
    return table


def row_ahead(lines: Lines, table: Table) -> Row | Note | Title | None:
    """What the next line says, which stays unread. One of several rows is first taken apart."""
    [(line, text)] = lines.take()
    texts = [row for part in parts_of(text) for row in _spaced(part, table)]
    lines.put_back(*((line, text) for text in texts or [""]))
    return row_in(line, texts[0], len(table.rules.pack)) if texts else None


def _spaced(text: str, table: Table) -> list[str]:
    run, shape = text.rstrip(), table.shape
    if table.rules.needs_suits or shape.keeps_cards:  # where a card that is skipped is missed
        if words_in(text) == [str(n + 1) for n in range(len(shape.field))]:
            return []  # the columns' heading
        if table.rules.needs_suits:
            return [text]
    is_short = len(run.replace("10", "T")) <= len(shape.field)
    if table.is_unspaced and is_short and _RANKS_AND_GAPS.fullmatch(run):
        return [spread(run)]
    is_expected = bool(table.cards) and all(map(is_rank, table.cards))
    rows = spaced(text, is_expected=is_expected, in_columns=shape.has_columns)
    table.is_unspaced |= bool(rows) and ":" not in text
    return rows or [text]


def fill(table: Table, lines: Lines, *, takes_titles: bool, has_rules: bool) -> None:
    """A deal that is short of cards does not borrow them from the next."""
    while not _is_complete(table):
        if (ahead := lines.next_line()) is None or len(table.rows) > _MOST_ROWS:
            return
        if terms := rules_line(*ahead):
            raise misplaced_rules(terms)
        row = row_ahead(lines, table)
        if isinstance(row, Title):
            if takes_titles and table.is_nearly_whole:
                return  # the fault is the short deal's, not the next title's
            raise row.error
        if row and table.cards and _is_of_another_deal(row, table):
            return
        lines.take()
        if row:
            table.add(row)
    _finish(table, lines, takes_titles, has_rules)


def _finish(table: Table, lines: Lines, takes_titles: bool, has_rules: bool) -> None:
    """Lines without cards are the deal's, unless the next deal's cards follow them directly.
    A pipe's sender may be waiting for the answer, so only what it has sent counts."""
    taken: list[Line] = []
    tail: list[Row | Note] = []
    is_parted = False
    while not lines.may_wait and (ahead := lines.next_line()):
        if not ahead[1].strip():
            if tail or table.rows[-1].places or table.rows[-1].label is not Label.STOCK:
                break
            is_parted = bool(lines.take())  # the stock's cards may yet stand under its label
            continue
        if terms := rules_line(*ahead):
            if not (has_rules or is_parted):  # or else the deal would be answered without them
                raise misplaced_rules(terms)
            lines.put_back(*taken)
            return
        try:
            row = (
                row_ahead(lines, table) if ahead[0] == table.rows[-1].line else _said(ahead, table)
            )
        except InvalidDeal as error:
            row = Title(error)
        if isinstance(row, Title):
            if row.error.code == "unknown_structure" and not takes_titles:
                raise row.error  # the deal that it ends is not what it seems
            break
        if isinstance(row, Row) and not taken and _goes_on(row, table):
            table.add(row)
        elif is_parted or (row and _is_of_the_next(row, table, tail)):
            lines.put_back(*taken)
            return
        elif row:
            tail.append(row)
            taken.append(ahead)
        lines.take()
    for part in tail:
        table.add(part)


def _said(ahead: Line, table: Table) -> Row | Note | Title | None:
    """A line's first row. The line stays whole, since it may be of another format."""
    texts = [row for part in parts_of(ahead[1])[:1] for row in _spaced(part, table)]
    return row_in(ahead[0], texts[0], len(table.rules.pack)) if texts else None


def _is_of_the_next(row: Row | Note, table: Table, tail: list[Row | Note]) -> bool:
    is_field = isinstance(row, Row) and bool(row.cards or row.label in (Label.NONE, Label.COLUMN))
    return is_field or table.has(row) or any(row.label is other.label for other in tail)


def _is_complete(table: Table) -> bool:
    shape = table.shape
    has_field = len(table.field) >= shape.lines
    if len(table.cards) >= len(table.rules.pack):  # empty columns may follow the last card
        waste = table.beside.get(Label.WASTE)
        if waste and waste.places[1:] and Label.STOCK not in table.beside:
            return False
        has_colons = any(row.label for row in table.field)
        is_bare = not table.beside and not has_colons
        return (
            has_field or is_bare or (bool(table.field) and not has_colons and not _has_gaps(table))
        )
    if shape.keeps_cards or not {Label.STOCK, Label.WASTE} <= {*table.beside}:
        return False
    return has_field or (bool(table.field) and table.rows[-1].label in table.beside)


def _has_gaps(table: Table) -> bool:
    """Whether the field's last rows may yet come, with nothing but gaps."""
    return not table.shape.has_columns and not all(all(row.places) for row in table.field)


def _goes_on(row: Row, table: Table) -> bool:
    """Where cards may be absent, a row that cannot begin a deal is one more of this one."""
    shape, count = table.shape, len(row.places)
    if row.label not in (Label.NONE, Label.COLUMN):  # labelled lines stand together
        return table.rows[-1].label in table.beside and not table.has(row)
    if not row.cards:
        return len(table.field) < shape.lines
    if len(table.cards) + count > len(table.rules.pack):
        return False
    firsts = (len(shape.field),) if shape.has_columns else (shape.widths[0], shape.widths[-1])
    may_begin = table.rows[-1].label in table.beside and (bool(row.label) or count in firsts)
    is_untouched = len(table.cards) + count == len(table.rules.pack) and not _has_gaps(table)
    return is_untouched or not may_begin


def _is_of_another_deal(row: Row | Note, table: Table) -> bool:
    """It repeats a label, or the deal is nearly whole and has most of its cards already."""
    if isinstance(row, Note) or table.has(row):
        return table.has(row)
    if row.label and not (row.label is Label.COLUMN and len(table.field) >= table.shape.lines):
        return False
    named, absent = Counter(card for card in row.cards if card != UNKNOWN), Counter(table.absent())
    if table.rules.repeats:  # by rank, as the pack's suits may not be settled yet
        named = Counter(card[0] for card in named.elements())
        absent = Counter(c[0] for c in table.rules.pack) - Counter(c[0] for c in table.cards)
    is_long = table.is_nearly_whole or len(row.cards) >= len(table.rules.pack)
    return is_long and 2 * (named - absent).total() > len(row.cards)
