"""The kernels as WebAssembly."""

import pytest
from playwright.sync_api import Error, expect

from tests.support.games import link, quickly_won
from tests.support.player import PHONE, Player
from tests.support.static_host import CONNECT
from tests.support.static_requests import ABANDON, MOVE, QUICK_SEARCH, SLOW_SEARCH, native_answers
from treize import Spider, solve
from treize.site.export import export_site
from treize.solver.kernel_imports import kernel_kind

# Lost, which takes over 10 MB to prove.
LARGE_SEARCH = ["searches", "analysis", {"game": "freecell", "rules": {"cells": 2}, "deal": 351}]

HINTED = """() => {
  const marked = document.querySelector("[data-hint]")?.dataset;
  return marked?.place ?? marked?.pile;
}"""

# As on a phone with no memory to spare, once the worker has given two answers.
NO_MORE_MEMORY = """
let answers = 0;
const [post, grow] = [postMessage, WebAssembly.Memory.prototype.grow];
self.postMessage = (message) => (answers++, post(message));
WebAssembly.Memory.prototype.grow = function (pages) {
  if (answers < 2) return grow.call(this, pages);
  console.log("refused");
  throw new RangeError("out of memory");
};
"""


@pytest.fixture
def page(returning_page):
    return returning_page


def connect(page):
    page.goto("guide/en/pyramid/")
    page.evaluate(CONNECT)
    return lambda request: page.evaluate("request => send(...request)", request)


def alter_worker(page, prelude):
    def answer(route):
        route.fulfill(body=prelude + route.fetch().text(), content_type="text/javascript")

    page.route("**/python-worker.js", answer)


def test_browser_gives_the_native_answers_in_every_game(page):
    send = connect(page)
    send(MOVE)  # so that searches run in a worker that began from the snapshot
    for request, native in native_answers(is_thorough=True):
        assert send(request) == native, request
    assert page.locator("html").get_attribute("data-kernels") == "compiled"


def test_spider_is_finished_by_hints_alone(page):
    game = quickly_won(Spider)
    game.play(*solve(game).moves[:-12])  # tests/js/hints.test.js plays whole games
    page.set_viewport_size(PHONE)
    player = Player(page).open(link(game).removeprefix("/"))
    for _ in range(2 * len(solve(game).moves)):
        page.keyboard.press("h")
        player.click(page.wait_for_function(HINTED).json_value())
        if player.main.get_attribute("data-status") != "playing":
            break
    game.play(*player.moves("spider")[len(game.moves) :])
    assert game.won
    expect(player.main).to_have_attribute("data-status", "won")


def test_search_that_runs_out_of_memory_is_unknown_and_the_next_one_is_answered(page):
    alter_worker(page, NO_MORE_MEMORY)
    said = []
    page.on("console", lambda line: said.append(line.text))
    send = connect(page)
    send(QUICK_SEARCH)
    reply = send(LARGE_SEARCH)
    assert "refused" in said
    assert (reply["status"], reply["body"]["verdict"]) == (200, "unknown")
    assert send(QUICK_SEARCH)["body"]["verdict"] == "winnable"


@pytest.mark.slow  # its fixtures are chosen as it runs
@pytest.mark.parametrize("can_pause", [True, False])
def test_abandoned_search_ends_and_never_holds_up_a_move(request, can_pause):
    # A snapshot remembers whether its browser could pause.
    page = request.getfixturevalue("returning_page" if can_pause else "static_page")
    if not can_pause:
        alter_worker(page, "delete WebAssembly.Suspending;\n")
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    connect(page)(MOVE)
    outcome = page.evaluate(ABANDON, [SLOW_SEARCH, MOVE, QUICK_SEARCH])
    assert outcome == [200, ["left", "left"], "winnable"]
    assert len(workers) == (2 if can_pause else 3)


def test_request_that_brings_its_worker_down_is_tried_twice_and_no_more(host, static_page):
    (script,) = host.folder.glob("static/*/python-worker.js")
    script.write_text(
        'onmessage = (e) => postMessage(e.data.files ? {result: {}} : {failure: "trap"})'
    )
    send = connect(static_page)
    with pytest.raises(Error, match="trap"):
        send(MOVE)
    assert send(MOVE)["body"]["error"]["code"] == "internal_error"


def test_site_exported_without_the_compiler_still_solves(host, static_page, monkeypatch):
    monkeypatch.setenv("TREIZE_INTERPRETED", "1")
    export_site(host.folder)
    assert connect(static_page)(QUICK_SEARCH)["body"]["verdict"] == "winnable"
    expect(static_page.locator("html")).to_have_attribute("data-kernels", "interpreted")


def test_served_page_says_how_the_kernels_run(new_page):
    page = Player(new_page()).open().page
    expect(page.locator("html")).to_have_attribute("data-kernels", kernel_kind())
