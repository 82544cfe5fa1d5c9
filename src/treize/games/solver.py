"""The solver of a game that has none of its own: best first, over the plain rules. It is slow."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any

from treize.core.ending import gains
from treize.core.moves import Move, words_of
from treize.core.options import Rules
from treize.core.position import Position
from treize.core.spec import spec_with
from treize.solver.budget import Budget
from treize.solver.result import Detail, Result, Tally, Verdict, tallied

POSITION_BYTES = 3000  # a position of two decks, its essence and its line


def solve(position: Position, detail: Detail, budget: Budget) -> Result:
    """It meets every position before it calls one lost, and it proves no line the shortest."""
    deadline = budget.deadline()
    seen = {position.essence()}
    queue: list[tuple[int, int, int, Position, tuple[Move, ...]]] = [(0, 0, 0, position, ())]
    while queue:
        is_full = len(seen) * POSITION_BYTES > budget.table_bytes
        if is_full or not budget.allowance(len(seen), deadline, 1):
            return Result(Verdict.UNKNOWN)
        *_, here, line = heappop(queue)
        for move in here.legal_moves():
            after, longer = here.apply(move), (*line, move)
            if after.won:
                return Result(
                    Verdict.WINNABLE, None if detail is Detail.VERDICT else words_of(longer)
                )
            if (essence := after.essence()) not in seen:
                seen.add(essence)
                heappush(
                    queue, (-sum(gains(after, position)), len(longer), len(seen), after, longer)
                )
    return Result(Verdict.UNWINNABLE)


def tally(
    rules: Rules, deals: range, budget: Budget, verdicts: list[Verdict] | None = None
) -> Tally:
    return tally_one_by_one(solve, rules, deals, budget, verdicts)


def tally_one_by_one(
    solve: Callable[[Any, Detail, Budget], Result],
    rules: Rules,
    deals: range,
    budget: Budget,
    verdicts: list[Verdict] | None,
) -> Tally:
    """For a solver that has no quicker way with many deals."""
    starts = (
        spec_with(rules).position_type.dealt(rules.numbered_deck(number), rules) for number in deals
    )
    return tallied((solve(start, Detail.VERDICT, budget).verdict for start in starts), verdicts)
