from contextlib import contextmanager
from threading import Thread

import httpx
import pytest
import uvicorn

from tests.support.command import eventually
from treize.server import app
from treize.server.connection import Connection


@contextmanager
def _served(application, **settings):
    """A client of a real server. It runs in this process, so that tests can stand in a handler."""
    settings |= {"http": Connection, "loop": "asyncio"}
    config = uvicorn.Config(application, port=0, ws="none", log_config=None, **settings)
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    eventually(lambda: server.started or not thread.is_alive())
    assert server.started
    port = server.servers[0].sockets[0].getsockname()[1]
    try:
        with httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=30, trust_env=False
        ) as client:
            yield client
    finally:
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def served():
    return _served


@pytest.fixture(scope="session")
def client():
    with _served(app) as client:
        yield client
