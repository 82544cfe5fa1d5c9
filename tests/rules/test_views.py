"""What a player knows, and decks that are only partly known."""

import random

import pytest

from tests.support.views import shuffled
from treize import Golf, IllegalMove, InvalidDeal, Klondike, analyse, difficulty, review, solve
from treize.core.game import has_unseen
from treize.core.registry import GAMES
from treize.core.view import filled

RULE_SETS = [(kind, preset) for kind in GAMES.values() for preset in kind.presets]


def with_unknown(deck, places):
    return ["??" if place in places else card for place, card in enumerate(deck)]


@pytest.mark.parametrize(("kind", "preset"), RULE_SETS)
def test_shuffling_the_unseen_cards_leaves_the_view_as_it_is(kind, preset):
    dice, game = random.Random(1), kind.deal(3, preset)
    while len(game.moves) < 40 and game.legal_moves:
        twin = shuffled(game, seed=len(game.moves))
        assert len({twin.view, game.view}) == 1
        assert game.view.legal_moves == game.legal_moves
        pairs = zip(game.position.cards(), game.view.position.cards(), strict=True)
        hidden = [card for card, seen in pairs if seen == "??"]
        assert sorted(hidden) == sorted(game.view.unseen)
        assert has_unseen(game) == bool(hidden)
        assert filled(game.view.position, hidden) == game.position
        game.play(dice.choice(game.legal_moves))


def test_a_card_stays_seen_after_a_recycle_and_is_forgotten_by_undo():
    game = Klondike.deal(1, "draw-3")
    game.play(*["draw"] * 8, "recycle")
    assert (len(game.view.unseen), game.view.piles["stock"]) == (21, game.piles["stock"])
    game.undo(), game.undo()
    assert len(game.view.unseen) == 24


def test_every_card_that_a_partly_known_deck_names_is_known():
    deck = Golf.deal(1).deck
    view = Golf(with_unknown(deck, {50, 51})).view
    assert set(view.unseen) == set(deck[50:])
    assert has_unseen(Golf(with_unknown(deck, {0, 1})))
    assert view.piles["stock"] == ("??", "??", *deck[49:35:-1])


def test_the_last_unknown_card_is_deduced():
    deck = Golf.deal(1).deck
    game = Golf(with_unknown(deck, {40}))
    assert (game.deck, game.view.unseen) == (deck, ())
    assert not has_unseen(game)


def test_a_move_cannot_name_an_unknown_card_or_depend_on_one():
    deck = Golf.deal(1).deck
    game = Golf(with_unknown(deck, {34, 36}))
    game.play("draw")
    assert game.legal_moves == ["draw"]
    with pytest.raises(IllegalMove, match="among the cards not known"):
        game.play(deck[34])


@pytest.mark.parametrize("ask", [solve, analyse, review, difficulty])
def test_the_exact_solvers_refuse_unknown_cards(ask):
    with pytest.raises(InvalidDeal, match="not known"):
        ask(Golf(with_unknown(Golf.deal(1).deck, {50, 51})))


def test_a_partly_known_deck_still_has_52_places_and_no_card_twice():
    with pytest.raises(InvalidDeal, match="As appears twice and the deck has 4 places, not 52"):
        Golf("As As ?? ??")
