"""What a hint says that it is for is true of its line, in games with foundations."""

from itertools import pairwise

import pytest

from tests.support.coaching import played_at_random
from tests.support.small_freecell import endgame
from tools.validation import hints_to_the_win
from treize import FreeCell, Klondike, solve
from treize.coach.library import winnable_deal
from treize.coach.purposes import purpose_of
from treize.core.moves import STOCK_MOVES
from treize.games.columns.klondike import KlondikeRules
from treize.games.columns.position import ColumnPosition


def told(here, *line, proven=True):
    purpose = purpose_of(here, here.checked(line[0]), line if proven else ())
    return purpose.code, *purpose.cards, *purpose.values.values()


def is_uncovered(card, here):
    return any(column[-1:] == (card,) for column in here.columns)


@pytest.mark.parametrize(
    ("columns", "line", "expected"),
    [
        ("Jc Kc Qc / Kd", "Qc-2 Kc-c Jc-f", ("digs_out", "Jc", 2)),
        ("Kc Qc / Jc Kd", "Qc-2 Kc-c", ("will_empty", 2, "1")),
        ("Kc / Jc Qc Kd", "Kc-c Kd-1", ("empties_column",)),
        ("Jc Kc Qc / Qd Kh Kd", "Qc-c Kd-c Kc-c Jc-f", ("digs_towards", "Jc")),
        ("Jc Kd Kc / Qd Kh Qc", "Kc-c Qc-1", ("makes_place", "Qc")),
        ("Jc Kd Kc / Qd Kh Qc", "Kc-c Qc-c", ("frees", "Kd")),
    ],
)
def test_the_line_says_what_a_move_is_for(columns, line, expected):
    assert told(endgame(columns, [None] * 3), *line.split()) == expected


def test_a_card_that_goes_home_is_not_explained_by_a_later_gain():
    assert told(endgame("Kc Qc Jc / Kd", [None] * 3), "Jc-f", "Qc-f") == ("digs_out", "Qc", 1)
    assert told(endgame("Kd Jc / Kc Qc", [None] * 3), "Jc-f", "Qc-f") == ("goes_home",)


def test_a_card_that_nothing_can_be_done_with_is_not_said_to_be_freed():
    columns = [("2d", "9h"), ("Ts",), ("5d",), ("5h",), ("Jd",), ("Jh",), ("3h",)]
    here = ColumnPosition.laid(KlondikeRules(), columns, (0,) * 7, waste=("7c",))
    assert told(here, "9h-2", proven=False) == ("makes_way",)


def test_a_card_that_leaves_its_cell_frees_it():
    assert told(endgame("Jc Kc Kd", ["Qc"]), "Qc-1") == ("frees_cell",)


def test_without_a_line_it_says_what_the_view_shows():
    columns = [("??", "Ac", "9h"), ("??", "Ts"), ("??", "6d"), ("8d",), (), (), ()]
    here = ColumnPosition.laid(KlondikeRules(), columns, (1, 1, 1, 0, 0, 0, 0), waste=("7c",))
    assert told(here, "9h-2", proven=False) == ("digs_out", "Ac", 1)
    assert told(here, "7c-4", proven=False) == ("makes_place", "6d")


def test_a_line_is_not_read_where_a_card_is_unseen():
    for number in range(1, 6):
        game = played_at_random(Klondike.deal(number), 3)
        for _, word in zip(range(25), line := solve(game).moves or [], strict=False):
            here = game.view.position
            if here.checked(word) not in STOCK_MOVES:
                assert told(here, *line) == told(here, word, proven=False)
            game.play(word)
            line = line[1:]


@pytest.mark.parametrize("cells", [2, 4])
def test_a_purpose_is_true_of_the_line_and_its_count_goes_down(cells):
    codes = []
    for start in range(1, 5):
        game, plans = winnable_deal(FreeCell, start=start, cells=cells), []
        for found in hints_to_the_win(game):
            here, line, (code, cards, values) = (
                game.position,
                found.line,
                vars(found.purpose).values(),
            )
            count = values.get("count", 1)
            then = here.after_all(line[:count])
            if code == "digs_out":
                assert not is_uncovered(cards[0], here.after_all(line[: count - 1]))
                assert is_uncovered(cards[0], then) and then.foundation_for(cards[0])
            elif code == "will_empty":
                assert not then.columns[int(values["column"]) - 1]
            elif code == "empties_column":
                assert then.columns.count(()) > here.columns.count(())
            elif code == "frees_cell":
                assert then.cells.count(None) > here.cells.count(None)
            elif code == "digs_towards":
                assert here.find(cards[0])[0] == here.find(line[0][:2])[0]
            elif code == "makes_place":
                (word, *_) = (word for word in line if word.startswith(cards[0]))
                assert word[-1].isdigit()
            codes.append(code)
            plans.append((count, len(game.moves) + count, cards or values.get("column")))
        for (count, end, aim), (next_count, next_end, next_aim) in pairwise(plans):
            is_under_way = next_end - next_count < end
            if count > 1 and is_under_way:
                assert next_end == end and next_aim in (aim, None)
    assert {"digs_out", "will_empty", "digs_towards", "makes_place"} <= {*codes}
    assert codes.count("frees") < len(codes) / 10
