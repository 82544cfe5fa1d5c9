"""Measures a game's stored puzzles: `python -m tools.puzzle_figures GAME`."""

import argparse
from collections import Counter
from random import Random
from statistics import mean, quantiles

from tools.puzzle_finding.players import TRIES, random_share
from tools.puzzles import study_of
from treize.coach.puzzles import has_puzzles, puzzles_of, puzzles_path
from treize.core.moves import STOCK_WORDS
from treize.core.registry import GAMES

NODES = (
    10_000_000  # the finder may pass over a position that is slow to decide, but a count may not
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzle_figures")
    parser.add_argument("game", choices=[name for name in GAMES if has_puzzles(GAMES[name])])
    kind = GAMES[parser.parse_args().game]
    table, new_study = puzzles_of(kind), study_of(kind.name)
    puzzles = [table.puzzle(number) for number in range(1, len(table.entries) + 1)]
    shares, cards = [], []
    for puzzle in puzzles:
        dealt = kind.deal(puzzle.deal, puzzle.rules).position
        position = dealt.after_all(puzzle.moves)
        # Other dice than the finder's, since it kept the puzzles where its own were unlucky.
        shares.append(random_share(new_study(NODES), position, Random(f"again {puzzle.deal}")))
        cards.append(position.rules.cards_to_clear - position.cleared(dealt))
    ratings = [puzzle.rating for puzzle in puzzles]
    only_draws = sum({*puzzle.keeps} <= {*STOCK_WORDS} for puzzle in puzzles)
    print(f"{len(puzzles)} puzzles in {puzzles_path(kind).stat().st_size} bytes")
    print("cards to clear:", _spread(cards))
    print("moves in the line:", _spread([len(puzzle.line) for puzzle in puzzles]))
    print("ratings:", _spread(ratings), f"; {sum(each < 1000 for each in ratings)} under 1000")
    print(f"a random player fails {1 - mean(shares):.1%} of {TRIES} tries at each")
    print(f"only turning the stock keeps the win in {only_draws}")
    print("themes:", dict(Counter(theme for puzzle in puzzles for theme in puzzle.themes)))


def _spread(values: list[int]) -> str:
    """The least, the quartiles and the most."""
    return " ".join(f"{value:g}" for value in (min(values), *quantiles(values), max(values)))


if __name__ == "__main__":
    main()
