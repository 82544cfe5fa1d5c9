"""Klondike with limited passes in Chromium."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_vegas_keeps_its_score_and_its_stock_runs_out(player):
    player.prefer(autoFoundation=False).open("/klondike?deal=2&rules=vegas-1")
    expect(player.main).to_have_attribute("data-score", "-52")
    player.click("As", "Ac")
    expect(player.main).to_have_attribute("data-score", "-42")
    expect(player.page.locator("#score")).to_have_text("−$42")
    player.page.mouse.click(*player.point("stock"), click_count=25)
    assert player.moves("klondike") == ["As-f", "Ac-f", *["draw"] * 24]

    player.press("New game")
    expect(player.page.locator("#score")).to_have_text("−$52")
    expect(player.page.locator("#bank")).to_have_text("−$42")
    player.play("draw")
    expect(player.page.locator("#bank")).to_have_text("−$94")
    expect(player.menu("Statistics")).to_contain_text("Bank−$94")
