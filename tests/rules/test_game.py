import copy
import pickle

import pytest

from treize import (
    FreeCell,
    Golf,
    IllegalMove,
    InvalidDeal,
    InvalidRules,
    Pyramid,
    Rating,
    TreizeError,
    analyse,
    difficulty,
    solve,
)
from treize.core.cards import SORTED_DECK


@pytest.mark.parametrize("number", [0, -1, 10**15 + 1, 10**5000, True, 1.5, "7"], ids=type)
def test_a_deal_number_out_of_range_is_refused(number):
    with pytest.raises(InvalidDeal, match="deals run from 1 to 1000000000000000"):
        Pyramid.deal(number)


def test_every_doubled_and_missing_card_is_named():
    deck = " ".join(SORTED_DECK).replace("9s", "9c").replace("Kd", "")
    with pytest.raises(InvalidDeal, match=r"^9c appears twice and 9s and Kd are missing$"):
        Pyramid(deck)


def test_a_word_that_is_no_card_is_named():
    with pytest.raises(InvalidDeal, match="'1x' is not a card"):
        Pyramid("1x 2c")


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("hard", "pyramid has no rules 'hard'"),
        ({"cells": 2}, "pyramid has no option 'cells'"),
        ({"passes": 0}, "passes must be a whole number from 1"),
        ({"passes": True}, "passes must be a whole number from 1"),
        ({"covering": 1}, "covering must be false or true"),
        (FreeCell.deal(1).rules, "pyramid has no rules"),
    ],
)
def test_bad_rules_are_refused_with_the_cause(rules, cause):
    with pytest.raises(InvalidRules, match=cause):
        Pyramid.deal(1, rules)


def test_options_override_the_preset():
    assert Pyramid.deal(1, "classic", passes=3).preset == "three-passes"
    assert Pyramid.deal(1, "classic", passes=None).preset is None


def test_an_illegal_move_leaves_the_game_as_it_was():
    game = Pyramid.deal(1)
    with pytest.raises(IllegalMove, match="move 2, recycle: the stock still holds cards"):
        game.play("draw", "recycle")
    assert game.moves == []


def test_restart_deals_the_same_cards_and_leaves_nothing_to_undo():
    game = Pyramid.deal(1)
    game.play("draw", "draw")
    game.restart()
    assert game.piles == Pyramid.deal(1).piles
    with pytest.raises(IllegalMove, match="no move to take back"):
        game.undo()


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_plays_on_alone(clone):
    game = Pyramid.deal(1)
    game.play("draw")
    twin = clone(game)
    twin.play("draw")
    assert (game.moves, twin.moves) == (["draw"], ["draw", "draw"])


def test_an_error_crosses_processes_whole():
    error = pickle.loads(pickle.dumps(IllegalMove("covered", "9c is covered", card="9c")))
    assert (type(error), error.code, error.values) == (IllegalMove, "covered", {"card": "9c"})


@pytest.mark.parametrize("limit", [0, -1, float("nan"), "1"])
def test_a_time_limit_must_be_positive(limit):
    with pytest.raises(TreizeError, match="time limit"):
        solve(Pyramid.deal(1), time_limit=limit)


def test_a_subclass_under_another_name_is_solved_and_coached():
    class Links(Golf):
        name = "links"

    game = Links.deal(1)
    assert solve(game) == solve(Golf.deal(1))
    assert difficulty(game) == Rating("winnable", "medium")
    assert analyse(game).proven
