from playwright.sync_api import expect

from tests.support.player import PHONE, Player
from tests.support.saved_games import PAR, resume, storage

LESSONS = {
    "9c+4h": "make 13",
    "Ks": "leaves alone",
    "draw": "draw one",
    "As+Qc": "ace that you drew",
    "8d+5c": "it alone covers",
}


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
    assert len(player.moves()) == len(LESSONS) + 1
    assert '"help":["shown"]' in storage(player.page)["treize.results.pyramid"]


def test_it_is_offered_once_and_never_with_a_link(player):
    offer = player.notice("welcome")
    for address in ("/?deal=1", "/golf"):
        player.open(address)
        expect(offer).to_have_count(0)
    player.open("/")
    expect(offer).to_be_visible()
    player.play("draw")
    expect(offer).to_have_count(0)
    player.press("New game").reload()
    expect(offer).to_have_count(0)


def test_it_takes_back_a_stray_move_and_never_costs_the_game_in_progress(player):
    guide = player.notice("tutorial")
    resume(player, PAR[:3]).menu("Learn Pyramid")
    expect(guide).to_contain_text("1/5")
    player.wait().play("draw")
    expect(player.message).to_contain_text("Not yet")
    player.expect_marked(".hinted", "9c", "4h")
    assert [game["id"] for game in player.saved()] == ["test"]

    guide.get_by_role("button", name="Skip").click()
    expect(player.page.locator("#moves")).to_have_text("3")
    player.menu("Learn Pyramid")
    expect(guide).to_be_visible()
    player.wait().play("9c+4h", "Ks")
    player.reload()
    expect(guide).to_contain_text("3/5")
    expect(player.page.locator("#moves")).to_have_text("2")
    guide.get_by_role("button", name="Skip").click()
    expect(player.page.locator("#moves")).to_have_text("3")
    expect(player.reload().page.locator("#moves")).to_have_text("3")
