# mypy: disable-error-code="import-untyped, untyped-decorator"
"""Counts a search's nodes against its budget."""

import cython

from treize.solver.budget import Budget

# Nodes between looks at the clock. The first look soon follows the start, and then a search
# goes at most a quarter past the moment when it was to stop.
FIRST_STRIDE = 1024 if cython.compiled else 128
STRIDE = 32768 if cython.compiled else 128


@cython.final
@cython.cclass
class Meter:
    """`step` once a node. The C types of fields and methods are in _meter.pxd."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.restart()

    def restart(self) -> None:
        """Grant the whole budget again, for the next deal of a batch."""
        self.deadline = self.budget.deadline()
        self.granted = 0
        self.left = 0
        self.spent = False

    def step(self) -> cython.int:
        """False once the budget is spent: the search must then unwind and answer unknown."""
        if self.left == 0 and not self.renew():
            return False
        self.left -= 1
        return True

    def renew(self) -> cython.int:
        if self.spent:
            return False
        # Calling into Python also runs its signal handlers, which is how Ctrl-C gets in.
        with cython.gil:
            stride = min(max(self.granted // 4, FIRST_STRIDE), STRIDE)
            self.left = self.budget.allowance(self.granted, self.deadline, stride)
        self.granted += self.left
        self.spent = self.left == 0
        return not self.spent

    def nodes(self) -> int:
        return self.granted - self.left
