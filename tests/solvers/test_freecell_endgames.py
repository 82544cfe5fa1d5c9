"""Each shortcut of the FreeCell solver, held to brute force."""

import pytest

from tests.support.brute_force import can_win, fewest_moves
from tests.support.small_freecell import endgame, random_endgame, run_over_the_rest
from treize import FreeCell
from treize.games.columns.freecell import solver
from treize.games.columns.freecell._search import Search
from treize.games.columns.freecell.weights import SHORT
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.kernel_imports import is_compiled
from treize.solver.result import Detail
from treize.solver.search import search


def searched(position, detail=Detail.SHORTEST):
    return search(FreeCell, position, detail, Budget())


def proven_fewest(position):
    result = searched(position)
    assert result.shortest or result.verdict == "unwinnable"
    return result.moves and len(result.moves)


@pytest.mark.kernel
def test_verdicts_match_brute_force():
    positions = [random_endgame(seed, 9 + seed % 4) for seed in range(400 if is_compiled() else 30)]
    verdicts = [searched(position, Detail.WIN).verdict for position in positions]
    assert verdicts == ["winnable" if can_win(each) else "unwinnable" for each in positions]
    assert set(verdicts) == {"winnable", "unwinnable"}


@pytest.mark.slow
@pytest.mark.kernel
def test_shortest_wins_match_brute_force():
    for seed in range(70 if is_compiled() else 9):
        position = random_endgame(seed, 7 + seed % 2)
        assert proven_fewest(position) == fewest_moves(position), seed


@pytest.mark.kernel
@pytest.mark.parametrize("onto_king", [True, False])
@pytest.mark.parametrize("too_long", [False, True])
@pytest.mark.parametrize(("free", "empty"), [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (0, 2)])
def test_a_run_moves_whole_up_to_its_limit(free, empty, too_long, onto_king):
    length = (free + 1) * 2**empty + too_long
    position = run_over_the_rest(length, free, empty, onto_king=onto_king)
    fewest = proven_fewest(position)
    assert fewest == fewest_moves(position)
    assert (fewest == 52 - sum(position.heights) + 1) != too_long


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("position", "losing_move"),
    [
        # Clubs are three ranks behind the Queen.
        (endgame("Qh Jh Kd Qc Ks / Qs Tc Kh Kc Qd", [None, "Jc"]), "Qd-f"),
        # The black suits are only two behind the King, but hearts are four.
        (endgame("Kc Th Kh / Ks Qh Kd / Jh Qc Qs"), "Kd-f"),
    ],
)
def test_a_card_just_short_of_safe_stays_in_play(position, losing_move):
    assert not can_win(position.after(losing_move))
    assert position.safe_move() is None
    assert proven_fewest(position) == fewest_moves(position) is not None


@pytest.mark.kernel
def test_forced_moves_never_rule_out_a_shortest_win():
    positions = [run_over_the_rest(3, free, 0, onto_king=True) for free in (1, 2)]
    for position in positions + [random_endgame(seed, 6) for seed in range(15)]:
        if fewest := fewest_moves(position):
            cost = fewest - (52 - sum(position.heights))
            beam = Search(solver.board_of(position), Meter(Budget()), 2**20)
            assert beam.shorten(SHORT, cost + 1, 10**6)
            assert beam.line() is not None


@pytest.mark.slow
def test_a_safe_move_never_loses_or_lengthens_a_win():
    positions = [random_endgame(seed, 6) for seed in range(100)]
    offers = [(position, move) for position in positions if (move := position.safe_move())]
    assert len(offers) > 30
    for position, move in offers:
        fewest = fewest_moves(position)
        assert fewest_moves(position.apply(move)) == (fewest and fewest - 1)


def test_a_two_goes_home_before_the_aces_of_the_other_colour_without_loss():
    checked = 0
    for number in range(1, 400):
        position = FreeCell.deal(number, cells=1).position
        while move := position.safe_move():
            if move.word[0] == "2":
                # Lost for the solver, which makes this move too, must be lost without it.
                verdict = search(FreeCell, position, Detail.VERDICT, Budget(nodes=40)).verdict
                assert verdict != "unwinnable" or not can_win(position)
                checked += verdict == "unwinnable"
            position = position.apply(move)
    assert checked


@pytest.mark.kernel
def test_one_column_may_hold_every_card():
    deck = FreeCell.deal(1).deck
    in_order = sorted(deck, key=lambda card: "KQJT98765432A".index(card[0]))
    assert proven_fewest(endgame(" ".join(in_order) + "/" * 7, [None] * 4)) == 52
    assert searched(endgame(" ".join(in_order[::-1]) + "/")).verdict == "unwinnable"
