"""Receives requests' bodies, within the limits on each and on all of them together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Request

from treize.server import limits
from treize.server.scheduler import busy
from treize.service.request import BadRequest


class Bodies:
    """Counts the bytes of large bodies, from their arrival until they have been answered.

    Only bytes that have come count, so a client cannot take the room by declaring a length.
    """

    def __init__(self) -> None:
        self.held = 0

    @asynccontextmanager
    async def received(self, request: Request) -> AsyncIterator[bytes]:
        body = await self._receive(request)
        try:
            yield body
        finally:
            self.held -= _counted(len(body))

    async def _receive(self, request: Request) -> bytes:
        """A body that finds no room is still read to its end, and dropped as it comes.

        Many clients read no answer until they have sent everything.
        """
        declared = request.headers.get("content-length", "")
        if declared.isdecimal() and float(declared) > limits.BODY_BYTES:
            raise _too_large()
        body, size, more = bytearray(), 0, True
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                while more:
                    part, more = await _next_part(request)
                    is_whole, size = len(body) == size, size + len(part)
                    if size > limits.BODY_BYTES:
                        raise _too_large()
                    if is_whole:
                        self._add(part, body)
        except BaseException as error:
            self._drop(body)
            if isinstance(error, TimeoutError):
                raise _too_slow() from None
            raise
        if len(body) < size:
            raise busy()
        return bytes(body)

    def _add(self, part: bytes, body: bytearray) -> None:
        growth = _counted(len(body) + len(part)) - _counted(len(body))
        if growth and self.held + growth > limits.LARGE_BODIES_BYTES:
            self._drop(body)
        else:
            self.held += growth
            body += part

    def _drop(self, body: bytearray) -> None:
        self.held -= _counted(len(body))
        body.clear()


def _counted(size: int) -> int:
    return size if size > limits.ORDINARY_BYTES else 0


async def _next_part(request: Request) -> tuple[bytes, bool]:
    message = await request.receive()
    if message["type"] != "http.request":
        raise BadRequest("bad_json", "the body was cut short")
    return message.get("body", b""), message.get("more_body", False)


def _too_large() -> BadRequest:
    message = f"the body is larger than the limit of {limits.BODY_BYTES} bytes"
    return BadRequest("body_too_large", message, limit=limits.BODY_BYTES)


def _too_slow() -> BadRequest:
    message = f"the body did not arrive within {limits.BODY_SECONDS} seconds"
    return BadRequest("body_too_slow", message, limit=limits.BODY_SECONDS)
