"""fc-solve's solutions. Each board in them, like each that it reads, is our own layout."""

from collections.abc import Iterator
from itertools import islice

from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.deal_rows import Label
from treize.formats.lines import Lines
from treize.formats.outside import Format
from treize.formats.outside.parts import own_layout, said_ahead
from treize.formats.rows import deal_rows_in, label_of

# As it prints a board, with hearts first, where we write the suits in the order of the alphabet.
_FIRST_LINE = "Foundations: H-"
_LABELS = [Label.FOUNDATIONS, Label.CELLS, *[Label.COLUMN] * 8]


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    if not text.startswith(_FIRST_LINE):
        return False
    ahead = said_ahead(lines)
    return all(label_of(next(ahead, "")) is label for label in _LABELS)


def read(lines: Lines, rules: Rules) -> Iterator[Found]:
    said = (line for line in lines if label_of(line[1]) and line[1].lstrip()[0] != "#")
    deal = deal_rows_in(islice(said, len(_LABELS)), rules.pack)
    yield Found(deal.line, deal)


FORMAT = Format(
    "fc-solve",
    "fc-solve's board",
    recognises,
    read,
    own_layout,
    is_output=True,
    is_plain_too=True,
    has_own_marks=False,
)
