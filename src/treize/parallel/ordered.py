"""A parallel `map` that streams: in order, in flat memory, and never waiting for more input."""

import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from queue import Queue, SimpleQueue
from typing import Any, TypeVar

from treize.parallel.pace import Pace, timed
from treize.parallel.workers import Workers

T = TypeVar("T")
R = TypeVar("R")

BATCH_SECONDS = 0.05
LARGEST_BATCH = 256
BATCHES_PER_JOB = 32  # what the other workers may do while one is held up by a slow deal


class _End:
    """Follows the last item, or stands in for the one that could not be read."""

    def __init__(self, error: Exception | None = None) -> None:
        self.error = error


def ordered_map(
    fn: Callable[[T], R], items: Iterable[T], jobs: int
) -> Generator[list[R], None, None]:
    """The results in runs. An error in `items` is raised after the results that precede it."""
    waiting: SimpleQueue[T | _End] = SimpleQueue()  # a bounded Queue costs as much as a verdict
    taken = threading.Event()
    batches: Queue[Future[tuple[list[R], float]] | _End] = Queue(BATCHES_PER_JOB * jobs)
    pace = Pace(BATCH_SECONDS)

    def read() -> None:
        for item in items:
            waiting.put(item)
            while waiting.qsize() >= 2 * LARGEST_BATCH:
                taken.wait()
                taken.clear()

    def hand_out() -> None:
        while True:
            batch, size = [waiting.get()], min(pace.batch_size(), LARGEST_BATCH)
            while len(batch) < size and not waiting.empty():
                batch.append(waiting.get())
            taken.set()
            end = batch.pop() if isinstance(batch[-1], _End) else None
            if batch:
                batches.put(workers.submit(timed, _apply, fn, batch))
            if isinstance(end, _End):
                if end.error:
                    raise end.error
                return

    with Workers(jobs) as workers:
        _in_background(read, waiting)
        _in_background(hand_out, batches)
        while not isinstance(batch := batches.get(), _End):
            results, seconds = batch.result()
            pace.record(len(results), seconds)
            yield results
        if batch.error:
            raise batch.error


def _apply(fn: Callable[[T], R], batch: list[T]) -> list[R]:
    return [*map(fn, batch)]


def _in_background(fill: Callable[[], None], queue: Queue[Any] | SimpleQueue[Any]) -> None:
    """Daemon threads, because input may never come."""

    def run() -> None:
        try:
            fill()
        except Exception as error:
            queue.put(_End(error))
        else:
            queue.put(_End())

    threading.Thread(target=run, daemon=True).start()
