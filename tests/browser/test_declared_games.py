"""The games that are only declarations, on the page."""

import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE, Player
from treize import EightOff, Scorpion, solve

pytestmark = pytest.mark.slow

TAPPED = 10  # the moves before the game finishes itself
# Dealing the row loses. In the last moves that is certain, whatever the hidden cards are.
LOST_SCORPION = (
    "draw,7d-2,6c-5,5c-5,7h-1,9d-3,8c-6,Jd-2,9h-5,3c-1,3h-1,6d-6,Tc-2,9s-5,4d-3,Ac-4,Ks-5"
)


def test_eight_off_is_won_by_touch_on_a_small_phone(new_page):
    game = EightOff.deal(2)
    line = iter(solve(game).moves)
    while not game.position.finish():
        game.play(next(line))
    given, tapped = game.moves[:-TAPPED], game.moves[-TAPPED:]
    game = EightOff.deal(2)
    game.play(*given)
    player = Player(new_page(viewport=PHONE, has_touch=True, is_mobile=True))
    player.prefer(clickSelects=True, autoFoundation=False)
    player.open(f"/eight-off?deal=2&moves={','.join(given)}")
    for word in tapped:
        (card, *_), to, _ = game.position.transfers(game.position.checked(word))[0]
        player.tap(card, to)
        game.play(word)
    expect(player.main).to_have_attribute("data-status", "won")
    assert player.moves("eight-off")[: len(game.moves)] == game.moves


def test_a_group_is_read_out_card_by_card_and_dragged_whole(player):
    game = Scorpion.deal(4)
    player.open("/scorpion?deal=4").page.keyboard.press("p")
    expect(player.page.locator("#announcements")).to_contain_text(
        "Column 7: king of clubs, 3 of spades, 8 of spades, 2 of hearts, 7 of diamonds"
    )
    player.drag("3h", "4h")
    game.play("3h-7")
    last = game.piles["column-7"][-1]
    place = f"column-7:{len(game.piles['column-7']) - 1}"
    assert last != "3h"
    expect(player.card(last)).to_have_attribute("data-place", place)


def test_no_chance_is_shown_where_none_has_been_checked(player):
    player.prefer(showChance=True).open(f"/scorpion?deal=4&moves={LOST_SCORPION}")
    expect(player.notice("dead-end")).to_be_visible()
    expect(player.page.locator("#chance-stat")).to_be_hidden()
    review = player.menu("Review")
    expect(review.locator(".verdict")).to_have_text("Move 1 lost the game.")
    expect(review).not_to_contain_text("%")
    player.page.keyboard.press("Escape")
    settings = player.menu("Settings")
    expect(settings).to_contain_text("Hints that do not peek")
    expect(settings).not_to_contain_text("Show my chance")
