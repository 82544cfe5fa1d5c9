"""Pyramid."""

from typing import TYPE_CHECKING

from treize.core.game import Game
from treize.games.pyramid.rules import PRESETS, SLOTS, PyramidPosition, PyramidRules
from treize.games.spec import (
    Advice,
    FairPlayer,
    GameSpec,
    Optimiser,
    Players,
    Scoring,
    Solver,
    Table,
)

if TYPE_CHECKING:
    from treize.core.block import Layout


class PyramidSpec(GameSpec[PyramidPosition, PyramidRules]):
    name = "pyramid"
    presets = PRESETS
    challenge_presets = ("three-passes", "standard")
    challenge_seat = 0
    position_type = PyramidPosition
    cards_to_clear = SLOTS

    def hides(self, rules: PyramidRules) -> bool:
        return not rules.stock_is_a_bag

    def hides_from_goals(self, rules: PyramidRules) -> bool:
        """A pair made within the stock counts for a goal, and depends on the stock's order."""
        return self.hides(rules) or rules.stock_top

    def fair_player(self, rules: PyramidRules) -> FairPlayer:
        from treize.games.pyramid import fair

        return fair

    def solver(self) -> Solver[PyramidPosition, PyramidRules]:
        from treize.games.pyramid import solver

        return solver

    def advice(self) -> Advice[PyramidPosition]:
        from treize.games.pyramid import advice

        return advice

    def players(self) -> Players[PyramidRules]:
        from treize.games.pyramid import players

        return players

    def optimiser(self) -> Optimiser[PyramidPosition]:
        from treize.games.pyramid import optimiser

        return optimiser

    def scoring(self) -> Scoring[PyramidPosition]:
        from treize.games.pyramid import scoring

        return scoring

    def table(self) -> Table[PyramidPosition, PyramidRules]:
        from treize.games.pyramid import table

        return table

    def text_layout(self) -> "Layout":
        from treize.games.pyramid import text_layout

        return text_layout


class Pyramid(Game, spec=PyramidSpec()):
    """Clear a pyramid of 28 cards by pairs that add up to 13."""
