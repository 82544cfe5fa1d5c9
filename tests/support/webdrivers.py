"""Firefox and WebKit as they come from the system, which Playwright cannot drive.

Both speak WebDriver's commands: WebKit over HTTP, and Firefox over its own socket, Marionette.
Each context manager gives a function from a command and its parameters to its result.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psutil

from tests.support.serving import free_port

PATIENCE = 90  # seconds

# Marionette's names, and the same in HTTP.
PATHS = {
    "Navigate": "url",
    "ExecuteAsyncScript": "execute/async",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
    "SetTimeouts": "timeouts",
    "TakeScreenshot": "screenshot",
}

FIREFOX_PREFERENCES = {
    "marionette.port": 0,  # any free one
    "ui.prefersReducedMotion": 1,
    "intl.accept_languages": "en-GB",
    "dom.ipc.processPrelaunch.enabled": False,
    # Optimising all of Python anew for each page would cost more than the tests themselves.
    "javascript.options.wasm_optimizingjit": False,
    # Marionette turns most background services off. With no names resolved, none gets out.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def until(is_ready, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := is_ready()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return result


def program(package, *names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} was not found: on Debian, install {package}"
    return path


@contextmanager
def running(*command, home, stdout=subprocess.DEVNULL, **environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    with subprocess.Popen(
        command,
        env=inherited | {"HOME": str(home)} | environment,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
    ) as process:
        try:
            yield process
        finally:
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            process.terminate()


@contextmanager
def firefox(home):
    lines = (f"user_pref({json.dumps(item)[1:-1]});\n" for item in FIREFOX_PREFERENCES.items())
    (home / "user.js").write_text("".join(lines))
    path, port = program("firefox-esr", "firefox-esr", "firefox"), home / "MarionetteActivePort"
    with ExitStack() as stack:
        options = ("--headless", "--marionette", "--no-remote", "--profile", home)
        options += ("--remote-allow-system-access",)  # to reach its accessibility service
        stack.enter_context(running(path, *options, home=home))
        address = ("127.0.0.1", int(until(lambda: port.exists() and port.read_text(), "Firefox")))
        connection = stack.enter_context(socket.create_connection(address, 2 * PATIENCE))
        stream = stack.enter_context(connection.makefile("rb"))

        def receive():
            length = b""
            while (digit := stream.read(1)).isdigit():
                length += digit
            assert length, "Firefox has gone"
            return json.loads(stream.read(int(length)))

        def command(name, **parameters):
            message = json.dumps([0, 1, name if ":" in name else f"WebDriver:{name}", parameters])
            connection.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = receive()
            assert not error, error
            return (result or {}).get("value")

        receive()
        command("NewSession")
        yield command


@contextmanager
def webkit(home):
    settings = home / ".config" / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")  # asks for reduced motion
    with ExitStack() as stack:
        screen = (program("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24")
        xvfb = stack.enter_context(running(*screen, home=home, stdout=subprocess.PIPE))
        port = free_port()
        driver = running(
            program("webkit2gtk-driver", "WebKitWebDriver"),
            f"--port={port}",
            home=home,
            DISPLAY=f":{int(xvfb.stdout.readline())}",
            GDK_BACKEND="x11",
            NO_AT_BRIDGE="1",
            JSC_useOMGJIT="0",  # as in Firefox
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        )
        stack.enter_context(driver)
        http = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=2 * PATIENCE, trust_env=False
        )
        stack.enter_context(http)

        def is_listening():
            with suppress(httpx.ConnectError):
                return http.get("/status")

        def result(reply):
            assert reply.is_success, reply.text
            return reply.json()["value"]

        def command(name, **parameters):
            path = f"/session/{session}/{PATHS[name]}"
            is_get = name == "TakeScreenshot"
            return result(http.get(path) if is_get else http.post(path, json=parameters))

        until(is_listening, "WebKit")
        session = result(http.post("/session", json={"capabilities": {}}))["sessionId"]
        yield command


ENGINES = {"firefox": firefox, "webkit": webkit}
