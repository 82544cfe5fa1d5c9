"""The fair player of any declared game.

While cards are unseen it plays at a glance, and claims no chance. Once all are known, its chances
are verdicts, and it heads for the nearest winnable position that has more progress.
"""

from collections.abc import Iterator

from treize.core.cards import UNKNOWN
from treize.core.errors import InvalidDeal
from treize.core.moves import Move
from treize.core.view import View
from treize.games.columns.glancing import glance
from treize.games.columns.position import ColumnPosition
from treize.games.columns.progress import Step, in_order, steps_from, towards_progress
from treize.games.columns.uncovering import sees_no_more
from treize.games.parts import advice_of
from treize.solver.budget import Budget
from treize.solver.chances import Chances
from treize.solver.result import Detail, Verdict
from treize.solver.search import solver_of

ESTIMATES = False
NODES = 200_000  # for each verdict
FARTHEST = 300  # positions, in the search for the nearest progress
MOST_PLANNED = 5000
_CHANCE = {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0, Verdict.UNKNOWN: None}

_planned: dict[ColumnPosition, Move] = {}


def choose(view: View, budget: Budget) -> Move | None:
    here = _position(view)
    if UNKNOWN in here.cards():
        return glance(here, budget)
    return _knowing(here, _verdict(here, budget), budget)


def chances(view: View, budget: Budget, *, quick: bool = False) -> Chances:
    here = _position(view)
    moves = here.legal_moves()
    lost = Chances(None, dict.fromkeys(moves, 0.0), exact=True)
    if UNKNOWN in here.cards():
        if is_hopeless(view, budget):
            return lost
        return Chances(glance(here, budget), dict.fromkeys(moves), exact=False)
    if (verdict := _verdict(here, budget)) is Verdict.UNWINNABLE:
        return lost
    # The choice comes first, so that the other moves cannot use up its time.
    chosen = _towards_a_win(here, budget) if verdict is Verdict.WINNABLE else None
    by_move = {
        move: 1.0 if move == chosen else _CHANCE[_verdict(here.apply(move), budget)]
        for move in moves
    }
    chosen = chosen or next((move for move in moves if by_move[move]), None)
    return Chances(chosen, by_move, exact=None not in by_move.values())


def is_hopeless(view: View, budget: Budget) -> bool:
    here = _position(view)
    if UNKNOWN in here.cards():
        return sees_no_more(view, budget)
    return _verdict(here, budget) is Verdict.UNWINNABLE


def _knowing(here: ColumnPosition, verdict: Verdict, budget: Budget) -> Move | None:
    if verdict is Verdict.UNWINNABLE:
        return None
    move = _towards_a_win(here, budget) if verdict is Verdict.WINNABLE else None
    return move or (None if budget.is_abandoned() else glance(here, budget, shifts=False))


def _towards_a_win(start: ColumnPosition, budget: Budget) -> Move | None:
    appeal = advice_of(start.rules).appeal

    def steps(here: ColumnPosition) -> Iterator[Step]:
        return iter(sorted(steps_from(here), key=lambda step: -appeal(here, step[0])))

    def is_winnable(here: ColumnPosition) -> bool:
        return _verdict(here, budget, NODES // 10) is Verdict.WINNABLE

    move = _planned.get(start) or towards_progress(start, is_winnable, budget, steps, FARTHEST)
    return move or _plan(start, budget)


def _plan(start: ColumnPosition, budget: Budget) -> Move | None:
    """Where progress is far off, it must keep to one line, or each search could undo the last."""
    found = solver_of(start.rules).solve(start, Detail.WIN, budget._replace(nodes=NODES))
    if len(_planned) > MOST_PLANNED:
        _planned.clear()
    here, line = start, {}
    for move in start.checked_all(found.moves or ()):
        line[here], here = move, here.apply(move)
    _planned.update(line)
    return line.get(start)


def _position(view: View) -> ColumnPosition:
    assert isinstance(view.position, ColumnPosition)
    if not view.rules.hides and UNKNOWN in view.position.cards():
        raise InvalidDeal("unknown_cards", "this game hides no card; name those given as ??")
    return view.position


def _verdict(here: ColumnPosition, budget: Budget, nodes: int = 0) -> Verdict:
    if here.won:
        return Verdict.WINNABLE
    budget = budget._replace(nodes=nodes or NODES)
    return solver_of(here.rules).solve(in_order(here), Detail.VERDICT, budget).verdict
