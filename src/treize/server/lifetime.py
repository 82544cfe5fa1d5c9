"""What a worker does as it starts and stops. A mounted application goes without."""

import multiprocessing
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from multiprocessing.process import BaseProcess

from treize.core.registry import GAMES
from treize.server.scheduler import Scheduler
from treize.service.routes import answer


@asynccontextmanager
async def lifetime(scheduler: Scheduler) -> AsyncIterator[None]:
    scheduler.warm_up(partial(answer, "analysis", {"game": next(iter(GAMES)), "deal": 1}))
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            _also_on(number, scheduler.stop)
        if parent := multiprocessing.parent_process():
            threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    try:
        yield
    finally:
        scheduler.reset()


def _also_on(number: int, action: Callable[[], None]) -> None:
    """ASGI says that the server is stopping only after the last answer, which is too late."""
    if callable(usual := signal.getsignal(number)):

        def both(*arguments: object) -> None:
            action()
            usual(*arguments)  # type: ignore[arg-type]

        signal.signal(number, both)


def _end_with(parent: BaseProcess) -> None:
    """Or this worker would go on holding the port of a server that was killed."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)
