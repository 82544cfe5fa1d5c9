"""Waits for a file that another program has open.

On Windows a reader, such as a virus scanner or a backup, keeps others from replacing a file, and
may keep them from opening it. That passes, but its error is the same as that of a missing right.
"""

import sys
from collections.abc import Callable
from time import monotonic, sleep
from typing import TypeVar

T = TypeVar("T")

BUSY_SECONDS = 10 if sys.platform == "win32" else 0
RETRY_SECONDS = 0.05


def retry_while_busy(action: Callable[..., T], *arguments: object) -> T:
    deadline = monotonic() + BUSY_SECONDS
    while True:
        try:
            return action(*arguments)
        except PermissionError:
            if monotonic() >= deadline:
                raise
        sleep(RETRY_SECONDS)
