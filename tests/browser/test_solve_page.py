import json
import re
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from tests.support.data import ROOT
from tests.support.player import PHONE, Player
from tests.support.saved_games import LOST_DEAL, store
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
from treize import FreeCell, Golf, Klondike, Pyramid, TriPeaks, Verdict, read_game
from treize.coach.leading import Guidance

TAP_AGAIN = """() => new MutationObserver((_, observer) => {
  if (document.querySelector("#answer[aria-busy]")) return;
  observer.disconnect();
  const { x, y } = document.querySelectorAll("#naming .key")[5].getBoundingClientRect();
  document.elementFromPoint(x + 9, y + 9).click();
  document.body.dataset.tapped = "";
}).observe(document.getElementById("answer"), { attributeFilter: ["aria-busy"] })"""
DECK = Pyramid.deal(1).deck


def test_ranks_are_typed_and_the_solution_is_stepped_through(page):
    ranks = [card[0] for card in DECK]
    visit(page).keyboard.type("".join(ranks[:20]).replace("T", "10"))
    visit(page).keyboard.type("".join(ranks[20:28]).lower() + "\n\n")
    choose(page, "Yes")
    page.get_by_role("button", name="I know them").click()
    page.keyboard.type("".join(ranks[28:51]))
    assert entered(page) + entered(page, pile="stock/down") == ranks[:51]

    page.keyboard.press("Enter")
    answer = settled(page)
    expect(answer).to_contain_text("Winnable in 42 moves, the fewest possible.")
    expect(answer).to_contain_text("(row 7, place")
    page.keyboard.press("Enter")
    expect(answer).to_contain_text("Move 2 of 42")
    answer.get_by_role("slider").press("End")
    expect(answer.locator(".large")).to_have_text("Won!")

    answer.get_by_role("link", name="Play it here").click()
    Player(page).wait()
    expect(page.locator('#table [data-place="pyramid:0"]')).to_have_attribute("data-card", "8c")


@pytest.mark.parametrize(("width", "height", "least"), [(844, 390, 44), (1920, 1080, 110)])
def test_the_whole_pyramid_shows_at_a_size_that_suits_the_screen(new_page, width, height, least):
    page = visit(new_page(viewport={"width": width, "height": height}))
    for slot in ("pyramid:0", "pyramid:27"):
        expect(place(page, slot)).to_be_in_viewport(ratio=1)
        assert place(page, slot).bounding_box()["width"] >= least


def test_digits_are_those_of_the_top_row_as_on_the_table(page):
    visit(page)
    for key, code in ("é", "Digit2"), ("-", "Digit6"), ("à", "Digit0"):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
    assert entered(page) == [*"26T"]


def test_cards_are_tapped_in_and_a_used_one_is_greyed_and_refused(new_page):
    page = visit(new_page(viewport=PHONE, has_touch=True), "/solve?game=freecell")
    keys = page.locator("#keys")
    for name in ("9, 4 left", "9 of clubs", "9, 3 left"):
        keys.get_by_role("button", name=name).tap()
    used = keys.get_by_role("button", name="9 of clubs")
    expect(used).to_be_disabled()
    used.tap(force=True)
    expect(page.locator("#prompt")).to_have_text("The 9 of clubs is already at column 1, card 1.")
    keys.get_by_role("button", name="9 of hearts").tap()
    expect(place(page, "column-1:1")).to_have_accessible_name("Column 1, card 2: 9 of hearts")

    page.locator("#clear").tap()
    assert not entered(page, "freecell", "column-1")
    page.locator(".notice").get_by_role("button", name="Undo").tap()
    assert entered(page, "freecell", "column-1") == ["9c", "9h"]


def test_two_cards_change_places_without_starting_again(page):
    paste(visit(page), " ".join(DECK))
    place(page, "pyramid:0").click()
    page.keyboard.press("ArrowDown")
    page.keyboard.type(DECK[40])
    expect(page.locator(".is-clash")).to_have_count(2)
    expect(page.locator("#solve")).to_be_disabled()
    page.keyboard.type(DECK[1])
    assert (entered(page)[1], entered(page, pile="stock/down")[12]) == (DECK[40], DECK[1])
    expect(page.locator("#solve")).to_be_enabled()


def test_french_keys_name_french_ranks_and_suits(page):
    visit(page, "/solve?game=freecell&lang=fr").keyboard.type("dt10kvcrp1t")
    assert entered(page, "freecell", "column-1") == ["Qc", "Td", "Jh", "Ks", "Ac"]


@pytest.mark.sweep
@pytest.mark.parametrize("game", [Golf, FreeCell, Klondike])
def test_each_game_has_its_layout_and_a_verdict(page, game):
    visit(page).get_by_role("button", name="Game: Pyramid").click()
    page.get_by_role("dialog").get_by_role("button", name=game.__name__).click()
    expect(page.locator("main")).to_have_attribute("data-game", game.name)
    expect(place(page, "column-7:0")).to_have_accessible_name("Column 7, card 1: empty")
    paste(visit(page), " ".join(game.deal(1).deck))
    expect(solved(page)).to_contain_text("Winnable in")


def test_the_verdict_follows_the_rules_chosen(page):
    paste(visit(page), " ".join(Pyramid.deal(LOST_DEAL).deck))
    answer = solved(page)
    expect(answer).to_contain_text("This deal cannot be won.")
    expect(page.locator(".proof").first).to_be_visible()
    page.keyboard.press("Escape")

    paste(page, " ".join(Pyramid.deal(5).deck))
    page.get_by_role("button", name="Rules: Standard").click()
    page.get_by_role("radio", name="Classic").check()
    page.keyboard.press("Escape")
    expect(solved(page)).to_contain_text("This deal cannot be won.")


def test_a_search_that_ran_out_of_time_is_not_called_a_loss(page):
    unknown = asdict(Guidance(Verdict.UNKNOWN))
    page.route("**/api/v1/lead", lambda route: route.fulfill(json=unknown))
    paste(visit(page), " ".join(DECK))
    expect(solved(page)).to_contain_text("cannot tell whether this deal can be won")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_faulty_text_is_told_with_its_line_and_kept(page, language):
    visit(page, f"/solve?lang={language}")
    rest, ranks = " ".join(DECK[3:]), " ".join(card[0] for card in DECK[1:])
    faults = [
        (
            f"8d\nTs <b>\n{rest}",
            "Line 2: “b” is not a card.",
            "Ligne 2 : « b » n’est pas une carte.",
        ),
        (f"8d\nTs 8d\n{rest}", "Missing: the king of hearts.", "Il manque le roi de cœur."),
        (f"K {ranks}", "too many: kings. Too few: 8s.", "en trop : rois. Pas assez : 8."),
        (f"8\nTs Kh\n{rest}", "Line 1: “8” has no suit.", "Ligne 1 : « 8 » n’a pas de couleur."),
        ("", "The deck holds no cards.", "Le paquet ne contient aucune carte."),
        (f"{' '.join(DECK)}\n" * 2, "more than one deal", "plusieurs donnes"),
    ]
    for text, english, french in faults:
        paste(page, text)
        expect(page.get_by_role("alert")).to_contain_text(english if language == "en" else french)
    visit(page).locator("#paste").click()
    expect(page.get_by_role("textbox")).to_have_value(text)


def test_a_stored_draft_of_version_1_opens_whole(player):
    store(player, "solve", **json.loads((ROOT / "tests/stored/solve-1.json").read_text()))
    page = visit(player.page)
    expect(page.get_by_role("button", name="Rules: Wrap around")).to_be_visible()
    expect(place(page, "column-2:0")).to_have_accessible_name("Column 2, card 1: 10")
    assert [entered(page, "golf", f"column-{n}")[0] for n in (1, 2, 3)] == ["9c", "Th", "Q"]


def test_a_double_tap_names_one_card(page):
    visit(page, "/solve?game=tripeaks", MICROSOFT)
    other = Elsewhere(page, TriPeaks.deal(7))
    other.enter()
    while not other.words("question").startswith("Which card"):
        other.follow(1)
    page.locator("#naming .key").nth(5).hover()
    before = draft(page, "tripeaks")["piles"]
    # In the page, so that the second tap follows the next question at once.
    page.evaluate(TAP_AGAIN)
    page.mouse.down(), page.mouse.up()
    page.wait_for_selector("[data-tapped]")
    settled(page)
    after = draft(page, "tripeaks")["piles"]
    sixes = [sum(cells.count("6") for cells in piles.values()) for piles in (before, after)]
    assert sixes[1] == sixes[0] + 1


def test_a_link_keeps_the_app_that_makes_moves_itself(page):
    visit(page, "/solve?game=freecell&deal=7&app=microsoft", where=None)
    solved(page)
    assert draft(page, "freecell")["lead"]["automatic"]
    page.evaluate(
        "() => { navigator.clipboard.writeText = async (text) => (window.copied = text) }"
    )
    page.get_by_role("button", name="Copy link").press("Enter")
    assert page.wait_for_function("() => window.copied").json_value().endswith("&app=microsoft")


def test_the_deal_dialog_asks_whose_a_number_is(player):
    player.open("/freecell?deal=1").page.locator("#deal").click()
    dialog = player.page.locator("[data-dialog=deal]")
    dialog.get_by_label("Deal number").fill("3000000032")
    dialog.get_by_label("Deal number").press("Enter")
    expect(dialog.get_by_role("alert")).to_have_text(re.compile("^Deal 3000000032 is not the same"))
    dialog.get_by_role("button", name="FreeCell Pro").click()
    expect(dialog).to_have_count(0)
    game = read_game(FreeCell, "pro:3000000032")
    player.wait().click(game.piles["column-1"][-1])
    assert player.saved("freecell")[0]["deck"].split() == [*game.deck]


def test_a_count_with_too_many_choices_for_a_phone_is_typed(new_page):
    page = visit(new_page(viewport=PHONE), "/solve?game=forty-thieves")
    page.keyboard.type("5h" + "\n" * 10 + "KKKK\n7s")  # one column, four foundations, the waste
    expect(solved(page).get_by_role("button", name="I don’t know")).to_be_in_viewport()
    count = page.get_by_role("spinbutton")
    expect(count).to_have_attribute("max", "50")
    count.press_sequentially("42\n")
    expect(page.locator("#question")).to_contain_text("Can you undo")
    assert draft(page, "forty-thieves")["facts"]["stock"] == 42
