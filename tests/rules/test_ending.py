"""Each family's quick `over`, held to the search over the plain rules."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.declared import DECLARED, declared
from treize import FortyThieves, FreeCell, Golf, Klondike, Pyramid, TriPeaks
from treize.core.game import Start, resumed, spec_of
from treize.core.registry import GAMES
from treize.games import ending as plain
from treize.games.columns import ending as columns

RULE_SETS = [
    *((kind, None) for kind in GAMES.values()),
    *((Pyramid, preset) for preset in ("three-passes", "classic")),
    (TriPeaks, "no-wrap"),
    (Golf, "stop"),
    (FreeCell, {"cells": 1}),
    *((Klondike, preset) for preset in ("draw-3", "vegas-1", "vegas-3")),
    *((DECLARED[name], None) for name in ("dozen", "long-columns", "a-bit-of-everything")),
]
MOVES = 250
FEW_TABLES = 12  # the plain search is slow, and a low limit is met more often


def all_seen(game):
    """With nothing to see, `over` has to search at every move."""
    return resumed(type(game), Start(game.position, seen=frozenset(game.piles)))


@pytest.mark.sweep
@pytest.mark.parametrize(("kind", "rules"), RULE_SETS)
def test_over_is_that_of_the_plain_rules_at_every_move_of_random_play(kind, rules, monkeypatch):
    for module in (plain, columns):
        monkeypatch.setattr(module, "MOST_TABLES", FEW_TABLES)
    monkeypatch.setattr(columns, "MANY_MOVES", 2)
    dice, game, dead_ends = Random(1), kind.deal(1, rules), 0
    for number in range(2, MOVES):
        if not game.legal_moves or dead_ends > 1:
            game, dead_ends = all_seen(kind.deal(number, rules)), 0
            continue
        moves = game.position.legal_moves()
        game.play(dice.choice([*filter(game.position.is_progress, moves), *moves[-2:]]).word)
        assert game.over == game.view.over
        dead_ends += game.over
        if (game.over or number % 5 == 0) and not game.won:
            way = spec_of(kind).ending.way_on(game.position)
            assert bool(way) == bool(plain.way_on(game.position))


def test_over_forgets_the_moves_that_are_taken_back():
    game, dice = FreeCell.deal(3, cells=1), Random(3)
    for _ in range(300):
        for _ in range(dice.randint(1, 2)):
            if game.moves and (not game.legal_moves or dice.random() < 0.4):
                game.undo()
            else:
                game.play(dice.choice(game.legal_moves))
        assert game.over == game.copy().over == game.view.over


def test_a_card_deep_in_a_long_stock_keeps_the_game_going():
    kind = declared("long-stock", decks=2, columns=(1,), stock="waste", empty="none")
    cards = [card for card in kind.presets["standard"].pack if card[0] not in "A2"]
    table = kind.deal(1).position
    for stock, is_over in ((cards, True), (["As", *cards], False)):
        position = replace(table, stacks=(tuple(stock), *table.stacks[1:-1], ("2s",)))
        assert all_seen(resumed(kind, position)).over == is_over


def test_a_card_is_no_way_on_once_its_twin_has_gone_home():
    table = FortyThieves.deal(1).position
    columns = [("Ks", "2c"), ("Ks", "2c"), *[("7h",)] * 8]
    game = resumed(FortyThieves, table.laid(table.rules, columns, heights=[1]))
    assert not game.over
    game.play("2:2c-f")
    assert game.over
