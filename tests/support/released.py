"""Compares today's output with what a release gave."""

import json

from tests.support.data import ROOT

# Which line a solver picks, the wording of errors and the time taken are no part of the promise.
FREE_TO_CHANGE = {"hint", "line", "moves", "better", "message", "seconds"}
ESTIMATES = {"chance", "move", "before", "played", "after"}  # free too, unless `exact`


def recorded(name):
    lines = (ROOT / "tests" / "stored" / name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def assert_kept(old, new, path="answer"):
    if isinstance(old, dict):
        assert isinstance(new, dict) and old.keys() <= new.keys(), path
        if old.get("shortest"):
            assert len(new["moves"]) == len(old["moves"]), path
        if old.get("exact") and "moves" in old:
            assert _by_move(new) == _by_move(old), path
        free = _free_fields(old)
        for field in old.keys() & free:
            _assert_same_shape(old[field], new[field], f"{path}.{field}")
        for field in old.keys() - free - {"wanted"}:  # whether there is one follows from the hint
            assert_kept(old[field], new[field], f"{path}.{field}")
    elif isinstance(old, list):
        assert isinstance(new, list) and len(new) == len(old), path
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_kept(*pair, f"{path}[{index}]")
    else:
        assert (type(new), new) == (type(old), old), path


def _free_fields(old):
    free = FREE_TO_CHANGE | {"purpose", "peeks"}  # those follow from the hint
    if "places" in old:  # what a lead turns up follows from its moves
        free |= {"reveals", "places"}
    return free | ESTIMATES if old.get("exact") is False else free


def _by_move(odds):
    return {entry["move"]: entry["chance"] for entry in odds["moves"]}


def _assert_same_shape(old, new, path):
    assert type(new) is type(old), path
    if isinstance(old, dict):
        assert old.keys() <= new.keys(), path
    elif isinstance(old, list) and old and new:
        _assert_same_shape(old[0], new[0], f"{path}[0]")
