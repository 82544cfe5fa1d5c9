import json

import pytest

from tests.support.data import ROOT
from tests.support.decks import deck_with
from tests.support.random_play import digest_of
from treize import FreeCell, Golf, IllegalMove, Klondike
from treize.core.moves import words_of
from treize.core.registry import GAMES
from treize.games.columns.freecell import FreeCellRules
from treize.games.columns.klondike import KlondikeRules
from treize.games.columns.position import ColumnPosition

RELEASED_PLAY = ROOT / "tests" / "stored" / "column-play-1.0.0.json"


def columns_of(text, count):
    columns = [tuple(column.split()) for column in text.split("|")]
    return (*columns, *[()] * (count - len(columns)))


def freecell(columns, cells=(None,) * 4, foundations=(0, 0, 0, 0)):
    return ColumnPosition.laid(
        FreeCellRules(len(cells)), columns_of(columns, 8), cells=cells, heights=foundations
    )


def klondike(columns, down=0, stock="", waste="", foundations=(0, 0, 0, 0), draw=1):
    piles = {"stock": tuple(stock.split()), "waste": tuple(waste.split()), "heights": foundations}
    return ColumnPosition.laid(
        KlondikeRules(draw), columns_of(columns, 7), (down, *[0] * 6), **piles
    )


def refusal(position, move):
    with pytest.raises(IllegalMove) as caught:
        position.after(move)
    return caught.value.code


@pytest.mark.parametrize(
    ("rules", "top", "playable"),
    [
        ("queens", "Kc", ["Qh"]),
        ("stop", "Kc", []),
        ("wrap", "Kc", ["Qh", "Ah"]),
        ("queens", "Ac", ["2h"]),
        ("wrap", "Ac", ["2h", "Kh"]),
        ("stop", "Qc", ["Kh"]),
    ],
)
def test_golf_presets_differ_at_the_king(rules, top, playable):
    game = Golf(deck_with(at28=f"Qh Ah 2h Kh 7c 7d 7h {top}"), rules)
    assert game.legal_moves == [*playable, "draw"]


def test_golf_has_one_pass_of_sixteen_cards():
    game = Golf.deal(1)
    game.play(*["draw"] * 16)
    assert game.piles["waste"] == game.deck[35:]
    assert refusal(game.position, "recycle") == "no_pass_left"


def test_freecell_deals_across_the_columns():
    assert " ".join(FreeCell.deal(1).piles["column-1"]) == "Jd Kd 2s 4c 3s 6d 6s"


def test_a_freecell_run_is_limited_by_cells_and_other_empty_columns():
    rest = "Kc | Kd | Kh | Ks | Qc"
    position = freecell(f"9h 8s 7h 6s | Ts | {rest}", cells=(None,))
    assert "9h-2" in words_of(position.legal_moves())  # (1 + 1) x 2
    assert refusal(position, "9h-8") == "run_too_long"  # the target does not count
    assert "7h-8" in words_of(position.legal_moves())


def test_a_freecell_card_stays_on_its_foundation():
    assert refusal(freecell("3h", foundations=(2, 0, 0, 0)), "2c-1") == "stays_home"


def test_only_a_single_card_goes_to_a_free_cell():
    assert refusal(freecell("9h 8s"), "9h-c") == "covered"
    assert refusal(freecell("9h 8s", cells=("Kc",)), "8s-c") == "no_free_cell"


def test_a_card_that_can_still_hold_another_is_not_put_away():
    assert freecell("3c", foundations=(2, 2, 1, 0)).safe_move() is None
    assert freecell("3c", foundations=(2, 2, 2, 0)).safe_move().word == "3c-f"


def test_a_game_finishes_itself_only_when_nothing_is_left_to_decide():
    assert words_of(freecell("Kc Qc", foundations=(11, 13, 13, 13)).finish()) == ["Qc-f", "Kc-f"]
    assert freecell("Qc Kc", foundations=(11, 13, 13, 13)).finish() is None
    assert klondike("Kc Qc", down=1, foundations=(11, 13, 13, 13)).finish() is None
    assert words_of(klondike("Kc", stock="Qc", foundations=(11, 13, 13, 13)).finish()) == [
        "draw",
        "Qc-f",
        "Kc-f",
    ]


def test_klondike_deals_row_by_row():
    game = Klondike.deal(1)
    assert game.piles["column-1"] == (game.deck[0],)
    assert game.piles["column-3"] == (game.deck[2], game.deck[8], game.deck[13])


def test_a_draw_of_three_ends_on_the_third_card_and_the_last_may_be_shorter():
    position = klondike("Kc", stock="4c 3c 2c Ac", draw=3).after("draw")
    assert position.waste == ("Ac", "2c", "3c")
    assert position.after("draw").waste[-1] == "4c"


def test_an_exposed_card_turns_up_by_itself():
    position = klondike("2d 8s | 9h", down=1)
    assert refusal(position, "2d-f") == "face_down"
    assert "2d" in position.after("8s-2").playable()


def test_part_of_a_run_may_move_and_a_foundation_card_may_come_back():
    position = klondike("9h 8s 7h | 9d | 3h", foundations=(2, 0, 0, 0))
    assert position.after("8s-2").columns[:2] == (("9h",), ("9d", "8s", "7h"))
    assert position.after("2c-3").heights == (1, 0, 0, 0)


def test_only_a_king_starts_an_empty_klondike_column():
    assert refusal(klondike("2d Qs", down=1), "Qs-2") == "needs_a_king"
    assert "Ks-2" in words_of(klondike("2d Ks", down=1).legal_moves())


@pytest.mark.sweep
@pytest.mark.parametrize("stored", json.loads(RELEASED_PLAY.read_text()), ids=str)
def test_moves_refusals_scores_and_views_are_those_of_the_first_release(stored):
    assert digest_of(GAMES[stored["game"]], stored["rules"]) == stored["digest"]
