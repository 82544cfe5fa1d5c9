"""The table in Chromium: hints, gestures, the score, and how the cards lie on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck_with
from tests.support.games import link, nearly_won, winnable
from tests.support.player import Player
from treize import Golf, Klondike, Pyramid, TriPeaks, solve
from treize.core.registry import GAMES

UPRIGHT = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Columns 1 to 8 end in 8s-7h, 9d, 9h, Ac, Kc, Kd, Kh and Ks.
FREECELL = "/freecell?deck=" + ",".join(deck_with(at40="8s", at44="Kc Kd Kh Ks 7h 9d 9h Ac"))
NAMES = "nodes => nodes.map(node => node.dataset.card ?? node.dataset.pile)"


@pytest.fixture
def phone(new_page):
    return Player(new_page(**UPRIGHT))


def follow_hint(player):
    player.page.keyboard.press("h")
    marked = player.page.wait_for_selector("[data-hint]") and player.page.locator("[data-hint]")
    player.tap(*marked.evaluate_all(NAMES))


def test_tripeaks_is_won_by_hint_and_tap_and_keeps_its_score(phone):
    game, _ = nearly_won(TriPeaks)
    phone.open(link(game))
    while phone.main.get_attribute("data-status") != "won":
        follow_hint(phone)
    game.play(*phone.moves("tripeaks")[len(game.moves) :])
    expect(phone.main).to_have_attribute("data-score", str(game.score))


def test_a_hinted_card_goes_where_the_hint_says_and_not_to_its_best_place(phone):
    advice = {"verdict": "winnable", "hint": "8s-3", "line": None, "proven": True}
    answer = {**advice, "wanted": None, "reason": None, "stuck": False}
    phone.page.route("**/analysis", lambda route: route.fulfill(json=answer))
    phone.prefer(autoFoundation=False, clickSelects=True).open(FREECELL)
    assert set(phone.hint()) == {"8s", "7h", "9h"}
    follow_hint(phone)
    assert phone.moves("freecell") == ["8s-3"]
    expect(phone.page.locator("[data-hint]")).to_have_count(0)


def test_the_lessons_hint_is_the_lessons_move(player):
    player.open("/?deal=1").menu("Quick lesson")
    expect(player.notice("tutorial")).to_be_visible()
    player.press("Hint")
    expect(player.message).to_have_text("Remove the 4 of hearts and the 9 of clubs.")
    player.expect_marked("[data-hint]", "9c", "4h")


def test_a_slow_double_click_plays_one_card(player):
    mouse = player.prefer(autoFoundation=False).open(FREECELL).page.mouse
    mouse.click(*player.point("Kc"))
    player.wait()
    expect(player.card("Kc")).to_have_attribute("data-place", "cell-1:0")
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    assert player.moves("freecell") == ["Kc-c"]


def test_a_long_press_selects_without_a_context_menu(phone):
    page = phone.prefer(autoFoundation=False).open(FREECELL).page
    page.evaluate("addEventListener('contextmenu', (event) => event.stopPropagation(), true)")
    screen, (x, y) = page.context.new_cdp_session(page), phone.point("8s")
    screen.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(phone.card("8s")).to_have_attribute("aria-pressed", "true")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.tap("9h")
    assert phone.moves("freecell") == ["8s-3"]


def test_a_card_stays_in_the_cell_that_it_was_dropped_on(player):
    player.prefer(autoFoundation=False).open(FREECELL).drag("Kc", "cell-4")
    player.click("Kd")
    assert player.moves("freecell") == ["Kc-c", "Kd-c"]
    player.press("Undo").press("Undo").press("Redo").press("Redo")
    assert [*map(player.point, ["Kc", "Kd"])] == [*map(player.point, ["cell-4", "cell-1"])]
    expect(player.reload().card("Kc")).to_have_accessible_name("king of clubs, cell 4, playable")


def test_dragging_the_stocks_top_card_to_the_waste_draws(player):
    game = Pyramid.deal(1, "three-passes")
    player.open(link(game)).drag(game.piles["stock"][-1], "waste")
    player.drag("stock", "waste")
    assert player.moves() == ["draw", "draw"]


def test_a_golf_card_dropped_on_a_column_is_told_where_cards_go(player):
    game = winnable(Golf)
    player.open(link(game)).drag(game.piles["column-1"][-1], game.piles["column-3"][-1])
    expect(player.message).to_have_text("Cards go only to the waste.")


def test_up_climbs_the_pyramid_row_by_row_and_azerty_digits_jump(player):
    page = player.open("/?deal=1").page
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'ç', code: 'Digit9'}))")
    expect(player.card("9c")).to_be_focused()
    for row in range(6, 0, -1):
        page.keyboard.press("ArrowUp")
        expect(page.locator(":focus")).to_have_accessible_name(re.compile(f"row {row},"))


def test_tripeaks_names_only_its_free_cards_and_the_arrows_reach_them_all(player):
    game = winnable(TriPeaks)
    game.play(*solve(game).moves[:16])
    free = set(game.position.playable())
    assert player.open(link(game)).cards() == {*free, game.piles["waste"][-1]}
    player.card(min(free, key=player.point)).focus()
    reached = set()
    for _ in free:
        reached |= player.cards(":focus")
        player.page.keyboard.press("ArrowRight")
        player.wait()
    assert reached == free


def test_an_empty_stock_counts_only_the_passes_to_come(player):
    game = Klondike.deal(1, "vegas-3")
    game.play(*["draw"] * 7)
    expect(player.open(link(game)).stock).to_contain_text("3 passes left")
    player.click("stock")
    expect(player.stock).to_contain_text("2 passes left")
    player.click("stock")
    expect(player.stock).to_contain_text("2 passes left")


@pytest.mark.parametrize("shown", [True, False])
def test_points_and_the_streak_show_unless_the_score_is_hidden(player, shown):
    deck = deck_with(at18="5c 6c", at28="4c")
    player.prefer(showScore=shown).open("/tripeaks?deck=" + ",".join(deck)).click("5c")
    player.page.evaluate("window.setTimeout = () => 0")  # so that the points stay
    player.click("6c")
    expect(player.main).to_have_attribute("data-score", "400")
    expect(player.page.locator("#score")).to_be_visible(visible=shown)
    assert player.page.locator(".points").all_text_contents()[-1:] == ["+300"] * shown
    assert player.pile("waste").get_attribute("data-streak") == ("Streak 2" if shown else None)


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_stock_lies_under_the_thumb(phone, left_handed):
    phone.prefer(leftHanded=left_handed)
    with_stock = [name for name, kind in GAMES.items() if "stock" in kind.deal(1).piles]
    for game in with_stock[left_handed::2]:  # one hand's table mirrors the other's
        x, y = phone.open(f"/{game}?deal=1").point("stock")
        assert (x < 390 / 2, y > 844 * 0.6) == (left_handed, True), game


def test_unknown_cards_each_have_their_own_place(player):
    deck = " ".join(["??"] * 25 + ["4h", "9c", "Ks"] + ["??"] * 24)
    drawn = player.open("/?deal=1").page.evaluate(
        """async (deck) => {
          const scripts = document.querySelector("script[type=module]").src;
          const { Diagram } = await import(new URL("coach/diagram.js", scripts));
          const { ask } = await import(new URL("service/client.js", scripts));
          const diagram = new Diagram(true);
          const position = await ask("moves", "position", {game: "tripeaks", deck});
          diagram.show(position, {hinted: ["peaks:20"]});
          return [".face-plain", ".face-back", ".face-front", ".hinted"]
            .map((kind) => diagram.node.querySelectorAll(kind).length);
        }""",
        deck,
    )
    assert drawn == [7 + 1, 18 + 23, 3, 1]


@pytest.mark.parametrize(("fair", "ending"), [(False, "hidden cards"), (True, "the cards seen")])
def test_a_hint_gives_its_reason_and_says_what_it_relies_on(player, fair, ending):
    game = next(game for game in map(TriPeaks.deal, range(1, 400)) if opens_by_drawing(game))
    player.prefer(fairHints=fair).open(link(game)).hint()
    expect(player.message).to_have_text(re.compile(rf"^(Draw|Play) .*\. \(.* {ending}\.\)$"))
    if fair:
        expect(player.message).to_contain_text("Nothing else helps.")


def opens_by_drawing(game):
    return game.legal_moves == ["draw"] and solve(game).moves


def test_twins_show_one_face_and_each_moves_by_itself(player):
    game = Golf.deal(7)
    moved = next(move for move in game.legal_moves if move != "draw")
    other = next(card for card in game.position.playable() if card != moved)

    def as_twins(route):
        """The card that moves becomes the second copy of another, in all but the move's text."""
        text = re.sub(
            rf'(?<!"move":)"{moved}"',
            f'"{other}.2"',
            json.dumps(route.fetch().json(), separators=(",", ":")),
        )
        route.fulfill(body=text, content_type="application/json")

    player.page.route("**/position", as_twins)
    twins = player.open("/golf?deal=7").card(other)
    expect(twins).to_have_count(2)
    column = next(name for name, cards in game.piles.items() if moved in cards)
    player.page.locator(f'[data-place="{column}:4"]').click()
    assert player.moves("golf") == [moved]
    expect(twins.and_(player.page.locator('[data-place="waste:1"]'))).to_have_count(1)
    expect(twins).to_have_count(2)
