"""Klondike with limited passes, and its Vegas score."""

import pytest

from tests.support.small_klondikes import endgame
from treize import IllegalMove, Klondike
from treize.core.game import resumed


@pytest.mark.parametrize(("preset", "draws", "passes"), [("vegas-1", 24, 1), ("vegas-3", 8, 3)])
def test_the_last_pass_cannot_be_recycled(preset, draws, passes):
    game = Klondike.deal(1, preset)
    assert game.position.passes_left() == passes
    game.play(*(["recycle", *["draw"] * draws] * passes)[1:])
    assert game.position.passes_left() == 1
    assert not {"draw", "recycle"} & set(game.legal_moves)
    with pytest.raises(IllegalMove, match="no pass through the stock is left"):
        game.play("recycle")


def test_rules_that_name_no_passes_have_no_limit():
    game = Klondike.deal(1, {"draw": 3})
    assert (game.preset, game.position.passes_left()) == ("draw-3", None)


def test_vegas_pays_five_for_each_card_on_the_foundations():
    game = Klondike.deal(2, "vegas-1")
    assert game.score == -52
    game.play("As-f", "Ac-f", "7s-1", "draw")
    assert game.score == -42


def test_vegas_takes_five_back_with_a_card_and_a_win_pays_208():
    game = resumed(Klondike, endgame(1, "Kd | Ks", passes=1))
    game.play("Qs-1")
    assert game.score == 193
    game.play("Qs-f", "Ks-f", "Kd-f")
    assert game.score == 208


def test_the_finish_needs_no_more_passes_than_are_left():
    assert endgame(1, "Kd", "Js Qs Ks /", passes=1).finish() is None
    assert endgame(1, "Kd", "Js Qs Ks /", passes=2).finish()[-1].word == "Ks-f"


def test_a_dead_stock_is_not_turned_once_for_each_pass_left():
    position = endgame(3, "Kd", "Js Qs Ks", passes=10**12)
    assert position.finish() is None
    assert [len(here.waste) for here in position.through_stock()] == [0, 3]
