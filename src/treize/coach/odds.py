"""The chance of a position for a player who cannot peek, and that player's move."""

from dataclasses import dataclass

from treize.core.errors import TreizeError
from treize.core.game import Game, spec_of
from treize.core.position import Move
from treize.core.view import View
from treize.games.spec import FairPlayer
from treize.solver.budget import Budget
from treize.solver.chances import Chances
from treize.solver.deadline import Searcher

DIGITS = 4


@dataclass(frozen=True)
class MoveChance:
    move: Move
    chance: float


@dataclass(frozen=True)
class Odds:
    chance: float
    exact: bool  # every chance is that of the best fair play; otherwise, of Treize's fair player
    move: Move | None  # None once the game is won, proven lost, or out of progress
    moves: list[MoveChance]  # every legal move, the likeliest first


def odds_of(game: Game, budget: Budget) -> Odds:
    found = chances_of(type(game), game.view, budget)
    moves = [MoveChance(move, round(chance, DIGITS)) for move, chance in found.by_move.items()]
    moves.sort(key=lambda entry: (-entry.chance, entry.move != found.move))
    return Odds(round(chance_in(game.view, found), DIGITS), found.exact, found.move, moves)


def chances_of(kind: type[Game], view: View, budget: Budget, *, quick: bool = False) -> Chances:
    if not view.legal_moves:
        return Chances(None, {}, exact=True)
    clock = Searcher(kind, budget)
    try:
        found = fair_player(kind, view).chances(view, budget, quick=quick)
    except MemoryError:
        raise TreizeError("out_of_memory", "there is not enough memory for the odds") from None
    return found._replace(exact=False) if clock.spent else found


def chance_in(view: View, found: Chances) -> float:
    return float(view.position.won) if found.move is None else found.by_move[found.move]


def fair_move(kind: type[Game], view: View, budget: Budget) -> Move | None:
    """The move of `odds_of`, for much less work."""
    return fair_player(kind, view).choose(view, budget) if view.legal_moves else None


def fair_player(kind: type[Game], view: View) -> FairPlayer:
    return spec_of(kind).fair_player(view.rules)


def unseen_cards_matter(game: Game) -> bool:
    return spec_of(game).hides(game.rules) and bool(game.view.unseen)
