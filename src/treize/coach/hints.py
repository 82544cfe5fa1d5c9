"""The verdict on a position, and what to play next."""

from collections.abc import Container
from dataclasses import dataclass

from treize.coach.plans import mended, unchanged
from treize.core.cards import Card
from treize.core.game import Game, history_of
from treize.core.position import DRAW, RECYCLE, STOCK_MOVES, Move, Position
from treize.games.parts import Advice, Reason, advice_of
from treize.solver.deadline import Searcher
from treize.solver.result import Detail, Verdict
from treize.solver.search import require_known


@dataclass(frozen=True)
class Wanted:
    """The card that a hint at the stock is drawing for, and how far away it is."""

    card: Card
    draws: int
    recycles: int


@dataclass(frozen=True)
class Analysis:
    verdict: Verdict
    hint: Move | None = None
    line: list[Move] | None = None  # from the position to a win; it begins with the hint
    proven: bool = False  # the hint keeps the win
    wanted: Wanted | None = None
    reason: Reason | None = None
    stuck: bool = False  # lost, and no progress is left here or in the stock
    hidden: bool = False  # unseen cards matter here
    peeks: bool = False  # the hint relies on them
    purpose: Reason | None = None  # what the hint is for


def analysis(
    game: Game, searcher: Searcher, plan: list[Move], *, verdict_only: bool = False
) -> Analysis:
    require_known(game)
    here, advice = game.position, advice_of(game)
    verdict = Verdict.WINNABLE
    line = unchanged(here, plan) if advice.RANKED_HINTS else mended(here, plan)
    if line is None:
        found = searcher.search(here, Detail.VERDICT if verdict_only else Detail.WIN)
        verdict, line = found.verdict, found.moves
    if verdict is Verdict.WINNABLE:
        if verdict_only:
            return Analysis(verdict)
        if line is not None:
            hint = next(iter(line), None)
            return Analysis(verdict, hint, line, hint is not None, wanted_by(here, line))
    reason = advice.why_lost(here)
    if reason or verdict is Verdict.UNWINNABLE:
        return Analysis(Verdict.UNWINNABLE, reason=reason, stuck=here.is_stuck())
    if verdict_only:
        return Analysis(verdict)
    return Analysis(verdict, sensible_move(advice, here, set(history_of(game))))


def wanted_by(here: Position, line: list[Move]) -> Wanted | None:
    """What the stock moves that open a line are for."""
    turns = next((count for count, move in enumerate(line) if move not in STOCK_MOVES), 0)
    if not turns:
        return None
    for move in line[:turns]:
        here = here.apply(move)
    cards, to, _ = here.transfer(line[turns])
    piles = {pile.id: pile.cards for pile in here.piles()}
    # The card that the move takes from the stock or the waste, or else the one that it covers.
    tops = [*piles["stock"][-1:], *piles["waste"][-1:]]
    card = next((top for top in tops if top in cards), tops[-1] if to == "waste" else None)
    opening = line[:turns]
    return Wanted(card, opening.count(DRAW), opening.count(RECYCLE)) if card else None


def sensible_move(advice: Advice, here: Position, seen: Container[Position]) -> Move | None:
    """The best-looking move to a position not seen before; of equals, the rules' first.

    Going through the stock again is offered only on the way to a good move that was passed over.
    """
    moves, turn = _fresh_moves(here, seen), here.stock_move()
    if turn and turn not in moves:
        later = ((p, move) for p in here.through_stock() for move in _fresh_moves(p, seen))
        moves += [turn] if any(advice.appeal(*step) > 0 for step in later) else []
    return max(moves, key=lambda move: advice.appeal(here, move), default=None)


def _fresh_moves(here: Position, seen: Container[Position]) -> list[Move]:
    return [move for move in here.legal_moves() if here.apply(move) not in seen]
