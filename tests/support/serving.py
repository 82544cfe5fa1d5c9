"""A real `treize serve` on a free loopback port."""

import socket
import subprocess
import sys
import time
import urllib.request


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def break_down(route):
    """Answers a page's request as the server does when it fails."""
    error = {"code": "internal_error", "message": "something went wrong", "values": {}}
    route.fulfill(status=500, json={"error": error})


class Server:
    def __init__(self, *arguments, command=(sys.executable, "-m", "treize"), **popen):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [*command, "serve", "--no-browser", "--port", str(self.port), *arguments]
        self._popen = popen

    def start(self):
        self.process = subprocess.Popen(self._command, **self._popen)
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                urllib.request.urlopen(f"{self.url}/healthz").close()
                return self
            except OSError:
                time.sleep(0.05)
        self.kill()
        raise AssertionError("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
