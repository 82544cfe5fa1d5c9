"""FreeCell's solver: a complete search for the verdict, then beams that shorten the win."""

from treize.core.cards import CARD_NUMBER, SORTED_DECK, Card
from treize.core.moves import Move, words_of
from treize.games.columns.freecell._board import TARGETS, Board
from treize.games.columns.freecell._search import Search
from treize.games.columns.freecell._tidy import cost, tidied
from treize.games.columns.freecell.weights import DEEP, QUICK, SHORT
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.result import Detail, Result, Tally, Verdict, tallied

# How many nodes each scan may go without progress before the next starts afresh.
SCANS = (*zip(QUICK, (30, 40, 60, 150), strict=True), (DEEP, 2**62))
# The beams tried in turn. The last caps the effort, whatever the budget.
WIDTHS = {Detail.WIN: (16, 64), Detail.SHORTEST: (16, 256, 2048, 16384)}


def solve(position: ColumnPosition, detail: Detail, budget: Budget) -> Result:
    meter = Meter(budget)
    search = Search(board_of(position), meter, budget.table_bytes)
    verdict = _verdict(search)
    line = search.line()
    if line is None or detail is Detail.VERDICT:
        return Result(verdict)
    for width in WIDTHS[detail]:
        proven = search.shorten(SHORT, cost(line), width)
        shorter = search.line()
        line = tidied(board_of(position), meter, shorter or line)
        if proven or search.gave_up() or (shorter and detail is Detail.WIN):
            break
    return Result(verdict, words_of(spelled(position, line)), proven and detail is Detail.SHORTEST)


def tally(
    rules: ColumnRules, deals: range, budget: Budget, verdicts: list[Verdict] | None = None
) -> Tally:
    search = Search(Board(len(rules.columns), rules.cells), Meter(budget), budget.table_bytes)

    def verdict(number: int) -> Verdict:
        search.deal(number)
        return _verdict(search)

    return tallied(map(verdict, deals), verdicts)


def _verdict(search: Search) -> Verdict:
    """Every scan would reach every position in the end, so any of them may prove a loss."""
    for weights, patience in SCANS:
        winnable = search.scan(weights, patience)
        if winnable is not None:
            return Verdict.WINNABLE if winnable else Verdict.UNWINNABLE
        if search.gave_up():
            break
    return Verdict.UNKNOWN


def board_of(position: ColumnPosition) -> Board:
    board = Board(len(position.columns), position.rules.cells)
    piles = [*position.columns, *((card,) for card in position.cells if card)]
    board.load([[CARD_NUMBER[card] for card in pile] for pile in piles])
    return board


def spelled(position: ColumnPosition, line: list[int]) -> list[Move]:
    """The line as the page plays it: the rules' safe moves come as soon as they are offered."""
    moves = []
    for number, target in board_of(position).spell_out(line):
        while safe := position.safe_move():
            moves.append(safe)
            position = position.apply(safe)
        card = SORTED_DECK[number]
        pile, at = position.find(card)
        if pile not in position.rules.order.foundations:
            moves.append(position.move(pile, at, _target(position, card, target)))
            position = position.apply(moves[-1])
    return moves


def _target(position: ColumnPosition, card: Card, target: int) -> int:
    if target == TARGETS["home"]:
        pile = position.foundation_for(card)
    elif target == TARGETS["cell"]:
        pile = position.free_cell()
    elif target == TARGETS["floor"]:
        pile = position.stacks.index((), position.rules.order.columns.start)
    else:
        pile, _ = position.find(SORTED_DECK[target])
    assert pile is not None
    return pile
