"""TriPeaks."""

from typing import TYPE_CHECKING

from treize.core.game import Game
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
from treize.games.tripeaks.rules import PLACES, PRESETS, TriPeaksPosition, TriPeaksRules

if TYPE_CHECKING:
    from treize.core.block import Layout


class TriPeaksSpec(GameSpec[TriPeaksPosition, TriPeaksRules]):
    name = "tripeaks"
    presets = PRESETS
    challenge_presets = ("standard", "open")
    challenge_seat = 1
    position_type = TriPeaksPosition
    cards_to_clear = PLACES

    def solver(self) -> Solver[TriPeaksPosition, TriPeaksRules]:
        from treize.games.tripeaks import solver

        return solver

    def advice(self) -> Advice[TriPeaksPosition]:
        from treize.games.tripeaks import advice

        return advice

    def players(self) -> Players[TriPeaksRules]:
        from treize.games.tripeaks import players

        return players

    def scoring(self) -> Scoring[TriPeaksPosition]:
        from treize.games.tripeaks import scoring

        return scoring

    def optimiser(self) -> Optimiser[TriPeaksPosition]:
        from treize.games.tripeaks import optimiser

        return optimiser

    def fair_player(self, rules: TriPeaksRules) -> FairPlayer:
        from treize.games.tripeaks import fair

        return fair.player(rules)

    def table(self) -> Table[TriPeaksPosition, TriPeaksRules]:
        from treize.games.tripeaks import table

        return table

    def text_layout(self) -> "Layout":
        from treize.games.tripeaks import text_layout

        return text_layout


class TriPeaks(Game, spec=TriPeaksSpec()):
    """Clear three peaks onto the waste, one rank up or down at a time."""
