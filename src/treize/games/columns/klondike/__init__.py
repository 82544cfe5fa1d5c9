from treize.core.game import Game
from treize.core.spec import GameSpec
from treize.games.columns.klondike.rules import PRESETS, KlondikePosition

SPEC = GameSpec(
    "klondike",
    KlondikePosition,
    PRESETS,
    order=5,
    first_day="0001-01-01",
    microsoft_presets=(*PRESETS,),
)


class Klondike(Game, spec=SPEC):
    """Build the four foundations from seven columns and a stock."""
