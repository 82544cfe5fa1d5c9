"""Hasty hands: each gesture has the effect that the player saw coming, and no other."""

import time

from playwright.sync_api import expect

from tests.support.decks import deck_with
from tests.support.player import PHONE, Player

# Columns 1 to 8 end in 8s-7h, 9d, 9h, Ac, Kc, Kd, Kh and Ks.
FREECELL = "/freecell?deck=" + ",".join(deck_with(at40="8s", at44="Kc Kd Kh Ks 7h 9d 9h Ac"))
HOLD_ANSWERS = """() => {
  const real = fetch, held = new Promise((resolve) => { window.letAnswersIn = resolve; });
  window.fetch = (...request) => held.then(() => real(...request));
}"""


def click_before_any_answer(player, *points):
    player.page.evaluate(HOLD_ANSWERS)
    for point in points:
        player.page.mouse.click(*point)
    player.page.evaluate("letAnswersIn()")
    player.wait()


def test_a_double_click_sends_one_card_but_draws_twice(player):
    player.prefer(autoFoundation=False).open(FREECELL).page.mouse.dblclick(*player.point("Kc"))
    assert player.moves("freecell") == ["Kc-c"]
    player.open("/golf?deal=1").page.mouse.dblclick(*player.point("stock"))
    assert player.moves("golf") == ["draw", "draw"]


def test_a_click_that_waited_spares_a_card_that_has_moved_since(player):
    player.prefer(autoFoundation=False).open(FREECELL)
    click_before_any_answer(player, player.point("Kc"), *[player.point("8s")] * 2)
    assert player.moves("freecell") == ["Kc-c", "8s-2"]

    player.prefer(anyShuffle=True).page.evaluate("Math.random = () => 0")
    new_game = player.page.locator("#newGame").bounding_box()
    click_before_any_answer(player, (new_game["x"] + 20, new_game["y"] + 20), player.point("7h"))
    assert player.moves("freecell") == []
    expect(player.message).to_be_empty()


def test_an_impatient_player_is_charged_one_hint(player):
    player.open("/?deal=1").page.evaluate(HOLD_ANSWERS)
    asked = []
    player.page.on("request", lambda request: asked.append(request))
    player.press("Hint").press("Hint").page.evaluate("letAnswersIn()")
    expect(player.page.locator(".hinted").first).to_be_visible()
    bodies = [request.post_data_json for request in asked if request.url.endswith("/analysis")]
    assert sum("verdict_only" not in body for body in bodies) == 1
    player.hint()
    player.hint()
    assert player.saved()[0]["help"]["hints"] == 1


def flick(player, card, onto):
    """A finger's drag that is still at full speed when it lets go."""
    screen = player.page.context.new_cdp_session(player.page)
    (x, y), (to_x, to_y), start = player.point(card), player.point(onto), time.time()
    for step, phase in enumerate(["Start", *["Move"] * 5, "End"]):
        point = {"x": x + (to_x - x) * step / 5, "y": y + (to_y - y) * step / 5}
        touch = {"touchPoints": [] if phase == "End" else [point], "timestamp": start + step / 200}
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", **touch})
    player.wait()


def test_the_tap_that_follows_a_flick_is_not_lost(new_page):
    player = Player(new_page(viewport=PHONE, has_touch=True, is_mobile=True))
    flick(player.prefer(autoFoundation=False).open(FREECELL), "8s", "9h")
    player.tap("Ac")
    player.page.wait_for_function("() => Object.values(localStorage).join().includes('Ac-')")
    assert player.moves("freecell") == ["8s-3", "Ac-f"]


def test_a_finger_drags_a_run_and_closes_a_dialog_without_playing(new_page):
    player = Player(new_page(viewport=PHONE, has_touch=True, is_mobile=True))
    page = player.prefer(autoFoundation=False).open(FREECELL).page
    flick(player, "8s", "9h")
    assert player.moves("freecell") == ["8s-3"]

    expect(player.menu("Saved games")).to_be_visible()
    page.touchscreen.tap(*player.point("foundation-c"))  # the backdrop, over the table
    expect(page.locator("dialog")).to_have_count(0)
    assert player.moves("freecell") == ["8s-3"]


def test_a_selected_card_is_placed_by_a_click_on_the_columns_face_down_cards(player):
    player.prefer(clickSelects=True, autoFoundation=False).open("/klondike?deal=1&moves=draw,Ac-f")
    player.click("9d", "column-5")
    assert player.moves("klondike") == ["draw", "Ac-f", "9d-5"]
