"""How long the fair review of a whole game takes."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from benchmarks.fair import FIRST_DEAL, SHORT_RUN
from benchmarks.harness import Row, duration
from treize import Game, review, solve
from treize.core.registry import game_named

GAMES = 5


def carelessly_played(game: Game) -> Game:
    """Two thirds of a win, then moves at random: a game as long as a win, with mistakes."""
    dice, line = Random(game.number), solve(game, time_limit=2).moves or []
    game.play(*line[: len(line) * 2 // 3])
    while game.legal_moves and len(game.moves) < len(line):
        game.play(dice.choice(game.legal_moves))
    return game


def rows() -> Iterator[Row]:
    for name, preset, _ in SHORT_RUN:
        seconds: list[float] = []
        number = FIRST_DEAL
        while len(seconds) < GAMES:
            number += 1
            if (game := carelessly_played(game_named(name).deal(number, preset))).moves:
                start = process_time()
                review(game, fair=True)
                seconds.append(process_time() - start)
        work = f"Fair review, {name} {preset}, {GAMES} games: longest; median"
        longest = max(seconds)
        yield Row(work, duration(longest), duration(median(seconds)), "", "≤ 5 s", longest <= 5)
