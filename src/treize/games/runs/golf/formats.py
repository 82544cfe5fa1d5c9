"""The other programs that write Golf, or number its deals."""

from collections.abc import Iterator

from treize.core.errors import InvalidDeal
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.lines import Lines
from treize.formats.numbers import pysol_deck
from treize.formats.outside import Format, kpat, pysolfc, solvitaire
from treize.formats.rows import Label, label_of
from treize.formats.writing import layout_lines

# Between these markers, black-hole-solitaire prints our own layout.
_START, _END = "[START BOARD]", "[END BOARD]"


def _is(marker: str, text: str) -> bool:
    return text.upper().split() == marker.split()


def _read(lines: Lines, rules: Rules, app: str) -> Iterator[Found]:
    [(line, _)] = lines.take()
    length = next((at for at, text in enumerate(lines.ahead()) if _is(_END, text)), None)
    if length is None:
        raise InvalidDeal("bad_layout", f"{_START} has no {_END}", line=line)
    board = lines.take(length + 1)[:-1]
    has_stock = any(label_of(text) is Label.STOCK for _, text in board)
    yield Found(line, board if has_stock else [*board, (line, f"{Label.STOCK}:")])


_BLACK_HOLE = Format(
    "black-hole-solitaire",
    "black-hole-solitaire's board",
    lambda text, *_: _is(_START, text),
    _read,
    layout_lines,
    is_output=True,
    is_plain_too=True,
)

FORMATS = (
    solvitaire.FORMAT,
    _BLACK_HOLE,
    pysolfc.FORMAT,
    kpat.format_for({"": {"kings": "queens"}}),
)
NUMBERS = {"pysol": pysol_deck}
