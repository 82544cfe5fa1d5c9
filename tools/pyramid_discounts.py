"""Fits DISCOUNTS in treize/games/pyramid/fair.py: `python -m tools.pyramid_discounts [DEALS]`.

A chance is the share of orders that can be won, times how often the player wins when the real order
is one of them. Only the second needs fitting, so only winnable deals are played, until lost.
"""

import math
import sys
from collections.abc import Iterator
from itertools import count, islice, product

from treize import Game, Pyramid, solve
from treize.games.pyramid import fair
from treize.games.pyramid.rules import PyramidPosition
from treize.solver.budget import Budget

PRESETS = ("classic", "two-passes", "three-passes")
DEALS = 150

Sample = tuple[float, float]  # the share that the move keeps, and how much of the stock is ahead


def is_winnable(game: Game) -> bool:
    return solve(game, verdict_only=True).verdict == "winnable"


def samples(game: Game) -> Iterator[Sample]:
    while game.view.unseen and is_winnable(game) and (move := fair.choose(game.view, Budget())):
        here, unseen = game.view.position, game.view.unseen
        assert isinstance(here, PyramidPosition)
        if len(unseen) > fair.MOST_ENUMERATED and len(game.moves) % 3 == 0:
            wins, guesses = fair.guessed_wins(here, unseen, Budget(), haste=3)
            yield len(wins[move]) / guesses, fair.stock_ahead(here.apply(move))
        game.play(move.word)
        if game.won:
            return


def fitted(preset: str, deals: int) -> tuple[float, ...]:
    games = filter(is_winnable, (Pyramid.deal(number, preset) for number in count(1)))
    played = [([*samples(game)], is_winnable(game)) for game in islice(games, deals)]

    def likelihood(discount: tuple[float, ...]) -> float:
        kept = [(fair.kept(*one, discount), won) for some, won in played for one in some if one[0]]
        return sum(math.log(max(p if won else 1 - p, 1e-3)) for p, won in kept)

    return max(product([n / 50 for n in range(30)], repeat=2), key=likelihood)


if __name__ == "__main__":
    for name in PRESETS:
        print(name, fitted(name, int(sys.argv[1]) if sys.argv[1:] else DEALS), flush=True)
