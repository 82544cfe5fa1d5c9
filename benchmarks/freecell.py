"""FreeCell: Microsoft's 32,000 deals beside Freecell Solver, and what a hint costs."""

from collections.abc import Iterator
from statistics import fmean
from time import process_time

from benchmarks.harness import Row, duration, peer, run, speed_row
from treize import FreeCell, solve
from treize.games.columns.freecell import FreeCellRules
from treize.games.columns.freecell.solver import tally
from treize.solver.budget import Budget

PEERS = {"FC_SOLVE": "freecell-solver-range-parallel-solve, from Debian's freecell-solver-bin"}

DEALS = range(1, 32001)
HARD = 94717719
HINTED = range(1, 301)


def rows() -> Iterator[Row]:
    start = process_time()
    counts = tally(FreeCellRules(), DEALS, Budget())
    ours = (process_time() - start) / len(DEALS)
    command = peer("FC_SOLVE")
    theirs = run(*command, 1, len(DEALS), 1000, "-l", "lg").cpu / len(DEALS) if command else None
    work = f"FreeCell, deals 1-{len(DEALS)}"
    yield speed_row(f"{work}: mean verdict", ours, theirs, at_least=2)
    yield Row(f"{work}: unknown", str(counts.unknown), "", "", "0", not counts.unknown)

    start = process_time()
    verdict = solve(FreeCell.deal(HARD)).verdict
    took = duration(process_time() - start)
    yield Row(f"FreeCell, deal {HARD}: a win", took, "", "", "winnable", verdict == "winnable")

    games = [FreeCell.deal(number) for number in HINTED]
    start = process_time()
    lengths = [len(solve(game).moves or ()) for game in games]
    work = f"FreeCell, deals 1-{len(HINTED)}"
    yield Row(f"{work}: mean shortened win", duration((process_time() - start) / len(games)))
    yield Row(f"{work}: its moves, 52 of them home", f"{fmean(lengths):.1f}")
