"""A search in a worker process, which keeps asking its parent whether to go on."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic, thread_time
from typing import TypeVar

from treize.parallel.process import ask_parent
from treize.solver.budget import Budget

T = TypeVar("T")
Work = Callable[[Budget], T]

ASK_EVERY_SECONDS = 0.025
LONG_NICENESS = 10


def supervised(work: Work[T], budget: Budget, short_seconds: float) -> T:
    """Each question says whether the work has had `short_seconds` of processor time."""
    # A thread cannot take back the priority that it gave up, so each search has a new one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(_watched, work, budget, short_seconds).result()


def _watched(work: Work[T], budget: Budget, short_seconds: float) -> T:
    started, asked, is_long, ended = thread_time(), monotonic(), short_seconds == 0, False
    if is_long:
        _give_way()

    def abandoned() -> bool:
        nonlocal asked, is_long, ended
        if not ended and monotonic() - asked >= ASK_EVERY_SECONDS:
            if not is_long and (is_long := thread_time() - started >= short_seconds):
                _give_way()
            ended, asked = not ask_parent(is_long), monotonic()
        return ended

    return work(budget._replace(abandoned=abandoned))


def _give_way() -> None:
    """Only Linux has a priority for each thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), LONG_NICENESS)
