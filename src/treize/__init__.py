"""Pyramid, Golf, FreeCell and Klondike, each with an exact solver."""

from treize.errors import IllegalMove, InvalidDeal, InvalidRules, TreizeError
from treize.freecell import FreeCell
from treize.game import Game
from treize.golf import Golf
from treize.klondike import Klondike
from treize.pyramid import Pyramid
from treize.search.engine import interpret_if_asked
from treize.search.result import Result, Verdict
from treize.solving import solve

__version__ = "1.0.0"

__all__ = [
    "FreeCell",
    "Game",
    "Golf",
    "IllegalMove",
    "InvalidDeal",
    "InvalidRules",
    "Klondike",
    "Pyramid",
    "Result",
    "TreizeError",
    "Verdict",
    "solve",
]

interpret_if_asked()
