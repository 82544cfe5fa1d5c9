import pytest
from playwright.sync_api import expect

from tests.support.games import nearly_won, quickly_won
from tests.support.player import Player
from tests.support.samples import FEW_GAMES
from tests.support.static_host import CONNECT, IS_STORED
from tests.support.webdrivers import until
from treize import Pyramid, TriPeaks, puzzle, solve
from treize.core.registry import GAMES
from treize.site.export import contents, export_site
from treize.site.pages.assets import web_files

SHORT_WIN = quickly_won(Pyramid).number
MOVE = ["moves", "position", {"game": "pyramid", "deal": SHORT_WIN}]

SNAPSHOTS = """async () => {
  const name = (await caches.keys()).find((each) => each.startsWith("treize-snapshot"));
  if (!name) return [];
  return (await (await caches.open(name)).keys()).map((request) => request.url);
}"""

LAST_MOVES = """async () => {
  const stored = await caches.match(new URL("../last-table/golf", location.href));
  return (await stored?.json())?.body.moves;
}"""

LAST_CARD = "cards => [cards.at(-1).dataset.card]"


@pytest.fixture
def page(static_page):
    return static_page


def wait_until_stored(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def test_after_one_visit_everything_plays_with_the_network_off(host, page):
    game, _ = nearly_won(Pyramid, left=4)
    player = Player(page).open(f"?deal={game.number}&moves={','.join(game.moves)}")
    wait_until_stored(page)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    host.stop()
    page.context.set_offline(True)

    player.reload()
    for _ in solve(game).moves:
        player.click(*player.hint())
    expect(player.main).to_have_attribute("data-status", "won")

    page.locator("#switch").click()
    link = page.locator("[data-dialog=gallery] li a[href$='/spider/']")
    link.locator("img").evaluate("picture => picture.decode()")
    link.click()
    page.wait_for_url("**/spider/")
    player.wait().click("stock")  # a new winnable deal
    assert player.saved("spider")[0]["winnable"]
    assert player.moves("spider") == ["draw"]

    player.open("puzzles/?game=tripeaks&number=1").play(*puzzle(TriPeaks, 1).line)
    expect(page.locator("#words")).to_contain_text("Solved!")

    page.goto("guide/fr/golf?from=link")
    assert page.url == f"{host.url}guide/fr/golf/?from=link"
    expect(page.locator("html")).to_have_attribute("lang", "fr")

    # Each page starts Python again, so one page asks for every game's deals and solver.
    page.evaluate(CONNECT)
    for name in GAMES:
        assert page.evaluate("address => fetch(address).then(({ok}) => ok)", f"{host.url}{name}/")
        asked = {"game": name, "start": 1}
        deal = page.evaluate("body => send('moves', 'deal', body)", asked)["body"]["deal"]
        asked = {"game": name, "deal": deal, "verdict_only": True}
        found = page.evaluate("body => send('moves', 'analysis', body)", asked)
        assert found["body"]["verdict"] == "winnable", name


def test_a_game_of_the_exporters_own_is_played_with_hints(returning_page):
    player = Player(returning_page).open("roomy/?deal=1")
    player.hint()
    player.click(*returning_page.locator(".hinted[data-card]").evaluate_all(LAST_CARD))
    assert player.moves("roomy_[0-9a-f]+")


def test_update_neither_interrupts_the_game_nor_loses_it(host, page, monkeypatch):
    player = Player(page).open(f"pyramid?deal={SHORT_WIN}")
    player.play("draw")
    wait_until_stored(page)

    files = dict(web_files())
    files["js/main.js"] += b"window.updated = true;"
    monkeypatch.setattr(contents, "web_files", lambda: files)
    export_site(host.folder)
    page.evaluate("""async () => {
      const replaced = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
      await (await navigator.serviceWorker.ready).update();
      await replaced;
    }""")

    player.play("draw")
    expect(player.menu("Settings")).to_be_visible()  # loads a file that the host no longer has
    assert not page.evaluate("window.updated")

    player.reload()
    assert page.evaluate("window.updated")
    assert player.moves() == ["draw", "draw"]
    assert sum(name.startswith("treize ") for name in page.evaluate("caches.keys()")) == 1
    script = page.workers[-1].url
    until(
        lambda: [key.partition("?")[0] for key in page.evaluate(SNAPSHOTS)] == [script],
        "the old version's Python to be replaced",
    )

    # A copy that the browser has emptied is stored again by the next visit.
    (copy,) = (name for name in page.evaluate("caches.keys()") if name.startswith("treize "))
    page.evaluate("name => caches.delete(name)", copy)
    player.reload()
    until(lambda: page.evaluate(IS_STORED, f"{host.url}klondike/"), "the copy")


@pytest.mark.parametrize("game", FEW_GAMES)
def test_first_table_needs_no_python_and_only_its_own_kernels(page, game):
    kernels = []
    page.context.on(
        "request", lambda request: "/kernels/" in request.url and kernels.append(request)
    )
    page.route("**/*.wasm", lambda route: None)  # never answered
    with page.expect_request("**/*.wasm"), page.expect_request(f"**/kernels/{game}.zip"):
        page.goto(f"{game}/")
    player = Player(page)
    expect(player.notice("starting")).to_be_visible()
    dealt = GAMES[game].deal(player.saved(game)[0]["deal"])
    assert len(player.cards()) >= 7
    assert player.cards() <= set(dealt.deck)
    fetched = [request.url.rpartition("/")[2] for request in kernels]
    assert [name for name in fetched if not name.startswith("family_")] == [f"{game}.zip"]
    assert len(fetched) <= 2


def test_taps_made_before_python_is_up_are_played_and_a_saved_game_shows_as_early(page):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto("golf/")
    player = Player(page)
    expect(player.notice("starting")).to_be_visible()
    for _ in range(3):
        page.mouse.click(*player.point("stock"))
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.locator("html").get_attribute("data-kernels") is None

    held[0].continue_()
    assert player.moves("golf") == ["draw"] * 3
    expect(page.locator("html")).to_have_attribute("data-kernels", "compiled")
    expect(page.get_by_role("progressbar")).to_have_count(0)

    cards = player.cards()
    until(lambda: page.evaluate(LAST_MOVES) == ["draw"] * 3, "the table to be stored")
    player.click(min(player.cards(".covered")))
    expect(player.message).not_to_be_empty()  # a refusal is no new table
    page.add_init_script("Worker = class { postMessage() {} terminate() {} }")
    assert player.reload().cards() == cards


def test_workers_recover_from_a_failed_load_and_refuse_like_the_server(host, page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("guide/en/pyramid/")
    assert not [url for url in requested if "pyodide" in url]

    page.route("**/*.wasm", lambda route: route.abort())
    page.evaluate(CONNECT)
    assert page.evaluate("request => send(...request).catch(() => 'failed')", MOVE) == "failed"
    page.unroute("**/*.wasm")
    refusal = page.evaluate("send('moves', 'position', {game: 'golf', deal: 0})")
    assert (refusal["status"], refusal["body"]["error"]["code"]) == (400, "deal_out_of_range")

    progress = page.evaluate("progress")
    assert progress[-1] == 1
    assert len({fraction for fraction in progress if 0 < fraction < 1}) > 5


def test_file_exported_from_the_served_game_imports_into_the_static_one(new_page, returning_page):
    served = Player(new_page()).open("/golf?deal=5")
    served.play("draw", "draw")
    with served.page.expect_download() as download:
        served.menu("Export and import").get_by_role("button", name="Export").click()

    static = Player(returning_page).open(f"?deal={SHORT_WIN}")
    dialog = static.menu("Export and import")
    dialog.locator("input[type=file]").set_input_files(download.value.path())
    expect(dialog.get_by_role("status")).to_contain_text("1 new or longer game")
    static.open("golf")
    assert (static.cards(), static.moves("golf")) == (served.cards(), ["draw", "draw"])
