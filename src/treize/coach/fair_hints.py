"""Hints and dead ends that do not peek, where the unseen cards matter."""

from collections import Counter
from random import Random

from treize.coach.hints import Analysis
from treize.coach.odds import fair_move, is_hopeless
from treize.coach.overdrawing import visibly_drawn_past
from treize.coach.stand_ins import stand_in
from treize.core.cards import UNKNOWN
from treize.core.game import Game, history_of
from treize.core.position import Move
from treize.games.parts import advice_of
from treize.solver.deadline import Searcher
from treize.solver.goal import Goal
from treize.solver.pursuit import line_for
from treize.solver.result import Verdict
from treize.solver.search import require_known

GUESSES = 16
GUESS_NODES = 20_000
MOST_VISITS = 2  # to one position: enough to go round the stock again, and then the hints end


def fair_analysis(
    game: Game, searcher: Searcher, goal: Goal | None, *, verdict_only: bool
) -> Analysis:
    if goal:
        return _for_a_goal(game, searcher, goal, verdict_only)
    view = game.view
    if game.won:
        return Analysis(Verdict.WINNABLE)
    if not view.legal_moves or is_hopeless(type(game), view, searcher.budget()):
        reason = advice_of(game).why_hopeless(view)
        if reason is None or not set(reason.cards).isdisjoint(view.unseen):
            reason = visibly_drawn_past(game, searcher)
        stock_is_seen = UNKNOWN not in view.piles.get("stock", ())
        return Analysis(
            Verdict.UNWINNABLE, reason=reason, stuck=stock_is_seen and view.position.is_stuck()
        )
    hint = None if verdict_only else fair_move(type(game), view, searcher.budget())
    return Analysis(Verdict.UNKNOWN, hint)


def _for_a_goal(game: Game, searcher: Searcher, goal: Goal, verdict_only: bool) -> Analysis:
    if goal.met_after(game)[-1]:
        return Analysis(Verdict.WINNABLE)
    if not game.legal_moves:
        return Analysis(Verdict.UNWINNABLE, stuck=True)
    return Analysis(
        Verdict.UNKNOWN, None if verdict_only else _likeliest_move(game, searcher, goal)
    )


def _likeliest_move(game: Game, searcher: Searcher, goal: Goal) -> Move | None:
    """The first move of most lines to the target, over guesses at the unseen cards.

    Lines that fall short of the target only break ties.
    """
    require_known(game)
    unseen, dice = game.view.unseen, Random(0)
    reaching: Counter[Move] = Counter()
    best: Counter[Move] = Counter()
    for _ in range(GUESSES):
        guess = stand_in(game, sorted(unseen, key=lambda _: dice.random()))
        found = line_for(guess, goal, searcher.budget(nodes=GUESS_NODES))
        if found.moves:
            best[found.moves[0]] += 1
            reaching[found.moves[0]] += bool(found.reached)
        if searcher.spent:
            break
    visits = Counter(history_of(game))
    moves = [move for move in best if visits[game.position.apply(move)] < MOST_VISITS]
    return max(moves, key=lambda move: (reaching[move], best[move]), default=None)
