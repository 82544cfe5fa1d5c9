"""The solvers know only each game's own rules, so they refuse a class that may have others."""

from dataclasses import dataclass
from datetime import date

import pytest

from treize import (
    Golf,
    InvalidRules,
    analyse,
    daily_deal,
    difficulty,
    explore,
    odds,
    read_game,
    review,
    solve,
    survey,
    winnable_deal,
)

OF_A_GAME = [solve, analyse, review, difficulty, odds, explore]
OF_A_CLASS = {
    "survey": lambda kind: survey(kind, 3, jobs=1).winnable,
    "survey of a player": lambda kind: survey(kind, 3, jobs=1, player="casual").won,
    "winnable_deal": lambda kind: winnable_deal(kind, start=1).deck,
    "daily_deal": lambda kind: daily_deal(kind, date(2027, 1, 1)).deck,
}


class NoDraws(Golf):
    @property
    def legal_moves(self):
        return [move for move in super().legal_moves if move != "draw"]


class Chatty(Golf):
    def __init__(self, *arguments):
        super().__init__(*arguments)

    def __str__(self):
        return self.greeting()

    def greeting(self):
        return f"{len(self.moves)} moves"


@pytest.mark.parametrize("function", OF_A_GAME)
def test_a_game_with_other_legal_moves_is_refused_and_pointed_to_the_options(function):
    with pytest.raises(InvalidRules, match=r"NoDraws overrides legal_moves.*kings") as refusal:
        function(NoDraws.deal(1))
    assert refusal.value.code == "rules_overridden"


@pytest.mark.parametrize("ask", OF_A_CLASS.values(), ids=OF_A_CLASS)
@pytest.mark.parametrize("member", ["legal_moves", "deal", "presets"])
def test_a_class_with_other_moves_or_deals_is_refused(ask, member):
    with pytest.raises(InvalidRules, match=f"Mine overrides {member}"):
        ask(type("Mine", (Golf,), {member: {"wrap": Golf.presets["wrap"]}}))


@pytest.mark.parametrize("member", ["play", "won", "over", "score", "rules", "position", "view"])
def test_any_member_that_states_a_rule_counts_even_from_a_mixin(member):
    mixin = type("Mixin", (), {member: property(lambda game: getattr(Golf.deal(1), member))})
    with pytest.raises(InvalidRules, match=f"overrides {member}"):
        solve(type("Mine", (mixin, Golf), {}).deal(1))


def test_a_method_replaced_on_one_game_counts():
    game = Golf.deal(1)
    game.play = lambda *moves: None
    with pytest.raises(InvalidRules, match="overrides play"):
        solve(game)


def test_a_subclass_of_a_rule_set_is_refused():
    @dataclass(frozen=True)
    class AnyCard(type(Golf.deal(1).rules)):
        def follows(self, rank, top):
            return True

    with pytest.raises(InvalidRules, match=r"AnyCard.*kings"):
        Golf.deal(1, AnyCard())


def test_a_class_with_other_rules_can_still_be_dealt_read_and_played():
    game = read_game(NoDraws, " ".join(NoDraws.deal(3).deck))
    game.play("draw")
    assert game.legal_moves == [m for m in game.view.legal_moves if m != "draw"]


def test_a_class_that_only_adds_or_prints_gets_its_parents_answers():
    for function in OF_A_GAME:
        assert function(Chatty.deal(1)) == function(Golf.deal(1))
    for ask in OF_A_CLASS.values():
        assert ask(Chatty) == ask(Golf)


def test_a_game_dealt_in_its_own_way_is_solved_as_it_was_dealt():
    class Wrapping(Golf):
        @classmethod
        def deal(cls, number):
            return super().deal(number, "wrap")

    assert solve(Wrapping.deal(2)) == solve(Golf.deal(2, "wrap"))
