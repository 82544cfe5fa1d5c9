"""Saved games, links, and what happens when storage or the server fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.catalogues import catalogue
from tests.support.games import winnable
from tests.support.player import Player
from tests.support.samples import FEW_GAMES
from tests.support.saved_games import PAR, resume, store
from tests.support.serving import Server, break_down
from treize import Pyramid
from treize.core.cards import SORTED_DECK

KEY = "treize.saves.pyramid.test"
FAILURES = {
    "blocked": "Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})",
    "full": "Storage.prototype.setItem = () => {throw new DOMException('', 'QuotaExceededError')}",
}


def set_aside(page):
    storage = page.evaluate("({...localStorage})")
    return [text for key, text in storage.items() if ".aside." in key]


def test_a_reload_keeps_the_game_with_its_undo_and_redo(player):
    player.open("/?deal=1").click("stock", "stock", "stock")
    cards = player.press("Undo").cards()
    assert player.reload().cards() == cards
    assert player.press("Redo").moves() == ["draw"] * 3
    assert player.press("Undo").press("Undo").press("Undo").moves() == []


def test_the_bare_address_resumes_in_a_new_browser(player, new_page):
    player.open("/pyramid?deal=2&rules=two-passes").click("stock")
    later = Player(new_page(storage_state=player.page.context.storage_state())).open("/")
    assert (later.moves(), later.cards()) == (["draw"], player.cards())


def test_a_reload_after_new_game_does_not_go_back_to_the_link(player):
    player.open("/?deal=1&moves=recycle")
    expect(player.notice("fault")).to_be_visible()
    cards = player.press("New game").cards()
    assert player.notice("fault").count() == 0
    assert player.reload().cards() == cards


def test_a_deal_link_that_is_only_looked_at_hides_no_game(player):
    player.open("/").click("stock")
    Player(player.page.context.new_page()).open("/?deal=2")
    assert player.reload().moves() == ["draw"]
    player.open("/?deal=3").click("stock", "stock")
    assert player.notice("link").count() == 0
    player.page.go_back()
    assert player.moves() == ["draw"]


def test_a_deal_link_after_a_position_link_opens_at_the_start(player):
    player.open("/?deal=1&moves=draw,draw").click("stock")
    assert player.reload().moves() == ["draw"] * 3
    assert player.open("/?deal=1").moves() == []


def test_undo_takes_back_a_restart_and_its_clock(player):
    resume(player, PAR[:3]).press("Restart")
    expect(player.page.locator("#time")).to_have_text("0:00")
    assert player.press("Undo").moves() == PAR[:3]
    assert player.saved()[0]["seconds"] >= 100


def test_choices_that_exclude_each_other_show_it(player):
    player.prefer(anyShuffle=True).open("/?deal=1").page.locator("#deal").click()
    dialog = player.page.locator("[data-dialog=deal]")
    shuffle, hard = dialog.get_by_label("Any shuffle"), dialog.get_by_role("radio", name="Hard")
    hard.check()
    expect(shuffle).not_to_be_checked()
    shuffle.check()
    expect(hard).not_to_be_checked()
    dialog.get_by_label("Deal number").fill("1,000")
    expect(hard).to_be_disabled()
    expect(dialog).to_contain_text("has its own level")
    player.page.keyboard.press("Enter")
    assert player.wait().saved()[0]["deal"] == 1000


def test_a_link_to_another_deal_keeps_the_game_in_progress(player):
    player.open("/?deal=1").click("stock")
    player.open("/?deal=2").press("Go back to it", within="#notices")
    assert (player.moves(), player.reload().saved()[0]["deal"]) == (["draw"], 1)
    player.open("/?deal=2").click("stock", "stock")
    player.menu("Saved games").get_by_role("button", name="Resume, Deal 1").click()
    assert player.moves() == ["draw"]


def test_going_back_to_a_game_keeps_what_another_tab_has_played_of_it(player):
    player.open("/?deal=1").click("stock")
    linked = Player(player.page.context.new_page()).open("/?deal=2")
    player.click("stock", "stock")
    assert linked.press("Go back to it", within="#notices").moves() == ["draw"] * 3


def test_two_tabs_lose_neither_game_nor_move(player):
    other = Player(player.page.context.new_page())
    player.open("/?deal=1").click("stock")
    other.open("/").click("stock")
    player.page.evaluate("dispatchEvent(new Event('focus'))")
    player.wait().click("stock")
    other.open("/?deal=2").click("stock")
    assert [(game["deal"], len(game["moves"])) for game in other.saved()] == [(2, 1), (1, 3)]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda text: text[:40], "damaged"),
        (lambda text: "null", "damaged"),
        (lambda text: text.replace('"at":1', '"at":9'), "damaged"),
        (lambda text: text.replace('"draw"', '"Ks+Ks"'), "damaged"),
        (lambda text: text.replace('"version":', '"version":9'), "newer"),
    ],
    ids=["cut short", "null", "wrong shape", "illegal move", "newer"],
)
def test_a_save_that_cannot_be_read_is_set_aside(player, spoil, told):
    page = resume(player, ["draw"]).page
    page.goto("/healthz")  # of the same origin, and it saves nothing
    spoiled = spoil(page.evaluate("key => localStorage[key]", KEY))
    page.evaluate("([key, text]) => localStorage[key] = text", [KEY, spoiled])
    player.open("/").click("stock")
    expect(player.notice(f"storage-{told}")).to_contain_text("set aside")
    assert set_aside(page) in ([spoiled], [f"[{spoiled}]"])
    assert player.moves() == ["draw"]


@pytest.mark.parametrize(
    "told",
    ["blocked", "full"],
)
def test_play_goes_on_without_storage(player, told):
    player.page.add_init_script(FAILURES[told])
    player.open("/?deal=1").click("stock", "stock")
    expect(player.notice(f"storage-{told}")).to_be_visible()
    expect(player.press("Undo").page.locator("#moves")).to_have_text("1")


def test_a_damaged_save_is_not_overwritten_when_there_is_no_room_to_set_it_aside(player):
    player.page.add_init_script(
        f"""localStorage[{json.dumps(KEY)}] = "{{broken";
        const real = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {{
          if (key.includes("aside")) throw new DOMException("", "QuotaExceededError");
          real.call(this, key, text);
        }}"""
    )
    store(player, "last.pyramid", id="test").open("/").click("stock")
    assert player.page.evaluate("key => localStorage[key]", KEY) == "{broken"


def test_a_bad_link_is_explained_and_the_saved_game_opens(player):
    doubled = ",".join(SORTED_DECK).replace("9s", "9c")
    causes = {
        "deal=0": "There is no deal “0”",
        "deal=99999999999999999": "Deals run from 1 to 1,000,000,000,000,000",
        "deal=<b>1</b>": "There is no deal “<b>1</b>”",
        "rules=constructor": "no rules named “constructor”",
        "deal=1&rules=passes:0": "“passes” does not take that value",
        "deal=1&moves=draw,recycle": "Move 2, recycle: the stock still holds cards",
        f"deck={doubled}": "9 of clubs. Missing: the 9 of spades",
        "deck=Ac,<i>": "“<i>” is not a card",
    }
    player.open("/?deal=1").click("stock")
    for query, cause in causes.items():
        player.open(f"/pyramid?{query}")
        expect(player.notice("fault")).to_contain_text(cause)
        assert player.moves() == ["draw"], query


def test_each_game_has_its_own_save_and_the_menu_joins_them(player):
    tables = {}
    player.open("/")
    for name, kind in [*FEW_GAMES.items()][-3:]:  # the menu lists only the latest
        game = winnable(kind)
        player.open(f"/{name}?deal={game.number}").press("Hint")
        expect(player.page.locator(".hinted, [data-hint]").first).to_be_visible()
        tables[catalogue("en")[f"game.{name}"]] = player.cards()
    for title, cards in tables.items():
        player.page.locator("#menu").click()
        player.page.locator("[data-dialog=menu]").get_by_role(
            "link", name=title, exact=True
        ).click()
        expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
        assert player.wait().cards() == cards


def test_no_move_is_lost_when_the_server_is_killed_in_mid_game(new_page):
    game = winnable(Pyramid)
    with Server() as server:
        player = Player(new_page(base_url=server.url)).open(f"/?deal={game.number}")
        player.click("stock")
        server.kill()
        for _ in range(3):
            player.stock.click()
        player.page.locator("#menu").click()
        expect(player.notice("offline")).to_contain_text("The server is not answering")
        server.start()
        expect(player.page.get_by_role("dialog", name="Menu")).to_be_visible()
        assert player.moves() == ["draw"] * 4
        expect(player.notice("offline")).to_have_count(0)
        expect(player.reload().card(game.deck[31])).to_be_visible()


def test_taps_and_keys_made_while_the_server_is_away_outlive_the_tab(player):
    page = resume(player, PAR[:2]).page
    page.route("**/api/v1/position", lambda route: route.abort())
    for name in ("4s", "9c", "stock", "stock", "stock"):
        page.mouse.click(*player.point(name))
    page.keyboard.press("u")
    page.keyboard.press("u")
    for key in ("a", "Enter", "q", "Enter"):
        page.keyboard.press(key)
    expect(player.notice("offline")).to_be_visible()
    later = Player(page.context.new_page())
    page.close()
    assert later.open().moves() == PAR[:5]
    assert later.reload().moves() == PAR[:5]


def test_a_failure_while_the_page_loads_costs_nothing_and_has_a_button(player):
    page = resume(player, PAR[:3]).page
    page.route("**/api/v1/position", break_down)
    page.reload()
    expect(player.notice("stalled")).to_contain_text("Your game is kept")
    page.unroute("**/api/v1/position")
    assert player.press("Try again", within="#notices").moves() == PAR[:3]
    assert set_aside(page) == []


def test_a_move_waits_through_a_failure_with_those_behind_it(player):
    page = resume(player, PAR[:3]).page
    page.route("**/api/v1/position", break_down)
    for _ in range(3):
        player.stock.click()
    expect(player.notice("stalled")).to_be_visible()
    page.unroute("**/api/v1/position")
    assert player.press("Try again", within="#notices").moves() == [*PAR[:3], *["draw"] * 3]


def test_taps_made_after_new_game_while_the_server_is_away_are_the_new_games(player):
    page = resume(player, PAR[:3]).page
    page.route("**/api/v1/*", lambda route: route.abort())
    for control in (player.stock, player.stock, page.locator("#newGame"), player.stock):
        control.click()
    expect(player.notice("offline")).to_be_visible()
    later = Player(page.context.new_page())
    page.close()
    saved = [game["moves"] for game in later.open().saved()]
    assert saved == [["draw"], [*PAR[:3], "draw", "draw"]]
