import random

import pytest

from tests.support.brute_force import fewest_moves
from tests.support.data import expected
from treize import Golf, solve
from treize.core.cards import RANK, SORTED_DECK
from treize.games.runs.golf import solver
from treize.games.runs.golf.rules import PRESETS, GolfPosition
from treize.solver.budget import Budget
from treize.solver.kernel_imports import is_compiled
from treize.solver.result import Detail, Tally
from treize.solver.search import search

every_preset = pytest.mark.parametrize("preset", PRESETS)


def searched(position, detail, **limits):
    return search(Golf, position, detail, Budget(**limits))


def small_position(seed, preset):
    """Five neighbouring ranks, so that runs are common; some lie around the King and Ace."""
    chance = random.Random(seed)
    lowest = chance.choice((0, 4, 8, 10, 11))
    cards = [card for card in SORTED_DECK if (RANK[card] - 1 - lowest) % 13 < 5]
    chance.shuffle(cards)
    heights = chance.sample([0, 0, 0, 0, 1, 1, 2, 3], 7)
    columns = tuple(tuple(cards.pop() for _ in range(height)) for height in heights)
    return GolfPosition(PRESETS[preset], columns, tuple(cards[: chance.randrange(6)]), (cards[-1],))


@every_preset
def test_verdicts_match_the_data_and_wins_replay(preset):
    for deck, answer in expected(f"golf-{preset}"):
        game = Golf(deck, preset)
        result = solve(game)
        assert result.verdict == {"1": "winnable", "0": "unwinnable"}[answer]
        game.play(*result.moves or ())
        assert game.won == (answer == "1")


@pytest.mark.kernel
@every_preset
def test_verdicts_and_shortest_wins_match_brute_force(preset):
    verdicts = set()
    for seed in range(100 if is_compiled() else 20):
        position = small_position(seed, preset)
        result = searched(position, Detail.SHORTEST)
        assert (result.moves and len(result.moves)) == fewest_moves(position), seed
        assert result.shortest == (result.verdict == "winnable")
        verdicts.add(result.verdict)
    assert verdicts == {"winnable", "unwinnable"}


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("column", "stock", "won_under"),
    [
        ("Qc", "Kd", {"queens", "wrap"}),
        ("Ac", "Kd", {"wrap"}),
        ("Kc", "Ad", {"wrap"}),
        ("Kc", "Qd", {"queens", "stop", "wrap"}),
        ("Kh Ac Kc", "Qd", {"wrap"}),
        ("Kh Kc", "Qd", set()),
    ],
)
def test_kings_follow_the_preset(column, stock, won_under):
    columns = (tuple(column.split()), *[()] * 6)
    for preset, rules in PRESETS.items():
        result = searched(GolfPosition(rules, columns, (stock,), ("7c",)), Detail.WIN)
        assert (result.verdict == "winnable") == (preset in won_under)


@pytest.mark.kernel
def test_what_failed_late_in_the_stock_is_tried_again_earlier():
    columns = tuple(tuple(cards.split()) for cards in ("4h 3c 7c 3d", "4d 4s 8h 8c", "4c 6d 5s"))
    stock = ("5h", "5c", "7d", "6s", "8s", "6h")
    position = GolfPosition(PRESETS["queens"], (*columns, (), (), (), ()), stock, ("7s",))
    assert len(searched(position, Detail.SHORTEST).moves) == fewest_moves(position)


@every_preset
def test_a_shortest_win_fails_with_one_stock_card_fewer(preset):
    results = {n: solve(Golf.deal(n, preset), shortest=True) for n in range(1, 21)}
    draws = {n: result.moves.count("draw") for n, result in results.items() if result.shortest}
    assert draws
    for number, count in draws.items():
        dealt = Golf.deal(number, preset).position
        cut = GolfPosition(dealt.rules, dealt.columns, dealt.stock[17 - count :], dealt.waste)
        assert searched(cut, Detail.VERDICT).verdict == "unwinnable"


@pytest.mark.kernel
def test_a_search_out_of_budget_answers_unknown():
    lost = Golf.deal(2).position
    assert searched(lost, Detail.VERDICT, nodes=100).verdict == "unknown"
    assert searched(lost, Detail.VERDICT, abandoned=lambda: True).verdict == "unknown"


def test_the_least_memory_is_enough():
    assert solve(Golf.deal(2), memory_limit=1).verdict == "unwinnable"


def test_a_shortening_cut_short_keeps_its_win_and_claims_nothing():
    position = Golf.deal(1, "wrap").position
    results = [searched(position, Detail.SHORTEST, nodes=2**power) for power in range(22)]
    kinds = [(result.verdict, result.shortest) for result in results]
    assert [*dict.fromkeys(kinds)] == [("unknown", False), ("winnable", False), ("winnable", True)]


@pytest.mark.kernel
@every_preset
@pytest.mark.parametrize("first", [1, 10**15 - 30])
def test_a_tally_counts_what_solve_answers(preset, first):
    deals = range(first, first + (30 if is_compiled() else 5))
    positions = [Golf.deal(number, preset).position for number in deals]
    verdicts = [searched(position, Detail.VERDICT, nodes=2000).verdict for position in positions]
    counted = Tally(*map(verdicts.count, Tally._fields))
    assert solver.tally(PRESETS[preset], deals, Budget(nodes=2000)) == counted
