"""`solve`, as the library offers it."""

from treize.core.errors import TreizeError
from treize.core.game import Game
from treize.core.subclasses import require_own_rules
from treize.solver.budget import DEFAULT_MEGABYTES
from treize.solver.deadline import Searcher
from treize.solver.goal import goal_named
from treize.solver.goal_search import solve_for
from treize.solver.result import Detail, Result
from treize.solver.search import checked_budget, require_known


def solve(
    game: Game,
    *,
    shortest: bool = False,
    verdict_only: bool = False,
    time_limit: float | None = None,
    memory_limit: int = DEFAULT_MEGABYTES,
    goal: str | None = None,
    target: int | None = None,
) -> Result:
    """Whether `game` can be won from where it stands, and how; or its best line for `goal`.

    A search that reaches `time_limit` (seconds) or `memory_limit` (megabytes) answers `unknown`,
    or, with `shortest` or a goal, the best line that it has found.
    """
    require_own_rules(game)
    require_known(game)
    budget = checked_budget(time_limit, memory_limit)
    chosen = goal_named(type(game), goal, target)
    if verdict_only and not chosen.is_win:
        raise TreizeError("bad_usage", f"the goal {chosen} asks for more than a verdict")
    detail = Detail.VERDICT if verdict_only else Detail.SHORTEST if shortest else Detail.WIN
    return solve_for(game, chosen, Searcher(type(game), budget), detail)
