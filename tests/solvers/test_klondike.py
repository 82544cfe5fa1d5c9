"""The Klondike solver on whole deals: verdicts, lines and limits."""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from itertools import islice

import pytest

from tests.support.brute_force import fewest_moves
from tests.support.data import expected
from tests.support.kernels import needs_compiled
from tests.support.small_klondikes import endgame, random_endgame
from treize import Klondike, Verdict, solve
from treize.games.columns.klondike import PRESETS, fewest, loading, solver
from treize.games.columns.klondike._search import Search
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.kernel_imports import is_compiled
from treize.solver.result import Detail, Tally
from treize.solver.search import search

HARD_DEAL = 101_359  # lost under draw 3, after some 400,000 nodes

every_preset = pytest.mark.parametrize("preset", PRESETS)
unlimited_passes = pytest.mark.parametrize("preset", ["draw-1", "draw-3"])


def start(number, preset="draw-3"):
    return Klondike.deal(number, preset).position


def verdict(position, budget):
    return search(Klondike, position, Detail.VERDICT, budget).verdict


def walk(position, moves):
    for move in position.checked_all(moves):
        yield position, move
        position = position.apply(move)


def won_deals(preset, count):
    for number in range(1, count + 1):
        position = start(number, preset)
        if verdict(position, Budget(nodes=1000)) is Verdict.WINNABLE:
            yield position, search(Klondike, position, Detail.WIN, Budget()).moves


@pytest.mark.sweep
@unlimited_passes
def test_verdicts_match_solvitaires_and_every_solution_wins(preset):
    for deck, answer in expected(f"klondike-{preset}"):
        game = Klondike(deck, preset)
        result = solve(game)
        if answer != "?":
            assert result.verdict is (Verdict.WINNABLE if answer == "1" else Verdict.UNWINNABLE)
        if result.verdict is not Verdict.UNWINNABLE:
            assert game.position.after_all(result.moves).won


@pytest.mark.sweep
@every_preset
def test_random_play_never_leads_from_a_lost_position_to_a_win(preset):
    chance, turned = random.Random(1), 0
    for number in range(1, 61):
        position, seen = start(number, preset), []
        while len(seen) < 100 and (moves := position.legal_moves()):
            seen.append(verdict(position, Budget(nodes=1000)))
            position = position.apply(chance.choice(moves))
        if Verdict.UNWINNABLE in seen:
            assert Verdict.WINNABLE not in seen[seen.index(Verdict.UNWINNABLE) :], number
            turned += Verdict.WINNABLE in seen
    assert turned >= 3


@pytest.mark.slow
@pytest.mark.kernel
@every_preset
def test_a_line_plays_safe_moves_at_once_and_does_not_wander(preset):
    lines = list(islice(won_deals(preset, 60), 60 if is_compiled() else 2))
    for position, moves in lines:
        steps = list(walk(position, moves))
        assert all(move in here.legal_moves() for here, move in steps)
        assert all(here.safe_move() in (None, move) for here, move in steps)
        assert len({here for here, _ in steps}) == len(steps)
    assert sum(len(moves) for _, moves in lines) / len(lines) < 130


@unlimited_passes
def test_few_lines_take_a_card_back_from_a_foundation(preset):
    take_back = [
        any({*here.picked(move)} & {*here.cards_home()} for here, move in walk(position, moves))
        for position, moves in won_deals(preset, 100)
    ]
    assert sum(take_back) <= len(take_back) / 15


@unlimited_passes
def test_the_shortest_search_improves_on_a_hint_line_without_claiming_a_proof(preset):
    games = [Klondike.deal(number, preset) for number in (1, 2, 4)]
    pairs = [(solve(game, shortest=True), solve(game)) for game in games]
    savings = [len(plain.moves) - len(short.moves) for short, plain in pairs]
    assert min(savings) >= 0 < max(savings)
    assert not any(short.shortest for short, _ in pairs)


@pytest.mark.kernel
@pytest.mark.parametrize("draw", [1, 3])
def test_the_shortest_win_of_an_endgame_is_proven(draw):
    for seed in range(30 if is_compiled() else 8):
        position = random_endgame(seed, draw, cards=8, columns=2)
        result, least = (
            search(Klondike, position, Detail.SHORTEST, Budget()),
            fewest_moves(position),
        )
        assert (result.moves and len(result.moves), result.shortest) == (least, least is not None)
        assert least is None or fewest.moves_at_least(position) <= least


def test_the_proof_finds_a_shorter_win_than_the_one_it_is_given():
    position = endgame(1, "Kd | Kc", "Ks")
    roundabout = ["draw", "recycle", "draw", "Ks-f", "Kd-f", "Kc-f"]
    assert len(fewest.proven_shortest(position, roundabout, lambda _: True)) == 4
    assert fewest.proven_shortest(position, roundabout, lambda _: False) is None


@pytest.mark.kernel
@pytest.mark.parametrize(
    "budget", [Budget(nodes=500), Budget(seconds=0), Budget(abandoned=lambda: True)]
)
@pytest.mark.parametrize("detail", Detail)
def test_a_spent_budget_answers_unknown(budget, detail):
    found = search(Klondike, start(HARD_DEAL), detail, budget)
    assert (found.verdict, found.moves, found.shortest) == (Verdict.UNKNOWN, None, False)


def test_a_full_table_answers_unknown():
    assert verdict(start(HARD_DEAL), Budget(megabytes=1)) is Verdict.UNKNOWN
    assert verdict(start(HARD_DEAL), Budget()) is Verdict.UNWINNABLE


@every_preset
@pytest.mark.parametrize("detail", [Detail.WIN, Detail.SHORTEST])
def test_a_budget_that_ends_while_shortening_still_gives_a_win(preset, detail):
    found = 0
    for number in range(1, 21):
        position, budget = start(number, preset), Budget(nodes=3000 if "vegas" in preset else 60)
        result = search(Klondike, position, detail, budget)
        assert result.verdict is verdict(position, budget)
        assert not result.shortest
        if result.verdict is Verdict.WINNABLE:
            found += position.after_all(result.moves).won
    assert found >= 3


@pytest.mark.kernel
@every_preset
def test_a_tally_counts_what_solving_each_deal_answers(preset):
    deals, budget = range(1, 201 if is_compiled() else 16), Budget(nodes=300)
    counts = Counter(verdict(start(number, preset), budget) for number in deals)
    assert solver.tally(PRESETS[preset], deals, budget) == Tally(*map(counts.__getitem__, Verdict))


@pytest.mark.slow
@needs_compiled
def test_interpreted_kernels_give_the_same_answers():
    script = """
import json
from treize import Klondike
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.result import Detail
from treize.solver.search import search
games = [Klondike.deal(n, preset) for preset in ("draw-1", "draw-3") for n in range(1, 7)]
found = [search(Klondike, game.position, Detail.WIN, Budget(nodes=1500)) for game in games]
print(json.dumps([(result.verdict, result.moves) for result in found]))
"""
    compiled, interpreted = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"TREIZE_INTERPRETED": flag}
        )
        for flag in "01"
    )
    assert compiled == interpreted
    assert {answer[0] for answer in json.loads(compiled)} == set(Verdict)


def test_a_relaxed_game_proves_a_loss_that_the_search_alone_is_slow_to():
    position, budget = start(606), Budget(nodes=100_000)
    alone = Search(Meter(budget), budget.table_bytes)
    assert alone.wins(loading.load(alone, position)) is None
    assert verdict(position, budget) is Verdict.UNWINNABLE
