"""Start-up, two cores against one, memory while streaming, and a survey's rows. No peers."""

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from unittest.mock import patch

from benchmarks.harness import Row, decks, duration, run, times, treize
from treize.parallel.workers import usable_cores

STARTS = 21


def rows() -> Iterator[Row]:
    # An installed package has its bytecode cached, whatever this environment says.
    with tempfile.TemporaryDirectory() as cache, patch.dict(os.environ, PYTHONPYCACHEPREFIX=cache):
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        yield _start_up()
        yield _two_cores("survey", "pyramid", "--deals", 30_000_000)
        yield _two_cores("solve", "pyramid", "--deal", "1-100000", "--json")
        yield _streaming()
        yield _rows_of_a_survey()


def _start_up() -> Row:
    pairs = [
        (treize("solve", "pyramid", "--deal", 1).wall, run(sys.executable, "-c", "pass").wall)
        for _ in range(STARTS)
    ]
    ours, bare = map(median, zip(*pairs, strict=True))
    work = "solve pyramid --deal 1, against python -c pass"
    return Row(work, duration(ours), duration(bare), times(ours / bare), "≤ 8×", ours <= 8 * bare)


def _two_cores(*command: object) -> Row:
    work = f"{command[0]} {command[1]}, two cores against one"
    if usable_cores() < 2:
        return Row(work, "one core only")
    one, two = (treize(*command, "--jobs", jobs, keep_output=False).wall for jobs in (1, 2))
    return Row(work, duration(two), duration(one), times(one / two), "≥ 1.8×", one >= 1.8 * two)


def _rows_of_a_survey() -> Row:
    """Pyramid has the quickest verdicts, so its rows weigh most."""
    command = "survey", "pyramid", "--deals", 3_000_000, "--jobs", 1
    with tempfile.TemporaryDirectory() as folder:
        with_rows = treize(*command, "--each", Path(folder, "rows.csv")).cpu
    without = treize(*command).cpu
    work, ratio = "survey pyramid with --each, against without", with_rows / without
    return Row(work, duration(with_rows), duration(without), times(ratio), "≤ 2×", ratio <= 2)


def _streaming() -> Row:
    thousand = decks("pyramid", 1000)
    command = "solve", "pyramid", "--verdict-only", "--json"
    few, many = (treize(*command, input=thousand * n, keep_output=False) for n in (1, 1000))
    ratio = many.megabytes / few.megabytes
    sizes = (f"{measured.megabytes:.1f} MB" for measured in (many, few))
    work = "memory for a million decks, against a thousand"
    return Row(work, next(sizes), next(sizes), times(ratio), "≤ 1.1×", ratio <= 1.1)
