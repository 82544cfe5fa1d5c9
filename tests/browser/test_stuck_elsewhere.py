"""Solve my deal for a game in another app: its rules, any moment, and hidden cards."""

import pytest
from playwright.sync_api import expect

from tests.support.data import DATA
from tests.support.player import PHONE, Player
from tests.support.solve_page import (
    MICROSOFT,
    Elsewhere,
    choose,
    draft,
    entered,
    paste,
    place,
    settled,
    solved,
    visit,
)
from treize import Golf, Klondike, Pyramid, TriPeaks, layout_of, read_game, solve

pytestmark = pytest.mark.slow


def part_way(kind, number, preset, moves_left):
    game = kind.deal(number, preset)
    game.play(*solve(game).moves[:-moves_left])
    return game


def test_the_app_is_asked_first_and_every_verdict_names_its_rules_and_goal(page):
    expect(visit(page, where=None).locator("#keys")).to_be_hidden()
    paste(visit(page, where=MICROSOFT), "1")
    expect(page.get_by_role("alert")).to_contain_text("deal 1 is not the same in every app")
    page.get_by_role("button", name="Treize", exact=True).click()  # winnable under our rules
    answer = solved(page)
    expect(answer).to_contain_text("cannot be won")
    expect(answer).to_contain_text("Microsoft Solitaire Collection (Three passes). Goal: win.")
    choose(page, "Clear the most cards")
    expect(answer).to_contain_text("It cannot be won; these moves clear 21 of the 28 cards")

    expect(visit(page, "/solve?game=tripeaks", None).locator("#where")).to_be_hidden()
    expect(visit(page, "/solve?game=klondike", None).locator("#where")).to_be_visible()
    visit(page, "/solve?game=golf", None).get_by_role("button", name="Elsewhere").click()
    page.get_by_role("radio", name="Take nothing").check()
    assert draft(page, "golf")["rules"] == {"kings": "stop"}


def test_a_goal_with_a_target_has_its_line_with_draws_grouped(new_page):
    page = visit(new_page(viewport=PHONE))
    paste(page, "1")
    page.locator("#goal").click()
    page.get_by_role("radio", name="Most cards of one rank").check()
    page.get_by_role("spinbutton").fill("4")
    page.get_by_role("button", name="Done").click()
    answer = solved(page)
    expect(answer).to_contain_text("The target can be met: these moves clear 4 of the four queens.")
    expect(answer).to_contain_text("Goal: clear 4 of the queens.")
    answer.get_by_role("button", name="All moves").click()
    expect(answer.get_by_role("button", name="times").first).to_be_visible()


def test_a_skipped_card_is_inserted_and_any_entry_is_undone(page):
    visit(page).keyboard.type("8K77")
    place(page, "pyramid:1").click()
    page.keyboard.type("+T")
    assert entered(page) == [*"8TK77"]
    page.keyboard.press("Control+z")
    page.get_by_role("button", name="Undo").click()
    assert entered(page) == [*"8K77"]


def test_a_game_in_progress_is_refused_if_impossible_asked_its_score_and_played_on(page):
    visit(page).keyboard.type("KT5---3")
    page.locator("#goal").click()
    page.get_by_role("radio", name="Best score", exact=True).check()
    page.get_by_role("button", name="Done").click()
    place(page, "pyramid:2").click()
    page.keyboard.type("4")
    solved(page)
    choose(page, 0)
    choose(page, 1)
    page.get_by_role("spinbutton", name="What is your score?").fill("409")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_contain_text("but they only leave together")
    place(page, "pyramid:2").click()
    page.keyboard.type("K")
    expect(answer := solved(page)).to_contain_text("These moves end on a score of 1,174")
    answer.get_by_role("link", name="Play it here").click()
    Player(page).wait()
    expect(page.locator("main")).to_have_attribute("data-score", "409")


def test_a_pasted_game_in_progress_names_its_format_and_is_shared_by_link(new_page):
    page = visit(new_page(permissions=["clipboard-read", "clipboard-write"]), "/solve?game=golf")
    text = (DATA / "files/pysolfc-golf-blank-column.txt").read_text()
    paste(page, text)
    expect(page.locator("#prompt")).to_have_text("Read as PySolFC’s board.")
    solved(page).get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    other = visit(new_page(), page.evaluate("navigator.clipboard.readText()"))
    assert draft(other, "golf")["piles"] == draft(page, "golf")["piles"]
    assert entered(other, "golf", "column-1") == [*read_game(Golf, text).piles["column-1"]]


def test_passes_that_a_paste_leaves_out_are_asked_for_and_those_of_a_link_are_not(page):
    text = layout_of(part_way(Pyramid, 3, "three-passes", 9)).split("\n", 1)[1]
    paste(visit(page, where=MICROSOFT), text)
    expect(solved(page)).to_contain_text("How many passes")
    query = page.evaluate("(layout) => `${new URLSearchParams({layout})}`", text)
    visit(page, f"/solve?game=pyramid&rules=three-passes&{query}")
    expect(page.get_by_role("button", name="Passes left: 3")).to_be_visible()


def test_tripeaks_is_won_with_a_stock_that_nobody_counted(new_page):
    page = visit(new_page(viewport=PHONE), "/solve?game=tripeaks", MICROSOFT)
    player = Elsewhere(page, part_way(TriPeaks, 1, "standard", 22), counts=False)
    expect(player.enter()).to_contain_text("How many cards are left in the stock?")
    player.follow()
    assert player.game.won
    assert player.words("large") == "Won!"


def test_pyramid_on_its_last_pass_gets_its_true_verdict(page):
    game = Pyramid.deal(3, "three-passes")
    game.play(*[*["draw"] * 24, "recycle"] * 2, *["draw"] * 21)
    player = Elsewhere(visit(page, where=MICROSOFT), game)
    player.enter()
    assert "be won" in player.follow()
    assert not game.won
    assert draft(page, "pyramid")["facts"] == {"stock": 3, "waste": 21, "passes": 1}


def test_progress_outlives_a_reload_back_a_correction_and_a_network_cut(page):
    player = Elsewhere(visit(page, "/solve?game=klondike"), part_way(Klondike, 1, "draw-1", 75))
    player.enter()
    player.follow(most=14)
    step, played = (
        (player.words("large"), player.words("question")),
        draft(page, "klondike")["played"],
    )
    assert played
    page.reload()
    settled(page)
    page.go_back()
    expect(page.locator("#solve")).to_have_text("Go on")
    card = entered(page, "klondike", "column-7")[0]
    place(page, "column-7:0").click()
    page.keyboard.type("Kh" if card != "Kh" else "Ks")
    page.keyboard.press("Control+z")
    assert draft(page, "klondike")["played"] == played

    page.route("**/api/v1/**", lambda route: route.abort())
    page.locator("#solve").click()
    expect(page.locator("[data-notice=offline]")).to_be_in_viewport()
    page.unroute("**/api/v1/**")
    settled(page)
    assert (player.words("large"), player.words("question")) == step
    player.follow(most=8)  # each move that it names is made in the real game
    assert len(draft(page, "klondike")["played"]) > len(played)


def test_with_no_restart_the_fair_move_comes_with_its_chance_and_undo_keeps_that(page):
    player = Elsewhere(visit(page, where=MICROSOFT), Pyramid.deal(3, "three-passes"))
    player.enter()
    expect(choose(page, "Yes")).to_contain_text("Up to 23 hidden cards")
    expect(choose(page, "No")).to_contain_text("Chance to win: over 99%")
    while not player.words("question"):
        player.follow(most=1)
    player.follow(most=1)
    page.keyboard.press("Backspace")
    expect(settled(page)).to_contain_text("Which card now shows on the stock?")
    assert draft(page, "pyramid")["restarts"] is False


def test_microsofts_freecell_is_left_its_own_moves_home(page):
    paste(visit(page, "/solve?game=freecell", MICROSOFT), "617")
    expect(solved(page)).to_contain_text("moves of yours; the app makes the others")
    page.get_by_role("slider").press("End")
    expect(page.locator("#large")).to_have_text("Won!")
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.locator("#words")).to_contain_text("go home by themselves")


def test_the_wake_lock_is_asked_for_again_at_a_tap(page):
    page.add_init_script("""window.asked = 0; Object.defineProperty(navigator, "wakeLock", {value: {
      request: async () => { asked++; throw new Error("not now"); }}});""")
    paste(visit(page), "1")
    solved(page)
    before = page.evaluate("asked")
    page.get_by_role("button", name="Next move").click()
    page.wait_for_function("(before) => asked > before", arg=before)
