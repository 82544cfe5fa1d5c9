"""The formats by name, known without loading any reader."""

from typing import TYPE_CHECKING

from treize.core.errors import TreizeError, listed, quoted

if TYPE_CHECKING:
    from treize.formats.deal_rows import Layout

OWN = "treize"

# What a person is told was read.
TITLES = {
    OWN: "plain cards",
    "numbers": "deal numbers",
    "json": "JSON",
    "csv": "a table with a column of decks",
    "solvitaire": "Solvitaire's JSON",
    "klondike-solver": "Klondike-Solver's digits",
    "klondike-solver-diagram": "Klondike-Solver's diagram",
    "klondike-solver-pysol": "Klondike-Solver's PySol diagram",
    "minimalklondike": "MinimalKlondike's diagram",
    "pysolfc": "PySolFC's board",
    "fc-solve": "fc-solve's board",
    "black-hole-solitaire": "black-hole-solitaire's board",
}
_FOR_EVERY_GAME = (OWN, "numbers", "json", "csv")


def formats_of(layout: "Layout") -> tuple[str, ...]:
    return _FOR_EVERY_GAME + layout.FORMATS


def require_format(name: object, game: str, layout: "Layout") -> None:
    if name not in (choices := formats_of(layout)):
        message = f"{game} has no format {quoted(name)}; choose {listed(choices, 'or')}"
        raise TreizeError("unknown_format", message, format=quoted(name), formats=[*choices])
