"""The search for a line that turns up an unknown card, against brute force."""

import random

import pytest

from tests.support.small_klondikes import random_endgame
from treize.games.columns.klondike.solver import line_to_unknown
from treize.solver.budget import Budget


def shows(position, unknown):
    return any(
        card in unknown for cards in (*position.face_up(), position.waste[-1:]) for card in cards
    )


def can_show(start, unknown):
    seen, waiting = {start}, [start]
    for here in waiting:
        if shows(here, unknown):
            return True
        fresh = {here.apply(move) for move in here.legal_moves()} - seen
        seen |= fresh
        waiting += fresh
    return False


@pytest.mark.parametrize(("draw", "passes"), [(1, None), (3, None), (1, 1), (3, 2)])
def test_a_line_is_found_just_where_one_exists(draw, passes):
    outcomes = []
    for seed in range(150):
        start = random_endgame(seed, draw, 11, 2, passes)
        hidden = [
            c for cards, n in zip(start.columns, start.face_down, strict=True) for c in cards[:n]
        ]
        hidden += start.waste[:-1]
        unknown = random.Random(seed).sample(hidden, min(2, len(hidden)))
        if unknown:
            line = line_to_unknown(start, unknown, Budget()).moves
            assert (line is not None) == can_show(start, unknown), seed
            positions = (
                [start.after_all(line[:n]) for n in range(len(line) + 1)] if line else [start]
            )
            positions += positions[-1].through_stock()
            assert line is None or any(shows(here, unknown) for here in positions), seed
            outcomes.append(line is None)
    assert 10 < sum(outcomes) < len(outcomes) - 10
