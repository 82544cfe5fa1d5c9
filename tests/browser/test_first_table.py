"""On the static site, a deal's cards are there while Python's files are held back."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from treize import Golf, Pyramid, Spider
from treize.service.routes import answer
from treize.solver.budget import Budget

DAY = "2026-12-02"
CONTROLS = {"newGame", "restart", "hint", "undo", "redo"}
RESULT = "pyramid/?s=1rklr&deal=1&result=42m3s1245p"
# Each card's place and face, and where it is on the screen.
LOOKS = """cards => cards.map((card) => [
  card.dataset.place, card.dataset.card, card.textContent,
  JSON.stringify(card.getBoundingClientRect()),
])"""
SHORT_LINK = """async (shared) => {
  const icon = document.querySelector("link[rel=icon]").href;
  const { shortLink } = await import(new URL("../js/game/short-link.js", icon));
  return shortLink(shared);
}"""


@pytest.fixture
def page(returning_page):
    returning_page.evaluate("caches.delete(`treize-tables ${new URL('.', location)}`)")
    return returning_page


class Early(Player):
    """A player whose Python does not load until it is let go."""

    def __init__(self, page):
        super().__init__(page)
        self.held = []
        page.route("**/runtime.json", lambda route: self.held.append(route))

    def arrive(self, address):
        self.page.goto(address)
        expect(self.notice("starting")).to_be_visible()
        return self

    def let_go(self):
        self.page.unroute("**/runtime.json")  # which lets through what it held
        return self.wait()

    def poke(self, *names):
        """Clicks cards, piles and `#controls`, greyed or not, and waits for no answer."""
        for name in names:
            if name.startswith("#"):
                self.page.locator(name).click(force=True)
            else:
                self.page.mouse.click(*self.point(name))
        return self

    def greyed(self):
        found = self.page.locator("#controls [aria-disabled=true]")
        return set(found.evaluate_all("all => all.map((one) => one.id)"))

    def looks(self):
        return self.page.locator("#table .card").evaluate_all(LOOKS)


def face_up(game):
    piles = game.position.piles()
    return {card for p in piles for at, card in enumerate(p.cards) if at not in p.hidden}


def test_each_kind_of_link_shows_its_cards(page):
    player = Early(page).arrive("roomy/")
    assert len(player.cards()) == 52
    day = {"game": "golf", "date": DAY}
    daily, challenge = (answer(route, day, Budget()) for route in ("daily", "challenge"))
    given = Spider.deal(5, "two-suits")
    result = {"moves": 42, "seconds": 185, "score": 1245, "helped": False}
    shared = page.evaluate(SHORT_LINK, {"game": "pyramid", "deal": 7, "result": result})
    for address, game in {
        shared: Pyramid.deal(7),
        "pyramid/?deal=1&moves=draw,draw&replay": Pyramid.deal(1),
        f"spider/?deck={','.join(given.deck)}&rules=two-suits": given,
        f"golf/?daily={DAY}": Golf.deal(daily["deal"], daily["rules"]),
        f"golf/?challenge={DAY}": Golf.deal(challenge["deal"], challenge["rules"]),
    }.items():
        assert player.arrive(address).cards() == face_up(game), address
        backs = page.locator(".card.down").evaluate_all("all => all.map((one) => one.outerHTML)")
        assert backs and not re.search("data-card|rank|suit|echo|aria-label", "".join(backs))


def test_a_position_keeps_the_progress_bar_and_never_shows_its_deal(page):
    player = Early(page)
    with page.expect_request("**/runtime.json"):
        page.goto("golf/?deal=7&moves=draw")
    expect(page.locator("#loading")).to_be_visible()
    assert not player.looks()


def test_no_card_moves_or_is_dealt_again_when_python_answers(page):
    player = Early(page).arrive("spider/?deal=7")
    expect(page.locator("#deal-name")).to_contain_text("7")
    before = player.looks()
    page.locator("#table .card").evaluate_all("cards => { window.early = cards }")
    assert player.let_go().looks() == before
    assert page.evaluate("early.every((card) => card.isConnected)")
    expect(player.notice("starting")).to_have_count(0)


def test_taps_and_drags_wait_in_order(page):
    player = Early(page).arrive("pyramid/?deal=1")
    for name in ("3h", "Tc", "stock"):
        page.mouse.click(*player.point(name))
    player.expect_marked(".waiting", "3h", "Tc")
    page.mouse.move(*player.point("Ad"))
    page.mouse.down()
    page.mouse.move(*player.point("Qc"), steps=2)
    page.mouse.up()
    page.mouse.click(*player.point("stock"))
    assert player.let_go().moves() == ["3h+Tc", "draw", "Ad+Qc", "draw"]
    player.expect_marked(".waiting")


def test_a_replay_that_fails_says_why_and_its_taps_touch_no_other_game(page):
    player = Early(page).arrive("golf/?deal=1&moves=recycle&replay")
    player.poke("stock")
    assert player.let_go().moves("golf") == []
    expect(player.notice("fault")).to_be_visible()


def test_a_reload_keeps_a_newcomers_deal_and_taps(page):
    player = Early(page).arrive("golf/?rules=wrap")
    cards = player.cards()
    page.mouse.click(*player.point("stock"))
    page.reload()
    expect(player.notice("starting")).to_be_visible()
    assert player.cards() == cards
    page.mouse.click(*player.point("stock"))
    assert player.let_go().moves("golf") == ["draw", "draw"]


def test_new_game_hides_the_cards_and_takes_nothing_more_until_it_is_dealt(page):
    player = Early(page).arrive("golf/?deal=7").poke("stock", "#newGame")
    expect(page.locator("#loading")).to_be_visible()
    expect(page.locator("#table")).to_have_css("opacity", "0")
    assert player.greyed() == CONTROLS
    player.poke("#newGame", "#newGame", "stock")
    page.keyboard.press("s")
    assert [each["kind"] for each in player.saved("golf")[0]["waiting"]] == ["touch", "newGame"]
    new, old = player.let_go().saved("golf")
    assert (new["moves"], old["deal"], old["moves"]) == ([], 7, ["draw"])
    expect(page.locator("#table")).to_have_css("opacity", "1")
    assert player.greyed() == {"undo", "redo"}


def test_a_saved_game_takes_no_tap_for_cards_that_are_yet_to_show(page):
    Player(page).open("golf/?deal=7").click("stock", "stock")
    player = Early(page)
    player.reload().poke("#undo", "stock")
    expect(page.locator("#loading")).to_be_visible()
    assert player.let_go().moves("golf") == ["draw"]

    # A tap behind a dialog that was closed while its deal was on the way.
    page.locator("#deal").click()
    page.locator("[data-dialog=deal] input[type=text]").fill("8")
    page.evaluate("""async () => {
      document.querySelector("dialog form").requestSubmit();
      await null;
      document.querySelector("dialog").close();
      dispatchEvent(new KeyboardEvent("keydown", { key: "s" }));
    }""")
    assert [(game["deal"], game["moves"]) for game in player.wait().saved("golf")] == [
        (8, []),
        (7, ["draw"]),
    ]


def test_undo_and_restart_take_back_taps_that_wait(page):
    player = Early(page).arrive("pyramid/?deal=1")
    assert player.greyed() == CONTROLS - {"newGame"}
    assert player.poke("#undo", "3h", "Tc").greyed() == {"hint", "redo"}
    player.poke("#undo").expect_marked(".waiting", "3h")
    player.poke("stock", "#restart").expect_marked(".waiting")
    assert "waiting" not in player.saved()[0]
    assert player.poke("stock").let_go().moves() == ["draw"]


def test_a_links_taps_outlast_a_reload_and_back(page):
    player = Early(page).arrive("pyramid/?s=z8evh&deal=1").poke("3h")
    page.reload()
    player.expect_marked(".waiting", "3h")
    player.poke("Tc").arrive("golf/?deal=7")
    page.go_back()
    player.expect_marked(".waiting", "3h", "Tc")
    assert player.let_go().moves() == ["3h+Tc"]
    assert player.reload().moves() == ["3h+Tc"]


def test_a_link_is_saved_only_once_it_is_tapped(page):
    player = Early(page).arrive("golf/?deal=7")
    assert player.saved("golf") == []
    assert [save["deal"] for save in player.poke("stock").saved("golf")] == [7]


@pytest.mark.parametrize(
    ("away", "back"), [("freecell/?deal=1", "golf/"), ("golf/?deal=8", "golf/?deal=7")]
)
def test_a_links_taps_outlast_leaving_for_another_game(page, away, back):
    player = Early(page).arrive("golf/?deal=7").poke("stock", "stock")
    player.arrive(away).poke(min(player.cards())).arrive(back).let_go()
    game = player.saved("golf")[0]
    assert (game["deal"], game["moves"]) == (7, ["draw", "draw"])


def test_a_replay_says_that_it_is_loading_and_takes_no_taps(page):
    player = Early(page).arrive("pyramid/?deal=1&moves=draw,draw&replay").poke("stock")
    page.keyboard.press("s")
    expect(player.notice("starting")).to_contain_text("The replay is loading")
    assert player.greyed() == CONTROLS
    assert player.let_go().saved() == []
    assert "replay" in page.url


def test_a_result_to_beat_is_told_at_once_and_interrupts_no_game(page):
    player = Early(page).arrive(RESULT)
    expect(player.notice("starting")).to_contain_text("To beat: score 1,245, 42 moves, 0:03.")
    assert player.poke("stock").let_go().moves() == ["draw"]
    expect(page.locator("dialog")).to_have_count(0)


def test_a_dialog_that_must_wait_says_so_and_stays_shut_once_closed(page):
    player = Early(page).arrive("golf/?deal=7")
    expect(player.menu("Share")).to_contain_text("Still loading")
    player.let_go()
    expect(page.locator("[data-dialog=share]")).to_be_visible()

    page.keyboard.press("Escape")
    player.click("stock")
    player = Early(page).reload()
    expect(player.menu("Share")).to_contain_text("Still loading")
    page.keyboard.press("Escape")
    player.let_go().click("stock")
    expect(page.locator("dialog")).to_have_count(0)
