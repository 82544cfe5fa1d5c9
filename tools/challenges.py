"""Stores a game's challenges: `python -m tools.challenges GAME FIRST_YEAR LAST_YEAR`.

It writes into the package, so run it in a checkout. It saves each year as it ends and keeps the
years that exist, so a run that was stopped can be resumed, and no day's challenge changes.
"""

import argparse
import json
from collections.abc import Iterable
from datetime import date
from importlib.resources import files
from pathlib import Path

from treize.coach.challenges import (
    CHALLENGES_FILE,
    DEALS_A_DAY,
    Challenge,
    games_with_searched_challenges,
    searched_challenge,
)
from treize.coach.tables import VERSION
from treize.core.game import Game, spec_of
from treize.core.registry import GAMES
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher


def stored_word(challenge: Challenge) -> str:
    _, colon, rank = challenge.goal.partition(":")
    return f"{challenge.deal % DEALS_A_DAY}{colon}{rank},{challenge.target},{challenge.best}"


def days_of(year: int) -> list[date]:
    ordinals = range(date(year, 1, 1).toordinal(), date(year, 12, 31).toordinal() + 1)
    return [*map(date.fromordinal, ordinals)]


def add_years(kind: type[Game], years: Iterable[int], path: Path) -> None:
    stored = json.loads(path.read_text("utf-8"))["years"] if path.exists() else {}
    for year in years:
        if str(year) in stored:
            continue
        found = (searched_challenge(day, Searcher(kind, Budget())) for day in days_of(year))
        stored[str(year)] = " ".join(map(stored_word, found))
        table = {"version": VERSION, "years": dict(sorted(stored.items()))}
        path.write_text(json.dumps(table, indent=0) + "\n", "utf-8")
        print(year, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.challenges")
    parser.add_argument("game", choices=games_with_searched_challenges())
    parser.add_argument("first_year", type=int)
    parser.add_argument("last_year", type=int)
    arguments = parser.parse_args()
    kind = GAMES[arguments.game]
    path = Path(str(files(spec_of(kind).folder))) / CHALLENGES_FILE
    add_years(kind, range(arguments.first_year, arguments.last_year + 1), path)


if __name__ == "__main__":
    main()
