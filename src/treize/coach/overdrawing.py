"""Explains a game that was lost at the stock, which no few cards prove."""

from collections.abc import Iterator

from treize.coach.odds import fair_move, is_hopeless
from treize.core.game import Game, history_of, moves_of, view_at
from treize.core.moves import STOCK_MOVES, Move
from treize.core.position import Position
from treize.games.parts import Reason
from treize.solver.deadline import Searcher, within
from treize.solver.result import Detail, Verdict

SECONDS = 0.5  # the dead end's notice waits for this


def drawn_past(game: Game, searcher: Searcher) -> Reason | None:
    """The move that a lost game's latest draws went past, if it would have kept the win."""
    brief = Searcher(searcher.kind, within(searcher.budget(), SECONDS))
    for played in _before_each_draw(game, brief):
        before = history_of(game)[played]
        found = brief.search(before, Detail.WIN)
        if found.verdict is not Verdict.UNWINNABLE:
            return passed_over(before, before.checked(found.moves[0]) if found.moves else None)
    return None


def visibly_drawn_past(game: Game, searcher: Searcher) -> Reason | None:
    """The same without peeking: the fair player's move, where there was still hope."""
    brief = Searcher(searcher.kind, within(searcher.budget(), SECONDS))
    for played in _before_each_draw(game, brief):
        view = view_at(game, played)
        if not is_hopeless(type(game), view, brief.budget()):
            move = None if brief.spent else fair_move(type(game), view, brief.budget())
            return passed_over(view.position, move)
    return None


def _before_each_draw(game: Game, searcher: Searcher) -> Iterator[int]:
    """How many moves came before each of the draws that end a game, the latest first."""
    for played, move in reversed([*enumerate(moves_of(game))]):
        if move not in STOCK_MOVES or searcher.spent:
            return
        yield played


def passed_over(position: Position, move: Move | None) -> Reason | None:
    if move is None or move in STOCK_MOVES:
        return None
    return Reason("drew_too_far", position.picked(move), {"move": move.word})
