"""What release 1.0.0 offered, less the breaks in CHANGELOG.md. The library may grow past it."""

import hashlib
import inspect
import re
import subprocess
import sys

import pytest

import treize
from treize.core.registry import GAMES
from treize.service.routes import ROUTES

SIGNATURES = {
    "Game": "(deck, rules=None, **options)",
    "Game.deal": "(number, rules=None, **options)",
    "Game.play": "(self, *moves)",
    "Game.undo": "(self)",
    "Game.restart": "(self)",
    "Game.copy": "(self)",
    "solve": "(game, *, shortest=False, verdict_only=False, time_limit=None, memory_limit=256, "
    "goal=None, target=None)",
    "analyse": "(game, *, line=None, time_limit=None, goal=None, target=None, fair=False)",
    "review": "(game, *, time_limit=None, goal=None, target=None, fair=False)",
    "odds": "(game, *, time_limit=None)",
    "explore": "(game, *, time_limit=None)",
    "difficulty": "(game, *, time_limit=None)",
    "winnable_deal": "(kind, rules=None, *, level=None, start=None, **options)",
    "daily_deal": "(kind, day=None)",
    "read_deals": "(kind, file, rules=None, *, format=None, **options)",
    "read_game": "(kind, text, rules=None, *, format=None, **options)",
    "layout_of": "(game)",
    "survey": "(kind, deals, rules=None, *, first=1, time_limit=None, memory_limit=256, "
    "jobs=None, checkpoint=None, scheduler=None, progress=None, player=None, each=None, **options)",
}
MEMBERS = {
    "Pyramid": "copy deal deck legal_moves moves name number piles play preset presets restart "
    "rules undo won score position view over",
    "Result": "verdict moves shortest limit value optimal reached",
    "Analysis": "verdict hint line proven wanted reason stuck hidden peeks purpose",
    "Review": "verdict losing_move last_winnable better reason steps",
    "Odds": "chance exact move moves",
    "Exploration": "verdict restart moves reveals places",
    "Rating": "verdict level",
    "Survey": "winnable unwinnable unknown seconds deals rate interval",
}
OTHER_NAMES = (
    "TriPeaks Golf FreeCell Klondike View PlayerSurvey Verdict "
    "TreizeError InvalidDeal InvalidRules IllegalMove"
)
PRESETS = {
    "pyramid": {
        "standard": (None, True, False, False),
        "two-passes": (2, True, False, False),
        "three-passes": (3, False, True, False),
        "classic": (1, False, True, False),
    },
    "golf": {"queens": ("queens",), "stop": ("stop",), "wrap": ("wrap",)},
    "freecell": {"standard": (4,)},
    "klondike": {"draw-1": (1,), "draw-3": (3,)},
}
OPTIONS = {
    "pyramid": "passes covering stock_top clear_all",
    "golf": "kings",
    "freecell": "cells",
    "klondike": "draw",
}
GAME = "game rules deal deck layout moves"
GOAL = "goal target"
FIELDS = {
    "position": f"{GAME} {GOAL} gesture",
    "analysis": f"{GAME} {GOAL} line verdict_only fair",
    "review": f"{GAME} {GOAL}",
    "solution": f"{GAME} {GOAL} shortest",
    "odds": GAME,
    "luck": f"{GAME} first count",
    "explore": f"{GAME} fair",
    "challenge": "game date",
    "difficulty": "game rules deal deck",
    "deal": "game rules start level",
    "daily": "game date",
    "read": "game rules text format",
}
DECK_DIGESTS = {
    "pyramid": "ba9075cb6a21945b",
    "golf": "ba9075cb6a21945b",
    "freecell": "e342581a1f2c5d43",
    "klondike": "ba9075cb6a21945b",
}


def test_released_names_stay_public():
    names = {name.split(".")[0] for name in (*SIGNATURES, *MEMBERS, *OTHER_NAMES.split())}
    assert names <= set(treize.__all__)


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures_gain_only_optional_keywords(name):
    owner, _, method = name.partition(".")
    function = getattr(getattr(treize, owner), method) if method else getattr(treize, owner)
    released = re.findall(r"(\w+)(?:=\w+)?[,)]", SIGNATURES[name])
    parameters = inspect.signature(function).parameters.values()
    kept = [p.replace(annotation=p.empty) for p in parameters if p.name in released]
    assert str(inspect.Signature(kept)) == SIGNATURES[name]
    for added in (p for p in parameters if p.name not in released):
        assert added.kind is added.KEYWORD_ONLY and added.default is not added.empty


@pytest.mark.parametrize("name", MEMBERS)
def test_members_stay(name):
    kind = getattr(treize, name)
    assert set(MEMBERS[name].split()) <= {*dir(kind), *inspect.get_annotations(kind)}


@pytest.mark.parametrize("name", PRESETS)
def test_presets_stay_and_so_does_the_default(name):
    presets = GAMES[name].presets
    assert next(iter(presets)) == next(iter(PRESETS[name]))
    for preset, values in PRESETS[name].items():
        options = dict(zip(OPTIONS[name].split(), values, strict=True))
        assert GAMES[name].deal(1, **options).rules == presets[preset]


def test_routes_keep_their_fields():
    for route, fields in FIELDS.items():
        assert ROUTES[route].takes.keys() >= set(fields.split())


@pytest.mark.parametrize("name", DECK_DIGESTS)
def test_deal_numbers_keep_their_cards(name):
    numbers = [*range(1, 1001), 2**31 - 1, 2**31, 2**32, 10**12, 10**15]
    decks = "\n".join(" ".join(GAMES[name].deal(number).deck) for number in numbers)
    assert hashlib.sha256(decks.encode()).hexdigest()[:16] == DECK_DIGESTS[name]


def test_importing_loads_no_web_terminal_or_cluster_library():
    script = "import sys; from treize import *; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = {"fastapi", "starlette", "uvicorn", "jinja2", "typer", "rich", "dask", "distributed"}
    assert heavy.isdisjoint(loaded)
