"""The clock stands still behind dialogs, and in a pause."""

import pytest
from playwright.sync_api import expect

from tests.support.player import axe_violations
from tests.support.saved_games import PAR, resume

pytestmark = pytest.mark.slow


def timed_game(player):
    """A game at 1:40, whose time passes only when a test says so."""
    player.page.clock.install(time=0)
    player.page.clock.pause_at(1)
    return resume(player, PAR[:3]).page


def time_after(page, seconds):
    page.clock.fast_forward(seconds * 1000)
    return page.locator("#time").inner_text()


def test_clock_stops_behind_a_dialog_and_the_one_that_it_leads_to(player):
    page = timed_game(player)
    assert time_after(page, 5) == "1:45"
    page.locator("#menu").click()
    expect(page.locator("dialog:modal")).to_be_visible()
    assert time_after(page, 60) == "1:45"
    page.get_by_role("button", name="Settings").click()
    expect(page.locator("[data-dialog=settings]")).to_be_visible()
    assert time_after(page, 60) == "1:45"
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    assert time_after(page, 5) == "1:50"


def test_pause_hides_the_cards_and_outlives_a_reload_with_its_time(player):
    page = timed_game(player)
    pause, card = page.get_by_role("dialog", name="Paused"), player.card("8d")
    time_after(page, 5)
    player.press("Pause")
    expect(pause.get_by_role("button", name="Resume")).to_be_focused()
    expect(card).to_be_hidden()
    page.keyboard.press("s")
    assert time_after(page, 60) == "1:45"
    player.reload()
    expect(pause).to_be_visible()
    expect(card).to_be_hidden()
    assert time_after(page, 60) == "1:45"
    player.press("Resume", within="dialog")
    expect(card).to_be_visible()
    assert time_after(page, 5) == "1:50"
    assert player.reload().moves() == PAR[:3]
    expect(pause).to_have_count(0)


def test_one_key_pauses_and_resumes(player):
    page = resume(player, PAR[:3]).page
    page.keyboard.press("b")
    expect(page.locator("[data-dialog=pause]")).to_be_visible()
    assert axe_violations(page) == []
    page.keyboard.press("b")
    expect(page.locator("dialog")).to_have_count(0)
    assert player.press("Undo").moves() == PAR[:2]
