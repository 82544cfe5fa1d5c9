"""The limits of one search."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

DEFAULT_MEGABYTES = 256


class Budget(NamedTuple):
    """Limits only: each search counts against them afresh, from its own start."""

    seconds: float | None = None
    nodes: int | None = None  # gives the same answer on every machine, compiled or not
    megabytes: int = DEFAULT_MEGABYTES
    abandoned: Callable[[], bool] | None = None  # true once nobody waits for the answer

    @property
    def table_bytes(self) -> int:
        """What a search's tables may take at their peak; the rest is for Python itself."""
        return self.megabytes * 2**20 * 13 // 16

    def deadline(self) -> float:
        """For a search that starts now."""
        return float("inf") if self.seconds is None else monotonic() + self.seconds

    def is_abandoned(self) -> bool:
        return self.abandoned is not None and self.abandoned()

    def allowance(self, nodes_used: int, deadline: float, stride: int) -> int:
        """How many more nodes a search may visit before it asks again; 0 ends it."""
        if monotonic() >= deadline or self.is_abandoned():
            return 0
        return stride if self.nodes is None else max(0, min(stride, self.nodes - nodes_used))
