from dataclasses import dataclass

from treize.core.game import Game
from treize.core.options import Option
from treize.core.spec import GameSpec
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules


@dataclass(frozen=True)
class SpiderRules(ColumnRules):
    decks = 2
    columns = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)
    face_down = (5, 5, 5, 5, 4, 4, 4, 4, 4, 4)
    build = "any"
    move = "suit-run"
    stock = "rows"
    full_rows = True
    home = "runs"
    suits: int = 1

    OPTIONS = (Option("suits", "The suits in the pack.", (1, 2, 4)),)


PRESETS = {
    "one-suit": SpiderRules(suits=1),
    "two-suits": SpiderRules(suits=2),
    "four-suits": SpiderRules(suits=4),
}
SPEC = GameSpec(
    "spider",
    ColumnPosition,
    PRESETS,
    order=6,
    first_day="2027-01-01",
    first_challenge="2027-01-01",
    challenge_presets=("one-suit", "two-suits"),
    challenge_seat=0,
    microsoft_presets=(*PRESETS,),
    plans_ahead=True,
)


class Spider(Game, spec=SPEC):
    """Build eight runs of one suit, from King to Ace, in ten columns."""
