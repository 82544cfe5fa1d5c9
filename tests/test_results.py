"""The library's results are values: every field counts, and none can be changed."""

from dataclasses import FrozenInstanceError, asdict, fields, replace

import pytest

from treize import Golf, Pyramid, analyse, difficulty, explore, odds, review, solve


def results():
    lost = Pyramid.deal(1347)
    lost.play("draw", "3d+Ts", "draw")
    partly_known = Golf([*Golf.deal(1).deck[:40], *["??"] * 12])
    looking_back, lead = review(lost, fair=True), explore(partly_known)
    chances, advice = odds(Golf.deal(1)), analyse(Golf.deal(1))
    inner = advice.wanted, looking_back.better, looking_back.reason, looking_back.steps[0]
    outer = solve(lost, goal="cards"), advice, looking_back, difficulty(lost), chances, lead
    return *outer, *inner, chances.moves[0], lead.places[0]


def test_every_field_of_a_result_is_compared_copied_and_frozen():
    for result in results():
        assert replace(result) == result
        for field in fields(result):
            assert replace(result, **{field.name: object()}) != result
            with pytest.raises(FrozenInstanceError):
                setattr(result, field.name, None)


def test_a_goals_value_is_part_of_its_result():
    found = asdict(replace(solve(Pyramid.deal(7), goal="cards"), moves=None))
    assert (found["value"], found["optimal"]) == (24, True)
