"""The other programs that write Klondike, in the order of asking."""

from treize.formats.outside import pysolfc, solvitaire
from treize.games.columns.klondike.formats import (
    klondike_solver,
    klondike_solver_diagram,
    klondike_solver_pysol,
    minimal_klondike,
)

FORMATS = (
    solvitaire.FORMAT,
    klondike_solver.FORMAT,
    klondike_solver_diagram.FORMAT,
    klondike_solver_pysol.FORMAT,
    minimal_klondike.FORMAT,
    pysolfc.FORMAT,
)
