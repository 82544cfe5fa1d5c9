"""Klondike's goals short of the win, held to brute force over the plain rules."""

import pytest

from tests.support.small_klondikes import distances, random_endgame
from treize import Klondike, Verdict, solve
from treize.core.moves import STOCK_WORDS
from treize.games.columns.klondike import PRESETS, optimiser
from treize.solver.budget import Budget
from treize.solver.goal import GoalFromHere, Measure
from treize.solver.kernel_imports import is_compiled

RULE_SETS = [(1, None), (3, None), (1, 1), (1, 2), (3, 1), (3, 3)]


def value(position, rank):
    return position.cleared(position, rank)


@pytest.mark.kernel
@pytest.mark.parametrize(("draw", "passes"), RULE_SETS)
def test_the_optimum_and_the_fewest_moves_match_brute_force(draw, passes):
    short_of_the_win = 0
    for seed in range(50 if is_compiled() else 20):
        start = random_endgame(seed, draw, 10 + seed % 9, 1 + seed % 3, passes)
        reached = distances(start, limit=500)
        for rank in (None, 10 + seed % 4) if reached else ():
            best = max(value(position, rank) for position in reached)
            goal = GoalFromHere(Measure.RANK if rank else Measure.CARDS, rank, shortest=True)
            line = optimiser.optimise(start, goal, Budget())
            assert (value(start.after_all(line.moves), rank), line.optimal) == (best, True), seed
            fewest = min(moves for here, moves in reached.items() if value(here, rank) == best)
            assert (len(line.moves), line.shortest) == (fewest, True), seed
            short_of_the_win += value(start, rank) < best < (4 if rank else 52)
    assert short_of_the_win >= 3


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_gets_every_card_if_it_can_be_won_and_else_a_line_that_ends_in_a_gain(preset):
    for number in range(1, 7):
        game = Klondike.deal(number, preset)
        result = solve(game, goal="cards")
        assert result.optimal
        assert (result.value == 52) == (result.verdict is Verdict.WINNABLE)
        assert result.value == value(game.position.after_all(result.moves), None)
        assert all(move.endswith("f") for move in result.moves[-1:])


def test_a_line_stops_at_its_target_and_plays_nothing_else():
    result = solve(Klondike.deal(2), goal="rank:A", target=2)
    assert (sorted(result.moves), result.reached, result.optimal) == (["Ac-f", "As-f"], True, False)
    result = solve(Klondike.deal(2, "draw-3"), goal="cards", target=10)
    assert (result.value, result.reached) == (10, True)
    assert sum(move not in STOCK_WORDS for move in result.moves) < 30


def test_a_spent_budget_gives_the_best_line_so_far_and_claims_no_proof():
    start = Klondike.deal(101_359, "draw-3").position
    line = optimiser.optimise(start, GoalFromHere(Measure.CARDS), Budget(nodes=6000))
    assert value(start.after_all(line.moves), None) > 0
    assert not line.optimal
