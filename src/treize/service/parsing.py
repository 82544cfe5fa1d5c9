"""Reads a body as JSON. It is outside server/, so that a worker process needs no web framework."""

from collections.abc import Callable

from pydantic_core import from_json

from treize.service.request import BadRequest, Json
from treize.solver.budget import Budget

NESTING = 8


def answer_body(answer: Callable[[object, Budget], Json], body: bytes, budget: Budget) -> Json:
    return answer(parse_body(body), budget)


def parse_body(body: bytes) -> object:
    """Strict JSON: UTF-8, no NaN, and no half of a surrogate pair, which no answer could quote."""
    try:
        value = from_json(body, allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise _too_deep() from None
        raise BadRequest("bad_json", f"the body is not JSON: {error}") from None
    if body.count(b"[") + body.count(b"{") > NESTING and _depth(value) > NESTING:
        raise _too_deep()
    return value


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while nested := [item for item in level if isinstance(item, list | dict)]:
        depth += 1
        level = [x for item in nested for x in (item.values() if isinstance(item, dict) else item)]
    return depth


def _too_deep() -> BadRequest:
    message = f"the body is nested deeper than the limit of {NESTING} levels"
    return BadRequest("body_too_deep", message, limit=NESTING)
