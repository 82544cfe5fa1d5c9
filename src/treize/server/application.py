"""Puts the ASGI application together."""

from fastapi import FastAPI, Request, Response

from treize.core.errors import TreizeError, quoted
from treize.server import responses
from treize.server.api import add_api
from treize.server.files import add_files
from treize.server.lifetime import lifetime
from treize.server.limits import SearchLimits
from treize.server.previews import add_previews
from treize.server.publishing import Publishing
from treize.server.scheduler import Scheduler
from treize.site.pages.site import Site, root_from


def create_app(limits: SearchLimits | None = None) -> FastAPI:
    publishing = Publishing.of()
    site = Site("http", base_url=publishing.base_url)
    scheduler = Scheduler(limits or SearchLimits.from_environment())

    async def not_found(request: Request, error: Exception) -> Response:
        path = _path_in_site(request)
        if path.startswith("api/") or "text/html" not in request.headers.get("accept", ""):
            message = f"there is nothing at {quoted(f'/{path}')}"
            return responses.refusal(TreizeError("not_found", message))
        page = site.render_missing(root_from(path)).encode()
        headers = {"cache-control": "no-store", **responses.framing(publishing.embed_origins)}
        return responses.file(page, "text/html", 404, headers)

    app = FastAPI(
        lifespan=lambda app: lifetime(scheduler),
        openapi_url=None,  # FastAPI's pages for it load scripts from other origins
        redirect_slashes=False,  # its redirects are absolute, and so wrong behind a proxy
        exception_handlers={404: not_found, 405: _wrong_method, 500: _fault},
    )
    add_api(app, scheduler)
    add_files(app, site, publishing.embed_origins)
    add_previews(app, site, scheduler)
    return app


def _path_in_site(request: Request) -> str:
    """The path as the browser spelled it, less the prefix that the site is mounted under."""
    scope = request.scope
    path: str = scope["raw_path"].decode("latin-1") if scope.get("raw_path") else scope["path"]
    return path.removeprefix(f"{scope.get('root_path', '')}/").partition("?")[0]


async def _wrong_method(request: Request, error: Exception) -> Response:
    allowed = getattr(error, "headers", {})["Allow"]
    message = f"this address takes {allowed}, not {quoted(request.method)}"
    return responses.refusal(TreizeError("method_not_allowed", message), {"allow": allowed})


async def _fault(request: Request, error: Exception) -> Response:
    return responses.refusal(TreizeError("internal_error", "the server failed; its log says why"))
