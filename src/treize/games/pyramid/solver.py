"""The Pyramid solver: exact for every position, under every mix of options."""

from treize.core.cards import Card
from treize.games.pyramid._spelling import spell
from treize.games.pyramid._sweep import Sweep
from treize.games.pyramid.places import ranks_by_place, stock_places
from treize.games.pyramid.rules import PyramidPosition, PyramidRules
from treize.solver.budget import Budget
from treize.solver.deadline import with_one_deadline
from treize.solver.result import Detail, Result, Tally, Verdict

_VERDICTS = (Verdict.UNWINNABLE, Verdict.WINNABLE, Verdict.UNKNOWN)  # by the kernel's codes


def solve(position: PyramidPosition, detail: Detail, budget: Budget) -> Result:
    """`Detail.WIN` gives the hints, in the order of docs/contributing/solvers/pyramid.md."""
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


def line_to_unknown(position: PyramidPosition, unknown: list[Card], budget: Budget) -> Result:
    """A line that turns up one of these cards, or brings it within reach of the draws; or else a
    win without them. If there is none, no order of them can be won."""
    from treize.games.pyramid.digging import line_under

    drawn = position.stock + position.waste * (position.recycles_left != 0)
    if not {*unknown}.isdisjoint(drawn):
        return Result(Verdict.WINNABLE, [])
    budget = with_one_deadline(budget)
    depth = next((n for n, card in enumerate(position.waste[::-1]) if card in unknown), None)
    if depth is not None and (line := line_under(position, depth, budget.is_abandoned)):
        return Result(Verdict.WINNABLE, line)
    return Result(Verdict.UNKNOWN) if budget.is_abandoned() else solve(position, Detail.WIN, budget)
