from dataclasses import dataclass

from treize.core.cards import Deck
from treize.core.deals import MICROSOFT_DEALS_END, microsoft_deck, shuffled_deck
from treize.core.game import Game
from treize.core.options import Option
from treize.core.spec import GameSpec
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import MOST_CELLS, ColumnRules


@dataclass(frozen=True)
class FreeCellRules(ColumnRules):
    columns = (7, 7, 7, 7, 6, 6, 6, 6)
    cells: int = 4

    OPTIONS = (Option("cells", "The number of free cells.", (*range(MOST_CELLS + 1),)),)

    def numbered_deck(self, number: int) -> Deck:
        """Microsoft's, wherever Microsoft has the number."""
        return microsoft_deck(number) if number < MICROSOFT_DEALS_END else shuffled_deck(number)


SPEC = GameSpec(
    "freecell",
    ColumnPosition,
    {"standard": FreeCellRules()},
    order=4,
    first_day="0001-01-01",
    first_challenge="2027-01-01",
    challenge_presets=("standard",),
    challenge_seat=1,
    microsoft_presets=("standard",),
    microsoft_plays_home=True,
    own_kernels={"cells": (0, 1, 2, 3, 4)},
)


class FreeCell(Game, spec=SPEC):
    """Build the four foundations from eight open columns, with free cells to help."""
