"""Spider's fair player: it ends, it does not peek, and it gives up only on proof."""

import random

import pytest

from tests.support.small_spiders import positions_from, random_endgame
from treize import Spider, analyse, odds
from treize.core.game import resumed
from treize.core.moves import words_of
from treize.games.columns.spider import fair
from treize.games.columns.spider.planning import Effort
from treize.solver.budget import Budget

BUDGET = Budget()


def played(game, most=None):
    """The game once the player has stopped, or made `most` moves. No position may come twice."""
    met = set()
    while game.legal_moves and len(met) != most and (move := fair.choose(game.view, BUDGET)):
        assert game.position.essence() not in met
        met.add(game.position.essence())
        game.play(move.word)
    return game


@pytest.mark.parametrize(("preset", "least"), [*zip(Spider.presets, (7, 4, 1), strict=True)])
def test_following_the_player_ends_and_wins_even_on_little_effort(preset, least, monkeypatch):
    monkeypatch.setattr(fair, "EFFORT", Effort(300, 2000))
    assert sum(played(Spider.deal(number, preset)).won for number in range(1, 9)) >= least


def test_it_ends_and_gives_odds_wherever_a_deck_holds_unknown_cards():
    for seed, unknown in enumerate((2, 20, 104)):
        deck = list(Spider.deal(1, "two-suits").deck)
        for place in random.Random(seed).sample(range(104), unknown):
            deck[place] = "??"
        game = played(Spider(deck, "two-suits"), most=40)
        assert words_of(fair.chances(game.view, BUDGET, quick=True).by_move) == game.legal_moves


@pytest.mark.kernel
def test_its_odds_are_the_same_however_the_unseen_cards_lie():
    deck = Spider.deal(5, "four-suits").deck
    unseen = random.Random(0).sample(deck[:44] + deck[54:], 94)
    other = Spider([*unseen[:44], *deck[44:54], *unseen[44:]], "four-suits")
    found = odds(other)
    assert found == odds(Spider(deck, "four-suits"))
    assert 0 < found.chance < 1


def test_it_is_hopeless_only_when_no_card_can_turn_up(monkeypatch):
    monkeypatch.setattr(fair, "EFFORT", Effort(20, 300))
    answers = []
    for game in (resumed(Spider, random_endgame(seed)) for seed in range(0, 200, 2)):
        here = played(game, most=4).position
        answers.append(fair.is_hopeless(game.view, BUDGET))
        if answers[-1]:
            assert {each.down for each in positions_from(here)} == {here.down}
            assert fair.choose(game.view, BUDGET) is None
    assert 10 < sum(answers) < 90


def test_a_move_that_can_be_taken_back_costs_no_chance():
    game = played(Spider.deal(2, "two-suits"), most=30)
    found, here = odds(game), game.position
    back = [
        each
        for each in found.moves
        if here in map((after := here.after(each.move)).apply, after.legal_moves())
    ]
    assert back
    assert {each.chance for each in back} == {found.chance}


def test_a_dead_end_with_moves_left_says_that_no_card_can_turn_up():
    ends = (played(resumed(Spider, random_endgame(seed)), 4) for seed in range(0, 200, 2))
    game = next(g for g in ends if g.legal_moves and fair.is_hopeless(g.view, BUDGET))
    found = analyse(game, fair=True)
    assert (found.verdict, found.reason.code) == ("unwinnable", "stay_face_down")


def test_a_card_that_shows_but_is_not_named_leaves_hope():
    ends = (played(resumed(Spider, random_endgame(seed)), 4) for seed in range(0, 200, 2))
    here = next(g for g in ends if g.legal_moves and fair.is_hopeless(g.view, BUDGET)).position
    veiled = here.with_piles([*here.stacks[:-1], (*here.stacks[-1][:-1], "??")])
    assert not fair.is_hopeless(resumed(Spider, veiled).view, BUDGET)
