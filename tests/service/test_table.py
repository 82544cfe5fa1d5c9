"""What `position` says of the table, for every game and preset."""

import random
from itertools import pairwise

import pytest

from tests.support.decks import deck_with
from treize import TreizeError
from treize.core.registry import GAMES
from treize.service.routes import answer
from treize.solver.budget import Budget

EVERY_PRESET = [(name, preset) for name, kind in GAMES.items() for preset in kind.presets]


def position(**body):
    return answer("position", body, Budget())


def random_walk(game, rules, length=40):
    """Each position of a game played at random, with the step taken from it."""
    chance, moves = random.Random(1), []
    for _ in range(length):
        here = position(game=game, rules=rules, deal=3, moves=moves)
        if not here["legal_moves"]:
            return
        step = chance.choice(here["legal_moves"])
        yield here, step
        moves = [*moves, step["move"]]


@pytest.mark.parametrize(("game", "rules"), EVERY_PRESET)
def test_every_card_has_a_place_on_every_screen(game, rules):
    here = position(game=game, rules=rules, deal=1)
    plan = here["table"]
    stacks = {id for id, pile in plan["piles"].items() if not {"lane", "places"} & pile.keys()}
    assert all(plan[screen]["seats"].keys() == stacks for screen in ("upright", "wide", "low"))
    for pile in filter(lambda pile: pile["cards"], here["piles"]):
        assert len(plan["piles"][pile["id"]].get("places", pile["cards"])) == len(pile["cards"])


@pytest.mark.parametrize(("game", "rules"), EVERY_PRESET)
def test_every_legal_move_has_a_gesture_of_its_own(game, rules):
    for here, _ in random_walk(game, rules):
        taken = set()
        for step in here["legal_moves"]:
            drags = {(name, onto) for name, places in step["drags"].items() for onto in places}
            assert not drags & taken
            assert drags or step["tap"] not in {None, *taken}
            taken |= {*drags, step["tap"]}


@pytest.mark.parametrize(("game", "rules"), EVERY_PRESET)
def test_a_steps_points_are_what_the_score_gains(game, rules):
    for (before, step), (after, _) in pairwise(random_walk(game, rules)):
        gained = None if after["score"] is None else after["score"] - before["score"]
        assert step["points"] == gained


@pytest.mark.parametrize(
    ("game", "gesture", "code"),
    [
        ("golf", lambda here: [here["playable"][0], "column-2"], "only_to_waste"),
        ("golf", lambda here: [here["playable"][0], here["playable"][1]], "only_to_waste"),
        ("golf", lambda here: [here["piles"][0]["cards"][0]], "covered"),
        ("klondike", lambda here: [here["playable"][0], "waste"], "not_there"),
        ("pyramid", lambda here: [here["playable"][0], "waste"], "not_there"),
        ("freecell", lambda here: [here["piles"][-1]["cards"][0]], "covered"),
    ],
)
def test_a_gesture_that_makes_no_move_is_explained(game, gesture, code):
    tried = gesture(position(game=game, deal=1))
    assert position(game=game, deal=1, gesture=tried)["refusal"]["code"] == code


def test_a_tap_on_a_run_without_room_says_that_it_is_too_long():
    # Columns 1 and 2 end in 8s-7h and 9d.
    game = {"game": "freecell", "rules": {"cells": 0}}
    deck = " ".join(deck_with(at40="8s", at44="Kc Kd Kh Ks 7h 9d 9h Ac"))
    assert position(**game, deck=deck, gesture=["8s"])["refusal"]["code"] == "run_too_long"
    assert position(**game, deck=deck, gesture=["Kc"])["refusal"]["code"] == "nowhere"


@pytest.mark.parametrize("gesture", [[], ["As", "Ks", "Qs"], [7], [["As"]]])
def test_a_gesture_names_one_or_two_things(gesture):
    with pytest.raises(TreizeError, match="gesture must name one or two"):
        position(game="golf", deal=1, gesture=gesture)


def finish_of(rules, waste):
    layout = (
        f"""Foundations: C-K D-K H-K S-9
    Stock: Qs
    Waste: {waste}
    Score: 300
    : Ks"""
        + "\n:" * 6
    )
    finish = position(game="klondike", rules=rules, layout=layout)["finish"]
    return finish and " ".join(step["move"] for step in finish)


def test_klondike_finishes_itself_with_a_recycle_only_where_that_is_free():
    assert finish_of("draw-1", "Js Ts") == "Ts-f Js-f draw Qs-f Ks-f"
    assert finish_of("draw-1", "Ts Js") is None
    assert "recycle" in finish_of({"passes": 3}, "Ts Js")
