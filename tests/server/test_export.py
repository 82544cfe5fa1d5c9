import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
from urllib.parse import urljoin
from zipfile import ZipFile

import httpx
import pytest
import typing_extensions

from tests.support.bucket import bucket
from tests.support.markup import Markup
from tests.support.own_games import written
from treize import TreizeError
from treize.cli import main
from treize.coach.challenges import games_with_challenges
from treize.core.registry import GAMES
from treize.site.export import export_site, runtime
from treize.site.export.contents import REPLACEABLE
from treize.site.export.folder import RECORD, Folder
from treize.site.export.imports import PACKAGE
from treize.site.export.python import family_archive, game_archive, service_archive
from treize.solver.kernel_build import kernel_sources


@pytest.fixture
def pyodide(tmp_path, monkeypatch):
    """A stand-in for the runtime, with its checksums pinned."""
    folder = tmp_path / "pyodide"
    folder.mkdir()
    for name in runtime.SHA256:
        with ZipFile(folder / name, "w") as archive:
            archive.writestr("os.py", name)
        checksum = hashlib.sha256((folder / name).read_bytes()).hexdigest()
        monkeypatch.setitem(runtime.SHA256, name, checksum)
    monkeypatch.setenv("TREIZE_INTERPRETED", "1")
    return folder


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.slow
def test_export_has_every_page_and_icon_and_is_the_same_each_time(tmp_path, pyodide):
    for name in "ab":
        export_site(tmp_path / name, pyodide)
    files = files_in(tmp_path / "a")
    assert files == files_in(tmp_path / "b")
    for address in ("", "solve/", "guide/fr/golf/", *(f"{game}/" for game in GAMES)):
        assert b"Content-Security-Policy" in files[f"{address}index.html"]
    assert b'rel="manifest"' in files["index.html"]
    assert {icon["src"] for icon in json.loads(files["manifest.webmanifest"])["icons"]} < {*files}


@pytest.mark.slow
def test_every_link_and_picture_is_there_on_a_host_that_drops_a_redirects_query(tmp_path, pyodide):
    site = tmp_path / "host" / "cards"
    with bucket(site.parent, site / "404.html") as url, httpx.Client(trust_env=False) as client:
        export_site(site, pyodide, games=[written(tmp_path)], base_url=f"{url}/cards")
        assert client.get(f"{url}/cards/golf?rules=wrap").headers["location"] == "/cards/golf/"
        listed = re.findall("<loc>(.*)</loc>", client.get(f"{url}/cards/sitemap.xml").text)
        assert {f"{url}/cards/{page}" for page in ("", "fr/", "fr/roomy/")} < {*listed}
        links, pictures = set(), set()
        for address in listed:
            page = Markup(client.get(address).text)
            assert page.canonical == address
            links |= {urljoin(address, link) for link in (*page.links, *page.alternates.values())}
            pictures.add(page.meta["og:image"])
        lost = f"{url}/cards/no/such/page"
        links |= {urljoin(lost, link) for link in Markup(client.get(lost).text).links}
        assert f"{url}/cards/golf/?lang=en&rules=wrap" in links
        assert f"{url}/cards/fr/golf/?rules=wrap" in links
        assert {re.sub("[?#].*", "", link) for link in links} == {*listed}
        assert all(client.get(picture).content.startswith(b"\x89PNG") for picture in pictures)
    assert b"previews/" not in (site / "service-worker.js").read_bytes()


def test_users_own_page_for_errors_is_kept_and_the_exports_own_is_renewed(tmp_path):
    Folder(tmp_path).write({"robots.txt": b"old"})
    (tmp_path / "404.html").write_text("mine")
    for _ in range(2):
        Folder(tmp_path).write(dict.fromkeys(REPLACEABLE, b"new"), unless_there=REPLACEABLE)
    assert [(tmp_path / name).read_text() for name in ("404.html", "robots.txt")] == ["mine", "new"]


@pytest.mark.slow
def test_archive_is_all_that_the_service_needs(tmp_path):
    archives = (
        make(kind, {}) for kind in GAMES.values() for make in (game_archive, family_archive)
    )
    for archive in (service_archive({}), *filter(None, archives)):
        ZipFile(io.BytesIO(archive)).extractall(tmp_path)
    shutil.copy(
        typing_extensions.__file__, tmp_path
    )  # the browser's Python is newer, and needs none
    code = f"""
import sys
sys.path.insert(0, "")
from treize.solver.budget import Budget
from treize.service.routes import answer
for game in {[*GAMES]}:
    answer("analysis", {{"game": game, "deal": 1}}, Budget(nodes=100))
    answer("read", {{"game": game, "text": "treize:1"}}, Budget())
for game in {games_with_challenges()}:
    answer("challenge", {{"game": game, "date": "2030-01-01"}}, Budget(seconds=0))
"""
    subprocess.run([sys.executable, "-I", "-S", "-c", code], cwd=tmp_path, check=True)


def test_service_starts_without_a_kernel_so_that_browsers_can_keep_its_memory():
    code = "import sys, treize.service.routes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert kernel_sources(PACKAGE).keys() & loaded == set()


def test_without_the_compiler_the_command_exports_and_says_so(
    tmp_path, pyodide, monkeypatch, capsys
):
    monkeypatch.delenv("TREIZE_INTERPRETED")
    monkeypatch.setitem(sys.modules, "ziglang", None)
    assert main(["export-site", str(tmp_path / "site"), "--pyodide", str(pyodide)]) == 0
    assert re.search(r"will run interpreted.*\[site\] extra", capsys.readouterr().err)
    assert (tmp_path / "site" / "index.html").exists()


def test_changed_runtime_is_refused_and_nothing_is_written(tmp_path, pyodide):
    (pyodide / "pyodide.asm.wasm").write_text("something else")
    with pytest.raises(TreizeError, match=r"pyodide\.asm\.wasm does not have the checksum"):
        export_site(tmp_path / "site", pyodide)
    assert not (tmp_path / "site").exists()


def test_missing_runtime_file_is_named(tmp_path):
    with pytest.raises(TreizeError, match=r"cannot read .*pyodide\.mjs"):
        export_site(tmp_path / "site", tmp_path)


@pytest.mark.parametrize(
    ("npm", "cause"),
    [(None, "npm is not installed"), ("echo no network >&2; exit 1", "no network")],
)
def test_without_a_working_npm_the_way_out_is_named(tmp_path, monkeypatch, npm, cause):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(TreizeError, match=f"{cause}.*--pyodide"):
        export_site(tmp_path / "site")


@pytest.mark.parametrize("name", ["index.html", RECORD])
def test_folder_that_is_no_export_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(TreizeError, match="neither empty nor an earlier export"):
        export_site(tmp_path)
    assert files_in(tmp_path) == {name: b"mine"}


def test_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "site").touch()
    with pytest.raises(TreizeError, match="cannot write to"):
        export_site(tmp_path / "site")


def test_new_export_removes_only_what_the_earlier_one_wrote(tmp_path):
    (tmp_path / ".git").mkdir()
    Folder(tmp_path).write({"index.html": b"old", "static/old/main.js": b""})
    (tmp_path / "CNAME").write_text("mine")
    Folder(tmp_path).write({"index.html": b"new"})
    assert {path.name for path in tmp_path.iterdir()} == {".git", "CNAME", "index.html", RECORD}
    assert (tmp_path / "index.html").read_text() == "new"


def test_record_cannot_name_files_outside_the_folder(tmp_path):
    outside, site = tmp_path / "mine.txt", tmp_path / "site"
    outside.touch()
    site.mkdir()
    (site / RECORD).write_text(json.dumps({"version": 1, "files": ["../mine.txt", str(outside)]}))
    Folder(site).write({})
    assert outside.exists()
