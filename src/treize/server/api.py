"""The service's routes, over HTTP."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool

from treize.errors import TreizeError
from treize.server import responses
from treize.server.body import parse_body, read_body
from treize.server.searches import Searches
from treize.service.routes import ROUTES, answer

# A game this short is replayed in less time than it takes to wake a thread and hear back.
SHORT_BODY_BYTES = 4096


def add_api(app: FastAPI, searches: Searches) -> None:
    app.add_route("/healthz", _health, ["GET"])
    for name in ROUTES:
        app.add_route(f"/api/v1/{name}", _endpoint(name, searches), ["POST"])


async def _health(request: Request) -> Response:
    return responses.data({"status": "ok"})


def _endpoint(name: str, searches: Searches) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        try:
            body = await read_body(request)
            work = partial(answer, name, parse_body(body))
            if ROUTES[name].searches:
                # Once the body is read, the only message left to receive is the disconnection.
                return responses.data(await searches.run(work, request.receive))
            if len(body) > SHORT_BODY_BYTES:
                return responses.data(await run_in_threadpool(work, searches.budget))
            return responses.data(work(searches.budget))
        except TreizeError as error:
            return responses.refusal(error)

    return endpoint
