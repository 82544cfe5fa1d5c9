"""For tests/js/first-table.test.js: the export's openings, and what the service itself answers."""

import json
import random
import sys
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.own_games import ROOMY, written
from treize.core.game import spec_of
from treize.core.registry import GAMES
from treize.service.routes import answer
from treize.site.export.openings import opening_files, rule_sets
from treize.site.pages.offering import offering_files
from treize.solver.budget import Budget

OWN = (
    ROOMY,
    'name = "twin-aces"\ndecks = 2\naces = true\ncolumns = [4, 0, 3]\nface_down = [2, 0, 1]\n'
    'cells = 3\nfilled = 2\nstock = "waste"\npasses = 3\n',
    'name = "long-runs"\nsuits = 1\nbuild = "any"\nhome = "runs"\ncolumns = [13, 13, 13, 13]\n',
)
EDGES = (7, 32_000, 2**31 - 2, 2**31 - 1, 2**31, 2**32 + 5, 2**33, 10**15 - 1)
DRAWN = ("deck", "rules", "table", "piles", "score", "streak", "passes_left", "playable")


def tables(name, dice):
    kind = GAMES[name]
    for rules in rule_sets(kind):
        numbers = [dice.randrange(1, 10**digits) for digits in (6, 9, 15)]
        starts = [{"deal": n} for n in (*numbers, *EDGES * (rules in kind.presets.values()))]
        for deck in (rules.pack, rules.pack[::-1], dice.sample(rules.pack, len(rules.pack))):
            starts.append({"deck": " ".join(deck)})
        for start in starts:
            request = {"game": name, "rules": rules.as_dict(), "moves": [], **start}
            position = answer("position", request, Budget())
            yield request, {field: position[field] for field in DRAWN}


def days(name, dice):
    spec = spec_of(GAMES[name])
    later = (date(2026, 1, 1) + timedelta(dice.randrange(4000)) for _ in range(20))
    stored = ["2026-01-01", "2028-02-29", "2028-12-31", *map(date.isoformat, later)]
    dailies = [*stored, "0001-01-01", "2023-12-31", "9999-12-31"] if spec.first_day else ()
    for route, dates in ("daily", dailies), ("challenge", stored if spec.challenge_presets else ()):
        for day in dates:
            request = {"game": name, "date": day}
            yield route, request, answer(route, request, Budget())


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        own = [written(Path(folder), text, f"{at}.toml") for at, text in enumerate(OWN)]
        with offering_files(own):
            dice, files = random.Random(1), {}
            for kind in GAMES.values():
                files |= opening_files(kind)
            found = {
                "files": {path: json.loads(content) for path, content in files.items()},
                "tables": [each for name in GAMES for each in tables(name, dice)],
                "days": [each for name in GAMES for each in days(name, dice)],
            }
    json.dump(found, sys.stdout)
