"""The finder: what counts as a trap, its themes, its ratings, and how it extends a table."""

import json
from random import Random

import pytest

from tools.puzzle_finding.players import PLAYERS, rating_for, rating_of
from tools.puzzle_finding.study import Trap
from tools.puzzles import extend, study_of
from treize import FreeCell, Pyramid, TriPeaks, puzzle
from treize.coach.puzzles import PuzzleTable
from treize.games.columns.position import ColumnPosition
from treize.games.pyramid.rules import PyramidPosition
from treize.games.runs.tripeaks.rules import TriPeaksPosition


def places(rows):
    cards = [None if word == "." else word for word in rows.replace("/", " ").split()]
    return (*cards, *[None] * (28 - len(cards)))


def pyramid(rows, waste):
    position = PyramidPosition(
        Pyramid.presets["standard"], places(rows), (), (*waste.split(),), None
    )
    return Trap(study_of("pyramid")(), position)


def peaks(rows, top):
    position = TriPeaksPosition(TriPeaks.presets["open"], places(rows), (), (top,))
    return Trap(study_of("tripeaks")(), position)


def freecell(columns, cells, heights):
    stacks = [(*column.split(),) for column in columns.split("/")]
    rules = FreeCell.presets["standard"]
    position = ColumnPosition.laid(rules, stacks, cells=cells.split(), heights=heights)
    return Trap(study_of("freecell")(), position)


TRAPS = [
    (pyramid("3s / 9d 6d / . 7h Td / . . 3h", "4s Tc"), "3h+Tc", ["covering_pair"]),
    (pyramid("Kh / 8s 5d / 3c . . / 5s . . . / 8h", "Tc"), "5d+8h", ["easy_pair", "covering_pair"]),
    (
        pyramid("4h / 9s 6d / 9h 5d . / 4c 7h . . / 7c", "8d 6s"),
        "6s+7c",
        ["wrong_twin", "last_partner"],
    ),
    (
        pyramid("7d / 7c Qs / . . 6d / . . . 5d", "As 8d 6c"),
        "6c+7c",
        ["last_partner", "waiting_pair"],
    ),
    (peaks("3d . 6c / 4d . . . 5c . / 5h", "4h"), "5h", ["wrong_twin"]),
    (
        peaks("7s 5h 6h / . . 3c 2d 6s . / . . . . . . 4s", "3h"),
        "4s",
        ["quiet_card", "turn_round"],
    ),
    (peaks("Jh Kh . / Js Qh Ah . . . / Qc", "Ks"), "Qc", ["round_the_corner", "turn_round"]),
    (
        freecell("Jc Td 9c/Jd/Kh Jh/Qh/8h/Tc 6h 9h/7h/9d Qd", "Qc Th Kd Kc", (8, 8, 5, 13)),
        "9c-f",
        ["home_too_soon"],
    ),
    (
        freecell("Kh/7h/Td Jh/Qc 6h 8h/7d Kd Qh/Kc/Th/Qd", "8d Jd 9d 9h", (11, 6, 5, 13)),
        "Qh-6",
        ["wrong_column"],
    ),
    (
        freecell("6h/Qs/Jd Kh 8h/Js Ah 5h/Kc Jh Qd Qh/Ks 7h/9h 3h/4h", "2h Th Kd", (12, 10, 0, 10)),
        "Qh-c",
        ["last_free_cell"],
    ),
]


@pytest.mark.parametrize(("trap", "tempting", "themes"), TRAPS)
def test_trap_has_the_themes_that_a_player_would_name(trap, tempting, themes):
    assert trap.is_set()
    assert [choice.move.word for choice in trap.tempting] == [tempting]
    assert trap.themes == themes


def test_no_trap_is_set_where_the_tempting_move_wins_or_nothing_does():
    assert not pyramid("7d / 7c 6d", "6c").is_set()
    assert not peaks("2c 9c 4c", "3h").is_set()


@pytest.mark.parametrize("kind", [Pyramid, TriPeaks, FreeCell])
def test_stored_puzzles_are_distinct_traps_with_their_themes(kind):
    ranks = set()
    for number in range(1, 500, 20):
        found = puzzle(kind, number)
        position = kind.deal(found.deal, found.rules).position.after_all(found.moves)
        trap = Trap(study_of(kind.name)(), position)
        assert trap.is_set() and trap.themes == found.themes
        assert trap.study.ranks(position) not in ranks
        ranks.add(trap.study.ranks(position))


def test_rating_is_that_of_the_player_who_solves_half():
    assert rating_for(len(PLAYERS) / 2) == 1500
    assert (rating_for(len(PLAYERS)), rating_for(0)) == (600, 2400)


def test_loss_that_takes_longer_to_see_is_rated_higher():
    at_once = peaks("Jh Kh . / Js Qh Ah . . . / Qc", "Ks")
    far_off = peaks("6h 3d 6c / 5d . 3s 4s 4d . / 5s", "4h")
    easy, hard = (rating_of(each.study, each.position, Random(1)) for each in (at_once, far_off))
    assert easy + 400 < hard


def test_finder_appends_and_a_resumed_run_finds_what_an_unbroken_one_does(tmp_path):
    def stored(name, *counts):
        for count in counts:
            extend(study_of("pyramid"), count, tmp_path / name)
        return json.loads((tmp_path / name).read_text())

    resumed, unbroken = stored("resumed", 2, 4, 1), stored("unbroken", 4)
    assert resumed["puzzles"] == unbroken["puzzles"]
    assert resumed["first_count"] == 2
    assert PuzzleTable(Pyramid, resumed).puzzle(4).loses
