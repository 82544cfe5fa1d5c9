"""A first visit to the exported site at 20 Mbit/s, beside a page that only starts Pyodide."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.harness import Row, duration, times
from benchmarks.home_line import Line, slow_host
from tests.support import chromium
from tests.support.player import Player
from treize.site.export import export_site
from treize.site.export.runtime import load_runtime

VISITS = 5
# The first game's, and the one with the most cards.
LINKS = {"Pyramid": "pyramid/?deal=482913", "Spider": "spider/?deal=482913&rules=four-suits"}

BARE = """<script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  (await loadPyodide()).runPython("1");
  window.started = performance.now();
</script>"""

# Notes the first frame with cards, and the first moment after a move that nothing is awaited.
WATCH = """new MutationObserver(() => {
  if (document.querySelector("[data-card]")) {
    requestAnimationFrame(() => setTimeout(() => (window.painted ??= performance.now())));
  }
  const hasMoved = Number(document.getElementById("moves")?.textContent) > (window.before ?? 0);
  if (hasMoved && document.querySelector("main:not([data-busy])")) {
    window.answered ??= performance.now();
  }
}).observe(document, {subtree: true, childList: true, attributes: true})"""


def moment(page: Page, name: str) -> float:
    """Seconds from the start of the navigation."""
    noted = page.wait_for_function(f"() => window.{name}", polling=200, timeout=120_000)
    return float(noted.json_value()) / 1000


def draw_at_once(page: Page, url: str) -> tuple[float, float]:
    """When the cards showed, and when a tap on the stock was answered."""
    page.goto(url, wait_until="commit")
    painted = moment(page, "painted")
    page.mouse.click(*Player(page).point("stock"))
    return painted, moment(page, "answered")


def linked_cards(browser: Browser, address: str) -> float:
    """When the cards of a link showed, on a first visit."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        page.goto(address, wait_until="commit")
        return moment(page, "painted")


def visits(browser: Browser, url: str, line: Line) -> tuple[float, ...]:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}/bare/", wait_until="commit")
        bare = moment(page, "started")
    with browser.new_context() as context:
        page, before = context.new_page(), line.carried
        page.add_init_script(WATCH)
        first = draw_at_once(page, f"{url}/")
        megabytes = (line.carried - before) / 1e6
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.add_init_script("window.before = 1")
        return bare, megabytes, *first, *draw_at_once(page, f"{url}/")


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, line = Path(name), Line()
        export_site(folder)
        size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
        (folder / "bare").mkdir()
        for file, content in {**load_runtime(None), "index.html": BARE.encode()}.items():
            (folder / "bare" / file).write_bytes(content)
        with slow_host(folder, line) as url, chromium.launch(playwright) as browser:
            measured = [visits(browser, url, line) for _ in range(VISITS)]
            linked = {
                game: median(linked_cards(browser, f"{url}/{link}") for _ in range(VISITS))
                for game, link in LINKS.items()
            }
    bare, megabytes, cards, move, later_cards, later_move = map(median, zip(*measured, strict=True))
    yield Row("Static site, size", f"{size / 1e6:.1f} MB")
    yield Row("First visit, downloaded by the first move", f"{megabytes:.1f} MB")
    yield Row("First visit, cards", duration(cards), target="≤ 1 s", met=cards <= 1)
    for game, seconds in linked.items():
        work = f"First visit by a link to a deal of {game}, cards"
        yield Row(work, duration(seconds), target="≤ 1 s", met=seconds <= 1)
    yield Row(
        "First visit, first move, beside a bare Pyodide",
        *(duration(move), duration(bare), times(move / bare), "≤ 1.3×", move <= 1.3 * bare),
    )
    yield Row("Later visit, cards", duration(later_cards))
    yield Row("Later visit, first move", duration(later_move))
