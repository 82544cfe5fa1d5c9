"""Properties that the rules of all the games share, on positions reached by random play."""

import random
from itertools import combinations

import pytest

from treize import IllegalMove
from treize.core.cards import SORTED_DECK
from treize.core.game import history_of, position_with_ids
from treize.core.moves import words_of
from treize.core.registry import GAMES

RULE_SETS = [(kind, preset) for kind in GAMES.values() for preset in kind.presets] + [
    (GAMES["pyramid"], {"stock_top": True, "clear_all": True}),
    (GAMES["freecell"], {"cells": 1}),
]
TARGETS = (*range(1, 11), "c", "f")
EVERY_WORD = [
    "draw",
    "recycle",
    *SORTED_DECK,
    *(f"{a}+{b}" for a, b in combinations(SORTED_DECK, 2)),
    *(f"{card}-{target}" for card in SORTED_DECK for target in TARGETS),
]
WORDS_WITH_SOURCES = [
    "draw",
    "recycle",
    *(f"{a}:{card}-{b}" for a in (*range(1, 11), "w") for card in SORTED_DECK for b in TARGETS),
]

pytestmark = pytest.mark.parametrize(("kind", "rules"), RULE_SETS)


def random_game(kind, rules, seed, length=120):
    chance = random.Random(seed)
    game = kind.deal(seed, rules)
    while len(game.moves) < length and game.legal_moves:
        game.play(chance.choice(game.legal_moves))
    return game


def is_accepted(position, word):
    try:
        position.checked(word)
    except IllegalMove:
        return False
    return True


@pytest.mark.sweep
def test_a_move_is_accepted_exactly_when_it_is_listed(kind, rules):
    for position in history_of(random_game(kind, rules, seed=3))[::12]:
        words = WORDS_WITH_SOURCES if position.rules.repeats else EVERY_WORD
        accepted = [word for word in words if is_accepted(position, word)]
        assert sorted(accepted) == sorted(words_of(position.legal_moves()))


def test_undo_restores_each_position(kind, rules):
    played = random_game(kind, rules, seed=4)
    game, before = kind.deal(4, rules), []
    for move in played.moves:
        before.append((move, game.piles, game.legal_moves))
        game.play(move)
    while before:
        assert (game.undo(), game.piles, game.legal_moves) == before.pop()


def table(position):
    """Each pile's cards with whether they show."""
    return {
        pile.id: [(card, at not in pile.hidden) for at, card in enumerate(pile.cards) if card]
        for pile in position.piles()
    }


@pytest.mark.sweep
def test_a_transfer_is_all_that_a_move_changes(kind, rules):
    game = random_game(kind, rules, seed=5)
    while game.moves:
        game.undo()
        position = position_with_ids(game)
        for move in game.position.legal_moves():
            piles = table(position)
            for cards, to, reveals in position.transfers(move):
                piles = {
                    name: [(card, up or card in reveals) for card, up in pile if card not in cards]
                    for name, pile in piles.items()
                }
                if to != "discard":
                    piles[to] += [(card, to != "stock" or card in reveals) for card in cards]
            assert piles == table(position.apply(move))
