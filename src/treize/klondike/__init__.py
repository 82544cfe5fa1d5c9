"""Klondike."""

from treize.game import Game
from treize.klondike.rules import PRESETS, KlondikePosition


class Klondike(Game):
    """Build the four foundations from seven columns and a stock."""

    name = "klondike"
    presets = PRESETS
    _position_type = KlondikePosition
