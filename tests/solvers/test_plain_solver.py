"""The parts that a declared game gets when it has none of its own."""

import random

import pytest

from tests.support.brute_force import can_win
from tests.support.data import expected
from tests.support.declared import DECLARED, declared
from treize import TreizeError, analyse, daily_deal, difficulty, explore, odds, review, solve
from treize.core.cards import RANKS
from treize.core.game import Start, resumed, rules_for
from treize.games import fair
from treize.games.columns.position import ColumnPosition
from treize.solver.budget import Budget
from treize.solver.result import Detail
from treize.solver.search import search

SUITS = {"decks": 2, "suits": 2, "columns": (3, 3, 3), "stock": "waste"}


def random_endgame(seed):
    """Under keys picked at random: a few high cards are left, and the others are home."""
    dice = random.Random(seed)
    keys = {
        "build": dice.choice(["alternate", "suit", "any"]),
        "move": dice.choice(["one", "run", "suit-run", "group"]),
        "empty": dice.choice(["any", "king", "none"]),
        "stock": dice.choice(["waste", "rows"]),
        "draw": dice.choice([1, 3]),
        "passes": dice.choice([1, 2]),
        "cells": dice.choice([0, 0, 1]),
        "full_rows": dice.random() < 0.5,
        "returns": dice.random() < 0.15,
    }
    kind = declared("random", **SUITS | keys)
    rules, heights = rules_for(kind), [13] * 8
    for _ in range(5 if rules.returns else 8):
        heights[dice.choice([0, 0, 1, 4, 4, 5])] -= 1
    left = [
        rank + ace[1] for ace, n in zip(rules.pack, heights, strict=False) for rank in RANKS[n:]
    ]
    dice.shuffle(left)
    stock, rest = tuple(left[:2]), left[2:]
    columns = [tuple(rest[at::2]) for at in range(2)]
    down = [dice.randrange(len(column)) for column in columns]
    recycles = rules.passes - 1 if rules.stock == "waste" else None
    return kind, ColumnPosition.laid(
        rules, columns, down, stock=stock, heights=heights, recycles_left=recycles
    )


def test_its_verdicts_are_those_of_brute_force_and_a_safe_move_keeps_the_win():
    outcomes, safe_moves = set(), 0
    for kind, position in map(random_endgame, range(300)):
        if position.rules.returns and position.rules.cells:
            continue  # too many positions for brute force
        winnable = can_win(position)
        outcomes.add(winnable)
        assert (solve(resumed(kind, position)).verdict == "winnable") == winnable
        if move := position.safe_move():
            safe_moves += 1
            assert can_win(position.apply(move)) == winnable
    assert outcomes == {True, False}
    assert safe_moves > 30


@pytest.mark.parametrize("name", ["beleaguered-castle", "russian", "scorpion", "yukon"])
def test_what_it_decides_agrees_with_the_expected_values(name):
    kind, decided = DECLARED[name], 0
    for deck, value in expected(f"columns/{name}")[:20]:
        verdict = search(kind, kind(deck).position, Detail.WIN, Budget(nodes=1000)).verdict
        if verdict != "unknown" and value != "?":
            decided += 1
            assert verdict == ("winnable" if value == "1" else "unwinnable"), deck
    assert decided


def test_out_of_memory_it_answers_unknown():
    found = solve(DECLARED["spider"].deal(1), memory_limit=1)
    assert (found.verdict, found.limit) == ("unknown", "memory")


@pytest.mark.parametrize("name", ["two-suits", "forty-thieves", "a-bit-of-everything"])
def test_the_default_fair_player_ends_and_claims_no_chance(name):
    game = DECLARED[name].deal(1)
    assert {each.chance for each in odds(game).moves} == {None}
    while move := fair.choose(game.view, Budget()):
        game.play(move.word)
        assert len(game.moves) < 1000
    assert game.moves


def test_the_coach_serves_a_game_that_is_only_declared():
    kind, position = next(
        (kind, position)
        for kind, position in map(random_endgame, range(300))
        if not position.rules.returns
        if {can_win(position.apply(move)) for move in position.legal_moves()} == {True, False}
    )
    game = resumed(kind, position)
    assert analyse(game).proven
    assert explore(game).verdict == "winnable"
    assert (difficulty(game).verdict, difficulty(game).level) == ("winnable", None)
    game.play(next(m.word for m in position.legal_moves() if not can_win(position.apply(m))))
    assert review(game).losing_move == 1
    with pytest.raises(TreizeError, match="has no goal cards; choose win"):
        solve(game, goal="cards")
    with pytest.raises(TreizeError, match="has no daily deal"):
        daily_deal(kind)


def test_exploring_tells_an_unknown_card_from_its_known_twin():
    kind = declared("twins", **SUITS)
    columns, heights = [("??", "Kh"), ("??", "Qh")], [11, 12, 13, 13, 12, 13, 13, 13]
    position = ColumnPosition.laid(rules_for(kind), columns, (1, 1), heights=heights)
    found = explore(resumed(kind, Start(position, unnamed=("Kh", "Ks"))))
    assert (len(found.moves), len(found.places)) == (1, 1)
