"""Pyramid, Golf, FreeCell and Klondike, each with an exact solver. See docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from treize.errors import IllegalMove, InvalidDeal, InvalidRules, TreizeError
from treize.formats import read_deals
from treize.freecell import FreeCell
from treize.game import Game
from treize.golf import Golf
from treize.klondike import Klondike
from treize.pyramid import Pyramid
from treize.search.engine import interpret_if_asked
from treize.search.result import Result, Verdict
from treize.solving import solve
from treize.surveys import Survey, survey

__version__ = "1.0.0"

__all__ = [
    "Analysis",
    "FreeCell",
    "Game",
    "Golf",
    "IllegalMove",
    "InvalidDeal",
    "InvalidRules",
    "Klondike",
    "Pyramid",
    "Rating",
    "Result",
    "Review",
    "Survey",
    "TreizeError",
    "Verdict",
    "analyse",
    "daily_deal",
    "difficulty",
    "read_deals",
    "review",
    "solve",
    "survey",
    "winnable_deal",
]

interpret_if_asked()

if TYPE_CHECKING:
    from treize.coach.dealing import Rating
    from treize.coach.hints import Analysis
    from treize.coach.library import analyse, daily_deal, difficulty, review, winnable_deal
    from treize.coach.reviewing import Review
else:

    def __getattr__(name: str) -> object:
        """The coach loads on first use, so that the command line starts fast."""
        if name not in __all__:
            raise AttributeError(f"module 'treize' has no attribute {name!r}")
        return getattr(import_module("treize.coach.library"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
