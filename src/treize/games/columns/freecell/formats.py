"""The other programs that write FreeCell, or number its deals."""

from collections.abc import Iterator
from itertools import islice

from treize.core.deals import microsoft_deck
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.lines import Lines
from treize.formats.numbers import pysol_deck
from treize.formats.outside import Format, kpat, pysolfc, said_ahead, solvitaire
from treize.formats.rows import Label, label_of
from treize.formats.writing import layout_lines

# Each board in fc-solve's solutions is our own layout, but with hearts first.
_FIRST_LINE = "Foundations: H-"
_LABELS = [Label.FOUNDATIONS, Label.CELLS, *[Label.COLUMN] * 8]


def _recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    ahead = said_ahead(lines)
    return text.startswith(_FIRST_LINE) and all(label_of(next(ahead, "")) is x for x in _LABELS)


def _read(lines: Lines, rules: Rules, app: str) -> Iterator[Found]:
    said = (line for line in lines if label_of(line[1]) and line[1].lstrip()[0] != "#")
    board = [*islice(said, len(_LABELS))]
    yield Found(board[0][0], board)


_FC_SOLVE = Format(
    "fc-solve",
    "fc-solve's board",
    _recognises,
    _read,
    layout_lines,
    is_output=True,
    is_plain_too=True,
    has_own_marks=False,
)

FORMATS = (solvitaire.FORMAT, pysolfc.FORMAT, _FC_SOLVE, kpat.format_for({"": {}}))
NUMBERS = {"ms": microsoft_deck, "pro": microsoft_deck, "pysol": pysol_deck}
