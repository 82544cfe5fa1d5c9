from dataclasses import dataclass

from treize.core.game import Game
from treize.core.options import Option
from treize.core.spec import GameSpec
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules


@dataclass(frozen=True)
class KlondikeRules(ColumnRules):
    columns = (1, 2, 3, 4, 5, 6, 7)
    face_down = (0, 1, 2, 3, 4, 5, 6)
    move = "run"
    empty = "king"
    stock = "waste"
    draw: int = 1
    passes: int | None = None
    returns: bool = True

    OPTIONS = (
        Option("draw", "The cards that one draw turns.", (1, 2, 3)),
        Option("passes", "Times through the stock.", (1, 2, 3, None), any_count=True),
        Option("returns", "A card may come back from its foundation."),
    )


PRESETS = {
    "draw-1": KlondikeRules(draw=1),
    "draw-3": KlondikeRules(draw=3),
    "vegas-1": KlondikeRules(draw=1, passes=1),
    "vegas-3": KlondikeRules(draw=3, passes=3),
}
SPEC = GameSpec(
    "klondike",
    ColumnPosition,
    PRESETS,
    order=5,
    first_day="0001-01-01",
    first_challenge="2027-01-01",
    challenge_presets=("draw-1", "draw-3"),
    challenge_seat=2,
    microsoft_presets=(*PRESETS,),
    own_kernels={"draw": (1, 3), "returns": (True,)},
)


class Klondike(Game, spec=SPEC):
    """Build the four foundations from seven columns and a stock."""
