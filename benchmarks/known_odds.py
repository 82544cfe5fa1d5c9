"""Positions of Golf and TriPeaks in which the exact chance of every move is known."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from tests.support.data import DATA, DECKS
from treize import Game, Golf
from treize.core.game import spec_of
from treize.solver.budget import Budget

SLIPS = 0.08  # the share of moves made at random, so that positions are like a person's
MOST_UNSEEN = 13
NODES = 8_000_000
EACH_GAME = 3
SLIMMEST = 0.01


class Known(NamedTuple):
    game: Game
    chances: dict[str, float]


def recorded() -> Iterator[Known]:
    """Openings, and games half played."""
    midgames = (line.split() for line in (DATA / "golf-midgames.txt").read_text().splitlines())
    openings = (deck.split() for deck in DECKS)
    for name, games in ("golf-opening-odds.txt", openings), ("golf-midgames-odds.txt", midgames):
        for line, words in zip((DATA / name).read_text().splitlines(), games, strict=False):
            game = Golf(words[:52])
            game.play(*words[52:])
            pairs = (word.split("=") for word in line.split())
            yield Known(game, {move: float(chance) for move, chance in pairs})


def worked_out(games: Iterable[Game]) -> Iterator[Known]:
    """Of each game, the first choices whose exact chances are within reach."""
    return (known for game in games for known in _first_choices(game))


def _first_choices(game: Game) -> Iterator[Known]:
    player, dice, found = spec_of(game).part("fair").PLAYER, Random(game.number), 0
    most = dice.randint(MOST_UNSEEN - 6, MOST_UNSEEN)
    while game.legal_moves and found < EACH_GAME:
        view, move = game.view, dice.choice(game.legal_moves)
        if len(game.legal_moves) > 1:
            guess = player.estimates(view, Budget())
            if len(view.unseen) <= most and guess.of_position(view) > SLIMMEST:
                if exact := player.searched_chances(view, Budget(), NODES):
                    yield Known(game.copy(), {move.word: exact[move] for move in exact})
                found, most = found + bool(exact), most - (not exact)
            move = move if dice.random() < SLIPS else guess.move.word
        game.play(move)
