"""The Pyramid solver: exact for every position, under every mix of options."""

from treize.games.pyramid._spelling import spell
from treize.games.pyramid._sweep import Sweep
from treize.games.pyramid.places import ranks_by_place, stock_places
from treize.games.pyramid.rules import PyramidPosition, PyramidRules
from treize.solver.budget import Budget
from treize.solver.result import Detail, Result, Tally, Verdict

_VERDICTS = (Verdict.UNWINNABLE, Verdict.WINNABLE, Verdict.UNKNOWN)  # by the kernel's codes


def solve(position: PyramidPosition, detail: Detail, budget: Budget) -> Result:
    """The moves of `Detail.WIN` are the hints, in the order of docs/solvers/pyramid.md."""
    sweep = Sweep(position.rules, position.recycles_left, detail, budget)
    won = sweep.solve(ranks_by_place(position), stock_places(position))
    if not won:
        return Result(Verdict.UNKNOWN if won is None else Verdict.UNWINNABLE)
    if detail is Detail.VERDICT:
        return Result(Verdict.WINNABLE)
    pairs, kings, shortest = sweep.win()
    moves = spell(position, pairs, kings if detail is Detail.SHORTEST else None)
    return Result(Verdict.WINNABLE, moves, shortest)


def tally(
    rules: PyramidRules, deals: range, budget: Budget, verdicts: list[Verdict] | None = None
) -> Tally:
    """Count the verdicts of consecutive deal numbers, each with the whole budget."""
    recycles = None if rules.passes is None else rules.passes - 1
    sweep = Sweep(rules, recycles, Detail.VERDICT, budget)
    codes = bytearray(0 if verdicts is None else len(deals))
    won, unknown = sweep.tally(deals.start, len(deals), codes)
    if verdicts is not None:
        verdicts += [_VERDICTS[code] for code in codes]
    return Tally(won, len(deals) - won - unknown, unknown)
