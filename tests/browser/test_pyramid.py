"""Pyramid in Chromium, by mouse."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck_with
from tests.support.games import first_losing_move, link, nearly_won, quickly_won, winnable
from tests.support.player import PHONE, Player
from treize import Pyramid, solve

# The bottom row, with the 9c under the 4h and the Ks, and the Jd under the Ks and the 8d.
SMALL = "/pyramid?deck=" + ",".join(deck_with(at15="9c Jd", at21="4h Ks 8d 4s 5c Qh 2h 5d"))
UNWINNABLE = 7
CARD_AT = "(point) => document.elementFromPoint(...point).dataset.card"


def test_a_whole_game_is_won_by_clicks_and_undo_takes_the_win_back(player):
    game = quickly_won(Pyramid)
    moves = solve(game).moves
    player.open(f"/?deal={game.number}")
    assert player.cards() == set(game.deck[:28])
    player.play(*moves[:-1])
    expect(player.main).to_have_attribute("data-status", "playing")
    player.play(moves[-1])
    expect(player.main).to_have_attribute("data-status", "won")
    expect(player.page.locator("[data-dialog=win]")).to_be_visible()
    expect(player.page.locator("#moves")).to_have_text(str(len(moves)))
    player.press("Undo")
    expect(player.main).to_have_attribute("data-status", "playing")
    expect(player.page.locator("[data-dialog=win]")).to_have_count(0)
    player.press("Redo")
    expect(player.main).to_have_attribute("data-status", "won")


def test_following_hints_alone_wins(player):
    player.open(link(nearly_won(Pyramid, "three-passes")[0]))
    for _ in range(40):
        if player.main.get_attribute("data-status") != "playing":
            break
        player.click(*player.hint())
    expect(player.main).to_have_attribute("data-status", "won")


def test_a_stock_hint_names_the_card_and_its_distance(player):
    game = winnable(Pyramid)
    moves = solve(game).moves
    first = next(at for at in range(len(moves)) if moves[at : at + 2] == ["draw", "draw"])
    draws = next(count for count, move in enumerate(moves[first:]) if move != "draw")
    player.open(f"/?deal={game.number}&moves={','.join(moves[:first])}")
    assert player.hint() == ["stock"]
    often = "twice" if draws == 2 else f"{draws} times"
    expect(player.message).to_have_text(re.compile(rf"Draw {often} for the \w+ of \w+\."))


@pytest.mark.parametrize("order", [("4h", "9c"), ("9c", "4h")])
def test_a_covering_pair_is_tapped_in_either_order_and_the_coverer_stays_on_top(new_page, order):
    player = Player(new_page(viewport=PHONE, has_touch=True, is_mobile=True)).open(SMALL)
    player.tap("Ks", order[0])
    player.expect_marked(".selected", order[0])
    box = player.card("4h").bounding_box()
    over_the_nine = [box["x"] + 0.8 * box["width"], box["y"] + 0.1 * box["height"]]
    assert player.page.evaluate(CARD_AT, over_the_nine) == "4h"
    player.page.touchscreen.tap(*(over_the_nine if order[1] == "4h" else player.point("9c")))
    assert player.moves() == ["Ks", "4h+9c"]
    assert not {"Ks", "4h", "9c"} & player.cards()


def test_a_click_that_makes_no_move_says_why(player):
    player.prefer(lateNotice=True).open(SMALL).click("9c")
    expect(player.message).to_have_text("Still covered by the 4 of hearts and the king of spades.")
    player.click("8d", "4h")
    expect(player.message).to_have_text("8 and 4 make 12, not 13.")
    player.expect_marked(".selected", "4h")
    assert player.moves() == []


def test_a_second_click_escape_or_a_hint_clears_the_selection(player):
    player.open(SMALL).click("8d", "8d")
    player.expect_marked(".selected")
    player.click("8d")
    expect(player.card("8d")).to_have_attribute("aria-pressed", "true")
    player.page.keyboard.press("Escape")
    player.wait().expect_marked(".selected")
    player.click("8d")
    player.press("Hint").expect_marked(".selected")  # it could pair with a hinted card


def test_a_pair_can_be_dragged_together(player):
    player.prefer(lateNotice=True).open(SMALL).drag("8d", "4s")
    expect(player.message).to_have_text("8 and 4 make 12, not 13.")
    player.drag("8d", "5c")
    assert player.moves() == ["5c+8d"]


def test_twenty_fast_clicks_on_a_slow_connection_draw_twenty_cards(new_page):
    player = Player(new_page(reduced_motion="no-preference"))
    game = winnable(Pyramid)
    x, y = player.open(f"/?deal={game.number}").point("stock")
    player.page.evaluate(
        """() => {
          const [real, held] = [fetch, new Promise((resolve) => (window.letThrough = resolve))];
          window.fetch = (...request) => held.then(() => real(...request));
        }"""
    )
    for _ in range(20):
        player.page.mouse.click(x, y)
    player.page.evaluate("letThrough()")
    assert player.moves() == ["draw"] * 20
    expect(player.card(game.deck[28 + 19])).to_be_visible()
    expect(player.stock).to_have_text("4")
    expect(player.stock).to_have_text("4")


def test_the_empty_stock_recycles_and_undo_goes_back_through_it(player):
    game = winnable(Pyramid)
    player.open(f"/?deal={game.number}&moves={','.join(['draw'] * 24)}").click("stock", "stock")
    expect(player.card(game.deck[28])).to_be_visible()
    player.press("Undo").press("Undo")
    expect(player.card(game.deck[51])).to_be_visible()
    player.press("Restart")
    assert (player.moves(), player.cards()) == ([], set(game.deck[:28]))


def test_a_dead_end_is_announced_at_once_and_can_be_left(player):
    game, loser = first_losing_move(Pyramid)
    player.open(f"/?deal={game.number}&moves={','.join(game.moves)}").play(loser)
    expect(player.main).to_have_attribute("data-status", "lost")
    expect(player.notice("dead-end")).to_contain_text("can no longer be won")
    player.click("stock", "stock")
    assert player.moves() == [*game.moves, loser, "draw", "draw"]
    player.press("Back to last winnable", within="#notices")
    expect(player.main).to_have_attribute("data-status", "playing")
    assert player.moves() == game.moves
    expect(player.notice("dead-end")).to_have_count(0)


def test_a_lost_deal_shows_its_proof_and_hint_says_that_it_is_lost(player):
    player.open(f"/?deal={UNWINNABLE}")
    expect(player.notice("dead-end")).to_contain_text("cannot be won. The 6 of clubs needs a 7")
    player.expect_marked(".proof", "6c", "7c", "7d", "7h", "7s")
    player.press("Keep playing", within="#notices").click("stock")
    expect(player.notice("dead-end")).to_have_count(0)
    expect(player.main).to_have_attribute("data-status", "lost")
    player.press("Hint")
    expect(player.notice("dead-end")).to_be_visible()
    expect(player.page.get_by_role("log")).to_contain_text("can no longer be won")


def test_the_late_notice_waits_until_no_removal_is_left(player):
    game = Pyramid.deal(UNWINNABLE)
    while not game.position.is_stuck():
        game.play(game.legal_moves[0])
    player.prefer(lateNotice=True)
    with player.page.expect_response("**/analysis") as answer:
        player.open(f"/?deal={UNWINNABLE}&moves={','.join(game.moves[:-1])}")
    assert answer.value.json()["verdict"] == "unwinnable"
    expect(player.wait().main).to_have_attribute("data-status", "playing")
    player.play(game.moves[-1])
    expect(player.main).to_have_attribute("data-status", "lost")


def test_new_game_deals_winnable_games(player):
    player.open("/")
    for _ in range(5):
        number = player.press("New game").saved()[0]["deal"]
        expect(player.page.locator("#deal-name")).to_have_text(f"Deal {number}")
        assert solve(Pyramid.deal(number)).verdict == "winnable"


def test_any_shuffle_takes_the_deal_as_it_comes(player):
    player.page.add_init_script(f"Math.random = () => {UNWINNABLE - 0.5} / 999999")
    player.prefer(anyShuffle=True).open("/")
    expect(player.main).to_have_attribute("data-status", "lost")


def test_a_deal_and_its_rules_can_be_typed_in(player):
    player.open("/").page.locator("#deal").click()
    number = player.page.get_by_label("Deal number")
    number.fill("0")
    number.press("Enter")
    expect(player.page.get_by_role("alert")).to_contain_text("There is no deal “0”")
    player.page.get_by_label("Three passes").check()
    player.page.get_by_text("Set each option").click()
    player.page.get_by_label("Passes through the stock").select_option("2")
    number.fill("1234")
    number.press("Enter")
    deck = Pyramid.deal(1234).deck
    expect(player.page.locator("#deal")).to_have_text("Deal 1234 Custom rules")
    assert player.cards() == set(deck[:29])
    expect(player.stock).to_contain_text("2 passes left")


def test_a_playable_stock_top_has_its_own_draw_control(player):
    player.prefer(lateNotice=True).open(f"{SMALL}&rules=classic").click("5d", "8d", "stock")
    assert player.moves() == ["5d+8d", "draw"]


def test_the_last_pass_cannot_be_recycled(player):
    player.open(f"{SMALL}&rules=classic&moves={','.join(['draw'] * 24)}")
    expect(player.notice("dead-end")).to_contain_text("You can clear")  # which ends any message
    player.click("stock")
    expect(player.message).to_have_text("No pass through the stock is left.")


def test_the_aids_mark_partners_and_count_the_stock(player):
    player.prefer(markPartners=True, countStock=True).open(SMALL).click("stock", "8d")
    player.expect_marked(".partner", "5c", "5d")
    expect(player.page.locator("#pairs li")).to_have_count(7)
    expect(player.page.locator("#pairs li").first).to_contain_text("3 in the stock and waste")


def test_the_clock_stops_while_the_tab_is_hidden(player):
    hide = """hidden => {
      Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page = player.page
    page.clock.install(time=0)
    player.open(SMALL)
    page.clock.pause_at(3600)
    player.click("stock")
    page.clock.fast_forward("01:00")
    page.evaluate(hide, True)
    page.clock.fast_forward("30:00")
    page.evaluate(hide, False)
    page.clock.fast_forward("00:05")
    expect(page.locator("#time")).to_have_text("1:05")
