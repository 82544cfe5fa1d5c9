"""Spider's lesson, and Solve my deal for it."""

import pytest
from playwright.sync_api import expect

from tests.support import solve_page
from tests.support.player import PHONE, Player
from treize import Spider

pytestmark = pytest.mark.slow

LESSON_TAPS = ("column-3:2", "column-5:2", "column-4:0", "column-8:2", "stock", "column-2:1")


def test_the_lesson_has_its_own_rules_and_ends_with_a_run_home(new_page):
    player = Player(new_page(viewport=PHONE, has_touch=True, reduced_motion="reduce"))
    player.open("/spider").notice("welcome").get_by_role("button", name="Teach me").tap()
    guide = player.notice("tutorial")
    for number, place in enumerate(LESSON_TAPS, 1):
        expect(guide).to_contain_text(f"{number}/6")
        player.page.evaluate("new Promise(requestAnimationFrame)")  # the table makes room
        player.tap(place)
    expect(guide).to_contain_text("three are left")
    assert player.saved("spider")[0]["rules"] == {"suits": 2}
    player.press("New game")
    expect(player.page.locator("header")).to_contain_text("One suit")


def test_one_suit_takes_ranks_alone_and_a_pasted_pack_changes_the_rules(new_page):
    page = solve_page.visit(new_page(viewport=PHONE), "/solve?game=spider")
    solve_page.place(page, "column-1:0").click()
    page.keyboard.type("99")
    assert solve_page.entered(page, "spider", "column-1") == ["9", "9"]
    solve_page.paste(page, " ".join(Spider.deal(1, "two-suits").deck).replace("s", "c"))
    expect(page.locator("#prompt")).to_contain_text("Two suits. Your clubs are shown as spades")
    expect(solve_page.solved(page)).to_contain_text("from column")
