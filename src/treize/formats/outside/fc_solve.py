"""fc-solve's solutions. Each board in them, like each that it reads, is our own layout."""

from collections.abc import Iterator
from itertools import islice

from treize.core.game import Game
from treize.formats.deal import Found
from treize.formats.deal_rows import Label, Layout, text_layout_of
from treize.formats.lines import Lines
from treize.formats.outside.parts import said_ahead
from treize.formats.rows import deal_rows_in, label_of

NAME = "fc-solve"
IS_OUTPUT = True
IS_PLAIN_TOO = True

# As it prints a board, with hearts first, where we write the suits in the order of the alphabet.
_FIRST_LINE = "Foundations: H-"
_LABELS = [Label.FOUNDATIONS, Label.CELLS, *[Label.COLUMN] * 8]


def recognises(text: str, lines: Lines, layout: Layout, forced: bool) -> bool:
    if not text.startswith(_FIRST_LINE) or NAME not in layout.FORMATS:
        return False
    ahead = said_ahead(lines)
    return all(label_of(next(ahead, "")) is label for label in _LABELS)


def read(lines: Lines, layout: Layout) -> Iterator[Found]:
    said = (line for line in lines if label_of(line[1]) and line[1].lstrip()[0] != "#")
    deal = deal_rows_in(islice(said, len(_LABELS)))
    yield Found(deal.line, deal)


def write(game: Game) -> list[str]:
    return text_layout_of(game).write(game.position)
