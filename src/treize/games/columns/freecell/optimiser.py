"""FreeCell's goals: the best line found, which is proven best once a scan has met every position.

The safe moves keep every goal too: what could be built on a safe card can go home instead.
"""

from treize.core.cards import SUITS
from treize.core.position import Move
from treize.games.columns.freecell._search import Search
from treize.games.columns.freecell._tidy import cost
from treize.games.columns.freecell.rules import FreeCellPosition
from treize.games.columns.freecell.solver import SCANS, WIDTHS, board_of, spelled
from treize.games.columns.freecell.weights import SHORT
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.goal import Aim, Line, Quest
from treize.solver.result import Detail

AIMS: tuple[str, ...] = (Aim.CARDS, Aim.RANK)

DECK_SIZE = 52


def optimise(position: FreeCellPosition, quest: Quest, budget: Budget) -> Line:
    at_first, ceiling = (
        position.cleared(position, quest.rank),
        len(SUITS) if quest.rank else DECK_SIZE,
    )
    enough = ceiling if quest.gain is None else min(at_first + quest.gain, ceiling)
    search = Search(board_of(position), Meter(budget), budget.table_bytes)
    search.pursue(quest.rank or 0, enough)
    most, line, reached = -1, list[int](), None
    for weights, patience in SCANS:
        reached = search.scan(weights, patience)
        if search.most > most:
            most, line = search.most, search.line() or []
        if reached is not None or search.gave_up():
            break
    value = min(most, enough)
    moves = _up_to(position, line, quest.rank, value)
    search.pursue(quest.rank or 0, value)
    for width in WIDTHS[Detail.SHORTEST if quest.shortest else Detail.WIN] if moves else ():
        complete = search.shorten(SHORT, cost(line) + 1, width)
        if search.most >= value:
            line = search.line() or []
            moves = min(moves, _up_to(position, line, quest.rank, value), key=len)
        if complete or search.gave_up():
            break
    # The beams do not count moves to the foundations, so they prove no length.
    return Line(moves, optimal=reached is False or value == ceiling, shortest=len(moves) <= 1)


def _up_to(here: FreeCellPosition, line: list[int], rank: int | None, value: int) -> list[Move]:
    moves = spelled(here, line)
    for count, move in enumerate(moves):
        if here.cleared(here, rank) >= value:
            return moves[:count]
        here = here.apply(move)
    return moves
