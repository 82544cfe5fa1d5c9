"""The evolution strategy that fits the solvers' weights."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeVar

Deal = TypeVar("Deal")


class Evolution(NamedTuple):
    generations: int
    population: int
    parents: int
    first_step: float  # it falls to half of this
    chance: Random

    def fitted(
        self,
        start: Sequence[int],
        loss: Callable[[list[int], list[Deal]], float],
        deals: list[Deal],
        sample_size: int,
    ) -> list[int]:
        """It moves the square roots, so that no weight turns negative and large ones move more."""
        roots = [weight**0.5 for weight in start]
        for generation in range(self.generations):
            step = self.first_step - self.first_step / 2 * generation / self.generations
            sample = self.chance.sample(deals, sample_size)
            trials = [[self.chance.gauss(r, step) for r in roots] for _ in range(self.population)]
            trials.sort(key=lambda trial: loss(_squared(trial), sample))
            roots = [fmean(values) for values in zip(*trials[: self.parents], strict=True)]
        return _squared(roots)


def _squared(roots: list[float]) -> list[int]:
    return [round(root * root) for root in roots]
