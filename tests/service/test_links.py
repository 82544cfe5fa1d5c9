"""The codes of short links: they hold a game whole, and no damaged one is read."""

import json
import random

import pytest

from tests.support.data import ROOT
from treize import TreizeError, layout_of
from treize.core.registry import GAMES
from treize.formats.digits import LETTERS, Writer
from treize.service import links
from treize.service.routes import answer
from treize.solver.budget import Budget

SAMPLES = json.loads((ROOT / "tests/stored/links-3.json").read_text())
EVERY_PRESET = [(name, preset) for name, kind in GAMES.items() for preset in kind.presets]
RESULT = {"moves": 42, "seconds": 185, "score": 1245, "helped": False}


def code_of(**fields):
    return answer("link", fields, Budget())["code"]


def opened(game, code):
    return answer("linked", {"game": game, "code": code}, Budget())


def refusal(game, code):
    with pytest.raises(TreizeError) as error:
        opened(game, code)
    return error.value.code


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["game"])
def test_a_stored_link_names_the_same_game(sample):
    named = {field: value for field, value in sample.items() if field not in ("game", "code")}
    found = opened(sample["game"], sample["code"])
    assert found.pop("rules").items() >= named.pop("rules").items()
    found["moves"] = " ".join(found["moves"])
    assert {field: value for field, value in found.items() if value} == named


def test_every_game_has_a_stored_link_with_moves():
    """A move is kept as its place among the legal ones, so these must never change."""
    assert {sample["game"] for sample in SAMPLES if "moves" in sample} >= GAMES.keys()


def test_a_link_does_not_depend_on_the_order_in_which_a_game_lists_its_moves(monkeypatch):
    sample = next(sample for sample in SAMPLES if sample["game"] == "freecell")
    position = type(GAMES["freecell"].deal(1).position)
    listed = position.legal_moves
    monkeypatch.setattr(position, "legal_moves", lambda here: listed(here)[::-1])
    assert opened("freecell", sample["code"])["moves"] == sample["moves"].split()


@pytest.mark.parametrize(("name", "preset"), EVERY_PRESET)
def test_a_number_a_deck_and_a_layout_read_back_with_their_moves(name, preset):
    game, dice = GAMES[name].deal(7, preset), random.Random(1)
    layouts = []
    while game.legal_moves and len(game.moves) < 30:
        layouts.append(layout_of(game))
        game.play(dice.choice(game.legal_moves))
    half = len(layouts) // 2
    for start in (
        {"deal": 7, "moves": game.moves},
        {"deck": " ".join(game.deck), "moves": game.moves},
        {"layout": layouts[half], "moves": game.moves[half:]},
    ):
        fields = start | {"rules": game.rules.as_dict()}
        code = code_of(game=name, **fields)
        assert code.isalnum() and code.isascii()
        assert opened(name, code).items() >= fields.items()


def test_a_won_game_takes_under_a_letter_a_move():
    for sample in (sample for sample in SAMPLES if sample.get("replay")):
        moves = sample["moves"].split()
        code = code_of(game=sample["game"], rules=sample["rules"], deal=1, moves=moves)
        assert len(code) < len(moves), sample["game"]


def test_a_move_may_be_spelled_in_any_way_that_the_rules_read():
    code = code_of(game="pyramid", deal=1, moves=["TC+3H", "DRAW"])
    assert opened("pyramid", code)["moves"] == ["3h+Tc", "draw"]


def test_a_link_that_is_cut_or_mistyped_anywhere_is_refused():
    code = next(sample["code"] for sample in SAMPLES if sample["game"] == "pyramid")
    places = range(len(code))
    damaged = {code[:at] for at in places} | {code[:at] + code[at + 1 :] for at in places}
    damaged |= {code[:at] + other + code[at + 1 :] for at in places for other in LETTERS + "é-"}
    damaged |= {code.lower(), code + code, code * 2000}
    assert {refusal("pyramid", each) for each in damaged - {code}} == {"damaged_link"}


def test_another_games_link_is_refused():
    assert refusal("tripeaks", code_of(game="golf", deal=1)) == "damaged_link"


def test_a_later_form_of_link_is_known_for_one():
    writer = Writer()
    writer.choice(links.FORM + 1, links.FORMS)
    assert refusal("golf", writer.code("golf")) == "newer_link"


def test_any_number_with_a_true_check_is_a_game_or_a_refusal():
    dice, codes = random.Random(1), []
    for _ in range(400):
        writer, among = Writer(), 2 ** dice.randrange(1, 600)
        writer.choice(links.FORM, links.FORMS)
        writer.choice(dice.randrange(among), among)
        try:
            opened("pyramid", writer.code("pyramid"))
        except TreizeError as error:
            codes.append(error.code)
    assert set(codes) == {"damaged_link"}


@pytest.mark.parametrize("figure", [{"moves": 0}, {"seconds": 10**9}, {"score": -(10**7)}])
def test_a_result_that_no_game_has_is_neither_written_nor_read(figure, monkeypatch):
    fields = {"game": "pyramid", "deal": 1, "result": RESULT | figure}
    with pytest.raises(TreizeError, match=f"a result's {next(iter(figure))} must be from"):
        code_of(**fields)
    with monkeypatch.context() as forger:
        forger.setattr(links, "_check", lambda fields: None)
        code = code_of(**fields)
    assert refusal("pyramid", code) == "damaged_link"
