"""Installs a wheel outside the checkout, with and without a C compiler, and plays from it.

Run by `make wheel-trial`; it needs the package index, so it is not part of `make test`.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.data import ROOT
from tests.support.player import Player
from tests.support.serving import Server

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
        for game in ("golf", "freecell", "klondike"):
            assert player.open(f"/{game}").cards()
            assert page.goto(f"/guide/fr/{game}").ok


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), chromium.launch(playwright)
        python, treize = (folder / "venv" / "bin" / tool for tool in ("python", "treize"))
        pip = (sys.executable, "-m", "pip", "--quiet")
        run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)

        run(*pip, "wheel", "--no-deps", "--no-build-isolation", ROOT, cwd=folder)
        run(*pip, "--python", python, "install", "--no-compile", *folder.glob("*.whl"), cwd=folder)
        assert "compiled" in run(treize, "--version", cwd=folder)
        play_from(treize, folder, browser)

        built = shutil.ignore_patterns(".*", "build", "node_modules", "*.so", "*.egg-info")
        source = shutil.copytree(ROOT, folder / "source", ignore=built)
        again = ("install", "--no-deps", "--force-reinstall", source)
        run(*pip, "--python", python, *again, cwd=folder, CC="no-such-compiler")
        assert "interpreted" in run(treize, "--version", cwd=folder)
        play_from(treize, folder, browser)
    print("The wheel, and an install without a compiler, both play.")


if __name__ == "__main__":
    main()
