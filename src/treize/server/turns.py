"""Requests that take turns: the smallest, then the oldest, and so on.

So a move need not wait behind a crowd of longer games, and shorter ones cannot keep it out.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle
from typing import Any


class Turns:
    def __init__(self) -> None:
        self._sizes: dict[asyncio.Future[None], int] = {}  # of those who wait, the oldest first
        self._by_size = cycle([False, True])
        self._taken = False

    @asynccontextmanager
    async def turn(self, size: int, departed: asyncio.Future[Any]) -> AsyncIterator[None]:
        """Enters when its turn comes, or as soon as its client has departed."""
        called = asyncio.get_running_loop().create_future()
        self._sizes[called] = size
        self._call_next()
        try:
            if not called.done():
                await asyncio.wait([called, departed], return_when=asyncio.FIRST_COMPLETED)
            yield
        finally:
            if called.done():
                self._taken = False
                self._call_next()
            else:
                del self._sizes[called]

    def _call_next(self) -> None:
        sizes = self._sizes
        if sizes and not self._taken:
            called = min(sizes, key=sizes.__getitem__) if next(self._by_size) else next(iter(sizes))
            del sizes[called]
            called.set_result(None)
            self._taken = True
