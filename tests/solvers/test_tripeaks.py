import random

import pytest

from tests.support.brute_force import fewest_moves
from tests.support.data import expected
from tests.support.kernels import needs_compiled
from tests.support.small_runs import small_position
from treize import TriPeaks, solve
from treize.games.runs.tripeaks import solver
from treize.solver.budget import Budget
from treize.solver.kernel_imports import is_compiled
from treize.solver.result import Detail, Tally
from treize.solver.search import search

every_wrap = pytest.mark.parametrize("preset", ["standard", "no-wrap"])


def test_shortest_wins_match_the_data():
    for deck, answer in expected("tripeaks-fewest")[: None if is_compiled() else 2]:
        result = solve(TriPeaks(deck), shortest=True)
        assert (len(result.moves or ()), result.shortest) == (int(answer), answer != "0")


@pytest.mark.kernel
@every_wrap
def test_verdicts_and_shortest_wins_match_brute_force(preset):
    verdicts = set()
    for seed in range(150 if is_compiled() else 20):
        position = small_position(random.Random(seed), TriPeaks, preset)
        result = search(TriPeaks, position, Detail.SHORTEST, Budget())
        assert (result.moves and len(result.moves)) == fewest_moves(position), seed
        assert search(TriPeaks, position, Detail.VERDICT, Budget()).verdict == result.verdict
        verdicts.add(result.verdict)
    assert verdicts == {"winnable", "unwinnable"}


@pytest.mark.kernel
def test_a_search_out_of_budget_answers_unknown():
    lost = TriPeaks(next(deck for deck, answer in expected("tripeaks-fewest") if answer == "0"))
    for budget in Budget(nodes=3), Budget(abandoned=lambda: True):
        assert search(TriPeaks, lost.position, Detail.VERDICT, budget).verdict == "unknown"


@needs_compiled
@every_wrap
@pytest.mark.parametrize("first", [1, 10**15 - 400])
@pytest.mark.parametrize("budget", [Budget(), Budget(nodes=10**6)], ids=["side by side", "singly"])
def test_a_tally_counts_what_solve_answers(preset, first, budget):
    deals = range(first, first + 400)
    verdicts = [solve(TriPeaks.deal(n, preset), verdict_only=True).verdict for n in deals]
    counted = Tally(*map(verdicts.count, Tally._fields))
    assert solver.tally(TriPeaks.presets[preset], deals, budget) == counted
