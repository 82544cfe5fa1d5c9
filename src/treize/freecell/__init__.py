"""FreeCell."""

from treize.freecell.deals import numbered_deck
from treize.freecell.rules import PRESETS, FreeCellPosition
from treize.game import Game


class FreeCell(Game):
    """Build the four foundations from eight open columns, with free cells to help."""

    name = "freecell"
    presets = PRESETS
    _position_type = FreeCellPosition
    _numbered_deck = staticmethod(numbered_deck)
