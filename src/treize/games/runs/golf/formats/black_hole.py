"""black-hole-solitaire's Golf. Without the markers that its solver prints, it is our own layout."""

from collections.abc import Iterator

from treize.core.errors import InvalidDeal
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.deal_rows import Label, Row
from treize.formats.lines import Lines
from treize.formats.outside import Format
from treize.formats.outside.parts import own_layout
from treize.formats.rows import deal_rows_in

_START, _END = "[START BOARD]", "[END BOARD]"


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    return _is(_START, text)


def _is(marker: str, text: str) -> bool:
    return text.upper().split() == marker.split()


def read(lines: Lines, rules: Rules) -> Iterator[Found]:
    [(line, _)] = lines.take()
    length = next((at for at, text in enumerate(lines.ahead()) if _is(_END, text)), None)
    if length is None:
        raise InvalidDeal("bad_layout", f"{_START} has no {_END}", line=line)
    deal = deal_rows_in(lines.take(length + 1)[:-1], rules.pack)
    if Label.STOCK not in deal.labels:
        deal.add(Row(line, (), Label.STOCK))
    yield Found(line, deal)


FORMAT = Format(
    "black-hole-solitaire",
    "black-hole-solitaire's board",
    recognises,
    read,
    own_layout,
    is_output=True,
    is_plain_too=True,
)
