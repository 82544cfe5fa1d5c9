"""A module for each format that has a structure of its own. docs/deal-files.md shows them."""

from collections.abc import Iterator
from typing import Protocol

from treize.core.game import Game
from treize.formats.deal import Found
from treize.formats.deal_rows import Layout
from treize.formats.lines import Lines
from treize.formats.outside import (
    black_hole,
    deal_numbers,
    fc_solve,
    json_decks,
    klondike_solver,
    klondike_solver_diagram,
    klondike_solver_pysol,
    minimal_klondike,
    pysolfc,
    solvitaire,
    spreadsheet,
)


class Format(Protocol):
    NAME: str
    IS_OUTPUT: bool  # a solver prints it among sentences, which are skipped
    IS_PLAIN_TOO: bool  # some of its texts are plain layouts, which it leaves to that reader

    def recognises(self, text: str, lines: Lines, layout: Layout, forced: bool) -> bool:
        """Whether a deal of this format begins at `text`, the next line. It takes no line."""

    def read(self, lines: Lines, layout: Layout) -> Iterator[Found]:
        """Takes the lines that it has recognised, and no others."""

    def write(self, game: Game) -> list[str]:
        """A numbered deal, before its first move."""


_IN_ORDER_OF_ASKING: tuple[Format, ...] = (
    solvitaire,
    json_decks,
    klondike_solver,
    klondike_solver_diagram,
    klondike_solver_pysol,
    minimal_klondike,
    black_hole,
    pysolfc,
    fc_solve,
    deal_numbers,
    spreadsheet,
)
FORMATS = {format.NAME: format for format in _IN_ORDER_OF_ASKING}
