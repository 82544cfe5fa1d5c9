"""The solver of any declared game. docs/contributing/solvers/general.md explains it."""

from collections.abc import Sequence

from treize.core.cards import KING, RANK, UNKNOWN, Card, name_of
from treize.core.moves import Move, words_of
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules
from treize.games.columns.searching import Searching
from treize.games.columns.shortening import shortened
from treize.games.solver import tally_one_by_one
from treize.solver.budget import Budget
from treize.solver.deadline import with_one_deadline
from treize.solver.result import VERDICT_IF, Detail, Result, Tally, Verdict

# The beams that look for a shorter line than the one found. Both begin alike, so `shortest` is
# never the longer.
WIDTHS = {Detail.WIN: (16, 48), Detail.SHORTEST: (16, 48, 256, 256, 1024, 1024, 4096)}
MOST_AVOIDED = 200


def solve(position: ColumnPosition, detail: Detail, budget: Budget) -> Result:
    budget = with_one_deadline(budget)
    searching = Searching(position, budget)
    found = searching.decided()
    if not found or detail is Detail.VERDICT:
        return Result(VERDICT_IF[found])
    least = moves_at_least(position)
    moves = short_line(searching, WIDTHS[detail], budget, least)
    is_shortest = detail is Detail.SHORTEST and len(moves) == least
    return Result(Verdict.WINNABLE, words_of(moves), is_shortest)


def short_line(
    searching: Searching, widths: Sequence[int], budget: Budget, least: int = 0
) -> list[Move]:
    """The best of the line that it has found, and of those that beams of these widths find."""
    moves = shortened(searching.position, searching.spelled(searching.best), budget)
    for line in searching.other_lines(widths) if len(moves) > least else ():
        moves = min(moves, shortened(searching.position, searching.spelled(line), budget), key=len)
    return moves


def line_avoiding(
    position: ColumnPosition, visited: Sequence[ColumnPosition], budget: Budget
) -> list[str] | None:
    def stage(each: ColumnPosition) -> object:
        return each.down, each.stock, each.waste, each.heights

    near = [each for each in visited if stage(each) == stage(position)][-MOST_AVOIDED:]
    searching = Searching(position, budget)
    searching.avoid(near)
    return words_of(short_line(searching, (), budget)) if searching.decided() else None


def line_to_unknown(position: ColumnPosition, unknown: list[Card], budget: Budget) -> Result:
    """A line that turns up one of these cards, or brings it to the top of the waste. If there is
    none, no order of them can be won."""
    masked = position.renamed(lambda card: UNKNOWN if card in unknown else name_of(card))
    searching = Searching(masked, budget)
    if not (found := searching.decided()):
        return Result(VERDICT_IF[found])
    return Result(Verdict.WINNABLE, words_of(short_line(searching, WIDTHS[Detail.WIN], budget)))


def tally(
    rules: ColumnRules, deals: range, budget: Budget, verdicts: list[Verdict] | None = None
) -> Tally:
    return tally_one_by_one(solve, rules, deals, budget, verdicts)


def moves_at_least(position: ColumnPosition) -> int:
    """The stock is turned until it is empty, and each card goes home by a move of its own. Where
    whole runs go, each card but a King is picked up, unless it lies on the next of its suit."""
    rules = position.rules
    turns = -(-len(position.stock) // (len(rules.columns) if rules.stock == "rows" else rules.draw))
    if rules.home == "cards":
        return turns + len(rules.pack) - sum(position.heights)
    return turns + sum(
        RANK[card] != KING and not (at and _follows(card, cards[at - 1]))
        for cards in position.columns
        for at, card in enumerate(cards)
    )


def _follows(card: Card, under: Card) -> bool:
    return RANK[card] + 1 == RANK[under] and card[1] == under[1]
