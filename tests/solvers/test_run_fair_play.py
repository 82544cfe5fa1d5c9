"""The fair player of Golf and TriPeaks."""

import random
from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from tests.support.brute_force import can_win
from tests.support.coaching import by_move
from tests.support.data import DATA, DECKS
from tests.support.kernels import needs_compiled
from tests.support.small_runs import RULE_SETS, small_position
from tests.support.views import hiding
from treize import Golf, TriPeaks, odds
from treize.core.cards import UNKNOWN
from treize.core.game import spec_of
from treize.core.view import filled
from treize.solver.budget import Budget
from treize.solver.kernel_imports import is_compiled

every_rule_set = pytest.mark.parametrize(("kind", "preset"), RULE_SETS)


def player_of(kind):
    return spec_of(kind).part("fair").PLAYER


def chances_in(line):
    return {move: float(chance) for move, chance in (word.split("=") for word in line.split())}


def small_view(dice, kind, preset):
    """Any few cards are unseen, as in a deck that is partly typed."""
    position = small_position(dice, kind, preset, most_cards=7, most_stock=4)
    covered = [card for card in position.table() if not position.is_free(card)]
    hidden = [*position.stock, *covered]
    return hiding(position, set(dice.sample(hidden, min(len(hidden), dice.randint(2, 5)))))


@cache
def best_chance(position, pool):
    """Expectimax over the plain rules."""
    if position.won:
        return 1
    if UNKNOWN in (position.waste[-1], *position.playable()):
        outcomes = (best_chance(turned_up(position, card), pool - {card}) for card in pool)
        return sum(outcomes) / len(pool)
    return max(
        (best_chance(position.apply(move), pool) for move in position.legal_moves()), default=0
    )


def turned_up(position, card):
    if position.waste[-1] == UNKNOWN:
        return replace(position, waste=(card,))
    numbers = iter(range(99))
    numbered = position.renamed(lambda old: f"?{next(numbers)}" if old == UNKNOWN else old)
    first = next(name for name in numbered.playable() if name[0] == "?")
    return numbered.renamed(lambda old: card if old == first else UNKNOWN if old[0] == "?" else old)


@pytest.mark.slow
@pytest.mark.kernel
@every_rule_set
def test_exact_chances_are_those_of_plain_expectimax(kind, preset):
    between = 0
    for seed in range(25 if is_compiled() else 15):
        view = small_view(random.Random(seed), kind, preset)
        if view.legal_moves:
            found = player_of(kind).chances(view, Budget())
            pool, here = frozenset(view.unseen), view.position
            plain = {move: best_chance(here.apply(move), pool) for move in here.legal_moves()}
            assert (found.by_move, found.exact) == (pytest.approx(plain), True)
            assert (found.move is None) == (not any(plain.values()))
            between += any(0 < chance < 1 for chance in plain.values())
    assert between


@pytest.mark.kernel
@every_rule_set
def test_a_view_is_hopeless_exactly_when_no_order_wins(kind, preset):
    answers = set()
    for seed in range(40 if is_compiled() else 10):
        dice = random.Random(seed)
        position = small_position(dice, kind, preset, most_cards=6, most_stock=3)
        view = hiding(position, set(dice.sample(position.cards(), 4)))  # face up or not
        lost = not any(can_win(filled(view.position, order)) for order in permutations(view.unseen))
        assert player_of(kind).is_hopeless(view, Budget()) == lost, seed
        answers.add(lost)
    assert answers == {True, False}


@pytest.mark.kernel
@every_rule_set
def test_with_nothing_unseen_the_forecast_is_the_verdict(kind, preset):
    for seed in range(40 if is_compiled() else 6):
        position = small_position(random.Random(seed), kind, preset)
        forecast = player_of(kind).forecast(hiding(position, set()), Budget())
        wins = {move: int(can_win(position.apply(move))) for move in position.legal_moves()}
        assert forecast == pytest.approx(wins, abs=0.001)


@pytest.mark.kernel
def test_the_forecast_gives_an_unknown_card_its_chance_of_fitting():
    game = TriPeaks.deal(1)
    peaks = ("7c", None, None, "6c", *[None] * 24)
    position = replace(game.position, peaks=peaks, stock=(), waste=("Kc", "Kd", "5d", "5c"))
    view = hiding(position, {"7c", "Kc", "Kd", "5d"})
    forecast = player_of(TriPeaks).forecast(view, Budget())
    assert forecast == pytest.approx({position.checked("6c"): 0.5}, abs=0.001)


@needs_compiled
def test_half_played_golf_meets_the_expected_chances():
    games, answers = ((DATA / f"golf-midgames{end}.txt").read_text() for end in ("", "-odds"))
    for line, answer in zip(games.splitlines(), answers.splitlines(), strict=True):
        game = Golf(line.split()[:52])
        game.play(*line.split()[52:])
        found = odds(game)
        assert (by_move(found), found.exact) == (
            pytest.approx(chances_in(answer), abs=1e-4),
            True,
        )


@needs_compiled
def test_golf_openings_get_the_best_move_and_nearly_its_chance():
    for deck, answer in zip(DECKS, (DATA / "golf-opening-odds.txt").open(), strict=False):
        exact, found = chances_in(answer), odds(Golf(deck))
        assert found.chance == pytest.approx(max(exact.values()), abs=0.08)
        assert found.move is None or exact[found.move] == max(exact.values())


@needs_compiled
@pytest.mark.parametrize(
    ("kind", "preset"), [(Golf, "wrap"), (TriPeaks, "open"), (TriPeaks, "standard")]
)
def test_a_forecast_that_is_used_again_gives_what_a_new_one_would(kind, preset):
    game, player = kind.deal(3, preset), player_of(kind)
    while len(game.moves) < 8:
        again = player.forecast(game.view, Budget())
        player.forecast(hiding(small_position(random.Random(1), kind, preset), set()), Budget())
        assert player.forecast(game.view, Budget()) == again
        game.play(game.legal_moves[0])


@pytest.mark.parametrize("kind", [Golf, TriPeaks])
@pytest.mark.parametrize("budget", [Budget(abandoned=lambda: True), Budget(megabytes=1)])
def test_out_of_budget_it_still_plays_and_claims_nothing(kind, budget):
    view = kind.deal(77).view
    found = player_of(kind).chances(view, budget)
    assert (found.move.word in view.legal_moves, found.exact) == (True, False)
    assert found.by_move == dict.fromkeys(view.position.legal_moves())
