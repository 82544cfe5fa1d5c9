"""The other programs that write Klondike, or number its deals."""

from treize.core.cards import Deck
from treize.formats.numbers import pysol_deck
from treize.formats.outside import kpat, pysolfc, solvitaire
from treize.games.columns.klondike.formats import klondike_solver, minimal_klondike

# PySolFC deals the face-down cards and then the face-up ones, each row from the right.
_PYSOL_PLACES = [(row, column) for row in range(6) for column in range(6, row, -1)]
_PYSOL_PLACES += [(column, column) for column in range(6, -1, -1)]


def _pysol_deck(number: int) -> Deck:
    deck = pysol_deck(number)
    dealt = sorted(zip(_PYSOL_PLACES, deck, strict=False))
    return (*(card for _, card in dealt), *deck[len(dealt) :])


FORMATS = (
    solvitaire.FORMAT,
    klondike_solver.DIGITS,
    klondike_solver.DIAGRAM,
    klondike_solver.PYSOL_DIAGRAM,
    minimal_klondike.FORMAT,
    pysolfc.FORMAT,
    kpat.format_for({str(draw): {"draw": draw} for draw in (1, 3)}),
)
NUMBERS = {"pysol": _pysol_deck}
