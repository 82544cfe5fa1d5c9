"""Golf, FreeCell and Klondike in Chromium, by pointer."""

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck_with
from tests.support.games import first_losing_move, link, nearly_won, winnable
from treize import FreeCell, Golf, Klondike

# Columns 1 to 8 end in 8s-7h, 9d, 9h, Ac, Kc, Kd, Kh and Ks.
FREECELL = "/freecell?deck=" + ",".join(deck_with(at40="8s", at44="Kc Kd Kh Ks 7h 9d 9h Ac"))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "rules"), [(Golf, "queens"), (FreeCell, "standard"), (Klondike, "draw-3")]
)
def test_a_game_is_won_by_dragging_with_a_reload_on_the_way(player, kind, rules):
    game, moves = nearly_won(kind, rules, left=10)
    player.prefer(autoFoundation=False).open(link(game))
    for number, move in enumerate(moves):
        if number == 5:
            cards = player.cards()
            assert player.reload().cards() == cards
        cards, to, _ = game.position.transfers(game.position.checked(move))[0]
        if move in ("draw", "recycle"):
            player.click("stock")
        else:
            player.drag(cards[0], to)
        game.play(move)
    expect(player.main).to_have_attribute("data-status", "won")
    assert player.moves(kind.name)[: len(game.moves)] == game.moves


def test_a_click_sends_a_run_to_its_best_place(player):
    player.prefer(autoFoundation=False).open(FREECELL).click("8s", "Kc", "Ac")
    assert player.moves("freecell") == ["8s-2", "Kc-c", "Ac-f"]


def test_a_card_can_be_selected_and_then_placed(player):
    player.prefer(autoFoundation=False, clickSelects=True).open(FREECELL).click("8s")
    player.expect_marked(".selected", "8s", "7h")
    player.expect_marked(".partner", "9d", "9h")
    player.click("9h", "Kd", "cell-3")
    assert player.moves("freecell") == ["8s-3", "Kd-c"]


def test_a_refused_drop_says_why_and_moves_nothing(player):
    player.open(FREECELL).drag("8s", "Kc")
    expect(player.message).to_contain_text("The 8 of spades cannot go on the king of clubs")
    assert player.moves("freecell") == []


def test_one_undo_takes_back_a_move_and_the_cards_that_followed_it(player):
    cards = player.open(FREECELL).cards()
    player.click("Kc")
    assert player.moves("freecell")[:2] == ["Kc-c", "Ac-f"]
    player.press("Undo")
    assert (player.moves("freecell"), player.cards()) == ([], cards)


@pytest.mark.sweep
@pytest.mark.parametrize("kind", [Golf, Klondike])
def test_face_down_cards_leave_no_trace_in_the_page(player, kind):
    """Two deals that differ only in their hidden cards give the same markup."""
    deck = list(winnable(kind).deck)
    hidden = [
        deck.index(card)
        for pile in kind(deck).position.piles()
        for card in pile.cards[: len(pile.hidden)]
    ]
    twin = deck.copy()
    for place, other in zip(hidden, hidden[::-1], strict=True):
        twin[place] = deck[other]
    player.prefer(lateNotice=True)
    tables = [
        player.open(f"/{kind.name}?deck={','.join(cards)}").page.locator("#table").inner_html()
        for cards in (deck, twin)
    ]
    assert tables[0] == tables[1]
    assert player.cards() == set(deck) - {deck[place] for place in hidden}


def test_a_dead_end_in_golf_is_announced(player):
    game, loser = first_losing_move(Golf)
    player.prefer(peekingNotice=True)
    player.open(f"/golf?deal={game.number}&moves={','.join(game.moves)}").play(loser)
    expect(player.main).to_have_attribute("data-status", "lost")


def test_an_undecided_position_claims_nothing_and_its_hint_is_marked_unproven(player):
    unknown = {"verdict": "unknown", "hint": "Kc-c", "line": None, "proven": False}
    answer = {**unknown, "wanted": None, "reason": None, "stuck": False}
    player.page.route("**/analysis", lambda route: route.fulfill(json=answer))
    assert "Kc" in player.open(FREECELL).hint()
    expect(player.message).to_contain_text("It may not win")
    expect(player.main).to_have_attribute("data-status", "playing")


def test_play_never_waits_for_a_search(player):
    unanswered = []
    player.page.route("**/analysis", lambda route: unanswered.append(route))
    player.prefer(autoFoundation=False).open(FREECELL).press("Hint").click("Kc", "Kd")
    assert player.moves("freecell") == ["Kc-c", "Kd-c"]
    assert unanswered
