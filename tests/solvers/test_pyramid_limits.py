"""The Pyramid solver under budgets, interruptions and threads."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.data import ROOT
from tests.support.kernels import needs_compiled
from treize import Pyramid, solve
from treize.games.pyramid import solver
from treize.games.pyramid.digging import line_under
from treize.games.pyramid.rules import PRESETS
from treize.solver.budget import Budget
from treize.solver.result import Detail, Tally
from treize.solver.search import search

WINNABLE = 3  # under every preset


def searched(number, preset, detail, **limits):
    return search(Pyramid, Pyramid.deal(number, preset).position, detail, Budget(**limits))


def answers_on_small_budgets():
    return [
        searched(number, preset, detail, nodes=nodes)
        for number in range(1, 5)
        for preset in PRESETS
        for detail in Detail
        for nodes in (20, 300)
    ]


@pytest.mark.kernel
@pytest.mark.parametrize("detail", Detail)
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    "limit", [{"nodes": 1}, {"seconds": 1e-12}, {"abandoned": lambda: True}], ids="".join
)
def test_a_spent_budget_gives_unknown(detail, preset, limit):
    found = searched(WINNABLE, preset, detail, **limit)
    assert (found.verdict, found.moves, found.shortest) == ("unknown", None, False)


@pytest.mark.parametrize("preset", PRESETS)
def test_no_budget_turns_a_verdict_into_its_opposite(preset):
    seen = set()
    for number in range(1, 30):
        truth = searched(number, preset, Detail.VERDICT).verdict
        assert truth != "unknown"
        for detail in Detail:
            verdicts = {searched(number, preset, detail, nodes=3**n).verdict for n in range(6)}
            assert verdicts <= {truth, "unknown"}
            seen |= verdicts
    assert seen == {"winnable", "unwinnable", "unknown"}


def test_a_shortest_search_cut_short_gives_its_best_win():
    results = [searched(WINNABLE, "standard", Detail.SHORTEST, nodes=n) for n in (300, 1000, None)]
    assert [result.shortest for result in results] == [False, False, True]
    lengths = [len(result.moves) for result in results]
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[0] > lengths[-1]


def test_a_full_table_slows_the_search_but_keeps_it_exact():
    for number in range(1, 12):
        cramped = searched(number, "three-passes", Detail.SHORTEST, megabytes=0)
        assert cramped.verdict != "unknown"
        assert cramped == searched(number, "three-passes", Detail.SHORTEST)


@pytest.mark.kernel
def test_each_deal_of_a_tally_has_the_whole_budget():
    deals = range(1, 41)
    verdicts = [searched(n, "two-passes", Detail.VERDICT, nodes=60).verdict for n in deals]
    counted = Tally(*map(verdicts.count, Tally._fields))
    assert all(counted)
    assert solver.tally(PRESETS["two-passes"], deals, Budget(nodes=60)) == counted


def test_threads_get_the_answers_that_one_would():
    games = [Pyramid.deal(number, preset) for number in range(1, 16) for preset in PRESETS]

    def shortest(game):
        return solve(game, shortest=True)

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(shortest, games)) == list(map(shortest, games))


@needs_compiled
def test_interpreted_kernels_answer_as_these_do():
    code = (
        f"from tests.solvers.{__name__.split('.')[-1]} import *; print(answers_on_small_budgets())"
    )
    environment = os.environ | {"TREIZE_INTERPRETED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, cwd=ROOT)
    assert printed.decode().strip() == str(answers_on_small_budgets())


@pytest.mark.kernel
@pytest.mark.parametrize("preset", ["standard", "classic"])
def test_ctrl_c_stops_a_tally(preset):
    # The kernel's first look at its budget tells the test that the search is under way.
    code = f"""
from treize.games.pyramid import PRESETS, solver
from treize.solver.budget import Budget
calls = iter([lambda: print("searching", flush=True)])
budget = Budget(abandoned=lambda: next(calls, int)())
try:
    solver.tally(PRESETS[{preset!r}], range(1, 10**12), budget)
except KeyboardInterrupt:
    print("interrupted")
"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "searching\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=20)[0] == "interrupted\n"
        finally:
            child.kill()


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["classic", "two-passes"])
def test_a_buried_card_is_dug_out_just_where_brute_force_can(preset):
    outcomes = []
    for number in range(1, 60):
        game = Pyramid.deal(number, preset, passes=1)
        game.play(*["draw"] * 19)
        start, depth = game.position, 1 + number % 4
        buried, seen, waiting = start.waste[-1 - depth], {start}, [start]
        for here in waiting:
            if here.waste[-1] != buried:
                waiting += (fresh := {*map(here.apply, here.legal_moves())} - seen)
                seen |= fresh
        line = line_under(start, depth, lambda: False)
        assert (line is not None) == any(here.waste[-1] == buried for here in seen)
        assert line is None or start.after_all(line).waste[-1] == buried
        outcomes.append(line is None)
    assert 5 < sum(outcomes) < len(outcomes) - 5
