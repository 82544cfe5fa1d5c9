"""Several searches under one deadline."""

from time import monotonic

from treize.core.game import Game
from treize.core.position import Position
from treize.solver.budget import Budget
from treize.solver.result import Detail, Result, Verdict
from treize.solver.search import search


class Searcher:
    """Searches one game's positions. The budget's seconds cover all the searches together."""

    def __init__(self, kind: type[Game], budget: Budget) -> None:
        self.kind = kind
        self._budget = budget
        self._deadline = budget.deadline()

    @property
    def spent(self) -> bool:
        """The time is up, or nobody waits any more."""
        return monotonic() >= self._deadline or self._budget.is_abandoned()

    def search(
        self, position: Position, detail: Detail, share: float = 1.0, nodes: int | None = None
    ) -> Result:
        """One search, in `share` of the time that is left; `nodes` replaces the budget's."""
        return search(self.kind, position, detail, self.budget(share, nodes))

    def budget(self, share: float = 1.0, nodes: int | None = None) -> Budget:
        seconds, all_nodes, megabytes, abandoned = self._budget
        if seconds is not None:
            seconds = max(self._deadline - monotonic(), 0.0) * share
        return Budget(seconds, nodes or all_nodes, megabytes, abandoned)

    def verdict(self, position: Position, share: float = 1.0) -> Verdict:
        return self.search(position, Detail.VERDICT, share).verdict


def with_one_deadline(budget: Budget) -> Budget:
    """For code that starts many searches: all of them are abandoned once the seconds are up."""
    if budget.seconds is None:
        return budget
    deadline = budget.deadline()
    return budget._replace(abandoned=lambda: monotonic() >= deadline or budget.is_abandoned())


def within(budget: Budget, seconds: float) -> Budget:
    """The same budget, with at most this much time."""
    return budget._replace(
        seconds=seconds if budget.seconds is None else min(seconds, budget.seconds)
    )
