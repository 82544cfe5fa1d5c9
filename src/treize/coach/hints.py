"""With open cards: whether a goal can still be met, and what to play next."""

from collections.abc import Container
from dataclasses import dataclass

from treize.coach.lines import keep_line
from treize.coach.overdrawing import drawn_past
from treize.core.cards import Card
from treize.core.game import Game, history_of
from treize.core.moves import STOCK_WORDS, Move
from treize.core.position import Position
from treize.games.parts import Advice, Reason, advice_of
from treize.solver.deadline import Searcher
from treize.solver.goal import Goal
from treize.solver.goal_search import try_to_meet
from treize.solver.result import Detail, Result, Verdict
from treize.solver.search import line_onward, require_known


@dataclass(frozen=True)
class Wanted:
    """The card that a hint at the stock is drawing for, and how far away it is."""

    card: Card
    draws: int
    recycles: int


@dataclass(frozen=True)
class Analysis:
    verdict: Verdict
    hint: str | None = None
    line: list[str] | None = None
    """From the position to the goal; it begins with the hint."""
    proven: bool = False
    """The hint keeps the win."""
    wanted: Wanted | None = None
    reason: Reason | None = None
    stuck: bool = False
    """Lost, and no progress is left here or in the stock."""
    hidden: bool = False
    """Unseen cards matter here."""
    peeks: bool = False
    """The hint relies on unseen cards."""
    purpose: Reason | None = None
    """What the hint is for."""


def open_verdict(game: Game, goal: Goal, searcher: Searcher, earlier: list[str]) -> Analysis:
    found = _search(game, goal, searcher, earlier, Detail.VERDICT)
    return _loss(game, goal, searcher, found.verdict) or Analysis(found.verdict)


def open_hint(game: Game, goal: Goal, searcher: Searcher, earlier: list[str]) -> Analysis:
    found = _search(game, goal, searcher, earlier, Detail.WIN)
    if loss := _loss(game, goal, searcher, found.verdict):
        return loss
    line = found.moves
    if line and not earlier:
        line = line_onward(game, line, searcher.budget())
        if not goal.is_win:  # the line onward is a win, and may go past the target
            line = keep_line(game, goal, line) or found.moves
    hint = line[0] if line else None
    if line is not None and found.verdict is Verdict.WINNABLE:
        return Analysis(found.verdict, hint, line, hint is not None, _wanted(game.position, line))
    if goal.is_win and (
        guess := sensible_move(advice_of(game.rules), game.position, {*history_of(game)})
    ):
        hint = guess.word
    return Analysis(found.verdict, hint)


def proof_of_loss(game: Game, goal: Goal) -> Reason | None:
    """The short proofs speak only of the win."""
    return advice_of(game.rules).why_lost(game.position) if goal.is_win else None


def reason_for_loss(game: Game, goal: Goal) -> Reason | None:
    """For a game that is proven lost: a short proof, or else what is wrong with the position."""
    if not goal.is_win:
        return None
    return proof_of_loss(game, goal) or advice_of(game.rules).explain_loss(game.position)


def _search(
    game: Game, goal: Goal, searcher: Searcher, earlier: list[str], detail: Detail
) -> Result:
    require_known(game)
    line = keep_line(game, goal, earlier)
    return (
        try_to_meet(game, goal, searcher, detail)
        if line is None
        else Result(Verdict.WINNABLE, line)
    )


def _loss(game: Game, goal: Goal, searcher: Searcher, verdict: Verdict) -> Analysis | None:
    reason = None if verdict is Verdict.WINNABLE else proof_of_loss(game, goal)
    if not reason and verdict is not Verdict.UNWINNABLE:
        return None
    if not reason and goal.is_win and game.rules.hides:
        reason = drawn_past(game, searcher)  # a move to make says more than what is wrong now
    reason = reason or reason_for_loss(game, goal)
    return Analysis(Verdict.UNWINNABLE, reason=reason, stuck=game.position.is_stuck())


def _wanted(here: Position, line: list[str]) -> Wanted | None:
    """What the stock moves that open a line are for."""
    turns = next((count for count, word in enumerate(line) if word not in STOCK_WORDS), 0)
    if not turns:
        return None
    here = here.after_all(line[:turns])
    move, piles = here.checked(line[turns]), {pile.id: pile.cards for pile in here.piles()}
    # The card that the move takes from the stock or the waste, or else the one that it covers.
    used = {move.to, *(place.pile for place in move.places)}
    card = next((piles[pile][-1] for pile in ("stock", "waste") if pile in used), None)
    return Wanted(card, *map(line[:turns].count, STOCK_WORDS)) if card else None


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
