"""The preview pictures. Each is drawn once, when first asked for, and only one at a time."""

import asyncio
from functools import partial

from fastapi import FastAPI, HTTPException, Request, Response

from treize.core.errors import TreizeError
from treize.server import responses
from treize.server.files import File
from treize.server.limits import BODY_BYTES
from treize.server.scheduler import Scheduler
from treize.site.pages.listing import PREVIEWS, Poster
from treize.site.pages.previews import preview
from treize.site.pages.site import Site
from treize.solver.budget import Budget

_SHOWN_ANYWHERE = {"cross-origin-resource-policy": "cross-origin"}


def add_previews(app: FastAPI, site: Site, scheduler: Scheduler) -> None:
    posters, turn = site.posters(), asyncio.Lock()
    drawn: dict[str, File] = {}

    async def draw(path: str) -> None:
        """As the largest body is answered: in another process, at a low priority. It goes on if
        its client leaves, or asking and leaving would have it drawn again and again."""
        async with turn:
            if path not in drawn:
                work, never = partial(_drawn, posters[path]), asyncio.Event().wait
                picture = await scheduler.replay(work, BODY_BYTES, never)
                drawn[path] = File(picture, "image/png", headers=_SHOWN_ANYWHERE)

    async def respond(request: Request) -> Response:
        path = f"{PREVIEWS}/{request.path_params['path']}"
        if path not in posters:
            raise HTTPException(404)
        try:
            if path not in drawn:
                await draw(path)
        except TreizeError as error:
            return responses.refusal(error)
        return await drawn[path].respond(request)

    app.add_route(f"/{PREVIEWS}/{{path:path}}", respond, ["GET"])


def _drawn(poster: Poster, budget: Budget) -> bytes:
    return preview(poster)
