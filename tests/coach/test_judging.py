"""One judgement for each move: the chance given up, beside the move that really lost."""

from dataclasses import asdict
from random import Random

import pytest

from benchmarks.known_odds import recorded
from benchmarks.review import blamed_by_the_estimate, drawn_out
from tests.support.coaching import after, is_winnable, played_at_random
from tests.support.games import first_losing_move
from tests.support.small_runs import RULE_SETS, small_position
from tests.support.views import hiding
from treize import FreeCell, Golf, Klondike, Pyramid, TriPeaks, analyse, odds, review, solve
from treize.coach.odds import rounded
from treize.core.errors import TreizeError
from treize.core.game import game_after, spec_of
from treize.games.runs import fair_player
from treize.service.routes import answer
from treize.solver.budget import Budget
from treize.solver.chances import paired_error


def judged(game, **more):
    body = {"game": game.name, "rules": game.preset, "deal": game.number, "moves": game.moves}
    return answer("review", {**body, "fair": True, **more}, Budget())["judgements"]


@pytest.mark.parametrize("game", [TriPeaks.deal(1, "open"), Pyramid.deal(3, "classic")])
def test_a_game_lost_by_drawing_alone_has_mistakes_and_one_losing_move(game):
    moves = review(drawn_out(game), fair=True).judgements
    assert sum(move.better is not None for move in moves) >= 2
    (losing,) = (move for move in moves if move.loses)
    assert is_winnable(after(game_after(game, losing.number - 1), losing.keeps.move))
    assert [move.verdict for move in moves] == [
        "winnable" if move.number < losing.number else "unwinnable" for move in moves
    ]


def test_the_better_odds_are_named_as_keeping_the_win_where_they_do():
    game = drawn_out(Pyramid.deal(3, "classic"))
    (losing,) = (move for move in review(game, fair=True).judgements if move.loses)
    assert losing.better == losing.keeps.move != review(game).better.move


def test_play_and_luck_add_up_to_the_change_in_the_chance():
    moves = review(drawn_out(Golf.deal(6515)), fair=True).judgements
    given = sum(move.before - move.played for move in moves)
    luck = sum(move.after - move.played for move in moves)
    assert given > 0.3
    assert moves[0].before - given + luck == pytest.approx(0, abs=1e-6)


def test_the_estimate_catches_costly_moves_and_spares_the_best():
    moves = [move for known in recorded() for move in blamed_by_the_estimate(known)]
    costly = [blamed for cost, blamed in moves if cost >= 0.1]
    best = [blamed for cost, blamed in moves if cost < 1e-6]
    assert sum(costly) >= 0.8 * len(costly) > 50
    assert sum(best) < 0.02 * len(best)


@pytest.mark.parametrize("game", [Golf.deal(2), TriPeaks.deal(2), Klondike.deal(2, "vegas-3")])
def test_the_fair_players_own_moves_are_no_mistakes(game):
    while len(game.moves) < 16 and (move := odds(game).move):
        game.play(move)
    assert [move for move in judged(game) if move["better"]] == []


@pytest.mark.parametrize(("kind", "preset"), RULE_SETS)
def test_playouts_win_no_more_than_the_best_fair_play_and_little_less(kind, preset):
    player, dice, shortfalls = spec_of(kind).part("fair").PLAYER, Random(preset), []
    while len(shortfalls) < 12:
        position = small_position(dice, kind, preset, most_cards=8, most_stock=5)
        covered = {card for card in position.table() if not position.is_free(card)}
        view = hiding(
            position, {*position.stock, *covered} if kind is TriPeaks else {*position.stock}
        )
        exact = player.exact_chances(view, Budget())
        if len(exact) > 1 and 0 < max(exact.values()) < 1:
            first, second, *_ = exact
            *_, found = player.compare(view, first, second, Budget())
            shortfalls += [exact[first] - found.before, exact[second] - found.played]
    assert min(shortfalls) > -0.05
    assert sum(shortfalls) / len(shortfalls) < 0.03


def test_only_decks_that_part_two_moves_make_their_difference_uncertain():
    assert paired_error(0, 0, 1000) == pytest.approx(0.001)
    assert paired_error(100, 100, 1000) == pytest.approx(0.0142, abs=1e-4)


@pytest.mark.parametrize(("kind", "rules"), [(Pyramid, "standard"), (FreeCell, {"cells": 2})])
def test_where_nothing_is_hidden_the_only_mistake_is_the_losing_move(kind, rules):
    game, loser = first_losing_move(kind, rules)
    played = played_at_random(after(game, loser), 3)
    moves = judged(played, rules=game.rules.as_dict())
    (mistake,) = (move for move in moves if move["better"])
    assert (mistake["number"], mistake["loses"]) == (len(game.moves) + 1, True)
    assert (mistake["before"], mistake["played"], mistake["hidden"]) == (1, 0, False)
    assert is_winnable(after(game, mistake["better"]))


def test_a_goal_among_hidden_cards_has_a_losing_move_and_no_blame():
    game = TriPeaks.deal(1)
    target = solve(game, goal="score").value
    moves = judged(drawn_out(game), goal="score", target=target)
    assert sum(move["loses"] for move in moves) == 1
    assert {(move["better"], move["before"]) for move in moves if move["hidden"]} == {(None, None)}


def test_the_route_and_the_library_judge_alike_from_any_move():
    game = played_at_random(Golf.deal(20159), 10)
    whole = [asdict(move) for move in review(game, fair=True).judgements]
    assert judged(game) == whole
    assert judged(game, first=9) == whole[8:]
    assert judged(game, first=99) == []
    with pytest.raises(TreizeError, match="first must be 1 or more, not 0"):
        judged(game, first=0)


def test_only_a_certainty_rounds_to_one():
    assert [*map(rounded, (0, 1e-6, 0.99999, 1))] == [0, 0.0001, 0.9999, 1]


def test_an_exact_chance_of_nothing_is_a_dead_end_even_where_the_proof_gives_up(monkeypatch):
    monkeypatch.setattr(fair_player, "PROOF_NODES", 1)
    monkeypatch.setattr(fair_player, "ALWAYS_EXACT", 0)
    games = (played_at_random(Golf.deal(number, "wrap"), 40, number) for number in range(1, 60))
    games = (game_after(game, len(game.moves) - 6) for game in games)
    hopeless = [game for game in games if (found := odds(game)).exact and found.chance == 0]
    assert len(hopeless) > 10
    assert {analyse(game, fair=True).verdict for game in hopeless} == {"unwinnable"}
