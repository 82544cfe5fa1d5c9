"""`treize survey`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from treize.cli import arguments as shared
from treize.cli.output import complain, emit
from treize.formats.phrases import counted
from treize.surveys import Survey, survey


def declare(parser: shared.Parser) -> None:
    shared.declare_game(parser)
    add, number = parser.add_argument, shared.whole_number
    add("--deals", type=number, required=True, metavar="N", help="how many deals")
    add("--first", type=number, default=1, metavar="N", help="the first deal (default: 1)")
    shared.declare_limits(parser)
    add("--jobs", type=number, metavar="N", help="processes (default: one for each core)")
    add("--checkpoint", metavar="FILE", help="keep the progress here, and resume from it")
    add("--scheduler", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")
    add("--json", action="store_true", help="print the totals as JSON")
    shared.declare_rules(parser)


def run(arguments: Namespace) -> int:
    kind, rules = shared.game_and_rules(arguments)
    try:
        with _progress_bar(arguments.deals) as progress:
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
            )
    except KeyboardInterrupt:
        if arguments.checkpoint:
            complain(f"stopped; the same command goes on from {arguments.checkpoint}")
        raise
    emit(_as_json(totals) if arguments.json else _as_text(totals))
    return 0


@contextmanager
def _progress_bar(deals: int) -> Iterator[Callable[[Survey], None] | None]:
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

    def show(totals: Survey) -> None:
        text = f"{totals.rate:.2%} of {counted(totals.deals, 'deal')} winnable"
        if not bar.tasks:  # deals from a checkpoint must not count towards the speed
            bar.add_task(text, total=deals, completed=totals.deals)
        bar.update(bar.task_ids[0], description=text, completed=totals.deals)

    with bar:
        yield show


def _as_json(totals: Survey) -> str:
    names = ("deals", "winnable", "unwinnable", "unknown", "rate", "interval", "seconds")
    return json.dumps({name: getattr(totals, name) for name in names})


def _as_text(totals: Survey) -> str:
    low, high = totals.interval
    places = 2 if high - low >= 0.001 else 3
    names = ("deals", "winnable", "unwinnable", "unknown")
    return "\n".join(
        [
            *(f"{name:<12}{getattr(totals, name):,}" for name in names),
            f"win rate    {totals.rate:.{places}%} "
            f"(95% interval {low:.{places}%} to {high:.{places}%})",
            f"time        {totals.seconds:,.2f} s",
        ]
    )
