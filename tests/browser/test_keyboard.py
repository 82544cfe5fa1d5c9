"""Play without a mouse, and what a screen reader is told."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck_with
from tests.support.games import link, nearly_won
from tests.support.samples import FEW_GAMES, MAIN_GAMES
from treize import solve
from treize.display.gestures import best_first

SMALL = "/pyramid?deck=" + ",".join(deck_with(at15="9c Jd", at21="4h Ks 8d 4s 5c Qh 2h 5d"))
FOCUSED = """() => {
  const node = document.activeElement, box = node.getBoundingClientRect();
  return [node.dataset.card ?? node.dataset.pile, box.x, box.y, node.dataset.place];
}"""
UNREACHED = """async () => {
  const seen = new Set([document.querySelector("#table [tabindex='0']")]);
  for (const node of seen) {
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
      node.focus();
      node.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
      await scheduler.postTask(() => {}, {priority: "user-blocking"}); // ahead of painting
      seen.add(document.activeElement);
    }
  }
  const stops = [...document.querySelectorAll("#table [role=button]")];
  return stops.filter((node) => !seen.has(node)).map((node) => node.ariaLabel);
}"""


def key(player, *keys):
    for name in keys:
        player.page.keyboard.press(name)
    return player.wait()


def focused(player):
    return player.page.evaluate(FOCUSED)[0]


def go_to(player, game, pile, at):
    """By its place, since a pack may hold the card several times."""
    card = game.piles[pile][at]
    for _ in range(sum(other[0] == card[0] for other in game.deck)):
        name, *_, place = key(player, card[0]).page.evaluate(FOCUSED)
        if name == card and (place == f"{pile}:{at}" or game.deck.count(card) == 1):
            return
    raise AssertionError(f"typing its rank does not reach {card}")


def go_to_column(player, game, column):
    cards = game.piles[column]
    if cards:
        return go_to(player, game, column, len(cards) - 1)
    in_columns = [name for name in game.piles if name.startswith("column")]
    start = next(name for name in in_columns if game.piles[name])
    go_to(player, game, start, len(game.piles[start]) - 1)
    steps = in_columns.index(column) - in_columns.index(start)
    key(player, *["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps))
    assert focused(player) == column
    return None


def play_by_keyboard(player, game, word):
    position = game.position
    move = position.checked(word)
    if not move.places:
        key(player, "s")
        return
    to = position.transfers(move)[0].to
    for place in move.places:
        go_to(player, game, *place)
        key(player, "Enter")
    if to in ("discard", "waste"):
        return
    in_order = best_first(position, {pile.id: pile for pile in position.piles()})
    best = next(other for other in in_order if other.places == move.places)
    if move != best and to.startswith("column"):
        go_to_column(player, game, to)
    elif move != best:
        walk_to(player, to)
    key(player, "Space")


def walk_to(player, name):
    box = player.pile(name).bounding_box()
    for _ in range(30):
        here, x, y, _ = player.page.evaluate(FOCUSED)
        if here == name:
            return
        key(player, "ArrowUp" if y > box["y"] else "ArrowLeft" if x > box["x"] else "ArrowRight")
    raise AssertionError(f"the arrows do not reach {name}")


@pytest.mark.sweep
@pytest.mark.parametrize("kind", (MAIN_GAMES | FEW_GAMES).values())
def test_a_game_is_won_by_keyboard_alone_following_its_hints(player, kind):
    game, _ = nearly_won(kind, left=6)  # each move takes a dozen keys
    answers = []  # a slow hint is asked for before the key is pressed
    player.page.on("response", lambda response: is_hint(response) and answers.append(response))
    player.open(link(game))
    limit = len(game.moves) + 2 * len(solve(game).moves)
    while not game.won and len(game.moves) < limit:
        key(player, "h").page.wait_for_selector("[data-hint]")
        play_by_keyboard(player, game, answers[-1].json()["hint"])
        game.play(*player.moves(kind.name)[len(game.moves) :])
    expect(player.main).to_have_attribute("data-status", "won")
    expect(player.page.locator("[data-dialog=win]:focus")).to_have_count(1)


def is_hint(response):
    return response.url.endswith("analysis") and "verdict_only" not in response.request.post_data


@pytest.mark.slow
def test_the_arrows_reach_every_card_and_pile(player):
    for name in MAIN_GAMES | FEW_GAMES:
        assert player.open(f"/{name}?deal=1").page.evaluate(UNREACHED) == [], name
        expect(player.page.locator("#table [tabindex='0']")).to_have_count(1)


def test_focus_goes_to_a_playable_card_when_its_own_leaves(player):
    key(player.open(SMALL), "k", "Enter")
    assert player.moves() == ["Ks"]
    assert focused(player) in {"4h", "8d"}
    player.page.locator("#menu").focus()
    assert focused(key(player, "ArrowLeft")) in {"4h", "8d"}


def test_a_card_says_what_and_where_it_is_and_what_covers_it(player):
    player.open(SMALL)
    covered = "9 of clubs, row 6, place 1, covered by the 4 of hearts and the king of spades"
    expect(player.card("9c")).to_have_accessible_name(covered)
    expect(player.card("4h")).to_have_accessible_name("4 of hearts, row 7, place 1, playable")


def test_moves_are_announced_and_one_key_reads_the_playable_cards(player):
    key(player.open(SMALL), "s", "k", "Enter", "u", "y", "p")
    told = "Drew the 5 of diamonds.*Removed the king of spades.*Taken back.*Played again"
    expect(player.page.get_by_role("log")).to_have_text(re.compile(told))
    expect(player.message).to_contain_text("7 playable cards: 4 of hearts, 8 of diamonds")


def test_the_question_mark_lists_the_keys_and_a_setting_turns_letters_off(player):
    key(player.open(SMALL), "?")
    expect(player.page.get_by_role("dialog", name="Keyboard")).to_contain_text(
        "Draw from the stock"
    )
    key(player, "s", "Escape")
    player.menu("Settings").get_by_label("Letter and number keys").uncheck()
    assert key(player, "Escape", "s").moves() == []
