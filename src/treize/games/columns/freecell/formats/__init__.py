"""The other programs that write FreeCell, in the order of asking."""

from treize.formats.outside import pysolfc, solvitaire
from treize.games.columns.freecell.formats import fc_solve

FORMATS = (solvitaire.FORMAT, pysolfc.FORMAT, fc_solve.FORMAT)
