"""Runs a survey: adds up what is counted, and keeps its files in step."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from os import PathLike
from os.path import realpath
from time import monotonic

from treize.core.errors import TreizeError
from treize.parallel.workers import checked_jobs, usable_cores
from treize.surveys.checkpoint import Checkpoint
from treize.surveys.chunks import Counted, counted_in_chunks
from treize.surveys.lock import locked
from treize.surveys.plan import Plan, State
from treize.surveys.rows_file import RowsFile
from treize.surveys.totals import Survey

File = str | PathLike[str]

SAVE_EVERY_SECONDS = 0.5


def run(
    plan: Plan,
    jobs: int | None,
    checkpoint_path: File | None,
    rows_path: File | None,
    scheduler: str | None,
    progress: Callable[[Survey], object] | None,
) -> Survey:
    jobs = usable_cores() if jobs is None else checked_jobs(jobs)
    checkpoint = None if checkpoint_path is None else Checkpoint(checkpoint_path, plan)
    rows = None if rows_path is None else RowsFile(rows_path, plan.header)
    if checkpoint_path and rows_path and realpath(checkpoint_path) == realpath(rows_path):
        raise TreizeError("bad_rows_file", "the rows and the checkpoint need a file each")

    def load() -> State | None:
        return checkpoint.load() if checkpoint else None

    def save(state: State) -> None:
        if checkpoint:
            if rows:
                rows.sync()  # a checkpoint must not count rows that a power cut could lose
            checkpoint.save(state)

    if (saved := load()) and not saved.remaining and not rows:  # this needs no right to write
        return saved.totals
    with ExitStack() as locks:
        for role, path in {"checkpoint": checkpoint_path, "rows file": rows_path}.items():
            if path:
                locks.enter_context(locked(path, role))
        saved = load()  # another survey may have gone on until just now
        state = saved or State(Survey(), (plan.deals,))
        if rows and saved:
            remaining = plan.deals[saved.totals.deals :]  # with rows, deals are counted in order
            rows.resume(saved.written, remaining, repeatable=plan.is_repeatable)
        elif rows:
            rows.begin()
        if not state.remaining:
            return state.totals
        counted = counted_in_chunks(plan, state.remaining, jobs, scheduler)
        return _added_up(state, counted, rows, save, progress or (lambda _: None))


def _added_up(
    state: State,
    counted: Counted,
    rows: RowsFile | None,
    save: Callable[[State], None],
    report: Callable[[Survey], object],
) -> Survey:
    save(state)  # an unwritable file is refused before any work is done
    report(state.totals)
    saved_at = monotonic()
    started_at = saved_at - state.totals.seconds
    try:
        with closing(counted):
            for chunk, found in counted:
                if rows:
                    rows.append(found.rows)
                state = state.after(chunk, found).at(monotonic() - started_at)
                # The first rows are what a checkpoint knows its file by.
                is_first = rows and state.totals.deals == len(chunk)
                if is_first or monotonic() - saved_at >= SAVE_EVERY_SECONDS:
                    save(state)
                    saved_at = monotonic()
                report(state.totals)
    finally:
        save(state)
    return state.totals
