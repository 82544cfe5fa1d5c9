"""A plain file server on loopback, and a page's way to the service behind it."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

# Evaluated in any page of an exported site, this defines the transport that the game uses.
CONNECT = """async () => {
  const folder = document.querySelector("link[rel=icon]").href.replace("art/icon.svg", "");
  const { connect } = await import(`${folder}js/service/workers.js`);
  window.progress = [];
  window.send = connect((fraction) => progress.push(fraction));
}"""

# Pages are stored after the files that they need.
IS_STORED = "async (page) => !!(await caches.match(page))"


class Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: object) -> str:
        """Like many hosts, this one has not heard of the runtime's types."""
        name = str(path)
        return (
            "application/octet-stream"
            if name.endswith((".mjs", ".wasm"))
            else super().guess_type(name)
        )

    def log_message(self, *_: object, **__: object) -> None:
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def static_host(folder: Path, handler: type[Handler] = Handler) -> Iterator[str]:
    with _Host(("127.0.0.1", 0), partial(handler, directory=str(folder))) as host:
        Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()


class Host:
    """A copy of an export, served from a subfolder."""

    def __init__(self, exported, folder):
        self.folder = shutil.copytree(exported, folder / "games" / "treize")
        self._running = ExitStack()
        self.url = f"{self._running.enter_context(static_host(folder))}/games/treize/"
        self.stop = self._running.close
