"""The solvers in Chromium, as WebAssembly, beside the same requests answered natively."""

import json
from collections.abc import Iterator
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
from treize.core.registry import GAMES
from treize.service.request import Json
from treize.service.routes import answer
from treize.site.export import export_site
from treize.solver.budget import Budget

DEALS = 300
NATIVE_SECONDS = 1  # a longer search might meet the browser's limit, and is not compared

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


def natively(route: str, body: Json) -> float:
    text, start = json.dumps(body), perf_counter()
    json.dumps(answer(route, json.loads(text), Budget(NATIVE_SECONDS, megabytes=128)))
    return perf_counter() - start


def beside_native(page: Page, work: str, route: str, bodies: list[Json]) -> Row:
    other = bodies[0] | {"deal": len(bodies) + 1}  # each side first loads its kernels
    natively(route, other)
    timed(page, route, [other])
    native = [natively(route, body) for body in bodies]
    both = zip(timed(page, route, bodies), native, strict=True)
    pairs = [(browser, seconds) for browser, seconds in both if seconds < NATIVE_SECONDS]
    ours, theirs = fmean(x.in_worker for x, _ in pairs), fmean(x for _, x in pairs)
    unknown = sum(browser.is_unknown for browser, _ in pairs)
    return Row(
        f"Browser over native, {work}: {len(pairs)} of {len(bodies)}, {unknown} unknown",
        *(duration(ours), duration(theirs), times(ours / theirs), "≤ 4×", ours <= 4 * theirs),
    )


def random_moves(deal: int) -> list[str]:
    game, random = Pyramid.deal(deal), Random(deal)
    for _ in range(random.randrange(1, 60)):
        if game.legal_moves:
            game.play(random.choice(game.legal_moves))
    return game.moves


def dealt(game: str, count: int, **fields: object) -> list[Json]:
    return [{"game": game, "deal": deal, **fields} for deal in range(1, count + 1)]


def searches(page: Page) -> Iterator[Row]:
    for game in GAMES:
        bodies = dealt(game, DEALS, verdict_only=True)
        yield beside_native(page, f"{game} verdicts", "analysis", bodies)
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


def rows() -> Iterator[Row]:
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
            yield from searches(page)
