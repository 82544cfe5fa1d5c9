"""The service's routes, over HTTP."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import FastAPI, Request, Response
from pydantic_core import to_json

from treize.core.errors import TreizeError
from treize.server import openapi, responses
from treize.server.body import Bodies
from treize.server.files import File
from treize.server.scheduler import Departure, Scheduler, stopping
from treize.service.parsing import answer_body, parse_body
from treize.service.request import Json
from treize.service.routes import ROUTES, answer

# The event loop parses and answers only what costs it about 3 ms at most: some 130 moves, and no
# text to read, which can cost several times as much a byte.
SHORT_BODY_BYTES = 1024
TEXT_FIELDS = ("text", "layout", "piles", "code")


def add_api(app: FastAPI, scheduler: Scheduler) -> None:
    app.state.bodies = bodies = Bodies()
    app.add_route("/healthz", _health, ["GET"])
    for name in ROUTES:
        app.add_route(f"/api/v1/{name}", _endpoint(name, scheduler, bodies), ["POST"])
    app.add_route("/openapi.json", File(to_json(openapi.document()), "application/json").respond)


async def _health(request: Request) -> Response:
    return responses.data({"status": "ok"})


def _endpoint(
    name: str, scheduler: Scheduler, bodies: Bodies
) -> Callable[[Request], Awaitable[Response]]:
    route = ROUTES[name]

    async def answered(body: bytes, departure: Departure) -> Json:
        size, key = len(body), hash((name, body))
        if size > SHORT_BODY_BYTES:  # it waits as bytes, which may be a twentieth of its objects
            work = partial(answer_body, partial(answer, name), body)
            if route.searches:
                return await scheduler.search(work, key, size, departure)
            return await scheduler.replay(work, size, departure)
        question = parse_body(body)
        work = partial(answer, name, question)
        if not route.needs_search(question):
            if _holds_text(question):
                return await scheduler.replay(work, size, departure)
            return work(scheduler.budget)
        return await scheduler.search(work, key, size, departure)

    async def endpoint(request: Request) -> Response:
        try:
            async with bodies.received(request) as body:
                # After the body, the only message left is the disconnection.
                return responses.data(await answered(body, request.receive))
        except TreizeError as error:
            return responses.refusal(error)
        except asyncio.CancelledError:  # the server will wait no longer for this request
            return responses.refusal(stopping())

    return endpoint


def _holds_text(question: object) -> bool:
    return isinstance(question, dict) and any(map(question.get, TEXT_FIELDS))
