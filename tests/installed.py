"""Tries what `make dist` built, outside the checkout, and then an install without a C compiler.

Run by `make wheel-trial`; it needs the package index, so it is not part of `make test`.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.data import ROOT
from tests.support.player import Player
from tests.support.serving import Server
from tests.support.static_host import static_host
from treize.core.registry import GAMES

DIST = ROOT / "dist"
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name != "PYTHONPATH" and not name.startswith("TREIZE_")
}


def run(*command, cwd, **environment):
    options = {"cwd": cwd, "env": {**ENVIRONMENT, **environment}, "text": True}
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def play_from(treize, folder, browser):
    moves = json.loads(run(treize, "solve", "pyramid", "--deal", "1", "--json", cwd=folder))[
        "moves"
    ]
    with Server(command=[treize], cwd=folder, env=ENVIRONMENT) as server:
        page = browser.new_page(base_url=server.url, reduced_motion="reduce")
        player = Player(page).open(f"/?deal=1&moves={','.join(moves[:-3])}")
        player.hint()
        player.play(*moves[-3:])
        expect(player.main).to_have_attribute("data-status", "won")
        for game in GAMES:
            assert player.open(f"/{game}").cards()
            assert page.goto(f"/guide/fr/{game}").ok


def contents(folder):
    return {x.relative_to(folder): x.read_bytes() for x in folder.rglob("*") if x.is_file()}


def play_the_zip(treize, folder, browser):
    """The wheel exports the same site, so one game tries both."""
    shutil.unpack_archive(DIST / "treize-site.zip", folder / "unzipped")
    run(treize, "export-site", "site", cwd=folder)
    assert contents(folder / "site") == contents(folder / "unzipped")
    with static_host(folder / "unzipped") as url:
        page = browser.new_page(base_url=url, reduced_motion="reduce")
        assert Player(page).open("/klondike/?deal=2").hint()
        expect(page.locator("html")).to_have_attribute("data-kernels", "compiled")
        page.close()


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), chromium.launch(playwright)
        python, treize = (folder / "venv" / "bin" / tool for tool in ("python", "treize"))
        pip = (sys.executable, "-m", "pip", "--quiet")
        run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)

        (wheel,) = DIST.glob("*.whl")
        tops = {name.split("/")[0] for name in ZipFile(wheel).namelist()}
        assert {top for top in tops if not top.endswith(".dist-info")} == {"treize"}
        run(*pip, "--python", python, "install", "--no-compile", f"{wheel}[site]", cwd=folder)
        run(python, "-m", "tests.smoke", cwd=ROOT)
        play_the_zip(treize, folder, browser)

        built = shutil.ignore_patterns(
            ".*", "__pycache__", "build", "dist", "node_modules", "*.so", "*.egg-info"
        )
        source = shutil.copytree(ROOT, folder / "source", ignore=built)
        again = ("install", "--no-deps", "--force-reinstall", source)
        run(*pip, "--python", python, *again, cwd=folder, CC="no-such-compiler")
        assert "interpreted" in run(treize, "--version", cwd=folder)
        play_from(treize, folder, browser)
    print("The wheel solves, serves and exports. Its zip, and an install without a compiler, play.")


if __name__ == "__main__":
    main()
