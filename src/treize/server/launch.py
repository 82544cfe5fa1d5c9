"""Runs the application under uvicorn."""

import errno
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterable
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from time import sleep

import uvicorn

from treize.core.errors import TreizeError, quoted
from treize.server.connection import Connection
from treize.server.limits import SearchLimits
from treize.server.publishing import Publishing

SHUTDOWN_SECONDS = 2  # for requests that are still arriving

_LOOPBACK_FOR = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(
    host: str = "127.0.0.1",
    port: int = 1313,
    workers: int = 1,
    open_browser: bool = True,
    *,
    base_url: str | None = None,
    embed_origins: Iterable[str] = (),
) -> None:
    """Serve until interrupted. Port 0 stands for any free port.

    `base_url` is the site's public address, and `embed_origins` are the sites that may frame it.
    Without them, TREIZE_BASE_URL and TREIZE_EMBED_ORIGINS are read.
    """
    publishing = Publishing.of(base_url, embed_origins)
    SearchLimits.from_environment()  # a worker could only log a wrong one
    if workers < 1:
        raise TreizeError("bad_workers", f"workers must be 1 or more, not {quoted(workers)}")
    port = _free_port(host, port)
    address = _LOOPBACK_FOR.get(host, host), port, open_browser
    threading.Thread(target=_announce, args=address, daemon=True).start()
    with publishing.in_environment():
        uvicorn.run(
            "treize.server.application:create_app",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            http=Connection,
            loop="asyncio",  # uvloop would ignore the size of the connection's reads
            ws="none",
            log_level="warning",
            access_log=False,
            proxy_headers=False,  # nothing here reads a client's address, host or scheme
            server_header=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )


def _free_port(host: str, port: int) -> int:
    """Try the address first, as uvicorn would only log a failure and exit."""
    if not 0 <= port <= 65535:
        raise TreizeError("bad_port", f"the port must be from 0 to 65535, not {quoted(port)}")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host or None, port, family, flags=socket.AI_PASSIVE)[0][4]
    except (OSError, ValueError):
        raise TreizeError("bad_host", f"the host {quoted(host)} is not a known address") from None
    try:
        with socket.create_server(address, family=family) as trial:
            return int(trial.getsockname()[1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = (
                f"port {port} is taken; Treize may already be at {_url(host, port)}. "
                "Stop what is there, or choose another --port (saved games stay with the old one)"
            )
            raise TreizeError("port_taken", message, port=port) from None
        reason = (error.strerror or "").partition(" (while attempting")[0].lower()
        raise TreizeError("bad_host", f"cannot listen on {host} port {port}: {reason}") from None


def _url(host: str, port: int) -> str:
    host = _LOOPBACK_FOR.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _announce(host: str, port: int, open_browser: bool) -> None:
    while not _is_ready(host, port):
        sleep(0.05)
    print(f"Treize is at {_url(host, port)} (Ctrl-C stops it)", file=sys.stderr, flush=True)
    if open_browser and _has_display():
        with suppress(webbrowser.Error):
            webbrowser.open(_url(host, port))


def _is_ready(host: str, port: int) -> bool:
    connection = HTTPConnection(host, port, timeout=5)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def _has_display() -> bool:
    """Without one, `webbrowser` would start a text browser in the server's own terminal."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in names)
