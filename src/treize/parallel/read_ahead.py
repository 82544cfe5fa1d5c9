"""Reads input in the background, so that waiting for more holds up no result."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")


class ReadAhead(Generic[T]):
    """Holds up to `room` items. `on_arrival` tells that `take` has something again, or the end."""

    def __init__(self, items: Iterable[T], room: int, on_arrival: Callable[[], None]) -> None:
        self.error: Exception | None = None  # what ended the input early
        self._waiting: deque[T] = deque()  # a bounded Queue costs as much as a verdict
        self._taken = threading.Event()
        self._has_ended = False
        # A daemon, because input may never come.
        threading.Thread(target=self._read, args=(items, room, on_arrival), daemon=True).start()

    def take(self, most: int) -> list[T] | None:
        """What has been read so far, which may be nothing. None after the last item."""
        if self._has_ended and not self._waiting:
            return None
        taken = [self._waiting.popleft() for _ in range(min(most, len(self._waiting)))]
        self._taken.set()
        return taken

    def _read(self, items: Iterable[T], room: int, on_arrival: Callable[[], None]) -> None:
        try:
            for item in items:
                self._waiting.append(item)
                if len(self._waiting) == 1:
                    on_arrival()
                while len(self._waiting) >= room:
                    self._taken.wait()
                    self._taken.clear()
        except Exception as error:
            self.error = error
        self._has_ended = True
        on_arrival()
