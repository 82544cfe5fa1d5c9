"""Pyramid."""

from treize.game import Game
from treize.pyramid.rules import PRESETS, PyramidPosition


class Pyramid(Game):
    """Clear a pyramid of 28 cards by pairs that add up to 13."""

    name = "pyramid"
    presets = PRESETS
    _position_type = PyramidPosition
