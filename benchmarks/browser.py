"""The page on a slow phone: CPU slowed four times, and 150 ms added to each request."""

from collections.abc import Iterator
from statistics import quantiles
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import Row, times
from tests.support import chromium
from tests.support.games import winnable
from tests.support.player import Player
from tests.support.serving import Server
from treize import Game, solve
from treize.core.registry import GAMES

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
MOVES = 60
CONTROLS = ["hint", "undo", "redo", "restart", "newGame"]  # tapped after the moves
PACE_MS = 350  # a brisk player
FINGER_MS = 80  # on the glass
PROMPT_MS, LONGEST_TASK_MS = 50, 100
ONE_BUTTON = """<meta name="viewport" content="width=device-width">
<button onpointerdown="this.textContent++" onclick="this.textContent++">0</button>"""

# Event Timing gives the time from an input to the next paint, and leaves out those under 16 ms.
# The events of one release share a start, and the slowest of them counts.
WATCH = """() => {
  window.delays = {press: {}, release: {}};
  window.tasks = [];
  const ends = {pointerdown: "press", pointerup: "release", touchend: "release", click: "release"};
  new PerformanceObserver((list) => {
    for (const {name, startTime, duration} of list.getEntries()) {
      const slow = delays[ends[name]];
      if (slow) slow[startTime] = Math.max(slow[startTime] ?? 0, duration);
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
        checked = game.position.checked(move)
        cards, to, _ = game.position.transfers(checked)[0]
        if move in ("draw", "recycle"):
            names.append("stock")
        elif game.rules.repeats:  # only its place tells a card from its twins
            names += ["{}:{}".format(*checked.places[0]), to]
        else:
            names += {"discard": [*cards], "waste": [cards[0]]}.get(to, [cards[0], to])
        game.play(move)
    return names


class Delays(NamedTuple):
    """95th percentiles, in milliseconds, from each end of a tap to the next paint."""

    press: float
    release: float


class Finger:
    """Taps a page, and keeps the time that each tap took to show."""

    def __init__(self, page: Page) -> None:
        self._page, self._screen, self._taps = page, page.context.new_cdp_session(page), 0
        page.wait_for_timeout(1500)
        page.evaluate(WATCH)

    def tap(self, x: float, y: float, pause: int = PACE_MS) -> None:
        for phase, points, wait in (("Start", [{"x": x, "y": y}], FINGER_MS), ("End", [], pause)):
            touch = {"type": f"touch{phase}", "touchPoints": points}
            self._screen.send("Input.dispatchTouchEvent", touch)
            self._page.wait_for_timeout(wait)
        self._taps += 1

    def delays(self) -> Delays:
        seen = self._page.evaluate("[delays.press, delays.release].map(Object.values)")
        every = (slow + [16] * (self._taps - len(slow)) for slow in seen)
        return Delays(*(quantiles(each, n=20, method="inclusive")[-1] for each in every))


def centre(page: Page, selector: str) -> tuple[float, float]:
    box = page.locator(selector).bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def at_best(page: Page) -> Delays:
    """What this machine takes for a page that holds one button."""
    page.set_content(ONE_BUTTON)
    slow_down(page)
    finger, button = Finger(page), centre(page, "button")
    for _ in range(MOVES):
        finger.tap(*button)
    return finger.delays()


def play(player: Any, game: Game, floor: Delays) -> Iterator[Row]:
    finger = Finger(player.page)
    for name in taps(game):
        finger.tap(*player.wait().point(name))
    assert player.moves(game.name)[: len(game.moves)] == game.moves
    for control in CONTROLS:
        finger.tap(*centre(player.page, f"#{control}"), pause=3 * PACE_MS)
    title, tasks = type(game).__name__, player.page.evaluate("tasks")
    for end, ours, least in zip(Delays._fields, finger.delays(), floor, strict=True):
        figures = f"{ours:.0f} ms", f"{least:.0f} ms", times(ours / least)
        target, met = f"{PROMPT_MS} ms or 2×", ours <= max(PROMPT_MS, 2 * least)
        yield Row(f"{title}: {end} to paint, p95; one button", *figures, target, met)
    # Only tasks of over 50 ms are reported.
    longest, met = max(tasks, default=0), all(task <= LONGEST_TASK_MS for task in tasks)
    figure = f"{longest:.0f} ms" if tasks else "< 50 ms"
    yield Row(f"{title}: longest task", figure, "", "", f"{LONGEST_TASK_MS} ms", met)


def rows() -> Iterator[Row]:
    with Server() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with browser.new_page(**PHONE) as page:
            floor = at_best(page)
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
            yield from play(player, game, floor)
            page.close()
