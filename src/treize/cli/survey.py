"""`treize survey`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from treize.cli import arguments as shared
from treize.cli.output import complain, emit
from treize.core.errors import counted
from treize.surveys import PlayerSurvey, Survey, survey

Totals = Survey | PlayerSurvey


def declare(parser: shared.Parser) -> None:
    shared.declare_game(parser)
    add, number = parser.add_argument, shared.whole_number
    add("--deals", type=number, required=True, metavar="N", help="how many deals")
    add("--first", type=number, default=1, metavar="N", help="the first deal (default: 1)")
    text = "count the wins of a player that cannot peek, instead of the winnable deals"
    add("--player", metavar="casual|fair|MODULE:FUNCTION", help=text)
    add("--each", metavar="FILE", help="write a row for each deal, to a .csv or .jsonl file")
    shared.declare_limits(parser)
    add("--jobs", type=number, metavar="N", help="processes (default: one for each core)")
    add("--checkpoint", metavar="FILE", help="keep the progress here, and resume from it")
    add("--scheduler", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")
    add("--json", action="store_true", help="print the totals as JSON")
    shared.declare_rules(parser)


def run(arguments: Namespace) -> int:
    kind, rules = shared.game_and_rules(arguments)
    if arguments.jobs is not None and arguments.scheduler is not None:
        complain("--jobs has no effect with --scheduler: the cluster's workers count the deals")
    if arguments.player:
        sys.path.append(str(Path.cwd()))  # where the player's module usually is
    try:
        # What a player prints is no result.
        with _progress_bar(arguments.deals) as progress, redirect_stdout(sys.stderr):
            totals = survey(
                kind,
                arguments.deals,
                rules,
                first=arguments.first,
                time_limit=arguments.time_limit,
                memory_limit=arguments.memory_limit,
                jobs=arguments.jobs,
                checkpoint=arguments.checkpoint,
                scheduler=arguments.scheduler,
                progress=progress,
                player=arguments.player,
                each=arguments.each,
            )
    except KeyboardInterrupt:
        if arguments.checkpoint:
            complain(f"stopped; the same command goes on from {arguments.checkpoint}")
        raise
    emit(_as_json(totals) if arguments.json else _as_text(totals))
    if isinstance(totals, Survey) and totals.unknown and not arguments.json:
        limit = f"the memory limit of {arguments.memory_limit} MB (--memory-limit)"
        if arguments.time_limit is not None:
            limit = f"the time limit of {arguments.time_limit:g} s (--time-limit) or {limit}"
        complain(f"the unknown deals reached {limit}; raise it to settle more")
    return 0


@contextmanager
def _progress_bar(deals: int) -> Iterator[Callable[[Totals], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TextColumn("{task.description}"),
        progress.TimeRemainingColumn(),
        progress.TextColumn("left"),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
    )

    def show(totals: Totals) -> None:
        text = f"{totals.rate:.2%} of {counted(totals.deals, 'deal')} {_counts(totals)[1]}"
        if not bar.tasks:  # deals from a checkpoint must not count towards the speed
            bar.add_task(text, total=deals, completed=totals.deals)
        bar.update(bar.task_ids[0], description=text, completed=totals.deals)

    with bar:
        yield show


def _counts(totals: Totals) -> tuple[str, ...]:
    if isinstance(totals, Survey):
        return "deals", "winnable", "unwinnable", "unknown"
    return "deals", "won"


def _as_json(totals: Totals) -> str:
    names = (*_counts(totals), "rate", "interval", "seconds")
    return json.dumps({name: getattr(totals, name) for name in names})


def _as_text(totals: Totals) -> str:
    low, high = totals.interval
    places = 2 if high - low >= 0.001 else 3
    return "\n".join(
        [
            *(f"{name:<12}{getattr(totals, name):,}" for name in _counts(totals)),
            f"win rate    {totals.rate:.{places}%} "
            f"(95% interval {low:.{places}%} to {high:.{places}%})",
            f"time        {totals.seconds:,.2f} s",
        ]
    )
