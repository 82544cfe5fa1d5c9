from treize.core.game import Game
from treize.core.spec import GameSpec
from treize.games.pyramid.rules import PRESETS, PyramidPosition

SPEC = GameSpec(
    "pyramid",
    PyramidPosition,
    PRESETS,
    order=1,
    first_day="0001-01-01",
    first_challenge="0001-01-01",
    challenge_presets=("three-passes", "standard"),
    challenge_seat=0,
    microsoft_presets=("three-passes",),
)


class Pyramid(Game, spec=SPEC):
    """Clear a pyramid of 28 cards by pairs that add up to 13."""
