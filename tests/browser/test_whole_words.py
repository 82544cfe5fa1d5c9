"""The header and the notices can be read whole, on every screen."""

import pytest
from playwright.sync_api import expect

from tests.support.clipping import clipped_labels
from tests.support.player import Player

pytestmark = pytest.mark.slow

SCREENS = [(320, 568), (390, 844), (844, 390), (1366, 768), (1920, 1080)]
IS_WHOLE = """(words) => {
  const {left, right, top, bottom} = words.getBoundingClientRect();
  const corners = [[left + 2, top + 2], [right - 2, bottom - 12]];
  const isOnTop = corners.every((corner) => words.contains(document.elementFromPoint(...corner)));
  return isOnTop && words.scrollHeight <= words.clientHeight + 1;
}"""


def at_each_size(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height


@pytest.fixture
def player(new_page):
    return Player(new_page(locale="fr"))


def test_a_challenge_goes_by_that_name_and_says_its_rules(player):
    page = player.page
    page.clock.set_fixed_time("2027-01-01T12:00:00Z")
    notice = player.open("/golf?challenge=2027-01-01").notice("challenge")
    expect(notice).to_contain_text("Règles : en boucle.")
    for size in at_each_size(page):
        expect(page.locator("#deal span:visible")).to_have_text(["Défi", "En boucle"])
        assert notice.locator("p").evaluate(IS_WHOLE), size


@pytest.mark.parametrize("address", ["/forty-thieves?", "/klondike?rules=vegas-3&"])
def test_long_names_and_a_long_number_leave_the_rules_in_sight(player, address):
    page = player.open(f"{address}deal=2219948000").page
    for size in at_each_size(page):
        expect(page.locator("#deal-rules")).to_be_visible()
        assert clipped_labels(page.locator("#deal")) == [], size


def test_a_long_dead_end_needs_no_scrolling(player):
    words = player.open("/pyramid?deal=7").notice("dead-end").locator("p")
    expect(words).to_contain_text("24 cartes sur 28")
    words.evaluate("(words) => words.append(' Une phrase de plus.'.repeat(3))")
    for size in at_each_size(player.page):
        assert words.evaluate(IS_WHOLE), size


def test_a_reworded_dead_end_leaves_a_refusal_showing(player):
    expect(player.open("/pyramid?deal=7").notice("dead-end")).to_contain_text("24 cartes")
    player.page.evaluate("""async () => {
      const main = document.querySelector("script[type=module][src]").src;
      const {say, showNotice} = await import(new URL("page/messages.js", main));
      say("Refused");
      showNotice("dead-end", ["In other words"]);
    }""")
    expect(player.message).to_have_text("Refused")


def test_a_notice_among_the_puzzles_covers_no_card(player):
    page = player.open("/puzzles?game=golf").page
    for size in at_each_size(page):
        notice = player.notice("fault").bounding_box()
        for box in (page.locator(part).bounding_box() for part in ("#table", "#panel")):
            is_above = notice["y"] + notice["height"] <= box["y"] + 1
            assert is_above or notice["x"] >= box["x"] + box["width"], size
