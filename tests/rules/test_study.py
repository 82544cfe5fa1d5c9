"""What a game offers to someone who studies it: `over`, equal positions, text and a picture."""

import re
from collections import Counter
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

from tests.support.games import winnable
from tests.support.views import face_down_cards
from treize import FreeCell, Golf, Klondike, Pyramid, solve
from treize.core.game import resumed
from treize.core.moves import words_of
from treize.core.registry import GAMES

EVERY_PRESET = pytest.mark.parametrize(
    ("kind", "preset"), [(kind, preset) for kind in GAMES.values() for preset in kind.presets]
)


def wander(game, steps):
    """Plays for progress where it can, and yields at each position."""
    dice = Random(game.number)
    while game.legal_moves and len(game.moves) < steps:
        yield game
        useful = words_of(filter(game.position.is_progress, game.position.legal_moves()))
        game.play(dice.choice(useful or game.legal_moves))
    yield game


def reachable(position):
    found, waiting = {position}, [position]
    for here in waiting:
        fresh = {here.apply(move) for move in here.legal_moves()} - found
        found |= fresh
        waiting += fresh
    return found


@EVERY_PRESET
def test_a_game_is_not_over_on_the_way_to_a_win(kind, preset):
    game = winnable(kind, preset)
    for move in solve(game).moves:
        assert not game.over
        game.play(move)
    assert game.over


@pytest.mark.parametrize(
    ("kind", "rules"),
    [(Pyramid, None), (Klondike, "draw-3"), (Klondike, "vegas-3"), (FreeCell, {"cells": 1})],
)
def test_a_game_that_can_only_go_round_is_over_and_nothing_is_left_to_gain(kind, rules):
    early = 0
    for number in range(1, 4):
        game = next((g for g in wander(kind.deal(number, rules), 150) if g.over), None)
        if game and game.legal_moves:
            early, start, unseen = early + 1, game.position, set(game.view.unseen)
            for later in reachable(start):
                assert later.cleared(start) <= start.cleared(start)
                assert unseen <= set(face_down_cards(later))
    assert early


def test_over_does_not_peek_at_a_stock_that_holds_nothing_of_use():
    pyramid = ("Qs",) + (None,) * 27
    game = resumed(Pyramid, replace(Pyramid.deal(1).position, pyramid=pyramid, stock=("2c", "3c")))
    assert solve(game).verdict == "unwinnable"
    for _ in range(2):
        assert not game.over
        game.play("draw")
    assert game.over and game.legal_moves == ["recycle"]


def test_positions_are_equal_whatever_moves_led_to_them():
    game, again = Pyramid.deal(1), Pyramid.deal(1)
    again.play(*["draw"] * 24)
    assert game.position != again.position
    again.play("recycle")
    assert len({game.position, again.position}) == 1
    assert len({game.view, again.view}) == 2  # the second player has seen the stock
    assert game != again


@pytest.mark.sweep
@EVERY_PRESET
def test_text_and_picture_show_no_face_down_card(kind, preset):
    for game in wander(kind.deal(2, preset), 40):
        face_up = Counter(game.position.cards()) - Counter(face_down_cards(game.position))
        playable = set(game.position.playable())
        for shown in (game, game.view):
            written = Counter(re.findall(r"\b[A2-9TJQK][cdhs]\b", str(shown)))
            cards = set(written)
            assert playable <= cards and written <= face_up
        picture = ElementTree.fromstring(game._repr_svg_())
        texts = {text.text for text in picture.findall(".//{*}text") if len(text.text) > 1}
        suits = str.maketrans("♣♦♥♠", "cdhs")
        assert {text.replace("10", "T").translate(suits) for text in texts} == cards
        assert game.view._repr_svg_() == game._repr_svg_()


def test_a_game_reads_as_its_table():
    game = Golf.deal(1)
    game.play("draw")
    assert str(game).splitlines()[:4] == [
        "Golf deal 1, queens: 1 move, score 35",
        "stock ## (15)   waste 3s (2)",
        "",
        "8d  Ts  Kh  7c  7d  Jc  Qh",
    ]
