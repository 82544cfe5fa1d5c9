"""The other programs that write Golf, in the order of asking."""

from treize.formats.outside import solvitaire
from treize.games.runs.golf.formats import black_hole, pysolfc

FORMATS = (solvitaire.FORMAT, black_hole.FORMAT, pysolfc.FORMAT)
