"""What every game's fair player promises."""

import json
import random
from dataclasses import asdict
from functools import cache
from itertools import permutations

import pytest

from tests.support.coaching import by_move
from tests.support.command import treize
from tests.support.small_pyramids import EVERY_RULE_MIX, small_pyramid
from tests.support.views import face_down_cards, hiding, shuffled, with_unseen
from treize import FreeCell, Golf, InvalidDeal, Odds, Pyramid, odds, solve
from treize.coach.odds import fair_move
from treize.core.game import Start, resumed
from treize.core.registry import GAMES
from treize.core.view import filled
from treize.service.routes import answer
from treize.solver.budget import Budget

RULE_SETS = [(kind, preset) for kind in GAMES.values() for preset in kind.presets]


def half_played(kind, preset, number=3, moves=22):
    dice, game = random.Random(number), kind.deal(number, preset)
    while len(game.moves) < moves and len(legal := game.legal_moves) > 0:
        game.play(legal[0] if dice.random() < 0.7 else dice.choice(legal))
    return game


@pytest.mark.parametrize(("kind", "preset"), RULE_SETS)
def test_shuffling_the_unseen_cards_never_changes_the_answer(kind, preset):
    game = half_played(kind, preset)
    found = odds(game)
    for twin in (shuffled(game, 1), with_unseen(game, lambda cards: ["??"] * len(cards))):
        assert odds(twin) == found
    assert sorted(entry.move for entry in found.moves) == sorted(game.legal_moves)
    assert found.move == getattr(fair_move(kind, game.view, Budget()), "word", None)


@pytest.mark.parametrize(
    ("kind", "rules", "numbers"),
    [
        (Pyramid, "standard", range(1, 9)),
        (Pyramid, {"stock_top": True, "clear_all": True}, range(1, 4)),
        (FreeCell, "standard", (9, 16, 24)),
    ],
)
def test_where_nothing_hidden_matters_following_the_move_wins_what_can_be_won(kind, rules, numbers):
    for game in (kind.deal(number, rules) for number in numbers):
        winnable = solve(game).verdict == "winnable"
        while move := fair_move(kind, game.view, Budget()):
            game.play(move.word)
            assert len(game.moves) < 600
        assert game.won == winnable


def test_in_standard_pyramid_the_chance_is_the_verdict():
    for game in map(Pyramid.deal, range(1, 30)):
        found = odds(game)
        assert (found.chance, found.exact) == (solve(game).verdict == "winnable", True)
        assert (found.move is None) == (found.chance == 0)


def best_fair_chances(view):
    """Expectimax with no shortcut: the orders still possible are split by what each move shows."""

    @cache
    def after(worlds, move, unseen):
        groups = {}
        for world in worlds:
            world = world.apply(move)
            left = unseen.intersection(face_down_cards(world))
            groups.setdefault((hiding(world, left), left), []).append(world)
        return sum(best(tuple(group), left) for (_, left), group in groups.items())

    def best(worlds, unseen):
        moves = worlds[0].legal_moves()
        return max((after(worlds, m, unseen) for m in moves), default=len(worlds) * worlds[0].won)

    unseen = frozenset(view.unseen)
    worlds = tuple(filled(view.position, order) for order in permutations(view.unseen))
    return {m.word: after(worlds, m, unseen) / len(worlds) for m in view.position.legal_moves()}


@pytest.mark.kernel
@pytest.mark.parametrize("rules", [r for r in EVERY_RULE_MIX if r.passes in (1, 2)], ids=str)
def test_pyramids_exact_chances_agree_with_brute_force(rules):
    compared = 0
    for seed in range(8):
        start = small_pyramid(random.Random(seed), rules, most_cards=9)
        # At most four are unseen, which are drawn last.
        view = hiding(start, set(face_down_cards(start)) - set(start.stock[4:]))
        game = resumed(Pyramid, Start(view.position, unnamed=view.unseen))
        if (found := odds(game)).exact:
            compared += 1
            assert by_move(found) == pytest.approx(best_fair_chances(game.view), abs=1e-4)
    assert compared >= 7


def test_a_won_game_has_nothing_left_to_weigh():
    game = Golf.deal(1)
    game.play(*solve(game).moves)
    assert odds(game) == Odds(chance=1, exact=True, move=None, moves=[])


def test_freecell_refuses_cards_that_are_not_known():
    with pytest.raises(InvalidDeal, match="hides no card"):
        odds(FreeCell(["??", "??", *FreeCell.deal(1).deck[2:]]))


def test_the_library_the_command_and_the_route_agree():
    game = half_played(Pyramid, "three-passes")
    body = {"game": "pyramid", "rules": "three-passes", "deal": 3, "moves": game.moves}
    flags = "--rules", "three-passes", "--deal", 3, "--moves", " ".join(game.moves)
    printed = json.loads(treize("odds", "pyramid", *flags, "--json").out)
    assert printed == answer("odds", body, Budget())
    assert list(printed) == ["chance", "exact", "move", "moves"]
    assert printed["moves"] == [asdict(entry) for entry in odds(game).moves]
    assert f"{printed['chance']:.1%} to win" in treize("odds", "pyramid", *flags).out
