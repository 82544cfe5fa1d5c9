"""The chance through a game: what each move gave up, and what each turned card gave or took."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from treize.coach.odds import chance_in, chances_of, rounded
from treize.core.cards import Card, missing_from
from treize.core.game import Game, moves_of, view_at
from treize.core.moves import Move
from treize.core.view import View
from treize.solver.chances import Chances
from treize.solver.deadline import Searcher

SMALLEST_MISTAKE = 0.02  # below this a gap is not worth a player's notice, even an exact one
ERRORS = 3  # about two standard errors of the difference of two estimates


@dataclass(frozen=True)
class LuckStep:
    number: int
    """Of the move, from 1."""
    move: str
    before: float | None
    """The chance with the fair player's move. Each chance is None if its search gave up."""
    played: float | None
    """The chance with this move, before any card turned."""
    after: float | None
    """The chance once they had; the difference is luck."""
    turned: list[Card]
    better: str | None
    """For a mistake, the fair player's move."""
    exact: bool


def steps_of(game: Game, searcher: Searcher, first: int = 1) -> Iterator[LuckStep]:
    """From move `first` on. It ends early rather than give a step that the clock cut short."""

    @cache
    def chances(view: View, quick: bool) -> Chances:
        return chances_of(type(game), view, searcher.budget(), quick=quick)

    for number, move in enumerate(moves_of(game)[first - 1 :], first):
        view, next_view = view_at(game, number - 1), view_at(game, number)
        found = chances(view, True)
        is_undecided = None in (found.by_move[move], chance_in(view, found))
        if is_undecided or (not found.exact and _is_mistake(found, move, errors=ERRORS / 2)):
            found = chances(view, False)  # a closer look before any blame
        turned = [*missing_from(next_view.unseen, view.unseen)]
        played = after = found.by_move[move]
        if turned or next_view.position.won:
            after = chance_in(next_view, chances(next_view, True))
        if searcher.spent:
            return
        better = found.move.word if found.move and _is_mistake(found, move, ERRORS) else None
        before, played, after = map(rounded, (chance_in(view, found), played, after))
        yield LuckStep(number, move.word, before, played, after, turned, better, found.exact)


def _is_mistake(found: Chances, move: Move, errors: float) -> bool:
    best, played = found.by_move[found.move or move], found.by_move[move]
    gap = 0 if best is None or played is None else best - played
    return gap >= SMALLEST_MISTAKE and gap > errors * found.error
