"""Fits what the fair player of Golf or TriPeaks wins to what its forecast says.

    python -m tools.calibrate GAME DEALS PRESET [PRESET ...]

It plays deals from 1 until their chances are exact, and prints a line for the game's fair.py.
"""

import math
import sys
from statistics import fmean, variance
from typing import NamedTuple

from treize.core.game import Game, spec_of
from treize.core.registry import game_named
from treize.games.runs.fair_player import RunPlayer, terms
from treize.solver.budget import Budget

# A position's target is this much of the next one's target, and the rest is the next one's
# estimate, which is far less noisy than the end of the game.
TRUST_IN_THE_END = 0.8
ROUNDS = 30

Terms = tuple[float, ...]


class Played(NamedTuple):
    path: list[Terms]  # of each choice
    chance: float  # the first that is exact
    last_moves: list[tuple[Terms, float]]  # there, each move's forecast and exact chance


def played(game: Game) -> Played:
    player, path = spec_of(game).part("fair").PLAYER, []
    assert isinstance(player, RunPlayer)
    while (moves := game.position.legal_moves()) and not player.is_hopeless(game.view, Budget()):
        exact = player.exact_chances(game.view, Budget())
        if exact or len(moves) > 1:
            forecast = player.forecast(game.view, Budget())
            moves = [max(forecast, key=forecast.__getitem__)]
            found = {move: terms(p, game.view) for move, p in forecast.items() if 0 < p < 1}
            path += [found[move] for move in moves if move in found]
            if exact:
                return Played(path, max(exact.values()), [(found[m], exact[m]) for m in found])
        game.play(moves[0].word)
    return Played(path, float(game.won), [])


def estimate(weights: list[float], sample: Terms) -> float:
    return 1 / (1 + math.exp(-sum(a * b for a, b in zip(weights, sample, strict=True))))


def fitted(games: list[Played]) -> list[float]:
    """Logistic regression, by Newton's step on one weight at a time."""
    weights = [0.0] * len(next(game.path[0] for game in games if game.path))
    for step in range(ROUNDS * len(weights)):
        which, slope, curve = step % len(weights), 0.0, 1.0
        for path, target, _ in games:
            for sample in reversed(path):
                chance = estimate(weights, sample)
                slope += (target - chance) * sample[which]
                curve += max(chance * (1 - chance), 0.01) * sample[which] ** 2
                target = TRUST_IN_THE_END * target + (1 - TRUST_IN_THE_END) * chance
        weights[which] += slope / curve
    return weights


def error(weights: list[float], games: list[Played]) -> float:
    """How one position's moves differ in their errors, scaled to an even chance.

    What their errors share is left out, as it cannot make a move look like a mistake.
    """
    positions = [game.last_moves for game in games if len(game.last_moves) > 1]
    pairs = [[(estimate(weights, sample), exact) for sample, exact in moves] for moves in positions]
    squares = fmean(variance(ours - exact for ours, exact in moves) for moves in pairs)
    return math.sqrt(squares / fmean(max(4 * p * (1 - p) for p, _ in moves) for moves in pairs))


def main(name: str, deals: str, *presets: str) -> None:
    kind, numbers = game_named(name), range(1, int(deals) + 1)
    games = [played(kind.deal(number, preset)) for preset in presets for number in numbers]
    weights = fitted(games)
    print(f"Calibration({tuple(round(w, 3) for w in weights)}, {error(weights, games):.3f})")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
