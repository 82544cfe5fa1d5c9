"""Fingers, whose taps the table takes without waiting for a click."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE, Player

FREECELL = "/freecell?deal=1"


class Glass:
    """Touches are stamped by a clock of its own, so that a slow machine does not part them."""

    def __init__(self, player):
        self._player, self._screen = player, player.page.context.new_cdp_session(player.page)
        self._time = time.time()

    def touch(self, phase, *points, after=0.05):
        self._time += after
        fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in points]
        touch = {"type": f"touch{phase}", "touchPoints": fingers, "timestamp": self._time}
        self._screen.send("Input.dispatchTouchEvent", touch)
        self._player.wait()

    def tap(self, point, after):
        self.touch("Start", (0, point), after=after)
        self.touch("End")


@pytest.fixture
def phone(new_page):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    return Player(page).prefer(autoFoundation=False)


@pytest.mark.parametrize(("pause", "played"), [(0.15, 1), (0.6, 2)])
def test_a_double_tap_plays_one_card_and_two_taps_play_two(phone, pause, played):
    glass, point = Glass(phone.open(FREECELL)), phone.point("6s")
    glass.tap(point, after=0)
    glass.tap(point, after=pause)
    assert len(phone.moves("freecell")) == played


def test_quick_taps_on_the_stock_all_draw(phone):
    glass = Glass(phone.open("/golf?deal=1"))
    for _ in range(4):
        glass.tap(phone.point("stock"), after=0.05)
    assert phone.moves("golf") == ["draw"] * 4


def test_a_card_sinks_under_a_finger_and_a_cancelled_touch_plays_nothing(phone):
    glass, pressed = Glass(phone.open("/golf?deal=1")), phone.page.locator(".pressed")
    glass.touch("Start", (0, phone.point("stock")))
    expect(pressed).to_have_count(1)
    glass.touch("Cancel")
    expect(phone.page.locator(".pressed, .raised")).to_have_count(0)
    assert phone.moves("golf") == []


def test_two_fingers_on_the_stock_draw_once(phone):
    glass, (x, y) = Glass(phone.open("/golf?deal=1")), phone.point("stock")
    glass.touch("Start", (0, (x, y)))
    glass.touch("Start", (0, (x, y)), (1, (x, y + 30)))
    glass.touch("End", (0, (x, y)))
    glass.touch("End")
    assert phone.moves("golf") == ["draw"]


def test_a_second_finger_does_not_play_the_card_that_the_first_is_dragging(phone):
    glass, other = Glass(phone.open(FREECELL)), phone.point("Jd")
    start, end = phone.point("6s"), phone.point("cell-3")
    glass.touch("Start", (0, start))
    glass.touch("Move", (0, end))
    glass.touch("Start", (0, end), (1, other))
    glass.touch("End", (1, other))
    assert phone.moves("freecell") == []
    glass.touch("End")
    assert phone.moves("freecell") == ["6s-c"]
    assert phone.point("6s") == end


def test_a_tap_on_the_felt_puts_the_selected_card_down(phone):
    phone.open("/?deal=1").tap("6s")
    expect(phone.card("6s")).to_have_attribute("aria-pressed", "true")
    phone.page.locator("#table").tap(position={"x": 5, "y": 5})
    expect(phone.page.locator(".selected, .raised")).to_have_count(0)
