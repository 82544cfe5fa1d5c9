"""Measures the win rates that a guide quotes: `python -m tools.rates GAME` writes rates.json."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from treize import survey
from treize.core.game import spec_of
from treize.core.registry import game_named

SOURCES = Path(__file__).parents[1] / "src"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("presets", nargs="*", help="all of them, if none is named")
    parser.add_argument("--deals", type=int, default=0, help="to solve with open cards")
    parser.add_argument("--fair", type=int, default=0, help="for the fair player to play")
    parser.add_argument("--time-limit", type=float, help="seconds for each deal that is solved")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    kind = game_named(asked.game)
    path = SOURCES.joinpath(*spec_of(kind).folder.split("."), "guide", "rates.json")
    for preset in asked.presets or kind.presets:
        counts: dict[str, Any] = {}
        if asked.deals:
            solved = survey(kind, asked.deals, preset, time_limit=asked.time_limit, jobs=asked.jobs)
            counts = {name: getattr(solved, name) for name in ("winnable", "unwinnable", "unknown")}
        if asked.fair:
            played = survey(kind, asked.fair, preset, player="fair", jobs=asked.jobs)
            counts["fair"] = {"won": played.won, "lost": played.lost}
        print(preset, counts, flush=True)
        # What was not measured stays as it is.
        rates = json.loads(path.read_bytes()) if path.exists() else {}
        rates.setdefault(preset, {}).update(counts)
        path.write_text(json.dumps(rates, indent=2) + "\n")


if __name__ == "__main__":
    main()
