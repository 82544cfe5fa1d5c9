"""The Pyramid solver against known answers and brute force."""

from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.brute_force import fewest_moves
from tests.support.data import PUBLIC, expected
from tests.support.small_pyramids import EVERY_RULE_MIX, small_pyramid
from treize import Pyramid, solve
from treize.core.game import resumed
from treize.games.pyramid import solver
from treize.games.pyramid.rules import PyramidRules
from treize.solver.budget import Budget
from treize.solver.kernel_imports import is_compiled
from treize.solver.result import Detail, Result, Tally
from treize.solver.search import search

VERDICT_FILES = {
    "standard": {},
    "no-covering": {"covering": False},
    "classic": {"rules": "classic"},
    "two-passes": {"rules": "two-passes"},
    "one-pass": {"passes": 1},
    "one-pass-stock-top-clear-all": {"passes": 1, "stock_top": True, "clear_all": True},
}


def sized(compiled, interpreted):
    return compiled if is_compiled() else interpreted


def name_of(rules):
    return "-".join(f"{name}={value}" for name, value in rules.as_dict().items())


def assert_fewest(game, fewest):
    result = solve(game, shortest=True)
    assert result.verdict == ("winnable" if fewest else "unwinnable")
    assert len(result.moves or ()) == fewest
    assert result.shortest == bool(fewest)


def assert_agrees_with_brute_force(position):
    fewest = fewest_moves(position) or 0
    game = resumed(Pyramid, position)
    verdict = "winnable" if fewest else "unwinnable"
    assert solve(game, verdict_only=True).verdict == solve(game).verdict == verdict
    assert_fewest(game, fewest)


@pytest.mark.kernel
@pytest.mark.parametrize("name", VERDICT_FILES)
def test_verdicts_match_and_solutions_replay(name):
    for deck, answer in expected(f"pyramid-{name}")[: sized(None, 10)]:
        game = Pyramid(deck, **VERDICT_FILES[name])
        verdict = "winnable" if answer == "1" else "unwinnable"
        assert solve(game, verdict_only=True) == Result(verdict)
        result = solve(game)
        assert result.verdict == verdict
        game.play(*result.moves or ())
        assert game.won == (answer == "1")


@pytest.mark.kernel
@pytest.mark.parametrize("preset", ["standard", "three-passes"])
def test_shortest_lengths_match(preset):
    for deck, fewest in expected(f"pyramid-{preset}-fewest")[: sized(None, 3)]:
        assert_fewest(Pyramid(deck, preset), int(fewest))


@pytest.mark.skipif(not PUBLIC.exists(), reason="the published lengths are not on this machine")
def test_published_shortest_lengths_match():
    decks = (PUBLIC / "mchung94" / "decks.txt").read_text().splitlines()
    lengths = (PUBLIC / "mchung94" / "fewest.txt").read_text().split()
    assert len(decks) == 500
    for deck, fewest in list(zip(decks, lengths, strict=True))[: sized(None, 3)]:
        assert_fewest(Pyramid(deck, "three-passes"), int(fewest))


@pytest.mark.sweep
@pytest.mark.kernel
@pytest.mark.parametrize("rules", EVERY_RULE_MIX, ids=name_of)
@settings(max_examples=sized(20, 5))
@given(seed=st.integers(0, 2**32))
def test_small_positions_agree_with_brute_force(rules, seed):
    assert_agrees_with_brute_force(small_pyramid(Random(seed), rules, most_cards=14))


@pytest.mark.parametrize("rules", EVERY_RULE_MIX, ids=name_of)
def test_small_positions_are_both_winnable_and_lost(rules):
    positions = [small_pyramid(Random(seed), rules, most_cards=14) for seed in range(150)]
    verdicts = {search(Pyramid, p, Detail.VERDICT, Budget()).verdict for p in positions}
    assert verdicts == {"winnable", "unwinnable"}


@settings(max_examples=40)
@given(rules=st.sampled_from(EVERY_RULE_MIX), seed=st.integers(1, 2**32))
def test_endings_of_real_deals_agree_with_brute_force_after_random_moves(rules, seed):
    random = Random(seed)
    games = (Pyramid.deal(number, rules) for number in count(seed))
    game = next(game for game in games if solve(game).moves)
    line = iter(solve(game).moves)
    while sum(map(bool, game.piles["pyramid"])) > 7:
        game.play(next(line))
    position = game.position
    for _ in range(random.randint(0, 12)):
        following = [position.apply(move) for move in position.legal_moves()]
        position = random.choice([p for p in following if not p.won] or [position])
    assert_agrees_with_brute_force(position)


@pytest.mark.kernel
@pytest.mark.parametrize("passes", [24, 25, 26, 2**31, 10**30])
def test_very_many_passes_play_like_unlimited_ones(passes):
    for number in range(1, sized(30, 4)):
        limited = Pyramid.deal(number, PyramidRules(passes=passes))
        assert solve(limited) == solve(Pyramid.deal(number))


@pytest.mark.kernel
@pytest.mark.parametrize("rules", EVERY_RULE_MIX[:: sized(1, 9)], ids=name_of)
def test_tally_counts_what_solve_answers(rules):
    deals = range(10**15 - sized(40, 3), 10**15 + 1)
    verdicts = [solve(Pyramid.deal(n, rules), verdict_only=True).verdict for n in deals]
    counted = Tally(verdicts.count("winnable"), verdicts.count("unwinnable"), 0)
    assert solver.tally(rules, deals, Budget()) == counted
