"""The review: how often it finds a mistake, how often it invents one, and how long it takes.

python -m benchmarks.review [DEALS]
"""

import sys
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import median
from time import process_time

from benchmarks.fair import FIRST_DEAL, SHORT_RUN
from benchmarks.harness import Row, duration
from benchmarks.known_odds import Known, recorded, worked_out
from treize import Game, solve
from treize.coach.luck import is_mistake, weighed
from treize.core.game import spec_of
from treize.core.registry import game_named
from treize.service.routes import answer
from treize.solver.budget import Budget

DEALS = 10
RUN_GAMES = (("golf", "queens"), ("golf", "wrap"), ("tripeaks", "standard"), ("tripeaks", "open"))
ONE_WAY_STOCKS = (*RUN_GAMES, ("pyramid", "classic"), ("klondike", "vegas-1"))
BLUNDER = 0.1


def deals(name: str, preset: str) -> Iterator[Game]:
    return (game_named(name).deal(number, preset) for number in count(FIRST_DEAL))


def winnable_deals(name: str, preset: str) -> Iterator[Game]:
    return (game for game in deals(name, preset) if solve(game, time_limit=2).moves)


def carelessly_played(game: Game) -> Game:
    """Half of a win, then moves at random: a game as long as a win, with mistakes."""
    dice, line = Random(game.number), solve(game, time_limit=2).moves or []
    game.play(*line[: len(line) // 2])
    while game.legal_moves and len(game.moves) < len(line):
        game.play(dice.choice(game.legal_moves))
    return game


def drawn_out(game: Game) -> Game:
    while "draw" in game.legal_moves:
        game.play("draw")
    return game


def mistakes_in(game: Game, seconds: list[float]) -> int:
    start = process_time()
    body = {"game": game.name, "rules": game.preset, "deal": game.number, "moves": game.moves}
    judgements = answer("review", {**body, "fair": True}, Budget())["judgements"]
    assert len(judgements) == len(game.moves)
    seconds.append(process_time() - start)
    return sum(each["better"] is not None for each in judgements)


def blamed_by_the_estimate(known: Known) -> Iterator[tuple[float, bool]]:
    """What each move really gives up, and whether it is blamed without the exact chances."""
    kind, view = type(known.game), known.game.view
    glance = spec_of(kind).part("fair").PLAYER.estimates(view, Budget())
    for move in glance.by_move:
        found = weighed(kind, view, move, glance, Budget())
        yield max(known.chances.values()) - known.chances[move.word], is_mistake(found)


def share_row(work: str, found: list[bool], aim: str, low: float, high: float) -> Row:
    share = sum(found) / len(found)
    return Row(work, f"{share:.1%}", f"of {len(found):,}", "", aim, low <= share <= high)


def rows(most: int = DEALS) -> Iterator[Row]:
    seconds: list[float] = []
    for name, preset in ONE_WAY_STOCKS:
        games = map(drawn_out, islice(winnable_deals(name, preset), most))
        found = [mistakes_in(game, seconds) > 0 for game in games]
        yield share_row(f"Only draws, {name} {preset}: a mistake", found, "≥ 95%", 0.95, 1)

    sets = {"recorded Golf": recorded()}
    sets |= {f"{name} {p}": worked_out(islice(deals(name, p), 3 * most)) for name, p in RUN_GAMES}
    for name, positions in sets.items():
        moves = [move for known in positions for move in blamed_by_the_estimate(known)]
        caught = [blamed for cost, blamed in moves if cost >= BLUNDER]
        yield share_row(f"Moves that give up 10 points, {name}: caught", caught, "≥ 80%", 0.8, 1)
        best = [blamed for cost, blamed in moves if cost < 1e-6]
        yield share_row(f"Best moves, {name}: blamed", best, "< 2%", 0, 0.02)

    for name, preset, _ in (*SHORT_RUN, ("freecell", "standard", 0), ("klondike", "draw-1", 0)):
        for game in islice(winnable_deals(name, preset), most):
            mistakes_in(carelessly_played(game), seconds)
    work, longest = f"A review, {len(seconds)} games: longest; median", max(seconds)
    yield Row(work, duration(longest), duration(median(seconds)), "", "≤ 5 s", longest <= 5)


if __name__ == "__main__":
    for row in rows(*map(int, sys.argv[1:])):
        print(*row[:3], "met" if row.met else "NOT MET", sep=" | ", flush=True)
