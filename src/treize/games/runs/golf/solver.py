"""Golf's solver. Every win plays every card once, so the shortest is the one with fewest draws."""

from functools import cache

from treize.core.cards import ACE, KING, RANK, SORTED_DECK
from treize.games.runs.golf._kernel import Search
from treize.games.runs.golf.rules import DEALT, GolfPosition, GolfRules
from treize.games.runs.lines import with_draws
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.result import Detail, Result, Tally, Verdict, tallied

FULL_STOCK = len(SORTED_DECK) - DEALT - 1


def solve(position: GolfPosition, detail: Detail, budget: Budget) -> Result:
    meter = Meter(budget)
    search = Search(*_neighbours(position.rules), meter)
    search.load(
        [[RANK[card] for card in column] for column in position.columns],
        [RANK[card] for card in (position.waste[-1], *reversed(position.stock))],
    )
    verdict = _verdict(search, meter, len(position.stock))
    if verdict is not Verdict.WINNABLE or detail is Detail.VERDICT:
        return Result(verdict)
    win = search.win()
    while detail is Detail.SHORTEST and (draws := win[-1][0]) and search.can_win(draws - 1):
        win = search.win()
    return Result(verdict, _moves(position, win), detail is Detail.SHORTEST and not meter.spent)


def tally(
    rules: GolfRules, deals: range, budget: Budget, verdicts: list[Verdict] | None = None
) -> Tally:
    meter = Meter(budget)
    search = Search(*_neighbours(rules), meter)

    def verdict(number: int) -> Verdict:
        search.deal(number)
        return _verdict(search, meter, FULL_STOCK)

    return tallied(map(verdict, deals), verdicts)


def _verdict(search: Search, meter: Meter, most_draws: int) -> Verdict:
    if search.can_win(most_draws):
        return Verdict.WINNABLE
    return Verdict.UNKNOWN if meter.spent else Verdict.UNWINNABLE


@cache
def _neighbours(rules: GolfRules) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """By rank, as bits: the ranks that may go on it, and those that it may go on."""
    ranks = range(ACE, KING + 1)
    followers = (sum(rules.follows(rank, top) << rank for rank in ranks) for top in ranks)
    leaders = (sum(rules.follows(rank, top) << top for top in ranks) for rank in ranks)
    return (0, *followers), (0, *leaders)


def _moves(position: GolfPosition, win: list[tuple[int, int]]) -> list[str]:
    columns = [list(column) for column in position.columns]
    return with_draws((draws, columns[column].pop()) for draws, column in win)
