"""Finds a game's puzzles: `python -m tools.puzzles GAME COUNT`.

It writes into the package, so run it in a checkout. It appends until the table holds COUNT, and
changes no puzzle that exists. Each deal seeds its own dice and every search is bounded by nodes,
so a run that was stopped can be resumed, and finds what an unbroken one would.
"""

import argparse
import json
from collections.abc import Hashable
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from tools.puzzle_finding.players import naive_share, rating_of
from tools.puzzle_finding.study import MOST_POSITIONS, P, Study, Trap, Undecided
from treize.coach.move_codes import code_of, index_of, line_of, packed
from treize.coach.puzzles import Entry, puzzles_path
from treize.coach.tables import VERSION
from treize.core.registry import GAMES

MOST_NAIVE_WINS = 0.5
SAVE_EVERY = 25


def study_of(game: str) -> type[Study[Any]]:
    study: type[Study[Any]] = import_module(f"tools.puzzle_finding.{game}").STUDY
    return study


def puzzle_in(study: Study[P], deal: int, taken: set[Hashable]) -> Entry | None:
    """The deal's most interesting puzzle whose ranks are not `taken`, if it has one."""
    dice, found = Random(deal), []
    with suppress(Undecided):
        for position, moves in study.late_positions(deal, dice):
            trap = Trap(study, position)
            if trap.is_set() and trap.themes and study.ranks(position) not in taken:
                found.append((study.interest(trap), trap, moves))
        found.sort(key=lambda each: -each[0])
        for interest, trap, moves in found:
            if interest > 0 and _is_fit(trap, dice):
                return _entry(trap, deal, moves, rating_of(study, trap.position, dice))
    return None


def _is_fit(trap: Trap[P], dice: Random) -> bool:
    study = trap.study
    is_small = all(study.size(choice.after) < MOST_POSITIONS for choice in trap.loses)
    return is_small and naive_share(study, trap.position, dice) <= MOST_NAIVE_WINS


def _entry(trap: Trap[P], deal: int, moves: list[str], rating: int) -> Entry:
    study, position = trap.study, trap.position
    return Entry(
        deal=deal,
        rating=rating,
        themes=packed(map([*study.themes].index, trap.themes)),
        moves=code_of(study.kind.deal(deal, study.preset).position, moves),
        keeps=packed(sorted(index_of(position, choice.move.word) for choice in trap.keeps)),
        line=code_of(position, trap.line),
    )


def ranks_of(study: Study[Any], entry: Entry) -> Hashable:
    dealt = study.kind.deal(entry.deal, study.preset).position
    return study.ranks(dealt.after_all(line_of(dealt, entry.moves)))


def extend(new_study: type[Study[Any]], wanted: int, path: Path) -> None:
    study = new_study()
    table: dict[str, Any] = {"version": VERSION, "rules": study.preset, "first_count": wanted}
    table |= json.loads(path.read_bytes()) if path.exists() else {"themes": [], "puzzles": []}
    if [*study.themes][: len(table["themes"])] != table["themes"]:
        raise SystemExit(f"the finder's themes must begin with those of {path}")
    table["themes"] = [*study.themes]
    table["first_count"] = min(table["first_count"], wanted)  # lower only if never reached
    entries = [*map(Entry.read, table["puzzles"])]
    taken = {ranks_of(study, entry) for entry in entries}
    for deal in count(entries[-1].deal + 1 if entries else 1):
        if len(entries) >= wanted:
            return
        if entry := puzzle_in(new_study(), deal, taken):
            entries.append(entry)
            taken.add(ranks_of(study, entry))
            if len(entries) % SAVE_EVERY == 0 or len(entries) == wanted:
                table["puzzles"] = [*map(str, entries)]
                path.write_text(json.dumps(table, indent=0) + "\n", "utf-8")
                print(f"{len(entries)} puzzles in {deal} deals", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles")
    games = [name for name in GAMES if find_spec(f"tools.puzzle_finding.{name}")]
    parser.add_argument("game", choices=games)
    parser.add_argument("count", type=int, help="the puzzles that the table is to hold")
    arguments = parser.parse_args()
    extend(study_of(arguments.game), arguments.count, puzzles_path(GAMES[arguments.game]))


if __name__ == "__main__":
    main()
