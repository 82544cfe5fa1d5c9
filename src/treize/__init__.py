"""Pyramid, TriPeaks, Golf, FreeCell and Klondike, with exact solvers. See docs/library.md."""

from typing import TYPE_CHECKING

from treize.core.errors import IllegalMove, InvalidDeal, InvalidRules, TreizeError
from treize.core.game import Game
from treize.core.view import View
from treize.formats import layout_of, read_deals, read_game
from treize.games.freecell import FreeCell
from treize.games.golf import Golf
from treize.games.klondike import Klondike
from treize.games.pyramid import Pyramid
from treize.games.tripeaks import TriPeaks
from treize.solver.kernel_imports import interpret_if_asked
from treize.solver.library import solve
from treize.solver.result import Result, Verdict
from treize.surveys import PlayerSurvey, Survey, survey

__version__ = "2.0.0"

__all__ = [
    "Analysis",
    "Exploration",
    "FreeCell",
    "Game",
    "Golf",
    "IllegalMove",
    "InvalidDeal",
    "InvalidRules",
    "Klondike",
    "Odds",
    "PlayerSurvey",
    "Pyramid",
    "Rating",
    "Result",
    "Review",
    "Survey",
    "TreizeError",
    "TriPeaks",
    "Verdict",
    "View",
    "analyse",
    "daily_deal",
    "difficulty",
    "explore",
    "layout_of",
    "odds",
    "read_deals",
    "read_game",
    "review",
    "solve",
    "survey",
    "winnable_deal",
]

interpret_if_asked()

if TYPE_CHECKING:
    from treize.coach.dealing import Rating
    from treize.coach.exploring import Exploration
    from treize.coach.hints import Analysis
    from treize.coach.library import (
        analyse,
        daily_deal,
        difficulty,
        explore,
        odds,
        review,
        winnable_deal,
    )
    from treize.coach.odds import Odds
    from treize.coach.reviewing import Review
else:

    def __getattr__(name: str) -> object:
        """The coach loads on first use, so that the command line starts fast."""
        if name not in __all__:
            raise AttributeError(f"module 'treize' has no attribute {name!r}")
        from treize.coach import library

        return getattr(library, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
