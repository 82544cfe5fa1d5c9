"""What the coach makes of runs of one suit, of rows, and of positions that nobody can decide."""

import pytest

from tests.support.small_spiders import endgame
from treize import Spider, Verdict
from treize.coach.losing import _frontier
from treize.coach.purposes import purpose_of
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher

SPADES = "Ks Qs Js Ts 9s 8s 7s 6s 5s"
ROW = "Th 9h 8h 7h 6h 5h 4h 3h 2h Ah"


@pytest.mark.parametrize(
    ("columns", "stock", "line", "code"),
    [
        (f"{SPADES}, Ah 4s 3s 2s As", "", "2:4s-1", "completes_run"),
        (f"{SPADES}, Kh 4s 3s, 2s As", "", "2:4s-1", "joins_suit"),
        ("Ks Qs Js Ts 9s 8s 7s 6s, 5s 4s 3s, 2s As, Kh Qh Jh", "", "4:Jh-5", "frees"),
        (f"{SPADES}, 4s, 3s, 2s, As, Kh, Qh Jh, Ac, Ad", ROW, "7:Jh-10 draw", "fills_for_row"),
    ],
)
def test_a_hint_says_what_it_does_for_a_run_or_a_row(columns, stock, line, code):
    here, line = endgame(columns, stock), line.split()
    assert purpose_of(here, here.checked(line[0]), line).code == code


def test_a_move_to_a_shorter_run_of_its_suit_joins_nothing():
    here = endgame("8s 7s 6s 5s, Kd 6s, As 9s 8s 7s 6s")
    assert [here.joins_suit(here.checked(word)) for word in ("1:5s-2", "1:5s-3")] == [False, True]


@pytest.mark.parametrize("last_winnable", [3, 40, 77])
def test_a_review_finds_the_last_win_before_a_long_undecided_stretch(last_winnable):
    def judge(played, share):
        if played <= last_winnable:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if played > 110 else Verdict.UNKNOWN

    assert _frontier(121, judge, Searcher(Spider, Budget()))[0] == last_winnable
