"""Klondike-Solver's PySol diagram: `Talon: waste ==> stock <==`, each from its top card down."""

import re
from collections.abc import Iterator
from itertools import islice

from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.deal_rows import Label
from treize.formats.lines import Line, Lines
from treize.formats.outside import Format
from treize.formats.outside.parts import cards_of, columns_of, said_ahead
from treize.formats.rows import deal_rows_in, label_of
from treize.formats.words import plain

_TALON = re.compile(r"\s*talon:([^<=>]*)==>([^<=>]*)<==([^<=>]*)", re.IGNORECASE)
_COLUMNS = 7


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    if label_of(text) is Label.FOUNDATIONS:
        text = next(islice(said_ahead(lines), 1, None), "")
    return bool(_TALON.fullmatch(plain(text)))


def read(lines: Lines, rules: Rules) -> Iterator[Found]:
    rewritten: list[Line] = []
    columns = 0
    for line, text in lines:
        if talon := _TALON.fullmatch(plain(text)):
            waste = " ".join(reversed(talon[1].split()))
            rewritten += [(line, f"Waste: {waste}"), (line, f"Talon: {talon[2]}")]
            rewritten += [(line, talon[3])] if talon[3].strip() else []
        elif text.strip():
            rewritten.append((line, text))
            columns += label_of(text) is not Label.FOUNDATIONS
        if columns == _COLUMNS or len(rewritten) > 2 * _COLUMNS:
            break
    yield Found(rewritten[0][0], deal_rows_in(rewritten, rules.pack))


def write(game: Game) -> list[str]:
    return [
        "Foundations: H-0 C-0 D-0 S-0",
        " ".join(["Talon: ==>", *reversed(cards_of(game, "stock")), "<=="]),
        *(" ".join([":", *column]) for column in columns_of(game, "<{}>")),
    ]


FORMAT = Format(
    "klondike-solver-pysol",
    "Klondike-Solver's PySol diagram",
    recognises,
    read,
    write,
    is_output=True,
    is_plain_too=True,
)
