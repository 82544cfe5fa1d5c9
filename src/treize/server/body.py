"""Reads a request's body as JSON, within the limits."""

import asyncio

from fastapi import Request
from pydantic_core import from_json

from treize.server import limits
from treize.service.request import BadRequest


async def read_body(request: Request) -> bytes:
    """The body. One that is too large is refused before the rest of it has arrived."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > limits.BODY_BYTES:
        raise _too_large()
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            more = True
            while more:
                message = await request.receive()
                if message["type"] != "http.request":
                    raise BadRequest("bad_json", "the body was cut short")
                body += message.get("body", b"")
                if len(body) > limits.BODY_BYTES:
                    raise _too_large()
                more = message.get("more_body", False)
    except TimeoutError:
        reason = f"the body did not arrive within {limits.BODY_SECONDS} seconds"
        raise BadRequest("body_too_slow", reason, limit=limits.BODY_SECONDS) from None
    return bytes(body)


def parse_body(body: bytes) -> object:
    """Strict JSON: UTF-8, no NaN, and no half of a surrogate pair, which no answer could quote."""
    try:
        value = from_json(body, allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise _too_deep() from None
        raise BadRequest("bad_json", f"the body is not JSON: {error}") from None
    if body.count(b"[") + body.count(b"{") > limits.NESTING and _depth(value) > limits.NESTING:
        raise _too_deep()
    return value


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while nested := [item for item in level if isinstance(item, list | dict)]:
        depth += 1
        level = [x for item in nested for x in (item.values() if isinstance(item, dict) else item)]
    return depth


def _too_large() -> BadRequest:
    message = f"the body is larger than the limit of {limits.BODY_BYTES} bytes"
    return BadRequest("body_too_large", message, limit=limits.BODY_BYTES)


def _too_deep() -> BadRequest:
    message = f"the body is nested deeper than the limit of {limits.NESTING} levels"
    return BadRequest("body_too_deep", message, limit=limits.NESTING)
