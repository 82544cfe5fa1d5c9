"""FreeCell's solver: a complete search for the verdict, then beams that shorten the win."""

from treize.building import FOUNDATION, is_on_foundation, placement
from treize.cards import CARD_NUMBER, SORTED_DECK
from treize.columns import column_of
from treize.freecell import weights
from treize.freecell._board import TARGETS, Board
from treize.freecell._search import Search
from treize.freecell._tidy import cost, tidied
from treize.freecell.rules import CELL, FreeCellPosition, FreeCellRules
from treize.position import Move
from treize.search._meter import Meter
from treize.search.budget import Budget
from treize.search.result import Goal, Result, Tally, Verdict

# The beams tried in turn. The last is the cap on the effort when the budget sets none.
WIDTHS = {Goal.WIN: (16,), Goal.SHORTEST: (16, 256, 4096, 32768)}


def solve(position: FreeCellPosition, goal: Goal, budget: Budget) -> Result:
    meter = Meter(budget)
    search = Search(_board(position), meter, budget.table_bytes)
    search.weigh(weights.QUICK)
    line = search.any_win()
    if line is None:
        return Result(Verdict.UNKNOWN if search.gave_up() else Verdict.UNWINNABLE)
    if goal is Goal.VERDICT:
        return Result(Verdict.WINNABLE)
    search.weigh(weights.SHORT)
    proven = False
    for width in WIDTHS[goal]:
        shorter, proven = search.shorter_win(cost(line), width)
        line = line if shorter is None else shorter
        if proven or search.gave_up():
            break
    line = tidied(_board(position), meter, line)
    return Result(Verdict.WINNABLE, _moves(position, line), proven and goal is Goal.SHORTEST)


def tally(rules: FreeCellRules, deals: range, budget: Budget) -> Tally:
    search = Search(Board(rules.cells), Meter(budget), budget.table_bytes)
    search.weigh(weights.QUICK)
    return Tally(*search.tally(deals.start, len(deals)))


def _board(position: FreeCellPosition) -> Board:
    board = Board(position.rules.cells)
    piles = [*position.columns, *((card,) for card in position.cells if card)]
    board.load([[CARD_NUMBER[card] for card in pile] for pile in piles])
    return board


def _moves(position: FreeCellPosition, line: list[int]) -> list[Move]:
    """The line as the page plays it: the rules' safe moves come as soon as they are offered."""
    moves = []
    for number, target in _board(position).spell_out(line):
        while safe := position.safe_move():
            moves.append(safe)
            position = position.apply(safe)
        card = SORTED_DECK[number]
        if not is_on_foundation(card, position.foundations):
            moves.append(placement(card, _place(position, target)))
            position = position.apply(moves[-1])
    return moves


def _place(position: FreeCellPosition, target: int) -> str | int:
    if target == TARGETS["home"]:
        return FOUNDATION
    if target == TARGETS["cell"]:
        return CELL
    if target == TARGETS["floor"]:
        return position.columns.index(())
    column = column_of(SORTED_DECK[target], position.columns)
    assert column is not None
    return column
