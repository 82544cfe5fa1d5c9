"""The main paths in Firefox and WebKit, on the served site and on the static one."""

import pytest

from tests.support.games import winnable
from tests.support.samples import MAIN_GAMES
from tests.support.static_host import CONNECT, IS_STORED, Host
from tests.support.static_requests import ABANDON, MOVE, QUICK_SEARCH, SLOW_SEARCH, native_answers
from tests.support.visitor import TROUBLES, Visitor
from tests.support.webdrivers import ENGINES, until
from treize import FreeCell, solve

pytestmark = pytest.mark.slow

STOCK = "[data-pile=stock]"

MISPLACED = """(selector) => [...document.querySelectorAll(selector)].filter((node) => {
  const box = node.getBoundingClientRect();
  return box.width < 20 || box.left < 0 || box.right > innerWidth || box.bottom > innerHeight + 1;
}).map((node) => node.outerHTML.slice(0, 80))"""

# The share of red in the middle of a card, in a screenshot.
REDNESS = """async (picture, selector) => {
  const image = Object.assign(new Image(), {src: `data:image/png;base64,${picture}`});
  await image.decode();
  const {x, y, width, height} = document.querySelector(selector).getBoundingClientRect();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const {data} = canvas.getImageData(x + width / 3, y + height / 3, width / 3, height / 2);
  return data.filter((red, at) => at % 4 === 0 && red > data[at + 1] + 80).length * 4 / data.length;
}"""


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as command:
        yield command


@pytest.fixture(scope="module")
def site(exported, tmp_path_factory):
    """One origin for all the tests, so that each browser starts Python from nothing only once."""
    host = Host(exported, tmp_path_factory.mktemp("site"))
    yield host
    host.stop()


@pytest.fixture(params=["served", "static"])
def visitor(request, engine, server_url, site):
    visitor = Visitor(engine, f"{server_url}/" if request.param == "served" else site.url)
    visitor.go("guide/en/golf/").run("() => localStorage.clear()")
    yield visitor
    troubles = visitor.run(TROUBLES)
    engine("Navigate", url="about:blank")
    assert troubles == []


static_only = pytest.mark.parametrize("visitor", ["static"], indirect=True)
# For what the static site only does later: it starts Python for every page.
served_only = pytest.mark.parametrize("visitor", ["served"], indirect=True)


def card(name):
    return f'[data-card="{name}"]'


def moves(visitor):
    return int(*visitor.wait().all("#moves", "textContent"))


def hint_and_tap(visitor):
    visitor.click("#hint")
    visitor.see("[data-hint]")
    cards = [card(name) for name in visitor.all("[data-hint][data-card]", "data-card")]
    for target in cards or [STOCK]:
        visitor.click(target)
        visitor.wait()


def test_page_left_while_python_starts_does_not_hold_up_the_next(engine, site):
    visitor = Visitor(engine, site.url).open("golf/")
    until(lambda: "snapshot" in str(visitor.run("() => caches.keys()")), "Python to be starting")
    assert len(visitor.open("freecell/?deal=1").all("[data-card]", "data-card")) == 52
    # The static site has a policy of its own, which must let the pictures through too.
    until(lambda: visitor.run(REDNESS, visitor.screenshot(), card("3d")) > 0.1, "the diamonds")


@served_only
def test_games_fit_the_window_and_are_won_by_hint_and_tap(visitor):
    for name, kind in MAIN_GAMES.items():
        game = winnable(kind)
        visitor.open(f"{name}/?deal={game.number}&moves={','.join(solve(game).moves[:-3])}")
        assert visitor.run(MISPLACED, "[data-card], #controls button") == []
        for _ in range(20):
            if visitor.all("main", "data-status") != ["won"]:
                hint_and_tap(visitor)
        assert visitor.all("main", "data-status") == ["won"], name
        visitor.see("[data-dialog=win]")


@pytest.mark.parametrize("engine", ["firefox"], indirect=True)
@served_only
def test_a_screen_readers_click_selects_even_after_a_drag(visitor):
    visitor.open("freecell/?deal=1")
    visitor.drag(card("3d"), "[data-pile^=cell]")
    before = moves(visitor)
    visitor.activate("6 of spades")
    visitor.see(card("6s") + "[aria-pressed=true]")
    assert moves(visitor) == before


@served_only
def test_game_is_played_by_drag_and_keys_and_outlives_a_reload(visitor):
    game = FreeCell.deal(1)
    visitor.open("freecell/?deal=1")
    dealt = visitor.all("[data-card]", "data-card")
    assert sorted(dealt) == sorted(game.deck)
    until(
        lambda: visitor.run(REDNESS, visitor.screenshot(), card("3d")) > 0.1, "the card's diamonds"
    )
    assert visitor.run(REDNESS, visitor.screenshot(), card("6c")) == 0

    visitor.drag(card("3d"), "[data-pile^=cell]")
    assert moves(visitor) == 1
    visitor.type("u")
    assert moves(visitor) == 0
    visitor.type("y")
    assert moves(visitor) == 1
    assert moves(visitor.open("freecell/")) == 1


@served_only
def test_every_dialog_opens_in_french_in_a_small_window(visitor):
    visitor.open("pyramid/?deal=1&lang=fr").click(STOCK)
    visitor.resize(500, 750)
    assert (moves(visitor), visitor.all("html", "lang")) == (1, ["fr"])
    for name in ("deal", "share", "statistics", "settings", "backup", "review"):
        visitor.click("#menu")
        visitor.see(f"[data-entry={name}]")
        visitor.click(f"[data-entry={name}]")
        visitor.see(f"[data-dialog={name}][open]")
        until(lambda: visitor.run(MISPLACED, "dialog[open]") == [], f"{name} to fit")
        visitor.run("() => document.querySelectorAll('dialog[open]').forEach((x) => x.close())")


@served_only
def test_typed_deal_is_solved(visitor):
    visitor.go("solve/?game=pyramid&deal=1&rules=standard").see("main:not([data-busy])")
    visitor.click('#board [data-place="pyramid:0"]')
    visitor.type("8d")
    visitor.click("#solve")
    answer = "#answer"
    until(lambda: "42 moves" in "".join(visitor.all(answer, "textContent")), "the solution")


@served_only
def test_today_lists_its_deals_and_challenges(visitor):
    visitor.go("today/")
    until(lambda: visitor.all(".task", "href"), "the day's tasks")
    until(lambda: not visitor.all(".task[aria-busy]", "href"), "their levels")


@static_only
def test_solvers_give_the_native_answers_and_can_be_abandoned(visitor):
    visitor.run(CONNECT)
    for request, native in native_answers(is_thorough=False):
        assert visitor.run("(request) => send(...request)", request) == native, request
    assert visitor.all("html", "data-kernels") == ["compiled"]
    outcome = visitor.run(ABANDON, [SLOW_SEARCH, MOVE, QUICK_SEARCH])
    assert outcome == [200, ["left", "left"], "winnable"]


@static_only
def test_site_plays_once_the_host_has_lost_it(visitor, site):
    """By now WebKit, whose driven sessions are private, has emptied the first copy."""
    visitor.open("golf/?deal=1").run("() => navigator.serviceWorker.ready.then(() => {})")
    until(lambda: visitor.run(IS_STORED, f"{site.url}klondike/"), "the copy")
    away = site.folder.rename(site.folder.with_name("away"))
    try:
        hint_and_tap(visitor.open("klondike/?deal=2"))
        made = moves(visitor)
        assert moves(visitor.open("klondike/")) == made > 0
    finally:
        away.rename(site.folder)
