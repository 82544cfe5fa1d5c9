from treize.core.game import Game
from treize.core.spec import GameSpec
from treize.games.columns.freecell.rules import PRESETS, FreeCellPosition

SPEC = GameSpec(
    "freecell",
    FreeCellPosition,
    PRESETS,
    order=4,
    first_day="0001-01-01",
    microsoft_presets=("standard",),
)


class FreeCell(Game, spec=SPEC):
    """Build the four foundations from eight open columns, with free cells to help."""
