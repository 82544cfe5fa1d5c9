"""Column games that between them use every key, declared outside the package."""

from dataclasses import dataclass

from treize.core.game import Game
from treize.core.options import Option
from treize.core.spec import GameSpec
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules


def game_with(name, presets):
    return type(
        name, (Game,), {"__module__": __name__}, spec=GameSpec(name, ColumnPosition, presets)
    )


def declared(name, **keys):
    return game_with(name, {"standard": type("Rules", (ColumnRules,), keys)()})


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


_SEVEN = {"columns": (1, 2, 3, 4, 5, 6, 7), "face_down": (0, 1, 2, 3, 4, 5, 6)}
_SUIT_RUNS = {"build": "any", "move": "suit-run", "home": "runs"}
_YUKON = _SEVEN | {"columns": (1, 6, 7, 8, 9, 10, 11), "move": "group", "empty": "king"}
_SUITS = {"one-suit": 1, "two-suits": 2, "four-suits": 4}

Spider = game_with("spider", {name: SpiderRules(suits=n) for name, n in _SUITS.items()})
Yukon = declared("yukon", **_YUKON)
FortyThieves = declared("forty-thieves", decks=2, columns=(4,) * 10, build="suit", stock="waste")
EightOff = declared("eight-off", columns=(6,) * 8, build="suit", empty="king", cells=8, filled=4)
Castle = declared("beleaguered-castle", columns=(6,) * 8, build="any", aces=True)
Dozen = declared("dozen", columns=(4,) * 13, build="any", empty="none")
Returning = declared(
    "returning",
    decks=2,
    suits=2,
    move="run",
    stock="waste",
    draw=3,
    passes=2,
    returns=True,
    **_SEVEN,
)
DECLARED = [
    Spider,
    Yukon,
    FortyThieves,
    EightOff,
    Castle,
    Dozen,
    Returning,
    declared("spiderette", stock="rows", **_SEVEN, **_SUIT_RUNS),
    declared("simple-simon", columns=(8, 8, 8, 7, 6, 5, 4, 3, 2, 1), **_SUIT_RUNS),
    declared(
        "scorpion",
        columns=(7,) * 7,
        face_down=(3, 3, 3, 3, 0, 0, 0),
        build="suit",
        move="group",
        empty="king",
        stock="rows",
        home="runs",
    ),
    declared("russian", build="suit", **_YUKON),
    declared("bakers-game", columns=(7, 7, 7, 7, 6, 6, 6, 6), build="suit", cells=4),
    declared("seahaven", columns=(5,) * 10, build="suit", empty="king", cells=4, filled=2),
    declared("long-columns", decks=2, columns=(13,) * 8, cells=6),
    declared("spare-column", decks=2, suits=1, columns=(8,) * 12 + (0,), build="any", aces=True),
]
