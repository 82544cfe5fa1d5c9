"""Runs costly requests in other processes, so that none holds the interpreter that moves need.

Every search starts at once. After a tenth of a second it is *long*: it goes on at a low priority
if it can have one of a few slots, and is refused if not. There are more processes than slots, so
long searches never keep a short one from starting.

Other requests take turns in two more processes: one for ordinary bodies, and one for large ones.
"""

import asyncio
import math
import threading
from collections.abc import Awaitable, Callable, Hashable
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial
from time import monotonic
from typing import TypeVar

from treize.core.errors import TreizeError
from treize.parallel.process import Process
from treize.parallel.supervised import Work, supervised
from treize.parallel.workers import Workers
from treize.server.limits import ORDINARY_BYTES, SearchLimits
from treize.server.turns import Turns
from treize.solver.budget import Budget

T = TypeVar("T")
Departure = Callable[[], Awaitable[object]]

SHORT_SECONDS = 0.1  # of processor time, so that a busy machine does not make a search long
SPARE_PROCESSES = 2
MOST_WAITING = 256
MOST_REMEMBERED = 1024


class Scheduler:
    def __init__(self, limits: SearchLimits) -> None:
        self.budget = Budget(limits.seconds, megabytes=limits.megabytes)
        self._limits = limits
        self._waiting = 0
        self._open()

    def _open(self) -> None:
        self._searchers = Workers(self._limits.slots + SPARE_PROCESSES)
        self._ordinary = Workers(1), Turns()
        self._large = Workers(1), Turns()
        self._slots = threading.Semaphore(self._limits.slots)
        self._refused: set[Hashable] = set()
        self._stopping = False

    def stop(self) -> None:
        """Refuse what is running and what comes. A signal handler may call this."""
        self._stopping = True

    def reset(self) -> None:
        """End every process. The application may be served again afterwards."""
        for workers in (self._searchers, self._ordinary[0], self._large[0]):
            workers.shutdown()
        self._open()

    def warm_up(self, work: Work[object]) -> None:
        """Start the first process, so that the first player need not wait for it."""
        self._searchers.submit(work, self.budget)

    async def search(self, work: Work[T], key: Hashable, size: int, departure: Departure) -> T:
        """The answer of `work`, which ends early once `departure()` returns.

        Equal questions have equal keys. The time limit counts from this call.
        """
        if self._waiting >= MOST_WAITING:
            raise busy()
        self._waiting += 1
        try:
            deadline = monotonic() + self._limits.seconds
            search = partial(self._search, work, key, size > ORDINARY_BYTES, deadline)
            return await self._run(self._searchers, search, departure)
        finally:
            self._waiting -= 1

    async def replay(self, work: Work[T], size: int, departure: Departure) -> T:
        """For a body of this size that needs no search. None is refused."""
        is_large = size > ORDINARY_BYTES
        workers, turns = self._large if is_large else self._ordinary
        job = partial(supervised, work, Budget(), 0 if is_large else math.inf)

        def replay(process: Process, wanted: Callable[[], bool]) -> T:
            return process.call(job, lambda _: wanted())

        return await self._run(workers, replay, departure, partial(turns.turn, size))

    async def _run(
        self,
        workers: Workers,
        job: Callable[[Process, Callable[[], bool]], T],
        departure: Departure,
        turn: Callable[[asyncio.Future[object]], AbstractAsyncContextManager[object]] = nullcontext,
    ) -> T:
        watch = asyncio.ensure_future(departure())

        def wanted() -> bool:
            return not (watch.done() or self._stopping)

        def start(process: Process) -> T:
            if not wanted():
                raise busy()
            return job(process, wanted)

        try:
            async with turn(watch):
                if not wanted():
                    raise busy()
                answer = await asyncio.wrap_future(workers.lend(start))
        except TreizeError:
            if not self._stopping:
                raise
        finally:
            watch.cancel()
        if self._stopping:
            raise stopping()
        return answer

    def _search(
        self,
        work: Work[T],
        key: Hashable,
        is_large: bool,
        deadline: float,
        process: Process,
        wanted: Callable[[], bool],
    ) -> T:
        # A client that comes back after a refusal must not cost a short search each time,
        # and large bodies must not fill the spare processes.
        has_slot, refused = is_large or key in self._refused, False
        if has_slot and not self._slots.acquire(blocking=False):
            raise busy()

        def may_go_on(is_long: bool) -> bool:
            nonlocal has_slot, refused
            if is_long and not has_slot:
                has_slot = self._slots.acquire(blocking=False)
                refused = not has_slot
            return wanted() and not refused and monotonic() < deadline

        budget = self.budget._replace(seconds=max(deadline - monotonic(), 0))
        job = partial(supervised, work, budget, 0 if has_slot else SHORT_SECONDS)
        try:
            answer = process.call(job, may_go_on)
        except TreizeError:
            if not refused:  # else it may only say that the search was cut short
                raise
        finally:
            if has_slot:
                self._slots.release()
        if refused:
            if len(self._refused) >= MOST_REMEMBERED:
                self._refused.clear()
            self._refused.add(key)
            raise busy()
        return answer


def busy() -> TreizeError:
    return TreizeError("busy", "the server is busy with other requests; try again shortly")


def stopping() -> TreizeError:
    return TreizeError("stopping", "the server is stopping; try again shortly")
