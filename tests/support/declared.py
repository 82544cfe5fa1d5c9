"""Column games that Treize does not ship, which between them use every key."""

from treize import Game
from treize.core.spec import GameSpec
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules

STAIRS, DOWN = (1, 2, 3, 4, 5, 6, 7), (0, 1, 2, 3, 4, 5, 6)
SPIDER = {
    "decks": 2,
    "columns": (6, 6, 6, 6, 5, 5, 5, 5, 5, 5),
    "face_down": (5, 5, 5, 5, 4, 4, 4, 4, 4, 4),
    "build": "any",
    "move": "suit-run",
    "stock": "rows",
    "full_rows": True,
    "home": "runs",
}
YUKON = {"columns": (1, 6, 7, 8, 9, 10, 11), "face_down": DOWN, "move": "group", "empty": "king"}
RUNS = {"build": "any", "move": "suit-run", "home": "runs"}
KEYS = {
    "spider": SPIDER,
    "two-suits": {**SPIDER, "suits": 2},
    "one-suit": {**SPIDER, "suits": 1},
    "spiderette": {**RUNS, "columns": STAIRS, "face_down": DOWN, "stock": "rows"},
    "simple-simon": {**RUNS, "columns": (8, 8, 8, 7, 6, 5, 4, 3, 2, 1)},
    "scorpion": {
        "columns": (7,) * 7,
        "face_down": (3, 3, 3, 3, 0, 0, 0),
        "build": "suit",
        "move": "group",
        "empty": "king",
        "stock": "rows",
        "home": "runs",
    },
    "yukon": YUKON,
    "russian": {**YUKON, "build": "suit"},
    "forty-thieves": {"decks": 2, "columns": (4,) * 10, "build": "suit", "stock": "waste"},
    "bakers-game": {"columns": (7, 7, 7, 7, 6, 6, 6, 6), "cells": 4, "build": "suit"},
    "eight-off": {"columns": (6,) * 8, "build": "suit", "empty": "king", "cells": 8, "filled": 4},
    "seahaven": {"columns": (5,) * 10, "build": "suit", "empty": "king", "cells": 4, "filled": 2},
    "beleaguered-castle": {"columns": (6,) * 8, "build": "any", "aces": True},
    "dozen": {"columns": (4,) * 13, "build": "any", "empty": "none"},
    "long-columns": {"decks": 2, "columns": (13,) * 8, "cells": 6},
    "spare-column": {
        "decks": 2,
        "suits": 1,
        "columns": (8,) * 12 + (0,),
        "build": "any",
        "aces": True,
    },
    "returning": {
        "decks": 2,
        "suits": 2,
        "columns": STAIRS,
        "face_down": DOWN,
        "move": "run",
        "stock": "waste",
        "draw": 3,
        "passes": 2,
        "returns": True,
    },
    "a-bit-of-everything": {
        "decks": 2,
        "suits": 2,
        "columns": (3,) * 13,
        "face_down": (1,) * 13,
        "move": "run",
        "empty": "none",
        "cells": 3,
        "filled": 2,
        "stock": "waste",
        "draw": 3,
        "passes": 2,
        "aces": True,
        "returns": True,
    },
}


def declared(name, **keys):
    rules = type("Rules", (ColumnRules,), keys)()
    return type(
        name,
        (Game,),
        {"__module__": __name__},
        spec=GameSpec(name, ColumnPosition, {"standard": rules}),
    )


DECLARED = {name: declared(name, **keys) for name, keys in KEYS.items()}
