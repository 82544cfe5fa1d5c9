"""Games in mid-play, and stand-ins for a solver, for the coach's tests."""

import random

from tools.tabulate import rule_sets
from treize import Pyramid, Verdict, solve
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher
from treize.solver.result import Result

PYRAMID_RULE_SETS = rule_sets(Pyramid)


def is_winnable(game):
    verdict = solve(game, verdict_only=True).verdict
    assert verdict is not Verdict.UNKNOWN
    return verdict is Verdict.WINNABLE


def by_move(odds):
    return {entry.move: entry.chance for entry in odds.moves}


def after(game, *moves):
    game = game.copy()
    game.play(*moves)
    return game


def played_at_random(game, moves, seed=0):
    """The game after at most this many random moves."""
    dice, game = random.Random(seed), game.copy()
    for _ in range(moves):
        if legal := game.legal_moves:
            game.play(dice.choice(legal))
    return game


class Undecided(Searcher):
    """Answers unknown for the given positions, or for all, as if the time had run out."""

    def __init__(self, game, positions=None):
        super().__init__(type(game), Budget())
        self.positions = positions

    def search(self, position, *arguments, **options):
        if self.positions is None or position in self.positions:
            return Result(Verdict.UNKNOWN)
        return super().search(position, *arguments, **options)
