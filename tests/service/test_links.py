"""The codes of short links: they hold a layout and moves. tests/js/links.test.js has the rest."""

import json
import random
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.data import ROOT
from treize import TreizeError, layout_of
from treize.core.registry import GAMES
from treize.formats.digits import Writer
from treize.service import links
from treize.service.routes import answer
from treize.solver.budget import Budget

SAMPLES = json.loads((ROOT / "tests/stored/links-3.json").read_text())
EVERY_PRESET = [(name, preset) for name, kind in GAMES.items() for preset in kind.presets]


def code_of(**fields):
    return answer("link", fields, Budget())["code"]


def opened(game, code, **start):
    return answer("linked", {"game": game, "code": code, **start}, Budget())


def refusal(game, code, **start):
    with pytest.raises(TreizeError) as error:
        opened(game, code, **start)
    return error.value.code


def test_every_game_has_a_stored_link_with_moves():
    """A move is kept as its place among the legal ones, so these must never change."""
    assert {sample["game"] for sample in SAMPLES if "moves" in sample} >= GAMES.keys()


def test_a_link_does_not_depend_on_the_order_in_which_a_game_lists_its_moves(monkeypatch):
    sample = next(sample for sample in SAMPLES if sample["game"] == "freecell")
    position = type(GAMES["freecell"].deal(1).position)
    listed = position.legal_moves
    monkeypatch.setattr(position, "legal_moves", lambda here: listed(here)[::-1])
    (checked,) = parse_qs(urlsplit(sample["address"]).query)["s"]
    assert opened("freecell", checked[5:], deal=1)["moves"] == sample["moves"].split()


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
        code = code_of(game=name, rules=preset, **start)
        assert code.isalnum() and code.isascii()
        packed = {"layout": start.pop("layout", None), "moves": start.pop("moves")}
        assert opened(name, code, rules=preset, **start) == packed


def test_a_won_game_takes_under_a_letter_a_move():
    for sample in (sample for sample in SAMPLES if sample.get("replay")):
        moves = sample["moves"].split()
        code = code_of(game=sample["game"], rules=sample["rules"], deal=1, moves=moves)
        assert len(code) < len(moves), sample["game"]


def test_a_move_may_be_spelled_in_any_way_that_the_rules_read():
    code = code_of(game="pyramid", deal=1, moves=["TC+3H", "DRAW"])
    assert opened("pyramid", code, deal=1)["moves"] == ["3h+Tc", "draw"]


def test_a_later_form_of_link_is_known_for_one():
    writer = Writer()
    writer.choice(links.FORM + 1, links.FORMS)
    assert refusal("golf", writer.code()) == "newer_link"


@pytest.mark.parametrize("code", ["", "é", "a-b", "a" * 30_000], ids=len)
def test_what_is_no_code_is_refused(code):
    assert refusal("golf", code, deal=1) == "damaged_link"


def test_a_fault_in_the_deal_is_not_blamed_on_the_code():
    assert refusal("golf", code_of(game="golf", deal=1), deal=0) == "deal_out_of_range"


@pytest.mark.parametrize("start", [{}, {"deal": 1}], ids=["layout", "deal"])
def test_any_number_is_a_game_or_a_refusal(start):
    dice, codes = random.Random(1), []
    for _ in range(200):
        writer, among = Writer(), 2 ** dice.randrange(1, 600)
        writer.choice(links.FORM, links.FORMS)
        writer.choice(dice.randrange(among), among)
        try:
            opened("pyramid", writer.code(), **start)
        except TreizeError as error:
            codes.append(error.code)
    assert set(codes) == {"damaged_link"}
