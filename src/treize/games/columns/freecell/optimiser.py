"""FreeCell's goals: the best line found, which is proven best once a scan has met every position.

The safe moves keep every goal too: what could be built on a safe card can go home instead.
"""

from treize.core.cards import SUITS
from treize.core.moves import Move, words_of
from treize.games.columns.freecell._search import Search
from treize.games.columns.freecell._tidy import cost
from treize.games.columns.freecell.solver import SCANS, WIDTHS, board_of, spelled
from treize.games.columns.freecell.weights import SHORT
from treize.games.columns.position import ColumnPosition
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.goal import GoalFromHere, GoalLine, Measure
from treize.solver.result import Detail

MEASURES: tuple[str, ...] = (Measure.CARDS, Measure.RANK)


def optimise(position: ColumnPosition, goal: GoalFromHere, budget: Budget) -> GoalLine:
    at_first, ceiling = (
        position.cleared(position, goal.rank),
        len(SUITS) if goal.rank else position.rules.cards_to_clear,
    )
    enough = ceiling if goal.gain is None else min(at_first + goal.gain, ceiling)
    search = Search(board_of(position), Meter(budget), budget.table_bytes)
    search.aim_for(goal.rank or 0, enough)
    most, line, reached = -1, list[int](), None
    for weights, patience in SCANS:
        reached = search.scan(weights, patience)
        if search.most > most:
            most, line = search.most, search.line() or []
        if reached is not None or search.gave_up():
            break
    value = min(most, enough)
    moves = _up_to(position, line, goal.rank, value)
    search.aim_for(goal.rank or 0, value)
    for width in WIDTHS[Detail.SHORTEST if goal.shortest else Detail.WIN] if moves else ():
        complete = search.shorten(SHORT, cost(line) + 1, width)
        if search.most >= value:
            line = search.line() or []
            moves = min(moves, _up_to(position, line, goal.rank, value), key=len)
        if complete or search.gave_up():
            break
    # The beams do not count moves to the foundations, so they prove no length.
    return GoalLine(
        words_of(moves), optimal=reached is False or value == ceiling, shortest=len(moves) <= 1
    )


def _up_to(here: ColumnPosition, line: list[int], rank: int | None, value: int) -> list[Move]:
    moves = spelled(here, line)
    for count, move in enumerate(moves):
        if here.cleared(here, rank) >= value:
            return moves[:count]
        here = here.apply(move)
    return moves
