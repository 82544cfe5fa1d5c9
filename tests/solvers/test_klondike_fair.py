"""Klondike's fair player: it ends, it does not peek, and it gives up only on proof."""

import json
import os
import random
import subprocess
import sys
from itertools import permutations

import pytest

from tests.support.brute_force import can_win
from tests.support.kernels import needs_compiled
from tests.support.small_klondikes import endgame, random_endgame
from tests.support.views import face_down_cards, hiding
from treize import Klondike, odds
from treize.core.moves import words_of
from treize.core.view import filled
from treize.games.columns.klondike import PRESETS, fair
from treize.solver.budget import Budget

BUDGET = Budget()
RULE_SETS = [(1, None), (3, None), (1, 1), (1, 2), (3, 1), (3, 3), (3, 12), (1, 10**9)]


def played(game, most=None):
    """The game once the player has stopped, or made `most` moves. No position may come twice."""
    met = set()
    while game.legal_moves and len(met) != most and (move := fair.choose(game.view, BUDGET)):
        assert game.view not in met
        met.add(game.view)
        assert move in game.position.legal_moves()
        game.play(move.word)
    return game


def hidden(position, stock=False):
    down = face_down_cards(position)
    return hiding(position, {card for card in down if stock or card not in position.stock})


@pytest.mark.parametrize(("draw", "passes"), RULE_SETS)
def test_following_the_player_ends(draw, passes):
    games = [played(Klondike.deal(n, draw=draw, passes=passes)) for n in range(1, 6)]
    assert max(len(game.moves) for game in games) > 10


@pytest.mark.parametrize(("draw", "passes"), RULE_SETS)
def test_it_ends_and_gives_odds_wherever_a_deck_holds_unknown_cards(draw, passes):
    for seed in range(4):
        dice, deck = random.Random(seed), list(Klondike.deal(seed + 1).deck)
        for place in dice.sample(range(52), (2, 5, 20, 52)[seed]):
            deck[place] = "??"
        game = played(Klondike(deck, draw=draw, passes=passes), most=150)
        found = fair.chances(game.view, BUDGET, quick=True) if game.legal_moves else None
        assert not found or words_of(found.by_move) == game.legal_moves


def test_it_wins_far_more_than_a_player_without_foresight():
    assert sum(played(Klondike.deal(number, "draw-3")).won for number in range(1, 13)) >= 4


@pytest.mark.parametrize("preset", PRESETS)
def test_shuffling_the_unseen_cards_changes_nothing(preset):
    game = played(Klondike.deal(2, preset), most=14)
    unseen = list(game.view.unseen)
    others = iter(random.Random(1).sample(unseen, len(unseen)))
    twin = Klondike([next(others) if card in unseen else card for card in game.deck], preset)
    twin.play(*game.moves)
    found = odds(game)
    assert twin.deck != game.deck
    assert odds(twin) == found
    assert found.move == fair.choose(game.view, BUDGET).word
    assert 0 < found.chance == max(entry.chance for entry in found.moves) < 1
    assert not found.exact


def test_it_looks_through_a_free_stock_first():
    assert played(Klondike.deal(1, "draw-3"), most=8).moves == ["draw"] * 8


@pytest.mark.kernel
def test_a_table_on_which_no_card_can_be_turned_is_hopeless():
    position = endgame(3, "<Jd> <Qs> <Js> Kd | <Qd> <Td> <Ts> Ks", "Kh")
    assert fair.is_hopeless(hidden(position), BUDGET)
    lost = {position.checked(word): 0 for word in ("Qh-2", "draw")}
    assert fair.chances(hidden(position), BUDGET)[:3] == (None, lost, True)


@pytest.mark.parametrize(("draw", "passes"), RULE_SETS[:6])
def test_hopeless_means_that_no_order_can_be_won(draw, passes, monkeypatch):
    monkeypatch.setattr(fair, "FEW_UNSEEN", 1)  # so that the planner gives the proofs
    proofs = 0
    for seed in range(150):
        view = hidden(random_endgame(seed, draw, 7 + seed % 5, 2, passes), stock=seed % 3 == 0)
        if 2 <= len(view.unseen) <= 4 and fair.is_hopeless(view, BUDGET):
            proofs += 1
            assert not any(can_win(filled(view.position, o)) for o in permutations(view.unseen))
    assert proofs >= 3


@pytest.mark.parametrize(("draw", "passes"), RULE_SETS[:6])
def test_with_every_card_seen_the_chances_are_exact_and_a_win_is_kept(draw, passes):
    outcomes = set()
    for seed in range(20):
        position = random_endgame(seed, draw, 8, 2, passes)
        found = fair.chances(hiding(position, set()), BUDGET)
        assert found.exact
        assert found.by_move == {m: can_win(position.apply(m)) for m in position.legal_moves()}
        outcomes.add(winnable := can_win(position))
        while not position.won and (move := fair.choose(hiding(position, set()), BUDGET)):
            position = position.after(move.word)
        assert position.won == winnable
    assert outcomes == {True, False}


def test_a_spent_budget_still_gives_a_move_but_no_chance():
    view = played(Klondike.deal(2, "draw-3"), most=14).view
    found = fair.chances(view, Budget(abandoned=lambda: True))
    assert found.move in found.by_move
    assert found.by_move == dict.fromkeys(view.position.legal_moves())


@needs_compiled
def test_interpreted_kernels_give_the_same_chances():
    script = """
import json
from treize import Klondike
from treize.games.columns.klondike import fair
from treize.solver.budget import Budget
games = [Klondike.deal(n, preset) for n, preset in ((2, "draw-3"), (3, "vegas-1"))]
for game in games:
    game.play(*["draw"] * 8)
found = [fair.chances(game.view, Budget(), quick=True) for game in games]
print(json.dumps([(each.move, [*each.by_move.values()]) for each in found]))
"""
    compiled, interpreted = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"TREIZE_INTERPRETED": flag}
        )
        for flag in "01"
    )
    assert compiled == interpreted
    assert all(0 < max(found[1]) < 1 for found in json.loads(compiled))
