"""No part of a fair answer changes when the unseen cards change places."""

from collections import Counter
from itertools import cycle

import pytest

from tests.support.coaching import played_at_random
from tests.support.samples import MAIN_GAMES, VARIED_GAMES
from tests.support.views import shuffled
from treize import Golf, Pyramid, TriPeaks, analyse, review, solve
from treize.core.registry import GAMES
from treize.games.parts import advice_of
from treize.service.routes import answer
from treize.solver.budget import Budget
from treize.solver.goal import Measure, measures_of

RULE_SETS = [(kind, preset) for kind in GAMES.values() for preset in kind.presets] + [
    (Pyramid, {"stock_top": True}),
    (Pyramid, {"clear_all": True}),
]
GOALS = [{}, {"goal": "cards", "target": 24}, {"goal": "rank:K", "target": 3}]
WITH_GOALS = [
    (kind, rules)
    for kind, rules in RULE_SETS
    if kind.name in VARIED_GAMES and Measure.CARDS in measures_of(kind)
]


@pytest.fixture(autouse=True)
def without_haste_and_with_few_guesses(monkeypatch):
    monkeypatch.setattr("treize.coach.overdrawing.SECONDS", 60)
    monkeypatch.setattr("treize.coach.fair_hints.GUESSES", 3)


def asked(route, game, **more):
    body = {"game": game.name, "rules": game.rules.as_dict(), "deck": " ".join(game.deck)}
    return answer(route, {**body, "moves": game.moves, **more}, Budget())


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "rules", "goal"),
    [
        *((kind, rules, {}) for kind, rules in RULE_SETS),
        # Goals are guessed at in one way in every game, so the rule sets take turns at them.
        *((kind, rules, goal) for (kind, rules), goal in zip(WITH_GOALS, cycle(GOALS[1:]))),
    ],
    ids=str,
)
def test_a_fair_analysis_is_the_same_for_every_shuffle(kind, rules, goal):
    for number, moves in ((1, 2), (7, 9), (3, 18)):
        game = played_at_random(kind.deal(number, rules), moves)
        twin = shuffled(game, seed=number)
        found = analyse(game, fair=True, **goal)
        assert analyse(twin, fair=True, **goal) == found
        assert not found.peeks
        seen = Counter(game.deck) - Counter(game.view.unseen)  # a twin of these may be unseen
        assert not [card for card in game.deck if card not in seen and card in repr(found)]
    for more in ({}, {"verdict_only": True}):
        ours, theirs = (asked("analysis", g, fair=True, **goal, **more) for g in (game, twin))
        assert ours == theirs


@pytest.mark.parametrize(("kind", "rules"), [(Pyramid, "standard"), (TriPeaks, None), (Golf, None)])
def test_a_fair_hint_for_a_score_is_the_same_for_every_shuffle(kind, rules):
    game = played_at_random(kind.deal(1, rules), 6)
    goal = {"goal": "score", "target": solve(game, goal="score").value}
    found = analyse(game, fair=True, **goal)
    assert found.hint in game.legal_moves
    assert analyse(shuffled(game, 1), fair=True, **goal) == found


@pytest.mark.parametrize(
    ("kind", "rules"), [(TriPeaks, "standard"), (Golf, "stop"), (Pyramid, "classic")]
)
def test_the_reason_for_a_loss_is_the_same_and_holds_for_every_shuffle(kind, rules):
    reasons = 0
    for number in range(1, 41):
        game = kind.deal(number, rules)
        while len(game.piles["stock"]) > 2 and game.legal_moves:
            game.play(game.legal_moves[0])
        found = asked("analysis", game, fair=True, verdict_only=True)
        is_proof = bool(found["reason"]) and found["reason"]["code"] != "drew_too_far"
        reasons += is_proof
        for twin in (shuffled(game, seed) for seed in range(2)):
            assert asked("analysis", twin, fair=True, verdict_only=True) == found
            assert not is_proof or advice_of(twin.rules).why_lost(twin.position)
    assert reasons >= 5


@pytest.mark.sweep
@pytest.mark.parametrize("kind", MAIN_GAMES.values())
def test_the_odds_and_the_luck_are_the_same_for_every_shuffle(kind):
    game = played_at_random(kind.deal(3, [*kind.presets][-1]), 4)
    twin = shuffled(game, 1)
    assert review(twin, fair=True).steps == review(game, fair=True).steps
    for route in ("odds", "luck"):
        assert asked(route, twin) == asked(route, game)


def test_a_hint_for_a_goal_owns_up_to_open_cards():
    assert analyse(TriPeaks.deal(1), goal="cards", target=20).peeks


@pytest.mark.parametrize("goal", GOALS, ids=lambda goal: goal.get("goal", "win"))
def test_where_the_stocks_order_is_idle_fair_hints_keep_the_verdict_and_reach_the_aim(goal):
    for game in map(Pyramid.deal, range(1, 9)):
        verdict = analyse(game, **goal).verdict
        while (found := analyse(game, fair=True, **goal)).hint:
            assert (found.verdict, found.proven) == (verdict, True)
            game.play(found.hint)
            assert len(game.moves) < 600
        assert found.verdict == verdict


@pytest.mark.parametrize(("kind", "rules"), [(Golf, "wrap"), (GAMES["klondike"], "draw-1")])
def test_fair_hints_reach_a_modest_target_and_then_stop(kind, rules):
    game, goal = kind.deal(1, rules), {"goal": "cards", "target": 8}
    while (found := analyse(game, fair=True, **goal)).hint:
        game.play(found.hint)
    assert found.verdict == "winnable"
    assert solve(game, **goal).moves == []
