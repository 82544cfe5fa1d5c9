"""The goals of Golf and TriPeaks."""

import random
from dataclasses import replace

import pytest

from tests.support.data import expected
from tests.support.small_runs import RULE_SETS, small_position
from treize import Golf, TriPeaks, solve
from treize.core.cards import RANK, RANKS, SORTED_DECK
from treize.core.game import Start, resumed, spec_of
from treize.core.score import Score
from treize.solver.budget import Budget
from treize.solver.goal import Goal, Measure
from treize.solver.goal_search import find_line
from treize.solver.kernel_imports import is_compiled


def everything_in_reach(scoring, start, score):
    """Each position and score with its fewest moves, by plain breadth-first search."""
    found, waiting = {(start, score): 0}, [(start, score)]
    for here, score in waiting:
        for move in here.legal_moves():
            after = here.apply(move)
            state = replace(after, waste=after.waste[-1:]), scoring.after(score, here, move, after)
            if state not in found:
                found[state] = found[here, score] + 1
                waiting.append(state)
    return found


@pytest.mark.sweep
@pytest.mark.kernel
@pytest.mark.parametrize(("kind", "preset"), RULE_SETS)
def test_every_goal_agrees_with_brute_force(kind, preset, tries=25):
    scoring = spec_of(kind).scoring
    for seed in range(tries if is_compiled() else 3):
        dice = random.Random(f"{preset}{seed}")
        start = small_position(dice, kind, preset, most_cards=12)
        score = scoring.opening(start) if kind is Golf else Score(700, dice.choice((0, 1, 9)))
        game, reach = (
            resumed(kind, Start(start, score=score)),
            everything_in_reach(scoring, start, score),
        )
        rank = RANK[dice.choice(start.table())]
        outcomes = {
            "cards": [(p.cleared(start), n) for (p, _), n in reach.items()],
            f"rank:{RANKS[rank - 1]}": [(p.cleared(start, rank), n) for (p, _), n in reach.items()],
            "score": [(s.points, n) for (_, s), n in reach.items()],
            "winning-score": [(s.points, n) for (p, s), n in reach.items() if p.won],
        }
        for goal, pairs in outcomes.items():
            sign = -1 if kind is Golf and "score" in goal else 1
            best = max((value for value, _ in pairs), key=sign.__mul__, default=None)
            found = solve(game, goal=goal)
            assert (found.value, found.optimal) == (best, True)
            if not pairs:
                continue
            assert len(found.moves) == min(n for value, n in pairs if value == best)
            for target in {best, dice.choice(pairs)[0], dice.choice(pairs)[0]} - {0}:
                fewest = min(n for value, n in pairs if sign * value >= sign * target)
                found = solve(game, goal=goal, target=target, shortest=True)
                assert (len(found.moves), found.shortest, found.reached) == (fewest, True, True)
                assert found.value == best or not found.optimal
            if "score" in goal:
                found = solve(game, goal=goal, target=best + sign)
                assert (found.value, found.reached) == (best, False)


@pytest.mark.parametrize("goal", ["score", "winning-score"])
def test_whole_deals_of_tripeaks_meet_the_expected_scores(goal):
    for deck, answer in expected(f"tripeaks-{goal}")[: None if is_compiled() else 1]:
        found = solve(TriPeaks(deck), goal=goal)
        assert (found.value or 0, found.optimal) == (int(answer), True)


def test_the_best_golf_score_is_that_of_the_shortest_win():
    for number in range(1, 13):
        win, best = solve(Golf.deal(number), shortest=True), solve(Golf.deal(number), goal="score")
        assert best.value == win.moves.count("draw") - 16 if win.moves else best.value > 0


def test_a_deck_with_countless_runs_is_scored_in_few_nodes():
    """The peaks hold only seven ranks, so that runs branch and meet all the time."""
    ranks = "2A2A2A2A3434343456565656" + "7777"
    suits = {rank: iter("cdhs") for rank in RANKS}
    peaks = [rank + next(suits[rank]) for rank in ranks][::-1]
    rest = [card for card in SORTED_DECK if card not in peaks]
    found = find_line(TriPeaks([*peaks, *rest]), Goal(Measure.SCORE), Budget(nodes=300_000))
    assert found.optimal


@pytest.mark.parametrize("measure", [Measure.CARDS, Measure.SCORE, Measure.WINNING_SCORE])
@pytest.mark.parametrize("kind", [Golf, TriPeaks])
def test_a_search_cut_short_claims_nothing(kind, measure):
    game = kind.deal(1)
    for budget in Budget(nodes=5), Budget(megabytes=1), Budget(abandoned=lambda: True):
        found = find_line(game, Goal(measure), budget)
        assert not found.optimal
        assert found.moves is not None or measure is Measure.WINNING_SCORE
