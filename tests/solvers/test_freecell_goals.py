import random

import pytest

from treize import FreeCell, solve
from treize.solver.budget import Budget
from treize.solver.goal import Goal, Measure
from treize.solver.goal_search import find_line


def everything_in_reach(start):
    seen, waiting = {start.essence()}, [start]
    for here in waiting:
        for after in map(here.apply, here.legal_moves()):
            if after.essence() not in seen:
                seen.add(after.essence())
                waiting.append(after)
    return waiting


@pytest.mark.kernel
@pytest.mark.parametrize("number", (2, 4, 6, 8))
def test_the_best_of_a_lost_game_agrees_with_brute_force(number):
    game, dice = FreeCell.deal(number, cells=0), random.Random(number)
    while len(game.moves) < 6 and game.legal_moves:
        game.play(dice.choice(game.legal_moves))
    reach = everything_in_reach(game.position)
    for goal, rank in (("cards", None), ("rank:A", 1), ("rank:2", 2)):
        found = solve(game, goal=goal)
        assert (found.value, found.optimal) == (max(p.cleared(p, rank) for p in reach), True)


def test_a_line_stops_once_its_goal_is_met():
    game = FreeCell.deal(1)
    found = solve(game, goal="rank:A")
    assert (found.verdict, found.value, found.optimal) == ("winnable", 4, True)
    assert found.moves[-1][0] == "A"
    assert len(found.moves) < len(solve(game).moves) / 2


def test_a_spent_budget_gives_the_best_so_far_and_proves_nothing():
    found = find_line(FreeCell.deal(11982), Goal(Measure.CARDS, None, 30), Budget(nodes=50))
    assert (found.optimal, found.reached) == (False, None)
