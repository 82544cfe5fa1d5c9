"""Uvicorn's HTTP connection, with bounds on the memory that the application cannot see.

Left to itself, asyncio reads up to 256 KiB from every connection before any request can be
refused. And uvicorn's own limit on connections would refuse a player's move.
"""

import asyncio
from typing import ClassVar

from uvicorn.protocols.http.h11_impl import H11Protocol

from treize.server import limits

READ_BYTES = 4096


class Connection(H11Protocol, asyncio.BufferedProtocol):
    _open: ClassVar[dict["Connection", None]] = {}  # the longest silent first

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self._open) >= limits.CONNECTIONS:
            silent = next(iter(self._open))
            del self._open[silent]
            silent.transport.abort()
        self._open[self] = None

    def connection_lost(self, exc: Exception | None) -> None:
        self._open.pop(self, None)
        super().connection_lost(exc)

    def get_buffer(self, sizehint: int) -> bytearray:
        self._buffer = bytearray(READ_BYTES)
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        data = bytes(self._buffer[:nbytes])
        del self._buffer  # an idle connection keeps none
        self._open[self] = self._open.pop(self, None)
        self.data_received(data)
