from treize.core.game import Game
from treize.core.spec import GameSpec
from treize.games.runs.golf.rules import PRESETS, GolfPosition

SPEC = GameSpec(
    "golf",
    GolfPosition,
    PRESETS,
    order=3,
    first_day="0001-01-01",
    first_challenge="0001-01-01",
    challenge_presets=("wrap", "queens"),
    challenge_seat=2,
)


class Golf(Game, spec=SPEC):
    """Clear seven columns onto the waste, one rank up or down at a time."""
