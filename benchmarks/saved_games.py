"""The page with 5,000 games and their results in storage, beside the page with 10."""

import time
from collections.abc import Callable, Iterator
from statistics import median
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.harness import Row, duration, times
from tests.support import chromium
from tests.support.player import Player
from tests.support.saved_games import record
from tests.support.serving import Server
from treize import Pyramid, solve

MANY, FEW = 5000, 10
TRIES = 5

# Copies of one won game, which take the room of so many different ones.
STORE = """([game, count]) => {
  const results = [];
  for (let n = 1; n <= count; n++) {
    const [id, at] = [`${n}`.padStart(14, "x"), 1.8e12 + n];
    const games = [{...game, id, won: true, playedAt: at}];
    localStorage[`treize.saves.pyramid.${id}`] = JSON.stringify({version: 3, games});
    const win = {at, moves: game.at, seconds: 187.4, score: 1200};
    const [par, best] = [{moves: 42, proven: true}, {points: 1290, proven: true}];
    const [deal, score] = [1e5 + n, win.score];
    results.push({deal, started: at, winnable: true, help: [], win, par, score, best});
  }
  const ledger = {version: 2, sets: [{rules: game.rules, results}], days: [], challenges: []};
  localStorage["treize.results.pyramid"] = JSON.stringify(ledger);
  return Object.entries(localStorage).flat().join("").length;
}"""


def timed(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def measured(browser: Browser, url: str, count: int) -> tuple[int, dict[str, float]]:
    """The characters stored, and the seconds that each action takes."""

    def new_player() -> Any:
        return Player(browser.new_page(base_url=url, reduced_motion="reduce")).open("/?deal=2")

    def list_games() -> None:
        player.menu("Saved games").get_by_role("radio").first.wait_for()
        player.page.keyboard.press("Escape")

    player = new_player()
    size = player.page.evaluate(STORE, [record(solve(Pyramid.deal(1)).moves), count])
    actions = {
        "Open a deal's link": lambda: player.open("/?deal=2"),
        "A move": lambda: player.click("stock"),
        "Reload": player.reload,
        "List the saved games": list_games,
    }
    seconds = {name: median(timed(act) for _ in range(TRIES)) for name, act in actions.items()}
    with player.page.expect_download() as download:
        player.menu("Export and import").get_by_role("button", name="Export").click()
    dialog = new_player().menu("Export and import")
    dialog.locator("input[type=file]").set_input_files(download.value.path())
    imported = dialog.get_by_text("Imported")
    seconds["Import them all"] = timed(lambda: imported.wait_for(timeout=300_000))
    return size, seconds


def rows() -> Iterator[Row]:
    with Server() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        (size, many), (_, few) = (measured(browser, server.url, count) for count in (MANY, FEW))
    yield Row(f"Characters stored for {MANY:,} won games of Pyramid", f"{size / 1e6:.1f} million")
    for name, seconds in many.items():
        figures = duration(seconds), duration(few[name]), times(seconds / few[name])
        yield Row(f"{name}, with {MANY:,} games; with {FEW}", *figures)
