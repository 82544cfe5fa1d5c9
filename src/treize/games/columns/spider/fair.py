"""Spider's fair player. _planner.py says how it chooses, and why following it ends."""

from treize.core.moves import Move
from treize.core.view import View
from treize.games.columns.position import ColumnPosition
from treize.games.columns.spider.estimates import chances_after
from treize.games.columns.spider.planning import Effort, Planning
from treize.solver.budget import Budget
from treize.solver.chances import Chances

ESTIMATES = True
EFFORT = Effort(looks=10_000, most=60_000)


def choose(view: View, budget: Budget) -> Move | None:
    position = _position_of(view)
    return Planning(position, view.unseen, budget).choice(position, EFFORT)[0]


def is_hopeless(view: View, budget: Budget) -> bool:
    position = _position_of(view)
    return (
        Planning(position, view.unseen, budget).outlook(position, EFFORT._replace(looks=1)).is_lost
    )


def chances(view: View, budget: Budget, *, quick: bool = False) -> Chances:
    position = _position_of(view)
    planning = Planning(position, view.unseen, budget)
    return chances_after(planning, position, EFFORT.divided(10 if quick else 1))


def _position_of(view: View) -> ColumnPosition:
    assert isinstance(view.position, ColumnPosition)
    return view.position
