from treize.core.game import Game
from treize.core.spec import GameSpec
from treize.games.runs.tripeaks.rules import PRESETS, TriPeaksPosition

SPEC = GameSpec(
    "tripeaks",
    TriPeaksPosition,
    PRESETS,
    order=2,
    first_day="0001-01-01",
    first_challenge="0001-01-01",
    challenge_presets=("standard", "open"),
    challenge_seat=1,
    microsoft_presets=("standard",),
)


class TriPeaks(Game, spec=SPEC):
    """Clear three peaks onto the waste, one rank up or down at a time."""
