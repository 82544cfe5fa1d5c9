"""The review, par, the win dialog and "Show me"."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import first_losing_move
from tests.support.saved_games import LOSS, LOST_DEAL, PAR, figures, resume, storage, win
from treize import Golf, Klondike, Pyramid, analyse, solve

pytestmark = pytest.mark.slow


def test_review_finds_the_losing_move_and_plays_on_from_before_it(player):
    lost = Pyramid.deal(1)
    lost.play(*LOSS[:17])
    review = resume(player, LOSS).menu("Review")
    expect(review).to_contain_text("Move 17 lost the game.")
    expect(review).to_contain_text("The other 6 would have kept the win: the 6 of spades.")
    expect(review.get_by_role("slider")).to_have_attribute("aria-valuetext", "Move 17 of 19")
    expect(review.locator(".card.hinted")).to_have_count(1)
    expect(review.locator("[data-card], [data-pile]")).to_have_count(0)

    player.page.keyboard.press("ArrowRight")
    expect(review).to_contain_text("Lost from here.")
    expect(review.locator(".card.proof:visible")).to_have_count(len(analyse(lost).reason.cards))
    assert player.moves() == LOSS

    review.get_by_role("button", name="the losing move").click()
    review.get_by_role("button", name="Try again").click()
    assert player.moves() == PAR[:16]
    expect(player.main).to_have_attribute("data-status", "playing")


@pytest.mark.parametrize(("kind", "rules"), [(Golf, "queens"), (Klondike, "draw-3")])
def test_review_of_a_column_game_names_a_better_move(player, kind, rules):
    game, loser = first_losing_move(kind, rules)
    moves = [*game.moves, loser]
    player.open(f"/{kind.name}?deal={game.number}&rules={rules}&moves={','.join(moves)}")
    review = player.menu("Review")
    expect(review.locator(".verdict")).to_contain_text(re.compile(f"[Mm]ove {len(moves)}[ ,]"))
    review.get_by_role("button", name="the losing move").click()
    expect(review).to_contain_text(re.compile("ke(ep|pt) the win|would have worked"))
    review.get_by_role("button", name="Next move").click()
    review.get_by_role("button", name=f"Try again from move {len(moves)}").click()
    assert player.moves(kind.name) == game.moves


def test_review_plays_on_from_within_a_turn(player):
    tree = [[0, "{} *{} *{} {}".format(*PAR)]]
    review = resume(player, PAR[:4], tree=tree).menu("Review")
    expect(review).to_contain_text("You can still win.")
    review.get_by_role("slider").fill("2")
    review.get_by_role("button", name="Try again").click()
    assert player.moves() == PAR[:2]


def test_review_blames_no_move_for_an_unwinnable_deal(player):
    review = resume(player, ["draw"], deal=LOST_DEAL, winnable=None).menu("Review")
    expect(review).to_contain_text("This deal could never be won.")
    expect(review.get_by_role("button", name="Show me")).to_be_hidden()


def test_win_is_compared_with_par_and_names_its_help_and_level(player):
    longer = [*PAR[:6], "draw", "Ks", *PAR[7:]]
    dialog = win(player, longer, help={"hints": 2, "undos": 1, "restarts": 0, "shown": 0})
    expect(dialog).to_contain_text("It can be won in 42 moves, and no fewer.")
    expect(dialog).to_contain_text("Help used: 2 hints and 1 undo. Level: Easy.")
    assert figures(dialog)["Moves"] == "43"

    dialog.get_by_role("button", name="Review").click()
    review = player.page.locator("[data-dialog=review]")
    expect(review).to_contain_text("Won in 43 moves. You made no mistake. It can be won in 42")


def test_show_me_pauses_steps_and_hands_the_game_back(player):
    page = player.page
    page.clock.install()
    resume(player, []).menu("Show me")
    controls = player.notice("playback")
    controls.get_by_role("button", name="Pause").click()
    shown = len(player.moves())
    page.clock.fast_forward(5000)
    assert len(player.moves()) == shown

    controls.get_by_role("button", name="Next move").click()
    expect(controls).to_contain_text(f"Move {shown + 2} of 42")
    controls.get_by_role("button", name="Take over").click()
    expect(controls).to_have_count(0)
    assert player.saved()[0]["help"]["shown"] == len(player.moves()) == shown + 1


def test_show_me_goes_back_from_a_lost_position_to_one_that_can_be_won(player):
    player.page.clock.install()
    resume(player, LOSS).menu("Show me")
    expect(player.notice("playback")).to_contain_text("Back to move 17")
    assert player.moves()[:16] == LOSS[:16] and LOSS[16] not in player.moves()[16:17]
    expect(player.main).to_have_attribute("data-status", "playing")


def test_a_move_by_the_player_ends_the_show(player):
    resume(player, []).menu("Show me")
    player.notice("playback").get_by_role("button", name="Pause").click()
    player.wait().play("draw")
    expect(player.notice("playback")).to_have_count(0)
    player.expect_marked(".hinted")


@pytest.mark.parametrize("game", ["pyramid", "klondike"])
def test_show_me_plays_to_the_win_at_the_chosen_speed(player, game):
    moves = PAR if game == "pyramid" else solve(Klondike.deal(1)).moves
    player.open(f"/{game}?deal=1&moves={','.join(moves[:-4])}").menu("Show me")
    speed = player.notice("playback").get_by_role("button", name="Speed")
    speed.click()
    speed.click()
    expect(speed).to_have_accessible_name("Speed: 4×")
    dialog = player.page.locator("[data-dialog=win]")
    expect(dialog).to_contain_text(f"Help used: {len(moves)} moves shown.")
    expect(dialog.get_by_role("heading")).to_have_text("Solved")


def test_a_links_win_is_not_celebrated_and_reviewing_it_gives_the_deal_away(player):
    page = player.open(f"/?deal=1&moves={','.join(PAR)}").page
    expect(page.get_by_role("button", name="Try this deal")).to_be_visible()
    expect(page.locator("[data-dialog=win]")).to_have_count(0)
    assert "treize.seen.pyramid" not in storage(page)
    expect(player.menu("Review")).to_be_visible()
    assert "treize.seen.pyramid" in storage(page)


def test_a_deal_that_no_play_wins_blames_no_draw(player):
    player.open("/golf?deal=4").play(*["draw"] * 5)
    notice = player.notice("dead-end")
    expect(notice).to_contain_text("This deal cannot be won")
    expect(notice).not_to_contain_text("drew too far")
