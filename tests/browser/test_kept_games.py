"""Lines tried, saved games, and making room."""

import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE, Player, axe_violations
from tests.support.saved_games import PAR, fill_storage, record, resume, win

pytestmark = pytest.mark.slow

STORE_GAMES = """([game, count]) => {
    for (let n = 1; n <= count; n++) {
        const games = [{...game, id: `n${n}`, playedAt: n}];
        localStorage[`treize.saves.pyramid.n${n}`] = JSON.stringify({version: 3, games});
    }
}"""


def test_a_line_that_was_left_is_one_tap_away(new_page):
    player = resume(Player(new_page(viewport=PHONE)), PAR[:5]).press("Undo").press("Undo")
    player.press("Undo").play("draw")
    dialog = player.menu("Attempts")
    expect(dialog.get_by_role("listitem")).to_contain_text(["On the table", "From move 3: 4♠"])
    assert axe_violations(player.page) == []
    dialog.get_by_role("button", name="Go there, 5 moves").click()
    assert player.moves() == PAR[:5]


def test_the_pages_own_moves_are_marked_and_undone_with_the_players(player):
    player.open("/freecell?deal=3").click("Ah")
    words = player.saved("freecell")[0]["tree"][0][1].split()
    assert words[0] == "Ah-f" and {word[0] for word in words[1:]} == {"*"}
    assert player.press("Undo").moves("freecell") == []


def test_a_won_game_is_kept_and_only_the_player_discards_it(player):
    win(player).get_by_role("button", name="Play another").click()
    dialog = player.wait().menu("Saved games")
    dialog.get_by_role("radio", name="Finished (1)", exact=True).check()
    assert axe_violations(player.page) == []
    dialog.get_by_role("button", name="Discard, Deal 1").click()
    assert len(player.saved()) == 1
    dialog.get_by_role("button", name="Keep it").click()
    dialog.get_by_role("button", name="Open, Deal 1").click()
    assert player.moves() == PAR


def test_full_storage_asks_before_any_of_5000_games_goes(player):
    page = player.open("/?deal=1").page
    page.evaluate(STORE_GAMES, [record(PAR[:20]), 5000])
    player.open("/?deal=2").play("draw")
    fill_storage(page)
    player.play("draw", "draw")
    expect(player.notice("storage-full")).to_be_visible()
    expect(player.reload().page.locator("#moves")).to_have_text("3")
    assert len(player.saved()) == 5001

    player.notice("storage-full").get_by_role("button", name="Make room").click()
    dialog = page.locator("[data-dialog=room]")
    dialog.get_by_role("button", name="Discard, Your 500 oldest unfinished games").click()
    expect(dialog.get_by_role("status")).to_contain_text("Everything else is saved")
    expect(player.notice("storage-full")).to_have_count(0)
    assert player.moves() == ["draw"] * 3
    assert player.saved()[-1]["id"] == "n501"

    page.keyboard.press("Escape")
    dialog = player.menu("Saved games")
    dialog.get_by_role("button", name="Show more").click()
    expect(dialog).to_contain_text("Unfinished (4,501)")
    expect(dialog.get_by_role("listitem")).to_have_count(60)
