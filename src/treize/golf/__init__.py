"""Golf."""

from treize.game import Game
from treize.golf.rules import PRESETS, GolfPosition


class Golf(Game):
    """Clear seven columns onto the waste, one rank up or down at a time."""

    name = "golf"
    presets = PRESETS
    _position_type = GolfPosition
