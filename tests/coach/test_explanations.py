"""What is said of a lost position that no few cards prove is true by the plain rules."""

from collections import Counter
from itertools import islice

import pytest

from tests.support.small_freecell import endgame
from tools.validation import losses
from treize import FreeCell, Golf, TriPeaks, analyse
from treize.coach.hints import reason_for_loss
from treize.coach.library import winnable_deal
from treize.games.parts import advice_of
from treize.games.runs.golf.rules import PRESETS, GolfPosition
from treize.solver.goal import WIN, targeted_goal


def reachable(start):
    found, seen = [start], {start.essence()}
    for here in found:
        for after in map(here.apply, here.legal_moves()):
            if after.essence() not in seen:
                seen.add(after.essence())
                found.append(after)
    return found


def explained(kind, position):
    reason = advice_of(position.rules).explain_loss(position)
    return reason.code, *reason.cards, *reason.values.values()


@pytest.mark.parametrize(
    ("columns", "cells", "expected"),
    [
        ("Jc Qc Kc", [], ("no_move",)),
        ("Jd Kd Qc Kc Qd / Qs Ks", [], ("back_and_forth", "Qd")),
    ],
)
def test_a_freecell_table_that_is_stuck(columns, cells, expected):
    assert explained(FreeCell, endgame(columns, cells)) == expected


@pytest.mark.parametrize(
    ("cells", "code", "free"),
    [([None, None], "buried", 2), ([None, "Kd"], "few_cells", 1), (["Kd", "Qd"], "cells_full", 0)],
)
def test_a_freecell_card_that_lies_too_deep(cells, code, free):
    assert explained(FreeCell, endgame("9c Tc Jc Qc Kc", cells)) == (code, "9c", 2, free, 4)


@pytest.mark.parametrize(
    ("columns", "stock", "expected"),
    [
        ([("6c", "9d")], (), ("run_over", "5h")),
        ([("8c", "9d"), ("6c",)], (), ("out_of_reach", "9d", 0)),
        ([("4d",), ("6c",)], ("Kd",), ("not_both", "4d", "6c", 1)),
    ],
)
def test_the_end_of_a_game_of_runs(columns, stock, expected):
    here = GolfPosition(PRESETS["queens"], tuple(columns), stock, ("5h",))
    assert explained(Golf, here) == expected


@pytest.mark.parametrize("cells", [1, 4])
def test_freecell_losses_are_explained_truly(cells):
    codes = Counter()
    for start in range(1, 16):
        for game in islice(losses(winnable_deal(FreeCell, start=start, cells=cells), start), 2):
            here, reason = game.position, analyse(game).reason
            codes[reason and reason.code] += 1
            if reason is None:
                continue
            if reason.code == "no_move":
                assert not game.legal_moves
            elif reason.code == "back_and_forth":
                everywhere = reachable(here)
                assert {p.picked(m)[0] for p in everywhere for m in p.legal_moves()} == {
                    *reason.cards
                }
                assert all(len(reachable(p)) == len(everywhere) for p in everywhere)
            else:
                pile, at = here.find(*reason.cards)
                depth, free = len(here.stacks[pile]) - 1 - at, here.cells.count(None)
                assert reason.values == {"cells": cells, "free": free, "depth": depth}
                assert depth > free and (reason.code == "cells_full") == (free == 0)
    assert codes["cells_full"] and codes[None] <= codes.total() / 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "rules"), [(Golf, "queens"), (TriPeaks, "open"), (TriPeaks, None)]
)
def test_the_ends_of_runs_are_explained_truly(kind, rules):
    codes = set()
    for start in range(1, 31):
        for game in losses(winnable_deal(kind, rules, start=start), start):
            here = game.position
            if (reason := advice_of(here.rules).explain_loss(here)) is None:
                assert len(here.stock) > 1 or len(here.table()) > 14
                continue
            named, tables = {*reason.cards}, [p.table() for p in reachable(here)]
            assert named.isdisjoint(game.view.unseen)
            assert {
                "run_over": not game.legal_moves and reason.cards == here.waste[-1:],
                "out_of_reach": named and all(named <= {*table} for table in tables),
                "not_both": {len(named & {*table}) for table in tables} == {1, 2}
                and all(any(card not in table for table in tables) for card in named),
                "falls_short": reason.values.get("left") == min(map(len, tables)),
            }[reason.code]
            codes.add(reason.code)
    assert len(codes) >= 3


def test_a_goal_that_is_out_of_reach_gets_no_reason_about_the_win():
    game = next(losses(FreeCell.deal(1), 1))
    assert reason_for_loss(game, WIN)
    assert reason_for_loss(game, targeted_goal(FreeCell, "cards", 51)) is None
