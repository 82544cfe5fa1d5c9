import random

import pytest

from tests.support.data import DATA, DECKS
from tests.support.small_pyramids import EVERY_RULE_MIX, small_pyramid
from treize import Pyramid, solve
from treize.core.cards import RANK, RANKS
from treize.core.game import resumed
from treize.core.score import Score
from treize.games.pyramid import scoring
from treize.solver.budget import Budget
from treize.solver.goal import Goal, Measure
from treize.solver.goal_search import find_line
from treize.solver.kernel_imports import is_compiled

EXPECTED = (DATA / "pyramid-three-passes-goals.txt").read_text().splitlines()


def everything_in_reach(start):
    """Each position with its score and its fewest moves, by plain breadth-first search."""
    found, waiting = {start: (0, 0)}, [start]
    for here in waiting:
        points, moves = found[here]
        for move in here.legal_moves():
            if (after := here.apply(move)) not in found:
                found[after] = scoring.after(Score(points), here, move, after).points, moves + 1
                waiting.append(after)
    return found


@pytest.mark.sweep
@pytest.mark.kernel
@pytest.mark.parametrize("rules", EVERY_RULE_MIX, ids=str)
def test_every_goal_agrees_with_brute_force(rules, tries=6):
    for seed in range(tries if is_compiled() else 1):
        dice = random.Random(f"{rules}{seed}")
        start = small_pyramid(dice, rules, most_cards=14)
        game, reach = resumed(Pyramid, start), everything_in_reach(start)
        rank = RANK[dice.choice(start.cards())]
        outcomes = {
            "cards": [(p.cleared(start), n) for p, (_, n) in reach.items()],
            f"rank:{RANKS[rank - 1]}": [(p.cleared(start, rank), n) for p, (_, n) in reach.items()],
            "score": [*reach.values()],
            "winning-score": [reach[p] for p in reach if p.won],
        }
        for goal, pairs in outcomes.items():
            best = max((value for value, _ in pairs), default=None)
            found = solve(game, goal=goal)
            assert (found.value, found.optimal) == (best, True)
            for target in {None, best, dice.choice(pairs)[0]} - {0} if pairs else ():
                fewest = min(n for value, n in pairs if value >= (target or best))
                found = solve(game, goal=goal, target=target, shortest=True)
                assert (len(found.moves), found.shortest) == (fewest, True)
            if pairs and "score" in goal:
                found = solve(game, goal=goal, target=best + 1)
                assert (found.value, found.reached) == (best, False)


@pytest.mark.sweep
@pytest.mark.parametrize("index", range(len(EXPECTED)))
def test_whole_deals_meet_the_expected_values(index):
    game = Pyramid(DECKS[index], "three-passes")
    found = [solve(game, goal=goal) for goal in ("score", "winning-score", "cards", "rank:Q")]
    assert " ".join(str(result.value or 0) for result in found) == EXPECTED[index]
    assert all(result.optimal for result in found)


def test_a_line_for_a_rank_leaves_alone_what_it_does_not_need():
    result = solve(Pyramid.deal(1), goal="rank:9", target=1)
    assert (result.moves, result.value, result.optimal) == (["4s+9c"], 1, False)


def test_a_spent_budget_proves_nothing():
    game = Pyramid(DECKS[1], "three-passes")
    found = find_line(game, Goal(Measure.SCORE, None, 1290), Budget(nodes=3))
    assert (found.optimal, found.reached) == (False, None)
