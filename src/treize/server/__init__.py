"""The HTTP server: `serve` runs it, and `app` is the same thing for any ASGI server."""

from treize.server.application import create_app
from treize.server.launch import serve

__all__ = ["app", "serve"]

app = create_app()
