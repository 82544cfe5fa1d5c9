"""A parallel `map` over batches of deals, which streams its results in flat memory."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from treize.parallel.pace import Pace, timed
from treize.parallel.read_ahead import ReadAhead

T = TypeVar("T")
R = TypeVar("R")
B = TypeVar("B", bound=Sequence[Any])

QUEUED_PER_JOB = 2  # so that a worker finds its next batch waiting
HELD_PER_JOB = 64  # what the other workers may do while one is held up by a slow deal
WAKE_SECONDS = 0.25  # to count a cluster's workers again, and to let Ctrl-C in on Windows


class Batches:
    """Each batch lasts about `seconds`. With no executor, they run in the calling thread.

    `jobs` is asked again and again, as a cluster's workers come and go. `on_wait` is called as
    the wait for a result begins, as opposed to a wait for input.
    """

    def __init__(
        self,
        executor: Executor | None,
        jobs: Callable[[], int],
        seconds: float,
        largest: int,
        on_wait: Callable[[], None] = lambda: None,
    ) -> None:
        self._executor, self._jobs, self._on_wait = executor, jobs, on_wait
        self._pace, self._largest = Pace(seconds), largest
        self._news: SimpleQueue[Future[Any] | None] = SimpleQueue()  # None: more input has come

    def map_ranges(
        self, fn: Callable[[range], R], ranges: Sequence[range], in_order: bool = True
    ) -> Generator[tuple[range, R], None, None]:
        """Each slice of the ranges, with `fn` of it. Out of order, a slow deal holds nobody up."""
        return self._map(fn, self._slices(ranges), in_order)

    def map_stream(
        self, fn: Callable[[list[T]], R], items: Iterable[T]
    ) -> Generator[tuple[list[T], R], None, None]:
        """In order, never waiting to fill a batch. An error in `items` follows what precedes it."""
        ahead = ReadAhead(items, 2 * self._largest, lambda: self._news.put(None))
        yield from self._map(fn, iter(lambda: ahead.take(self._size()), None), in_order=True)
        if ahead.error:
            raise ahead.error

    def _size(self) -> int:
        return min(self._pace.batch_size(), self._largest)

    def _slices(self, ranges: Sequence[range]) -> Iterator[range]:
        left = sum(map(len, ranges))
        for rest in ranges:
            while rest:
                # The last ones shrink, so that the workers finish together.
                shares = QUEUED_PER_JOB * self._jobs() if self._executor else 1
                batch = rest[: min(self._size(), -(-left // shares))]
                rest, left = rest[len(batch) :], left - len(batch)
                yield batch

    def _map(
        self, fn: Callable[[B], R], batches: Iterator[B], in_order: bool
    ) -> Generator[tuple[B, R], None, None]:
        """An empty batch says that no input has come yet."""
        if self._executor is None:
            for batch in filter(None, batches):
                result, seconds = timed(fn, batch)
                self._pace.record(len(batch), seconds)
                yield batch, result
            return
        owed: dict[Future[tuple[R, float]], B] = {}  # in the order of the input
        ready: set[Future[tuple[R, float]]] = set()
        has_more, is_waiting = True, False
        while True:
            jobs = self._jobs()
            room, most_held = QUEUED_PER_JOB * jobs, HELD_PER_JOB * jobs
            while len(owed) - len(ready) < room and len(ready) < most_held:
                if not (taken := next(batches, None)):
                    has_more = taken is not None
                    break
                owed[future := self._executor.submit(timed, fn, taken)] = taken
                future.add_done_callback(self._news.put)
            if not (owed or has_more):
                return
            if owed and not is_waiting:
                is_waiting = True
                self._on_wait()
            with suppress(Empty):
                if done := self._news.get(timeout=WAKE_SECONDS):
                    ready.add(done)
                    if not done.exception():  # an error waits for its turn, like a result
                        self._pace.record(len(owed[done]), done.result()[1])
            while ready and (future := next(iter(owed if in_order else ready))) in ready:
                ready.remove(future)
                is_waiting = False
                yield owed.pop(future), future.result()[0]
