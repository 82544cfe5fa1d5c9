"""Hints, dead ends and reviews that do not peek."""

from dataclasses import replace

import pytest

from tests.support.coaching import by_move
from tests.support.data import DATA
from treize import Golf, Pyramid, TriPeaks, analyse, odds, review, solve
from treize.coach.purposes import purpose_of
from treize.core.errors import TreizeError
from treize.games.runs.golf.rules import PRESETS, GolfPosition
from treize.service.routes import answer
from treize.solver.budget import Budget


def golf_midgames():
    for line in (DATA / "golf-midgames.txt").read_text().splitlines():
        words = line.split()
        game = Golf(words[:52])
        game.play(*words[52:])
        yield game


def test_a_game_lost_only_by_the_order_of_its_stock_is_not_called_lost():
    game = next(g for g in golf_midgames() if not solve(g).moves and odds(g).chance > 0)
    assert analyse(game).verdict == "unwinnable"
    fair = analyse(game, fair=True)
    assert (fair.verdict, fair.hidden, fair.hint) == ("unknown", True, odds(game).move)


def test_a_game_that_no_order_wins_is_called_lost():
    game = Golf.deal(1)
    game.play(*["draw"] * 13)
    assert analyse(game, fair=True).verdict == "unwinnable"


def test_standard_pyramid_is_coached_alike_either_way_but_for_the_line():
    for game in map(Pyramid.deal, (1, 7)):
        assert analyse(game, fair=True) == replace(analyse(game), line=None)
        assert not analyse(game).hidden


def test_a_hint_owns_up_when_the_fair_move_would_lose():
    def fair_move_loses(game):
        tried = game.copy()
        tried.play(odds(game).move)
        return not solve(tried).moves

    game = next(g for g in golf_midgames() if solve(g).moves and fair_move_loses(g))
    assert analyse(game).peeks
    assert not analyse(game, fair=True).peeks


@pytest.mark.parametrize(
    ("columns", "move", "code", "values"),
    [
        ((("8c", "7c", "6c"), ("Kd",)), "6c", "starts_run", {"count": 3}),
        ((("4d", "6c"), ("Kd",)), "6c", "frees_last", {"rank": 4}),
        ((("4d", "6c"), ("4s", "Kd")), "6c", "frees", {}),
        ((("6c",), ("Kd",)), "6c", "makes_way", {}),
        ((("6c",), ()), "6c", "wins", {}),
        ((("6c",), ("Kd",)), "draw", "keeps_cards", {}),
        ((("9c",), ("Kd",)), "draw", "nothing_fits", {}),
    ],
)
def test_a_hint_says_what_it_is_for(columns, move, code, values):
    here = GolfPosition(PRESETS["queens"], columns, ("??",), ("5h",))
    purpose = purpose_of(here, here.checked(move))
    assert (purpose.code, purpose.values) == (code, values)


def luck_of_the_last_move(game):
    body = {"game": "golf", "deck": " ".join(game.deck), "moves": game.moves}
    (step,) = answer("luck", {**body, "first": len(game.moves)}, Budget())["steps"]
    return step


def test_a_poor_move_is_a_mistake_and_a_turned_card_is_luck():
    def gap(game):
        return odds(game).chance - by_move(odds(game))["draw"]

    game = next(game for game in golf_midgames() if gap(game) > 0.1)
    before, card = odds(game), game.piles["stock"][-1]
    game.play("draw")
    step = luck_of_the_last_move(game)
    assert (step["better"], step["turned"]) == (before.move, [card])
    expected = before.chance, by_move(before)["draw"], odds(game).chance
    assert (step["before"], step["played"], step["after"]) == pytest.approx(expected, abs=0.03)
    game.undo()
    game.play(before.move)
    assert luck_of_the_last_move(game)["better"] is None


def test_a_fair_review_has_a_step_for_each_move_and_ends_with_the_win():
    game = Pyramid.deal(3, "three-passes")
    game.play(*solve(game).moves)
    steps = review(game, fair=True).steps
    assert [step.move for step in steps] == game.moves
    assert steps[-1].after == 1


def test_hints_for_a_goal_reach_its_target_in_a_deal_that_is_lost():
    game = Pyramid.deal(7)
    target = solve(game, goal="cards").value
    while hint := analyse(game, goal="cards", target=target).hint:
        game.play(hint)
    assert game.piles["pyramid"].count(None) == target < 28
    assert analyse(game, goal="cards", target=target + 1).verdict == "unwinnable"


def test_the_review_of_a_goal_finds_the_move_that_put_it_out_of_reach():
    game = TriPeaks.deal(1)
    best = solve(game, goal="score")
    first_card = next(at for at, move in enumerate(best.moves) if move != "draw")
    game.play(*best.moves[:first_card], *["draw"] * 12)
    found = review(game, goal="score", target=best.value)
    while len(game.moves) > found.losing_move:
        game.undo()
    assert solve(game, goal="score").value < best.value
    game.undo()
    game.play(found.better.move)
    assert solve(game, goal="score").value == best.value


@pytest.mark.parametrize(
    ("game", "goal", "target", "message"),
    [
        ("pyramid", "points", None, "choose win, cards, rank:R, score or winning-score"),
        ("freecell", "score", None, "freecell has no goal score; choose win, cards or rank:R"),
        ("golf", "rank:Z", None, "names no rank; choose rank:A, rank:2"),
        ("golf", "rank", None, "names no rank"),
        ("golf", "cards", 36, "from 1 to 35, not 36"),
        ("golf", "score", -17, "from -16 to 35, not -17"),
        ("pyramid", "rank:q", 5, "rank:Q must be a whole number from 1 to 4"),
        ("pyramid", None, 5, "a target needs a goal; choose cards"),
    ],
)
def test_a_bad_goal_or_target_is_refused_with_the_choices(game, goal, target, message):
    with pytest.raises(TreizeError, match=message):
        answer("solution", {"game": game, "deal": 1, "goal": goal, "target": target}, Budget())
