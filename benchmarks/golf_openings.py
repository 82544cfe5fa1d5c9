"""Golf's fair player beside the best fair play, on layouts whose exact chance is known.

Each layout is replayed with its stock shuffled. A game is played until its chance is exact, and
counts for that chance: the player plays best from there, and this is less noisy than won or lost.
`make bench` runs a few shuffles. For a longer run:

    python -m benchmarks.golf_openings SHUFFLES
"""

import sys
from collections.abc import Iterator
from random import Random
from statistics import fmean, variance

from benchmarks.harness import Row
from tests.support.data import DATA, DECKS
from treize import Golf
from treize.coach.odds import chances_of, fair_move
from treize.core.moves import Move
from treize.core.view import View
from treize.games.runs.fair_player import ALWAYS_EXACT
from treize.games.runs.golf.rules import DEALT
from treize.solver.budget import Budget

SHORT_RUN = 4
AT_LEAST = 0.85


def chance_reached(game: Golf, chosen: dict[View, Move | None]) -> float:
    while len(game.view.unseen) > ALWAYS_EXACT and game.legal_moves:
        if game.view not in chosen:
            chosen[game.view] = fair_move(Golf, game.view, Budget())
        if (move := chosen[game.view]) is None:
            return 0
        game.play(move.word)
    chance = chances_of(Golf, game.view, Budget()).of_position(game.view)
    assert chance is not None, "with so few unseen cards it is exact"
    return chance


def replays(deck: list[str], shuffles: int) -> Iterator[float]:
    dice, table, stock = Random(" ".join(deck)), deck[: DEALT + 1], deck[DEALT + 1 :]
    chosen: dict[View, Move | None] = {}
    for _ in range(shuffles):
        yield chance_reached(Golf(table + dice.sample(stock, len(stock))), chosen)


def rows(shuffles: int = SHORT_RUN) -> Iterator[Row]:
    lines = (DATA / "golf-opening-odds.txt").read_text().splitlines()
    best = fmean(max(float(word.split("=")[1]) for word in line.split()) for line in lines)
    samples = [[*replays(deck.split(), shuffles)] for deck in DECKS[: len(lines)]]
    ours = fmean(map(fmean, samples))
    margin = 1.96 * (sum(map(variance, samples)) / shuffles) ** 0.5 / len(samples)
    low, high = (ours - margin) / best, (ours + margin) / best
    work = f"Fair golf, {len(samples)} layouts × {shuffles} ({low:.0%} to {high:.0%})"
    met = None if low < AT_LEAST <= high else low >= AT_LEAST
    yield Row(work, f"{ours:.1%}", f"{best:.1%} at best", f"{ours / best:.0%}", "≥ 85%", met)


if __name__ == "__main__":
    for row in rows(int(sys.argv[1])):
        print(*row[:4], sep=" | ")
