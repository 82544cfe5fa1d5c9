"""Solve my deal and `explore`, where cards have twins and a draw deals a row."""

import pytest

from treize import InvalidDeal, Spider, explore, read_game
from treize.coach.exploring import Explorer
from treize.service.guiding import interview, lead
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher

HOMES = {f"foundation-s{n if n > 1 else ''}": ["K"] for n in range(1, 7)}
TO_TWO = [*"KQJT98765432"]


def table(columns, **under):
    piles = {f"column-{n}": cards for n, cards in enumerate(columns, 1)}
    facts = dict.fromkeys(piles, 0) | under
    return {"game": "spider", "piles": HOMES | piles, "facts": facts, "restarts": True}


def test_a_card_that_is_not_known_sends_no_run_home():
    """The unknown cards are Aces, and the row's first lands on a run that lacks one."""
    run = " ".join(TO_TWO)
    columns = [run, f"<??> <??> <??> {run}", run, "K Q J", *"T9876", "<A> 7 6 5 4 3 2 5"]
    rest = "".join(f": {column}\n" for column in columns)
    text = f"Foundations: K K K\nTalon: ?? 4 3 2 K Q J T 9 8\n{rest}"
    game = read_game(Spider, text)
    game.play("draw")
    assert Explorer(game, Searcher(Spider, Budget())).now.heights == game.position.heights
    found = explore(game, time_limit=5)
    assert (found.moves, [(place.pile, place.at) for place in found.places]) == ([], [("stock", 9)])


def test_a_move_is_kept_by_the_slot_of_its_own_twin():
    asked = table([TO_TWO, ["A"], TO_TWO, ["A"]])
    found = lead(asked, Budget(seconds=5))
    assert {code.rpartition("-")[0] for code in found.codes} == {"2:{column-2:0}", "4:{column-4:0}"}
    assert interview(asked | {"moves": found.codes}, Budget()).moves == found.moves


def test_a_miscount_is_told_by_the_stock_that_it_leaves():
    with pytest.raises(InvalidDeal) as caught:
        interview(table([TO_TWO, ["A"], TO_TWO]), Budget())
    assert (caught.value.code, caught.value.values["held"]) == ("bad_stock", 1)
