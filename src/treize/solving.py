"""The one door to the solvers. Every solution that leaves it has been replayed."""

import math
from typing import Protocol, cast

from treize.errors import IllegalMove, TreizeError, quoted
from treize.game import Game
from treize.options import Rules
from treize.position import Move, Position
from treize.search.budget import DEFAULT_MEGABYTES, Budget
from treize.search.result import Goal, Result, Tally, Verdict


class Solver(Protocol):
    """What each game's `solver` module offers."""

    def solve(self, position: Position, goal: Goal, budget: Budget) -> Result:
        """Search from a position that is not yet won."""

    def tally(self, rules: Rules, deals: range, budget: Budget) -> Tally:
        """Count the verdicts of consecutive deal numbers, each with the whole budget."""


def solver_of(kind: type[Game]) -> Solver:
    return cast(Solver, kind._part("solver"))


def solve(
    game: Game,
    *,
    shortest: bool = False,
    verdict_only: bool = False,
    time_limit: float | None = None,
    memory_limit: int = DEFAULT_MEGABYTES,
) -> Result:
    """Whether `game` can be won from where it stands, and how.

    A search that reaches `time_limit` (seconds) or `memory_limit` (megabytes) answers `unknown`,
    or, with `shortest`, the best win that it has found.
    """
    goal = Goal.VERDICT if verdict_only else Goal.SHORTEST if shortest else Goal.WIN
    return search(type(game), game._position, goal, checked_budget(time_limit, memory_limit))


def checked_budget(time_limit: float | None, memory_limit: int = DEFAULT_MEGABYTES) -> Budget:
    if time_limit is not None and not (isinstance(time_limit, int | float) and time_limit > 0):
        message = f"the time limit must be a number of seconds above 0, not {quoted(time_limit)}"
        raise TreizeError("bad_limit", message)
    if not isinstance(memory_limit, int) or memory_limit < 1:
        message = f"the memory limit must be 1 megabyte or more, not {quoted(memory_limit)}"
        raise TreizeError("bad_limit", message)
    return Budget(None if time_limit == math.inf else time_limit, megabytes=memory_limit)


def search(kind: type[Game], position: Position, goal: Goal, budget: Budget) -> Result:
    if position.won:
        moves: list[Move] | None = None if goal is Goal.VERDICT else []
        return Result(Verdict.WINNABLE, moves, shortest=goal is Goal.SHORTEST)
    try:
        result = solver_of(kind).solve(position, goal, budget)
    except MemoryError:
        return Result(Verdict.UNKNOWN)
    if result.moves is not None and not wins(position, result.moves):
        raise AssertionError(f"the {kind.name} solver's moves do not win {position}")
    return result


def wins(position: Position, moves: list[Move]) -> bool:
    try:
        return position.after_all(moves).won
    except IllegalMove:
        return False
