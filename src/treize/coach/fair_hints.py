"""Hints and dead ends that do not peek, where the unseen cards matter."""

from collections import Counter
from random import Random

from treize.coach.hints import Analysis
from treize.coach.odds import fair_move, is_hopeless
from treize.coach.overdrawing import visibly_drawn_past
from treize.coach.stand_ins import stand_in
from treize.core.cards import UNKNOWN
from treize.core.game import Game, history_of
from treize.core.moves import Move
from treize.core.view import View
from treize.games.parts import advice_of, uncovering_of
from treize.solver.deadline import Searcher
from treize.solver.goal import Goal
from treize.solver.goal_search import find_line
from treize.solver.result import Verdict
from treize.solver.search import require_known

GUESSES = 16
GUESS_NODES = 20_000
PROOF_NODES = 100_000
MOST_VISITS = 2  # to one position: enough to go round the stock again, and then the hints end


def fair_verdict(game: Game, goal: Goal, searcher: Searcher) -> Analysis:
    """Lost only on proof that no order of the unseen cards would do."""
    view = game.view
    if goal.met_after(game)[-1]:
        return Analysis(Verdict.WINNABLE)
    if not goal.is_win:
        if not view.legal_moves or _is_out_of_reach(game, goal, searcher):
            return Analysis(Verdict.UNWINNABLE, stuck=_is_stuck(view))
        return Analysis(Verdict.UNKNOWN)
    if view.legal_moves and not is_hopeless(type(game), view, searcher.budget()):
        return Analysis(Verdict.UNKNOWN)
    reason = advice_of(game.rules).why_hopeless(view)
    if reason is None or not set(reason.cards).isdisjoint(view.unseen):
        reason = visibly_drawn_past(game, searcher)
    return Analysis(Verdict.UNWINNABLE, reason=reason, stuck=_is_stuck(view))


def _is_out_of_reach(game: Game, goal: Goal, searcher: Searcher) -> bool:
    """Where no unseen card can be turned up any more, every order of them plays alike."""
    view, uncovering = game.view, uncovering_of(game.rules)
    if not uncovering or UNKNOWN in game.position.cards():
        return view.over
    if not uncovering.sees_no_more(view, searcher.budget()):
        return False
    any_order = stand_in(game, view.unseen)
    return find_line(any_order, goal, searcher.budget(nodes=PROOF_NODES)).reached is False


def _is_stuck(view: View) -> bool:
    return UNKNOWN not in view.piles.get("stock", ()) and view.position.is_stuck()


def fair_hint(game: Game, goal: Goal, searcher: Searcher) -> Analysis:
    found = fair_verdict(game, goal, searcher)
    if found.verdict is not Verdict.UNKNOWN:
        return found
    if goal.is_win:
        move = fair_move(type(game), game.view, searcher.budget())
    else:
        move = _likeliest_move(game, searcher, goal)
    return Analysis(Verdict.UNKNOWN, move.word if move else None)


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
        found = find_line(guess, goal, searcher.budget(nodes=GUESS_NODES))
        if found.moves:
            first = game.position.checked(found.moves[0])
            best[first] += 1
            reaching[first] += bool(found.reached)
        if searcher.spent:
            break
    visits = Counter(history_of(game))
    moves = [move for move in best if visits[game.position.apply(move)] < MOST_VISITS]
    return max(moves, key=lambda move: (reaching[move], best[move]), default=None)
