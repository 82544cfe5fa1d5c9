"""Pages and static files, compressed once and served from memory."""

import gzip
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import PurePosixPath

from fastapi import FastAPI, HTTPException, Request, Response

from treize.server import responses
from treize.site.pages.assets import MEDIA_TYPES, digest
from treize.site.pages.manifest import MANIFEST, manifest
from treize.site.pages.site import Site, root_from
from treize.site.pages.sitemap import SITEMAP, crawler_files

# A static file's address changes with any file's content, and only pages hold such addresses.
FOR_EVER = "public, max-age=31536000, immutable"
WHILE_UNCHANGED = "no-cache"

_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.I)


class File:
    def __init__(
        self,
        content: bytes,
        media_type: str,
        caching: str = WHILE_UNCHANGED,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self._content = content
        self._media_type = media_type
        self._tag = f'"{digest({"": content})}"'
        self._headers = {"cache-control": caching, "vary": "accept-encoding", **(headers or {})}
        if caching == WHILE_UNCHANGED:  # a file that is kept for ever is never checked
            self._headers["etag"] = f"W/{self._tag}"

    @cached_property
    def _compressed(self) -> bytes:
        return gzip.compress(self._content, mtime=0)

    async def respond(self, request: Request) -> Response:
        content, status, headers = self._content, 200, self._headers
        if self._tag in request.headers.get("if-none-match", ""):
            content, status = b"", 304
        elif _takes_gzip(request) and len(self._compressed) < len(content):
            content, headers = self._compressed, {**headers, "content-encoding": "gzip"}
        return responses.file(content, self._media_type, status, headers)


def add_files(app: FastAPI, site: Site, embed_origins: Sequence[str]) -> None:
    assets = {
        path: File(content, MEDIA_TYPES[PurePosixPath(path).suffix], FOR_EVER)
        for path, content in site.files.items()
    }

    async def asset(request: Request) -> Response:
        found = assets.get(request.path_params["path"])
        if found is None:
            raise HTTPException(404)
        return await found.respond(request)

    app.add_route(f"/{site.static}{{path:path}}", asset, ["GET"])
    installable = File(manifest(site.static), "application/manifest+json")
    app.add_route(f"/{MANIFEST}", installable.respond, ["GET"])
    for path, content in crawler_files(site).items():
        media_type = "application/xml" if path == SITEMAP else "text/plain"
        app.add_route(f"/{path}", File(content, media_type).respond, ["GET"])
    framing = responses.framing(embed_origins)
    for address in site.pages:
        page = File(site.render(address, root_from(address)).encode(), "text/html", headers=framing)
        app.add_route(f"/{address}", page.respond, ["GET"])
        if address:
            app.add_route(f"/{address}/", _without_slash, ["GET"])


async def _without_slash(request: Request) -> Response:
    """A relative redirect, which is right under any prefix and any host name."""
    name = PurePosixPath(request.scope["path"]).name
    query = request.scope["query_string"].decode("latin-1")
    location = f"../{name}?{query}" if query else f"../{name}"
    return responses.file(b"", "text/plain", 308, {"location": location})


def _takes_gzip(request: Request) -> bool:
    return _TAKES_GZIP.search(request.headers.get("accept-encoding", "")) is not None
