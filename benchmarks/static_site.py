"""The solvers in Chromium, as WebAssembly, beside the same requests answered natively.

`python -m benchmarks.static_site GAME...` times only the verdicts of those games. One worker serves
them all, so the first also pays for the time that the browser takes to optimise Python itself.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import Row, duration, times
from tests.support import chromium
from tests.support.static_host import CONNECT, static_host
from treize import Pyramid
from treize.core.registry import GAMES, game_named
from treize.service.request import Json
from treize.service.routes import answer
from treize.site.export import export_site
from treize.solver.budget import Budget

DEALS = 300
ROW_SECONDS = 12  # a slow game gets fewer deals
TURN_SECONDS = 0.02  # natively. The two sides take turns, so that a change of load reaches both.
# A search that takes longer natively might meet the browser's limit, and is not compared.
VERDICT_SECONDS = 0.5
OTHER_SECONDS = 1

# Put before the worker's script, this adds to each reply the time that it took there.
STOPWATCH = """
let heard;
const post = postMessage;
addEventListener("message", () => (heard = performance.now()));
self.postMessage = (message) => {
  const spent = `{"spent": ${(performance.now() - heard) / 1000}, `;
  post(message.result?.replace ? {result: message.result.replace(/^{/, spent)} : message);
};
"""

TIMED = """async ([route, bodies]) => {
  const times = [];
  for (const body of bodies) {
    const start = performance.now();
    const reply = await send("searches", route, body);
    if (reply.status !== 200) throw JSON.stringify([body, reply]);
    times.push([reply.spent, (performance.now() - start) / 1000, reply.body.verdict === "unknown"]);
  }
  return times;
}"""


class Timing(NamedTuple):
    in_worker: float
    waited: float  # from the page's question to its answer
    is_unknown: bool


def timed(page: Page, route: str, bodies: list[Json]) -> list[Timing]:
    return [Timing(*each) for each in page.evaluate(TIMED, [route, bodies])]


def natively(route: str, body: Json, limit: float) -> float:
    text, start = json.dumps(body), perf_counter()
    json.dumps(answer(route, json.loads(text), Budget(limit, megabytes=128)))
    return perf_counter() - start


def turns(route: str, bodies: list[Json], limit: float) -> Iterator[list[tuple[Json, float]]]:
    """The requests with their native times, a few at once, until the row's time is up."""
    waiting, end = bodies[::-1], perf_counter() + ROW_SECONDS
    while waiting and perf_counter() < end:
        turn, turn_end = [], perf_counter() + TURN_SECONDS
        while waiting and perf_counter() < turn_end:
            body = waiting.pop()
            turn.append((body, natively(route, body, limit)))
        yield turn


def beside_native(
    page: Page, work: str, route: str, bodies: list[Json], limit: float = OTHER_SECONDS
) -> Row:
    other = bodies[0] | {"deal": len(bodies) + 1}  # each side first loads its kernels
    natively(route, other, limit)
    timed(page, route, [other])
    asked, native, browser = 0, list[float](), list[Timing]()
    for turn in turns(route, bodies, limit):
        asked += len(turn)
        native += [seconds for _, seconds in turn if seconds < limit]
        browser += timed(page, route, [body for body, seconds in turn if seconds < limit])
    unknown = sum(each.is_unknown for each in browser)
    work = f"Browser over native, {work}: {len(native)} of {asked}, {unknown} unknown"
    if not native:
        return Row(work, "")
    ours, theirs = fmean(each.in_worker for each in browser), fmean(native)
    return Row(work, duration(ours), duration(theirs), times(ours / theirs))


def random_moves(deal: int) -> list[str]:
    game, random = Pyramid.deal(deal), Random(deal)
    for _ in range(random.randrange(1, 60)):
        if game.legal_moves:
            game.play(random.choice(game.legal_moves))
    return game.moves


def dealt(game: str, count: int, **fields: object) -> list[Json]:
    return [{"game": game, "deal": deal, **fields} for deal in range(1, count + 1)]


def verdicts(page: Page, games: Iterable[str]) -> Iterator[Row]:
    for game in games:
        bodies = dealt(game, DEALS, verdict_only=True)
        yield beside_native(page, f"{game} verdicts", "analysis", bodies, VERDICT_SECONDS)


def other_searches(page: Page) -> Iterator[Row]:
    for game in ("pyramid", "tripeaks", "golf"):
        yield beside_native(page, f"{game} best score", "solution", dealt(game, 10, goal="score"))
    for game in ("tripeaks", "golf", "klondike"):
        yield beside_native(page, f"{game} odds", "odds", dealt(game, 5))

    played = dealt("pyramid", DEALS, verdict_only=True)
    timings = timed(page, "analysis", [x | {"moves": random_moves(x["deal"])} for x in played])
    p95 = quantiles([x.waited for x in timings], n=20)[18]
    yield Row("Pyramid verdict in play, p95", duration(p95), target="< 100 ms", met=p95 < 0.1)
    wishes: list[Json] = [
        {"game": game, "start": start, **level}
        for game in GAMES
        for start in range(1, 20_000, 1000)
        for level in ({}, {"level": "hard"})
    ]
    slowest = max(x.waited for x in timed(page, "deal", wishes))
    yield Row(f"New deal, slowest of {len(wishes)}", duration(slowest))


@contextmanager
def connected_page() -> Iterator[Page]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        obstacle = export_site(folder)
        assert obstacle is None, obstacle
        (script,) = Path(folder).glob("static/*/python-worker.js")
        script.write_text(STOPWATCH + script.read_text())
        with static_host(Path(folder)) as url, chromium.launch(playwright) as browser:
            page = browser.new_page()
            page.goto(f"{url}/guide/en/pyramid/")
            page.evaluate(CONNECT)
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            yield page


def rows() -> Iterator[Row]:
    with connected_page() as page:
        yield from verdicts(page, GAMES)
        yield from other_searches(page)


if __name__ == "__main__":
    games = [game_named(name).name for name in sys.argv[1:] or GAMES]
    with connected_page() as page:
        for row in verdicts(page, games):
            print(f"{row.work}: {row.ours} against {row.theirs}, {row.ratio}", flush=True)
