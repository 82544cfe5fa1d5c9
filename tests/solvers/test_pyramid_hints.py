"""The moves of a Pyramid win are the hints: each is held to brute force."""

from functools import cache
from itertools import dropwhile
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.brute_force import can_win
from tests.support.small_pyramids import EVERY_RULE_MIX, small_pyramid
from treize import Pyramid, solve
from treize.core.game import resumed
from treize.core.moves import STOCK_WORDS, words_of
from treize.games.pyramid.rules import PRESETS, PyramidPosition

TWO_PYRAMID_CARDS, PYRAMID_KING, PYRAMID_AND_TOP, TALON_ONLY = range(4)


def preference(position, move):
    in_pyramid = [place.pile == "pyramid" for place in move.places]
    if not any(in_pyramid):
        return TALON_ONLY
    if not all(in_pyramid):
        return PYRAMID_AND_TOP
    return TWO_PYRAMID_CARDS if len(in_pyramid) == 2 else PYRAMID_KING


def line_from(position):
    return solve(resumed(Pyramid, position)).moves


def apex_only(apex, stock, waste):
    piles = tuple(stock.split()[::-1]), tuple(waste.split())
    return PyramidPosition(PRESETS["standard"], (apex, *[None] * 27), *piles, None)


@pytest.mark.kernel
@settings(max_examples=200)
@given(rules=st.sampled_from(EVERY_RULE_MIX), seed=st.integers(0, 2**32))
def test_each_move_is_of_the_best_kind_that_keeps_the_win(rules, seed):
    position = small_pyramid(Random(seed), rules, most_cards=14)
    line = line_from(position)
    assert (line is not None) == can_win(position)
    keeps_win = cache(can_win)
    for move in line or ():
        kind = preference(position, position.checked(move))
        better = [m for m in position.legal_moves() if preference(position, m) < kind]
        assert not any(keeps_win(position.apply(m)) for m in better)
        position = position.after(move)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_talon_king_leaves_only_to_let_the_next_pair_meet(preset):
    kings_taken = 0
    for number in range(1, 200):
        position = Pyramid.deal(number, preset).position
        line = line_from(position) or []
        for index, move in enumerate(line):
            if move[0] == "K" and move not in position.pyramid:
                kings_taken += 1
                following = next(dropwhile(lambda m: m[0] == "K", line[index:]))
                assert following not in STOCK_WORDS
                assert set(following.split("+")) & set(position.waste)
                assert following not in words_of(position.legal_moves())
            position = position.after(move)
    assert kings_taken


@pytest.mark.parametrize("rules", EVERY_RULE_MIX[::3] + list(PRESETS.values()))
def test_solving_again_after_each_move_wins_without_a_loop(rules):
    deals = (Pyramid.deal(number, rules).position for number in range(1, 5000))
    position = next(filter(line_from, deals))
    seen = set()
    while not position.won:
        assert position not in seen
        seen.add(position)
        position = position.after(line_from(position)[0])


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("position", "line"),
    [
        (apex_only("4c", "2c 9c 9d", ""), ["draw", "draw", "4c+9c"]),
        (apex_only("4c", "9c", "Kc"), ["draw", "4c+9c"]),
        (apex_only("4c", "2c 9d", "9c Kc Kd"), ["Kd", "Kc", "4c+9c"]),
        (apex_only("4c", "", "9c 2c Kc"), ["recycle", "draw", "4c+9c"]),
    ],
    ids=["nearest twin", "King left alone", "Kings in the way", "King not worth taking"],
)
def test_the_line_takes_no_needless_step(position, line):
    assert line_from(position) == line
