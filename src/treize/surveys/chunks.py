"""Cuts a survey into chunks, and hands them out."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait

from treize.parallel.pace import Pace, timed
from treize.parallel.workers import Workers
from treize.surveys.plan import Count, Plan, count
from treize.surveys.players import packed

Counted = Generator[tuple[range, Count], None, None]

CHUNK_SECONDS = 0.25
CLUSTER_CHUNK_SECONDS = 2  # one scheduler must keep up with every worker
QUEUED_PER_JOB = 2  # so that a worker finds its next chunk waiting
HELD_PER_JOB = 64  # chunks whose rows wait for those of a slower one
MOST_ROWS = 50_000  # in a chunk, so that those which wait take little memory


class _Chunks:
    """The deals not yet handed out."""

    def __init__(self, parts: Iterable[range], seconds: float, largest: int) -> None:
        self._parts, self._largest = deque(parts), largest
        self.pace = Pace(seconds)

    def __bool__(self) -> bool:
        return bool(self._parts)

    def take(self, shares: int) -> range:
        # Chunks shrink towards the end, so that the workers finish together.
        fair_share = -(-sum(map(len, self._parts)) // shares)
        size = min(self.pace.batch_size(), fair_share, self._largest)
        part = self._parts.popleft()
        if part[size:]:
            self._parts.appendleft(part[size:])
        return part[:size]


def counted_in_chunks(
    plan: Plan, parts: Iterable[range], jobs: int, scheduler: str | None
) -> Counted:
    seconds = CHUNK_SECONDS if scheduler is None else CLUSTER_CHUNK_SECONDS
    chunks = _Chunks(parts, seconds, MOST_ROWS if plan.rows else len(plan.deals))
    if plan.player and (scheduler is not None or jobs > 1):
        plan = plan._replace(player=packed(plan.player, for_a_cluster=scheduler is not None))
    if scheduler is not None:
        from treize.surveys.cluster import connected

        with connected(scheduler) as cluster:
            yield from _counted_by(cluster.executor, cluster.threads, plan, chunks)
    elif jobs > 1:
        with Workers(jobs) as workers:
            yield from _counted_by(workers, lambda: jobs, plan, chunks)
    else:
        while chunks:
            chunk = chunks.take(shares=1)
            found, seconds = timed(count, plan, chunk)
            chunks.pace.record(len(chunk), seconds)
            yield chunk, found


def _counted_by(
    executor: Executor, jobs: Callable[[], int], plan: Plan, chunks: _Chunks
) -> Counted:
    """Results come in any order, so one slow deal holds nobody up; but rows come in order."""
    running: dict[Future[tuple[Count, float]], range] = {}
    ready: dict[range, Count] = {}
    order: deque[range] = deque()
    while chunks or running:
        room = QUEUED_PER_JOB * (workers := jobs())
        while chunks and len(running) < room and len(ready) < HELD_PER_JOB * workers:
            order.append(chunk := chunks.take(shares=room))
            running[executor.submit(timed, count, plan, chunk)] = chunk
        # The time-out lets a cluster's size be looked at again, and Ctrl-C in on Windows.
        for future in wait(running, timeout=0.5, return_when=FIRST_COMPLETED).done:
            chunk = running.pop(future)
            ready[chunk], seconds = future.result()
            chunks.pace.record(len(chunk), seconds)
        while ready and (not plan.rows or order[0] in ready):
            chunk = order[0] if plan.rows else next(iter(ready))
            order.remove(chunk)
            yield chunk, ready.pop(chunk)
