"""Tries an installed Treize with compiled kernels, on any system, with no other package.

cibuildwheel runs it on each wheel, and tests/installed.py on that of `make dist`.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import Request, urlopen

from tests.support.serving import Server
from treize import Pyramid, puzzle, solve, survey
from treize.coach.puzzles import has_puzzles
from treize.core.registry import GAMES
from treize.solver.kernel_imports import is_compiled


def check_the_solvers():
    """Another compiler must prove what the stored puzzles say."""
    for kind in filter(has_puzzles, GAMES.values()):
        for stored in (puzzle(kind, number) for number in range(1, 11)):
            for move in (*stored.keeps, *stored.loses):
                game = kind.deal(stored.deal, stored.rules)
                game.play(*stored.moves, move)
                expected = "winnable" if move in stored.keeps else "unwinnable"
                assert solve(game).verdict == expected, (kind.name, stored.number, move)


def check_the_workers():
    with tempfile.TemporaryDirectory() as folder:
        totals = survey(Pyramid, 100_000, jobs=2, checkpoint=Path(folder, "checkpoint.json"))
    assert totals.winnable == 83_104


def check_the_command():
    command = [sys.executable, "-m", "treize", "solve", "freecell", "--deal", "1", "--json"]
    assert json.loads(subprocess.check_output(command))["verdict"] == "winnable"


def check_the_server():
    with Server() as server:
        for game in GAMES:
            urlopen(f"{server.url}/{game}").close()
        body, headers = b'{"game": "pyramid", "deal": 1}', {"content-type": "application/json"}
        with urlopen(Request(f"{server.url}/api/v1/analysis", body, headers)) as answer:
            assert json.load(answer)["verdict"] == "winnable"


if __name__ == "__main__":
    assert is_compiled()
    check_the_solvers()
    check_the_workers()
    check_the_command()
    check_the_server()
