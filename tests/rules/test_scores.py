import pytest

from treize import FreeCell, Golf, Klondike, Pyramid, solve
from treize.core.game import resumed
from treize.games.columns.klondike import PRESETS
from treize.games.columns.position import ColumnPosition


def test_a_won_pyramid_earns_every_row_and_five_a_removal():
    game = Pyramid.deal(1)
    game.play(*solve(game).moves)
    removals = sum(move not in ("draw", "recycle") for move in game.moves)
    assert game.score == 1150 + 5 * removals


def test_undo_takes_the_points_back():
    game = Pyramid.deal(1)
    game.play("3h+Tc", "draw")
    assert game.score == 5
    game.undo(), game.undo()
    assert game.score == 0


def test_golf_counts_the_columns_and_after_a_win_the_stock():
    game = Golf.deal(1, "wrap")
    assert game.score == 35
    game.play(*solve(game, shortest=True).moves)
    assert game.score == game.moves.count("draw") - 16 < 0


def test_freecell_has_no_score():
    assert FreeCell.deal(1).score is None


@pytest.mark.parametrize(
    ("preset", "moves", "score"),
    [
        ("draw-1", "2d-2", 5),
        ("draw-1", "Ac-f", 15),
        ("draw-1", "Ac-f 2d-2 Ac-2", 5),
        ("draw-1", "Ac-f recycle", 0),
        ("draw-3", "Ac-f recycle", 15),
    ],
)
def test_klondike_points(preset, moves, score):
    columns = (("9h", "Ac"), ("3s",), (), (), (), (), ())
    down = (1, 0, 0, 0, 0, 0, 0)
    start = ColumnPosition.laid(PRESETS[preset], columns, down, waste=("2d",))
    game = resumed(Klondike, start)
    game.play(*moves.split())
    assert game.score == score
