"""A hint of which nothing is proven says so, and offers the last position that was."""

import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE, Player
from treize import Spider, analyse

pytestmark = pytest.mark.slow


def test_an_unproven_hint_offers_the_way_back_to_a_sure_win(new_page):
    player, game = Player(new_page(viewport=PHONE, has_touch=True)), Spider.deal(1, "four-suits")
    first = analyse(game).hint
    player.open("/spider?deal=1&rules=four-suits").press("Hint")
    source, target = first.partition(":")[0], first.rpartition("-")[2]
    expect(player.message).to_contain_text(f"from column {source} to column {target}.")
    player.tap(f"column-{source}:{len(game.piles[f'column-{source}']) - 1}")

    unknown = {"verdict": "unknown", "hint": "draw", "line": None, "proven": False}
    player.page.route("**/analysis", lambda route: route.fulfill(json=unknown))
    player.play("draw", "draw")
    player.press("Hint")
    notice = player.notice("unproven")
    expect(notice).to_contain_text("It may not win")
    notice.get_by_role("button", name="Back to a sure win").click()
    expect(notice).to_be_hidden()
    expect(player.message).to_contain_text("Back 2 moves")
    assert player.moves("spider") == [first]
