import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest
from fastapi import FastAPI

from tests.support.command import eventually
from tests.support.data import ROOT
from tests.support.serving import Server, free_port
from treize import TreizeError
from treize.server import app, launch, limits, serve

DEAL = {"game": "pyramid", "deal": 7}
PREFIX = "/solitaire"

NGINX_FRAME = """
daemon off; master_process off; pid nginx.pid; events {}
http {
  access_log off;
  client_body_temp_path .; proxy_temp_path .;
  fastcgi_temp_path .; scgi_temp_path .; uwsgi_temp_path .;
  %s
}
"""


@pytest.fixture
def behind_nginx(client, tmp_path):
    """The configuration that the manual gives, on other ports."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx:
        assert not os.environ.get("CI"), "CI must install nginx"
        pytest.skip("NOT TESTED: the reverse proxy, as nginx is not installed")
    port = free_port()
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)[1]
    site = site.replace(":1313;", f":{client.base_url.port};")
    site, count = re.subn("listen .*;", f"listen 127.0.0.1:{port};", site)
    assert count == 1
    (tmp_path / "nginx.conf").write_text(NGINX_FRAME % site)
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: (tmp_path / "nginx.pid").exists() or process.poll() is not None)
            assert process.poll() is None
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as proxied:
                yield proxied
        finally:
            process.terminate()


def require_whole_site_under_prefix(client):
    for address in ("", "/golf/", "/guide/fr/pyramid", "/no/such/page"):
        page = client.get(PREFIX + address, headers={"accept": "text/html"}, follow_redirects=True)
        assert page.status_code == (404 if "such" in address else 200)
        links = {page.url.join(x) for x in re.findall(r'(?:href|src)="([^"#?]+)', page.text)}
        assert links
        assert all(link.path.startswith(f"{PREFIX}/") for link in links)
        assert client.get(min(links, key=lambda link: "css" not in link.path)).status_code == 200
    described = client.get(f"{PREFIX}/openapi.json")
    api = described.url.join(described.json()["servers"][0]["url"])
    assert client.post(api.join("api/v1/analysis"), json=DEAL).json()["verdict"] != "unknown"


def test_site_works_under_a_prefix_behind_nginx(behind_nginx):
    require_whole_site_under_prefix(behind_nginx)
    largest = b"{}".ljust(limits.BODY_BYTES)
    refusal = behind_nginx.post(f"{PREFIX}/api/v1/position", content=largest).json()
    assert refusal["error"]["code"] == "missing_field"


def test_site_works_mounted_in_another_application(served):
    outer = FastAPI()
    outer.mount(PREFIX, app)
    with served(outer) as client:
        require_whole_site_under_prefix(client)


@pytest.mark.slow
def test_workers_share_the_port_and_end_with_the_server():
    with Server("--workers", "2") as server:
        children = psutil.Process(server.process.pid).children()
        try:
            workers = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
            response = httpx.post(f"{server.url}/api/v1/position", json=DEAL, trust_env=False)
        finally:
            server.process.terminate()
            server.process.wait()
    assert (len(workers), response.status_code) == (2, 200)
    assert not any(worker.is_running() for worker in workers)


@pytest.mark.slow
def test_workers_end_with_a_server_that_is_killed():
    with Server("--workers", "2") as server:
        family = psutil.Process(server.process.pid).children(recursive=True)
    try:
        eventually(lambda: not any(map(is_alive, family)))
    finally:
        for process in filter(is_alive, family):
            process.kill()
    socket.create_server(("127.0.0.1", server.port)).close()


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.sweep
@pytest.mark.parametrize("sign", [signal.SIGTERM, signal.SIGINT])
def test_signal_in_mid_search_is_answered_in_json_and_quietly(tmp_path, sign):
    script = (
        "import sys, treize.server.api, treize.cli, tests.support.endless_search as endless;"
        "treize.server.api.answer = endless.answer; treize.cli.main()"
    )
    settings = {"stderr": subprocess.PIPE, "cwd": ROOT}
    settings["env"] = os.environ | {"TREIZE_SEARCH_SECONDS": "60"}
    body = {"folder": str(tmp_path), "niceness": 99}
    server = Server(command=(sys.executable, "-c", script), **settings)
    with server, ThreadPoolExecutor(1) as background:
        url = f"{server.url}/api/v1/review"
        asked = background.submit(httpx.post, url, json=body, trust_env=False, timeout=60)
        eventually(lambda: [*tmp_path.glob("started*")])
        server.process.send_signal(sign)
        log = server.process.communicate(timeout=60)[1].decode()
    response = asked.result()
    assert (response.status_code, response.json()["error"]["code"]) == (503, "stopping")
    assert [line for line in log.splitlines() if not line.startswith("Treize is at")] == []


@pytest.mark.slow
def test_server_that_is_launched_bounds_its_connections():
    script = "import treize.cli, treize.server.limits as at; at.CONNECTIONS = 1; treize.cli.main()"
    with (
        Server(command=(sys.executable, "-c", script)) as server,
        socket.create_connection(("127.0.0.1", server.port), 30) as silent,
        socket.create_connection(("127.0.0.1", server.port), 30),
    ):
        assert silent.recv(1) == b""


def test_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(TreizeError, match=f"port {port} is taken"):
            serve(port=port)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"port": 65536}, "bad_port"),
        ({"workers": 0}, "bad_workers"),
        ({"host": "a..b"}, "bad_host"),
    ],
)
def test_bad_setting_is_refused(arguments, code):
    with pytest.raises(TreizeError) as refusal:
        serve(**arguments)
    assert refusal.value.code == code


@pytest.mark.parametrize("wanted", [True, False])
def test_address_is_announced_and_opened_once_it_answers(client, monkeypatch, capsys, wanted):
    opened = []
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(launch.webbrowser, "open", opened.append)
    launch._announce("127.0.0.1", client.base_url.port, wanted)
    assert f"Treize is at {client.base_url}/" in capsys.readouterr().err
    assert opened == [f"{client.base_url}/"] * wanted
