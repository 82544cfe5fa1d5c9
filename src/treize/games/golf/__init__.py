"""Golf."""

from typing import TYPE_CHECKING

from treize.core.game import Game
from treize.games.golf.rules import DEALT, PRESETS, GolfPosition, GolfRules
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


class GolfSpec(GameSpec[GolfPosition, GolfRules]):
    name = "golf"
    presets = PRESETS
    challenge_presets = ("wrap", "queens")
    challenge_seat = 2
    position_type = GolfPosition
    cards_to_clear = DEALT

    def solver(self) -> Solver[GolfPosition, GolfRules]:
        from treize.games.golf import solver

        return solver

    def advice(self) -> Advice[GolfPosition]:
        from treize.games.golf import advice

        return advice

    def players(self) -> Players[GolfRules]:
        from treize.games.golf import players

        return players

    def scoring(self) -> Scoring[GolfPosition]:
        from treize.games.golf import scoring

        return scoring

    def optimiser(self) -> Optimiser[GolfPosition]:
        from treize.games.golf import optimiser

        return optimiser

    def fair_player(self, rules: GolfRules) -> FairPlayer:
        from treize.games.golf import fair

        return fair.player(rules)

    def table(self) -> Table[GolfPosition, GolfRules]:
        from treize.games.golf import table

        return table

    def text_layout(self) -> "Layout":
        from treize.games.golf import text_layout

        return text_layout


class Golf(Game, spec=GolfSpec()):
    """Clear seven columns onto the waste, one rank up or down at a time."""
