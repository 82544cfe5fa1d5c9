"""The coach that does not peek, and what is offered for a deal that cannot be won."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.catalogues import catalogue
from tests.support.games import first_losing_move, is_winnable, link
from tests.support.player import Player, axe_violations
from tests.support.saved_games import LOST_DEAL, PAR, figures, win
from treize import Golf, Pyramid, odds, solve

pytestmark = pytest.mark.slow


def played_fairly(game, until):
    while not until(game) and (move := odds(game).move):
        game.play(move)
    return game


def test_loss_that_only_hidden_cards_prove_is_told_only_by_a_setting(player):
    game, loser = first_losing_move(Golf)
    game.play(loser)
    with player.page.expect_response("**/difficulty"):
        player.open(link(game))
    expect(player.main).to_have_attribute("data-status", "playing")
    expect(player.page.locator("#facts")).to_contain_text("Winnable")
    player.menu("Settings").get_by_label("Dead ends that peek").check()
    expect(player.main).to_have_attribute("data-status", "lost")
    player.page.get_by_label("Dead ends that peek").uncheck()
    expect(player.main).to_have_attribute("data-status", "playing")


def test_any_shuffle_keeps_the_deals_verdict_from_the_page(player):
    player.prefer(anyShuffle=True)
    deals = {is_winnable(Golf.deal(number)): number for number in range(1, 20)}
    for winnable in (True, False):
        player.open(f"/golf?deal={deals[winnable]}").play("draw")
        player.page.wait_for_function(
            """([deal, winnable]) => Object.values(localStorage).some((text) =>
                JSON.parse(text).games?.some((g) => g.deal === deal && g.winnable === winnable))""",
            arg=[deals[winnable], winnable],
        )
        expect(player.page.locator("#facts")).to_have_text("Any shuffle")
        expect(player.main).to_have_attribute("data-status", "playing")


def test_meter_says_when_it_estimates_and_holds_up_no_move(player):
    page = player.prefer(showChance=True).page
    meter = page.locator("#chance-stat")
    page.route("**/odds", lambda route: route.fulfill(json={"chance": 0.337, "exact": False}))
    player.open("/golf?deal=1")
    expect(meter).to_have_text(re.compile(r"Est. chance≈\s34%"))
    page.route("**/odds", lambda route: None)
    player.play("draw", "draw")
    assert player.moves("golf") == ["draw", "draw"]

    page.unroute("**/odds")
    game = Golf.deal(1)
    game.play(*solve(game).moves[:-6])
    player.open(link(game))
    expect(meter).to_have_text(re.compile(rf"Chance{odds(game).chance:.0%}"))
    player.open("/pyramid?deal=1")
    expect(meter).to_be_hidden()


def test_once_a_hint_tells_of_a_loss_the_meter_and_the_header_agree(player):
    game, loser = first_losing_move(Golf)
    game.play(loser)
    page = player.prefer(showChance=True).open(link(game)).page
    expect(page.locator("#chance")).to_contain_text(re.compile("[1-9]"))
    expect(page.locator("#facts")).to_contain_text("Winnable deal")
    player.press("Hint")
    expect(player.main).to_have_attribute("data-status", "lost")
    expect(page.locator("#chance")).to_have_text("0%")
    expect(page.locator("#facts")).not_to_contain_text("Winnable")


def test_review_draws_the_chance_and_names_a_mistake(new_page):
    player = Player(new_page(viewport={"width": 320, "height": 568}))
    game = Golf.deal(1)
    *_, worst = odds(played_fairly(game, is_costly)).moves
    game.play(worst.move)
    review = player.open(link(game)).menu("Review")
    expect(review.locator(".verdict")).to_contain_text("one mistake")
    expect(review.locator(".narration")).to_contain_text("A mistake: your chance fell from ")
    expect(review.locator(".track .mistake")).to_have_count(1)
    points = review.locator("polyline").get_attribute("points").split()
    assert len(points) == len(game.moves) + 1
    expect(review.get_by_role("progressbar")).to_have_count(0)
    assert axe_violations(player.page) == []


def test_an_undecided_chance_is_no_figure_on_the_meter_and_a_gap_in_the_review(player):
    page = player.prefer(showChance=True).page
    page.route("**/odds", lambda route: route.fulfill(json={"chance": None, "exact": False}))

    def leave_one_undecided(route):
        found = route.fetch().json()
        found["judgements"][2] |= {"before": None, "played": None}
        route.fulfill(
            json=found | {"judgements": [j | {"better": None} for j in found["judgements"]]}
        )

    page.route("**/review", leave_one_undecided)
    player.open("/golf?deal=1&moves=draw,draw,draw,draw")
    expect(page.locator("#chance-stat")).to_have_text("Unknown?")
    review = player.menu("Review")
    expect(review.locator(".verdict")).to_contain_text(catalogue("en")["play.undecided"])
    expect(review.locator("polyline")).to_have_count(2)


def is_costly(game):
    found = odds(game)
    return found.chance > 0.1 and found.moves[-1].chance < found.chance / 3


def test_lost_deal_offers_the_line_that_clears_the_most(player):
    line = solve(Pyramid.deal(LOST_DEAL), goal="cards")
    player.open(f"/?deal={LOST_DEAL}")
    expect(player.notice("dead-end")).to_contain_text(f"can clear {line.value} of the 28")
    player.press("See how far", within="#notices")
    dialog = player.page.locator("[data-dialog=best-line]")
    expect(dialog).to_contain_text(f"you can clear {line.value} of the 28 cards")
    dialog.get_by_role("button", name="Play", exact=True).click()
    expect(dialog).to_contain_text(f"Move 2 of {len(line.moves)}")
    expect(player.page.locator("#moves")).to_have_text("0")


def test_win_and_review_set_the_score_against_the_best(player):
    game = Pyramid.deal(1)
    best = solve(game, goal="winning-score").value
    game.play(*PAR)
    dialog = win(player)
    expect(dialog).to_contain_text("Best possible")
    shown = figures(dialog)
    assert (shown["Score"], shown["Best possible"]) == (f"{game.score:,}", f"{best:,}")
    review = player.menu("Review")
    expect(review).to_contain_text(f"Score: {game.score:,}; the best win makes {best:,}.")


def test_fair_hint_is_the_fair_players_move_and_says_so(player):
    player.prefer(fairHints=True).open("/golf?deal=1")
    move = odds(Golf.deal(1)).move
    assert ("stock" if move == "draw" else move) in player.hint()
    expect(player.message).to_contain_text(catalogue("en")["hint.fair"].split("{")[0])


def test_challenge_speaks_of_its_goal_in_the_notice_the_review_and_the_win(player):
    page = player.page
    page.clock.set_fixed_time("2026-12-25T12:00:00Z")
    with page.expect_response("**/challenge*") as answer:
        player.open("/golf?challenge=2026-12-25")
    set_for_today = answer.value.json()
    game = Golf.deal(set_for_today["deal"], set_for_today["rules"])
    line = solve(game, goal=set_for_today["goal"], target=set_for_today["target"]).moves
    player.play(*["draw"] * len(game.piles["stock"]))
    expect(player.notice("dead-end")).to_contain_text("The goal is out of reach")
    expect(player.menu("Review")).to_contain_text("put the goal out of reach.")
    page.keyboard.press("Escape")
    player.press("Restart").play(*line)
    dialog = page.locator("[data-dialog=win]")
    expect(dialog.get_by_role("heading")).to_have_text("Goal met!")
    dialog.get_by_role("link", name=catalogue("en")["star.backToToday"]).click()
    expect(page).to_have_url(re.compile("/today"))
