"""Puzzles, and the practice of one's own mistakes."""

import re

from playwright.sync_api import expect

from tests.support.player import PHONE, Player, axe_violations
from tests.support.saved_games import LOSS, resume
from treize import Pyramid, puzzle, review

NOON = "2027-03-0{}T12:00:00Z"
ADD_AN_ILLEGAL_MISTAKE = """() => {
    const book = JSON.parse(localStorage["treize.training.pyramid"]);
    book.missed.unshift({ ...book.missed[0], moves: "Kc Kc" });
    localStorage["treize.training.pyramid"] = JSON.stringify(book);
}"""


def words(player):
    return player.page.locator("#words")


def press(player, name):
    player.press(name, within="#offers")


def test_a_puzzle_stops_a_losing_move_and_a_reload_forgets_no_miss(new_page):
    player, given = Player(new_page(viewport=PHONE)), puzzle(Pyramid, 1)
    page = player.open("/puzzles?number=1").page
    cards = player.cards()
    player.play(given.loses[0])
    expect(words(player)).to_contain_text("That move loses. After it:")
    assert player.cards() == cards
    assert axe_violations(page) == []
    rating = page.locator("#own-rating").text_content()
    assert int(rating) < 1000

    player.reload().play(*given.line)
    expect(page.locator("#own-rating")).to_have_text(rating)
    link = words(player).get_by_role("link").first.get_attribute("href")
    assert link.endswith(f"/guide/en/pyramid#theme-{given.themes[0]}")
    page.get_by_role("button", name="Next puzzle").dblclick(position={"x": 20, "y": 20}, delay=60)
    expect(page.locator("#title")).not_to_have_text("Puzzle 1")
    expect(words(player.wait())).to_contain_text("Find the win.")


def test_the_puzzle_of_the_day_is_solved_by_keyboard_in_french_and_ticked_in_today(new_page):
    page = new_page(locale="fr-FR")
    page.goto("/today")
    page.get_by_role("link", name="Problème du jour").click()
    page.wait_for_url(re.compile("number="))
    player = Player(page).wait()
    for move in puzzle(Pyramid, int(page.url.split("number=")[1])).line:
        for card in () if move in ("draw", "recycle") else move.split("+"):
            player.card(card).focus()
            page.keyboard.press("Enter")
            player.wait()
        if move in ("draw", "recycle"):
            page.keyboard.press("s")
            player.wait()
    expect(words(player)).to_contain_text("Résolu")
    assert int(page.locator("#own-rating").text_content()) > 1000
    page.get_by_role("link", name="Retour").click()
    expect(page.get_by_role("link", name="Problème du jour")).to_contain_text("résolu")


def test_a_mistake_is_practised_with_a_nudge_and_comes_back_the_next_day(player):
    page, game = player.page, Pyramid.deal(1)
    game.play(*LOSS)
    found = review(game)
    page.clock.set_fixed_time(NOON.format(1))
    resume(player, LOSS).press("New game")
    player.menu("Saved games").get_by_role("button", name="Review, Deal 1", exact=True).click()
    page.get_by_role("link", name="Practise 1 mistake").click()
    expect(words(player)).to_contain_text("At move 17 you chose")
    player.wait().expect_marked(".hinted")
    player.play("draw")
    expect(words(player)).to_contain_text("it only puts the choice off")
    player.play(LOSS[16])
    expect(words(player)).to_have_text("That is the move that you made. Look at the 6 of spades.")
    player.reload().play(found.better.move)
    expect(words(player)).to_contain_text("Yes, that is better.")
    press(player, "Next")
    expect(words(player)).to_contain_text("comes back tomorrow")

    chart = player.open("/").menu("Statistics").locator(".mistakes")
    expect(chart).to_contain_text("1 in your one game.")
    expect(chart.locator(".scale span")).to_have_text(["2", "1", "0"])
    page.clock.set_fixed_time(NOON.format(2))
    page.evaluate(ADD_AN_ILLEGAL_MISTAKE)
    page.goto("/today")
    page.get_by_role("link", name="2 mistakes to try again").click()
    expect(words(player)).to_contain_text("Find a better move.")
    player.wait().play(found.better.move)
    press(player, "Next")
    expect(words(player)).to_have_text("Right at the first try: 1 of 1.")
