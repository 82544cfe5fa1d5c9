import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE, Player
from tests.support.saved_games import PAR, resume, storage

pytestmark = pytest.mark.slow

LESSONS = {
    "9c+4h": "make 13",
    "Ks": "leaves alone",
    "draw": "draw one",
    "As+Qc": "ace that you drew",
    "8d+5c": "it alone covers",
    "recycle": "turn the waste over",
}
SKIPPED_DRAWS = 23


def test_a_newcomer_learns_by_touch_and_plays_that_game_on(new_page):
    player = Player(new_page(viewport=PHONE, has_touch=True)).open()
    player.notice("welcome").get_by_role("button", name="Teach me").tap()
    guide = player.notice("tutorial")
    for move, words in LESSONS.items():
        expect(guide).to_contain_text(words)
        player.page.evaluate("new Promise(requestAnimationFrame)")  # the table makes room
        player.play(move, by=player.tap)
    expect(player.main).to_have_attribute("data-status", "playing")
    guide.get_by_role("button", name="play").tap()
    assert "treize.results.pyramid" not in storage(player.page)
    player.reload().play("draw", by=player.tap)
    assert len(player.moves()) == len(LESSONS) + SKIPPED_DRAWS + 1
    assert '"help":["shown"]' in storage(player.page)["treize.results.pyramid"]


def test_it_is_offered_once_for_each_game_and_never_with_a_link(player):
    offer = player.notice("welcome")
    player.open("/?deal=1")
    expect(offer).to_have_count(0)
    player.open("/")
    expect(offer).to_be_visible()
    player.play("draw")
    expect(offer).to_have_count(0)
    player.press("New game").reload()
    expect(offer).to_have_count(0)
    player.open("/golf?deal=1").play("draw")
    player.press("New game").reload()
    expect(offer).to_have_count(0)  # there is a result in Golf


def test_the_draws_that_a_lesson_makes_are_undone_and_reloaded_as_one(player):
    guide = player.prefer(tutorialOffered=True).notice("tutorial")
    player.open("/klondike").notice("welcome").get_by_role("button", name="Teach me").click()
    for number, name in enumerate(("As", "8h", "9c", "Ks", "stock", "Qh"), 1):
        expect(guide).to_contain_text(f"{number}/7")
        player.wait().click(name)
    expect(guide).to_contain_text("7/7")
    player.press("Undo")
    expect(guide).to_contain_text("6/7")
    player.click("Qh")
    player.reload()
    expect(guide).to_contain_text("7/7")
    player.wait().click("stock")
    expect(guide).to_contain_text("That is all")
    expect(player.open("/").notice("welcome")).to_have_count(0)


def test_it_takes_back_a_stray_move_and_never_costs_the_game_in_progress(player):
    guide = player.notice("tutorial")
    resume(player, PAR[:3]).menu("Quick lesson")
    expect(guide).to_contain_text("1/6")
    player.wait().play("draw")
    expect(player.message).to_contain_text("Not yet")
    player.expect_marked(".hinted", "9c", "4h")
    assert [game["id"] for game in player.saved()] == ["test"]

    guide.get_by_role("button", name="Skip").click()
    expect(player.page.locator("#moves")).to_have_text("3")
    player.menu("Quick lesson")
    expect(guide).to_be_visible()
    player.wait().play("9c+4h", "Ks")
    player.reload()
    expect(guide).to_contain_text("3/6")
    expect(player.page.locator("#moves")).to_have_text("2")
    guide.get_by_role("button", name="Skip").click()
    expect(player.page.locator("#moves")).to_have_text("3")
    expect(player.reload().page.locator("#moves")).to_have_text("3")
