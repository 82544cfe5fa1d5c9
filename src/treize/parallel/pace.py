"""How many deals to hand out at once, when one takes anything from microseconds to seconds."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

T = TypeVar("T")


class Pace:
    """Sizes batches to last about `target` seconds, from the deals timed so far."""

    def __init__(self, target: float) -> None:
        self._target = target
        self._deals = 0
        self._seconds = 0.0

    def record(self, deals: int, seconds: float) -> None:
        self._deals += deals
        self._seconds += seconds

    def batch_size(self) -> int:
        # A few quick deals say little about the slow ones, so trust grows with the sample.
        fitting = self._target * self._deals / max(self._seconds, 1e-9)
        return max(1, min(int(fitting), self._deals // 2))


def timed(fn: Callable[..., T], *args: Any) -> tuple[T, float]:
    start = perf_counter()
    return fn(*args), perf_counter() - start
