"""What benchmarks share.

A module of this folder is a benchmark if it has `rows()`, which yields a Row for each line of the
table. `PEERS`, if it has that, says what its environment variables hold:

    PEERS = {"GOLF_PEER": "a command that reads decks and prints verdicts"}

    def rows():
        ours = treize("survey", "golf", "--deals", 10_000, "--jobs", 1)
        command = peer("GOLF_PEER")
        theirs = command and run(*command, input=decks("golf", 20))
        yield speed_row("Golf", ours.cpu / 10_000, theirs and theirs.cpu / 20, at_least=50)
"""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from treize.core.registry import game_named

STOPWATCH = Path(__file__).with_name("_stopwatch.py")


class Row(NamedTuple):
    work: str
    ours: str
    theirs: str = ""
    ratio: str = ""
    target: str = ""
    met: bool | None = None  # None without a target, or without the peer


class Run(NamedTuple):
    """A whole process, with the processes that it waited for."""

    wall: float  # seconds
    cpu: float  # seconds, user and system
    megabytes: float  # the largest peak of resident memory
    output: str


def run(*command: object, input: str = "", keep_output: bool = True) -> Run:
    """Run a command to its end; a failure ends the benchmark."""
    words = [str(word) for word in command]
    with tempfile.TemporaryDirectory() as folder:
        stdin, stdout, figures = (Path(folder, name) for name in ("in", "out", "figures"))
        stdin.write_text(input)
        with stdin.open() as source, stdout.open("w") as sink:
            status = subprocess.call(
                [sys.executable, "-I", "-S", STOPWATCH, figures, *words],
                stdin=source,
                stdout=sink if keep_output else subprocess.DEVNULL,
            )
        if status:
            raise subprocess.CalledProcessError(status, words)
        wall, cpu, megabytes = map(float, figures.read_text().split())
        return Run(wall, cpu, megabytes, stdout.read_text())


def treize(*arguments: object, input: str = "", keep_output: bool = True) -> Run:
    return run(sys.executable, "-m", "treize", *arguments, input=input, keep_output=keep_output)


def peer(variable: str) -> list[str] | None:
    """The command in an environment variable, if it is set."""
    return shlex.split(os.environ.get(variable, "")) or None


def decks(game: str, count: int, first: int = 1) -> str:
    """Numbered deals, one a line."""
    deal = game_named(game).deal
    return "".join(" ".join(deal(first + n).deck or ()) + "\n" for n in range(count))


def duration(seconds: float) -> str:
    for unit, size in (("µs", 1e-6), ("ms", 1e-3)):
        if seconds < 999.5 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds:.3g} s"


def times(ratio: float) -> str:
    return f"{ratio:,.0f}×" if ratio >= 100 else f"{ratio:.3g}×"


def speed_row(work: str, ours: float, theirs: float | None, at_least: float | None = None) -> Row:
    """Seconds for the same work, and how many times faster Treize is."""
    target = "" if at_least is None else f"≥ {times(at_least)}"
    if not theirs:
        return Row(work, duration(ours), "no peer", "", target)
    met = None if at_least is None else theirs / ours >= at_least
    return Row(work, duration(ours), duration(theirs), times(theirs / ours), target, met)
