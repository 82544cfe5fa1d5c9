"""What a search is asked for, and what it answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Literal, NamedTuple


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"  # proven by a complete search
    UNKNOWN = "unknown"  # the budget ran out first

    def __repr__(self) -> str:
        return repr(self.value)


VERDICT_IF = {True: Verdict.WINNABLE, False: Verdict.UNWINNABLE, None: Verdict.UNKNOWN}


class Detail(Enum):
    """How much a search for a win is to find."""

    VERDICT = auto()
    WIN = auto()  # the verdict, and moves fit to show to a player
    SHORTEST = auto()  # the fewest moves, or the best win that the budget allows


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    moves: list[str] | None = None
    """From the position to the win, if asked for."""
    shortest: bool = False
    """Proven to be the fewest moves."""
    limit: Literal["time", "memory"] | None = None
    """For an unknown verdict, what ran out."""
    value: int | None = None
    """With a goal, `moves` is its line, and this is its total at the end."""
    optimal: bool = False
    """With a goal: it is proven that no line does better."""
    reached: bool | None = None
    """With a target; None if the budget ran out first."""


class Tally(NamedTuple):
    winnable: int = 0
    unwinnable: int = 0
    unknown: int = 0


def tallied(found: Iterable[Verdict], verdicts: list[Verdict] | None) -> Tally:
    """Counts them, and appends them to `verdicts` if that is given."""
    listed = [*found]
    if verdicts is not None:
        verdicts += listed
    return Tally(*map(listed.count, Verdict))
