"""Golf's solver. Every win plays every card once, so the shortest is the one with fewest draws."""

from treize.cards import ACE, KING, RANK
from treize.golf._kernel import Search
from treize.golf.rules import GolfPosition, GolfRules
from treize.position import DRAW, Move
from treize.search._meter import Meter
from treize.search.budget import Budget
from treize.search.result import Goal, Result, Tally, Verdict


def solve(position: GolfPosition, goal: Goal, budget: Budget) -> Result:
    search = _search(position.rules, budget)
    search.load(
        [[RANK[card] for card in column] for column in position.columns],
        [RANK[card] for card in (position.waste[-1], *reversed(position.stock))],
    )
    win = search.win(len(position.stock))
    if win is None:
        return Result(Verdict.UNKNOWN if search.gave_up() else Verdict.UNWINNABLE)
    if goal is Goal.VERDICT:
        return Result(Verdict.WINNABLE)
    if goal is Goal.WIN:
        return Result(Verdict.WINNABLE, _moves(position, win))
    while (draws := win[-1][0]) and (better := search.win(draws - 1)):
        win = better
    return Result(Verdict.WINNABLE, _moves(position, win), shortest=not search.gave_up())


def tally(rules: GolfRules, deals: range, budget: Budget) -> Tally:
    return Tally(*_search(rules, budget).tally(deals.start, len(deals)))


def _search(rules: GolfRules, budget: Budget) -> Search:
    ranks = range(ACE, KING + 1)
    followers = [sum(1 << rank for rank in ranks if rules.follows(rank, top)) for top in ranks]
    return Search([0, *followers], Meter(budget), budget.table_bytes)


def _moves(position: GolfPosition, win: list[tuple[int, int]]) -> list[Move]:
    columns = [list(column) for column in position.columns]
    moves: list[Move] = []
    drawn = 0
    for draws, column in win:
        moves += [DRAW] * (draws - drawn) + [columns[column].pop()]
        drawn = draws
    return moves
