"""MinimalKlondike's diagram: the table as it lies, three characters a card, `+` for face up."""

import re
from collections.abc import Iterator
from itertools import takewhile, zip_longest

from treize.core.cards import Card
from treize.core.errors import InvalidDeal
from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.lines import Line, Lines
from treize.formats.outside import Format, piles_of
from treize.formats.words import card_or_rank

_TOP_LETTERS = "  A        B  C  D  E"
_COLUMN_LETTERS = "  F  G  H  I  J  K  L"
_COLUMNS = 7
_DEALT_WIDTHS = [*range(_COLUMNS, 0, -1)]
_CARD = re.compile(r"(\+?)([^\s+]+)")


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    return text.split() == _TOP_LETTERS.split()


def read(lines: Lines, rules: Rules, app: str) -> Iterator[Found]:
    [(first, _)] = lines.take()
    tops = _rows(lines)
    letters = next((text for _, text in lines if text.strip()), "")
    if letters.split() != _COLUMN_LETTERS.split():
        message = "the diagram lacks its line of letters from F to L"
        raise InvalidDeal("bad_layout", message, line=first)
    # Where it was pasted with its spaces, the letters show where each pile lies.
    margin = letters.find(_COLUMN_LETTERS)
    rows = _rows(lines)
    is_fresh = not tops and [len(_CARD.findall(text)) for _, text in rows] == _DEALT_WIDTHS
    if margin < 0 and not is_fresh:
        message = "the diagram has lost the spaces that tell its piles apart; copy it again"
        raise InvalidDeal("bad_layout", message, line=first)
    if not next(lines.ahead(), "-").strip():
        lines.take()
    piles = [*_lanes(_rows(lines), -1)]
    top = [*_lanes(tops, margin)]
    stock = [card for _, card, is_up in piles if not is_up]
    waste = [card for lane, card, _ in top if lane == 0] + [card for _, card, up in piles if up]
    homes = [card for lane, card, _ in top if lane]
    layout = [["Talon:", *stock], ["Waste:", *waste[::-1]], ["Foundations:", *homes]]
    layout += [[":"] for _ in range(_COLUMNS)]
    for lane, card, is_up in _lanes(rows, margin):
        layout[lane - _COLUMNS].append(card if is_up else f"<{card}>")
    yield Found(first, [(first, " ".join(words)) for words in layout])


def _rows(lines: Lines) -> list[Line]:
    count = sum(1 for _ in takewhile(_is_row, lines.ahead()))
    return lines.take(count)


def _is_row(text: str) -> bool:
    """Mostly cards, so that a slip among them is named rather than taken for the diagram's end."""
    words = [word for _, word in _CARD.findall(text)]
    cards = sum(len(card_or_rank(word) or "") > 1 for word in words)
    return cards <= _COLUMNS and 2 * cards >= len(words) > 0


def _lanes(rows: list[Line], margin: int) -> Iterator[tuple[int, Card, bool]]:
    """Each card with its column, and whether it is face up. Without a margin, rows end at right."""
    for line, text in rows:
        cards = [*_CARD.finditer(text)]
        for at, found in enumerate(cards, _COLUMNS - len(cards)):
            lane, offset = (at, 1) if margin < 0 else divmod(found.start(2) - margin, 3)
            if offset != 1 or not 0 <= lane < _COLUMNS:
                message = f"{found[2]} does not lie under the letter of a pile"
                raise InvalidDeal("bad_layout", message, line=line)
            yield lane, found[2], bool(found[1])


def write(game: Game) -> list[str]:
    rows = zip_longest(*piles_of(game, "column", " {}", "+{}"), fillvalue="   ")
    stock = piles_of(game, "stock", " {}")[0][::-1]
    stock_rows = ("".join(stock[at : at + _COLUMNS]) for at in range(0, len(stock), _COLUMNS))
    return [_TOP_LETTERS, "", _COLUMN_LETTERS, *map("".join, rows), "", *stock_rows]


FORMAT = Format(
    "minimalklondike", "MinimalKlondike's diagram", recognises, read, write, is_output=True
)
