"""The committed tables of winnable deals and their levels, in each game's folder.

A table's `deals` is a string that walks through the deal numbers from `first`. A letter is a
winnable deal of that level (x is expert), and a number skips that many other deals.
"""

import json
import re
from functools import cache, cached_property
from pkgutil import get_data
from typing import Any

from treize.coach.levels import Floors, Level
from treize.core.game import Game, rules_for, spec_of
from treize.core.options import Rules
from treize.core.registry import GAMES

VERSION = 1
LEVELS_FILE = "levels.json"  # a table for each rule set that the options' choices make
DAILY_FILE = "daily.json"  # one table, frozen
SMALLEST_POOL = 10  # with fewer deals of a level, a player would meet the same ones at once

_LEVEL_OF = dict(zip("emhx", Level, strict=True))
_LETTER_OF = {level: letter for letter, level in _LEVEL_OF.items()}


class Table:
    def __init__(self, kind: type[Game], stored: dict[str, Any]) -> None:
        self.rules = rules_for(kind, stored["rules"])
        self.floors = Floors(*stored["floors"])
        self._stored = stored

    @cached_property
    def levels(self) -> dict[int, Level]:
        """By deal number."""
        number, levels = self._stored["first"] - 1, {}
        for skipped, letter in re.findall(r"(\d*)(\D)", self._stored["deals"]):
            number += int(skipped or 0) + 1
            levels[number] = _LEVEL_OF[letter]
        return levels

    @cached_property
    def _pools(self) -> dict[Level | None, list[int]]:
        pools: dict[Level | None, list[int]] = {None: [*self.levels]}
        for number, level in self.levels.items():
            pools.setdefault(level, []).append(number)
        return pools

    def pick(self, index: int, level: Level | None = None) -> tuple[int, Level]:
        """A deal of this level, or of the nearest that the table has. Indices wrap around."""
        pool = self._pools[level and self._nearest(level)]
        number = pool[index % len(pool)]
        return number, self.levels[number]

    def _nearest(self, wanted: Level) -> Level:
        sizes = {level: len(pool) for level, pool in self._pools.items() if level}
        return min(sizes, key=lambda level: (sizes[level] < SMALLEST_POOL, level.distance(wanted)))


def stored_table(rules: Rules, floors: Floors, levels: dict[int, Level]) -> dict[str, Any]:
    first = min(levels)
    steps = zip([first - 1, *levels], levels.items(), strict=False)
    deals = "".join(f"{n - last - 1 or ''}{_LETTER_OF[level]}" for last, (n, level) in steps)
    return {"rules": rules.as_dict(), "floors": floors, "first": first, "deals": deals}


def tables_of(kind: type[Game], file: str) -> dict[Rules, Table]:
    return _tables(spec_of(kind).name, file)


@cache
def _tables(game: str, file: str) -> dict[Rules, Table]:
    kind = GAMES[game]
    text = get_data(spec_of(kind).folder, file) or b""
    tables = (Table(kind, stored) for stored in json.loads(text)["tables"])
    return {table.rules: table for table in tables}
