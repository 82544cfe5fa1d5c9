"""The page on a slow phone: CPU slowed four times, and 150 ms added to each request."""

from collections.abc import Iterator
from statistics import quantiles
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import Row
from tests.support import chromium
from tests.support.games import winnable
from tests.support.player import Player
from tests.support.serving import Server
from treize import Game, solve
from treize.games import GAMES

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MOVES = 60
CONTROLS = ["hint", "undo", "redo", "restart", "newGame"]  # tapped after the moves
PACE_MS = 350  # a brisk player

# Event Timing gives the time from an input to the next paint, and leaves out those under 16 ms.
WATCH = """() => {
  window.slowest = new Map();
  window.tasks = [];
  new PerformanceObserver((list) => {
    for (const {interactionId, duration} of list.getEntries()) {
      const earlier = slowest.get(interactionId) ?? 0;
      if (interactionId) slowest.set(interactionId, Math.max(duration, earlier));
    }
  }).observe({type: "event", durationThreshold: 16});
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({type: "longtask"});
}"""


def slow_down(page: Page) -> list[int]:
    """Returns a list that fills with the bytes received, headers included."""
    received: list[int] = []
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.on(
        "Network.loadingFinished", lambda event: received.append(event["encodedDataLength"])
    )
    network = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", network)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return received


def taps(game: Game) -> list[str]:
    """What to tap for the first moves of a win, as long as a tap sends cards where they belong."""
    names: list[str] = []
    for move in (solve(game).moves or [])[:MOVES][:-1]:
        cards, to, _ = game._position.transfer(move)
        if move in ("draw", "recycle"):
            names.append("stock")
        else:
            names += {"discard": [*cards], "waste": [cards[0]]}.get(to, [cards[0], to])
        game.play(move)
    return names


def play(player: Any, game: Game) -> Iterator[Row]:
    names = taps(game)
    player.page.wait_for_timeout(1500)
    player.page.evaluate(WATCH)
    for name in names:
        player.page.touchscreen.tap(*player.point(name))
        player.page.wait_for_timeout(PACE_MS)
    assert player.moves(game.name)[: len(game.moves)] == game.moves
    for control in CONTROLS:
        player.page.tap(f"#{control}")
        player.page.wait_for_timeout(3 * PACE_MS)
    count = len(names) + len(CONTROLS)
    slow, tasks = player.page.evaluate("[[...slowest.values()], tasks]")
    p95 = quantiles(slow + [16] * (count - len(slow)), n=20, method="inclusive")[-1]
    title = type(game).__name__
    yield Row(
        f"{title}: tap to paint, p95 of {count}", f"{p95:.0f} ms", "", "", "< 50 ms", p95 < 50
    )
    longest = f"{len(tasks)}, up to {max(tasks):.0f} ms" if tasks else "0"
    yield Row(f"{title}: tasks over 50 ms", longest, "", "", "0", not tasks)


def rows() -> Iterator[Row]:
    with Server() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for name, kind in GAMES.items():
            page = browser.new_page(base_url=server.url, **PHONE)
            received = slow_down(page)
            game = winnable(kind)
            player = Player(page).prefer(clickSelects=True, autoFoundation=False)
            player.open(f"/{name}?deal={game.number}")
            if name == next(iter(GAMES)):
                page.wait_for_load_state("networkidle")
                size = sum(received) / 1000
                work = f"First playable Pyramid, {len(received)} requests"
                yield Row(work, f"{size:.0f} kB", "", "", "< 150 kB", size < 150)
            yield from play(player, game)
            page.close()
