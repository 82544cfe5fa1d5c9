"""What is known of one deal's late positions: which are won, and how hard a loss is to see."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cached_property
from random import Random
from typing import ClassVar, Generic, NamedTuple, TypeVar

from treize.core.game import Game
from treize.core.moves import STOCK_MOVES, Move
from treize.core.position import Position
from treize.solver.budget import Budget
from treize.solver.result import Detail, Result, Verdict
from treize.solver.search import search

P = TypeVar("P", bound=Position)

VERDICT_NODES, LINE_NODES = 3000, 100_000
MOST_POSITIONS = 400  # a loss that takes more to prove cannot be worked out in the head


class Undecided(Exception):
    """A search ran out of nodes, so its position makes no puzzle."""


class Choice(NamedTuple, Generic[P]):
    move: Move
    after: P  # with the moves that the page then makes by itself
    urge: float


class Study(ABC, Generic[P]):
    """Each game's finder extends this. One instance serves one deal, and remembers its searches."""

    kind: ClassVar[type[Game]]
    preset: ClassVar[str]
    # Each theme's definition, the most telling first. New ones go last, since tables index them.
    themes: Mapping[str, "Callable[[Trap[P]], bool]"]

    def __init__(self, verdict_nodes: int = VERDICT_NODES) -> None:
        self._nodes = {Detail.VERDICT: verdict_nodes, Detail.SHORTEST: LINE_NODES}
        self._choices: dict[P, list[Choice[P]]] = {}
        self._winnable: dict[Hashable, bool] = {}
        self._sizes: dict[Hashable, int] = {}

    @abstractmethod
    def late_positions(self, deal: int, dice: Random) -> Iterator[tuple[P, list[str]]]:
        """Small positions where no unseen card matters, each with the moves that reach it."""

    @abstractmethod
    def urge(self, position: P, move: Move) -> float:
        """How much a legal move tempts a player who does not look ahead."""

    @abstractmethod
    def ranks(self, position: P) -> Hashable:
        """What two puzzles share if they are the same but for their suits."""

    @abstractmethod
    def interest(self, trap: "Trap[P]") -> float:
        """Of a deal's traps, the most interesting is kept. One at 0 or less is never kept."""

    def key(self, position: P) -> Hashable:
        """Positions that share it are won or lost alike."""
        return position.essence()

    def naive_moves(self, choices: list[Choice[P]]) -> list[Choice[P]]:
        """Those among which the naive player picks at random: any but a draw, if there is one."""
        return [choice for choice in choices if choice.move not in STOCK_MOVES] or choices

    def effort(self, lost: P) -> float:
        """How many positions a player must think of to see that this one is lost."""
        return self.size(lost)

    def is_solved(self, position: P) -> bool:
        """Won, or with nothing left to decide."""
        return position.won or position.finish() is not None

    def choices(self, position: P) -> list[Choice[P]]:
        if (known := self._choices.get(position)) is None:
            known = self._choices[position] = [
                Choice(move, settled(position.apply(move)), self.urge(position, move))
                for move in position.legal_moves()
            ]
        return known

    def is_winnable(self, position: P) -> bool:
        if (key := self.key(position)) not in self._winnable:
            verdict = self._search(position, Detail.VERDICT).verdict
            if verdict is Verdict.UNKNOWN:
                raise Undecided
            self._winnable[key] = verdict is Verdict.WINNABLE
        return self._winnable[key]

    def line(self, position: P) -> list[str]:
        """The shortest win that the budget finds."""
        moves = self._search(position, Detail.SHORTEST).moves
        if moves is None:
            raise Undecided
        return moves

    def _search(self, position: P, detail: Detail) -> Result:
        return search(self.kind, position, detail, Budget(nodes=self._nodes[detail]))

    def size(self, lost: P) -> int:
        """How many positions play can reach from here, up to MOST_POSITIONS."""
        if (key := self.key(lost)) not in self._sizes:
            reached = zip(range(MOST_POSITIONS), self.reachable(lost), strict=False)
            self._sizes[key] = sum(1 for _ in reached)
        return self._sizes[key]

    def reachable(
        self, start: P, is_barred: Callable[[P, Move], bool] = lambda position, move: False
    ) -> Iterator[P]:
        seen, waiting = {self.key(start)}, [start]
        while waiting:
            yield (position := waiting.pop())
            for here, move in self.steps(position):
                after = here.apply(move)
                if (key := self.key(after)) not in seen and not is_barred(here, move):
                    seen.add(key)
                    waiting.append(after)

    def steps(self, position: P) -> Iterator[tuple[P, Move]]:
        """The moves that may lead to another `key`, each with the position it is played in."""
        return ((position, move) for move in position.legal_moves())


class Trap(Generic[P]):
    """A position, with its moves sorted into those that keep the win and those that lose it."""

    def __init__(self, study: Study[P], position: P) -> None:
        self.study, self.position = study, position
        self.choices = study.choices(position)

    @cached_property
    def tempting(self) -> list[Choice[P]]:
        most = max(choice.urge for choice in self.choices)
        return [choice for choice in self.choices if choice.urge == most]

    @cached_property
    def keeps(self) -> list[Choice[P]]:
        return [choice for choice in self.choices if self.study.is_winnable(choice.after)]

    @cached_property
    def loses(self) -> list[Choice[P]]:
        return [choice for choice in self.choices if choice not in self.keeps]

    @cached_property
    def themes(self) -> list[str]:
        return [theme for theme, holds in self.study.themes.items() if holds(self)]

    @cached_property
    def line(self) -> list[str]:
        return self.study.line(self.position)

    def is_set(self) -> bool:
        """The position can be won, and every move that tempts most loses it."""
        is_winnable = self.study.is_winnable
        return (
            len(self.choices) > 1
            and is_winnable(self.position)
            and not any(is_winnable(choice.after) for choice in self.tempting)
        )

    def needs(self, is_such: Callable[[P, Move], bool]) -> bool:
        """Whether every win has such a move."""
        return not any(position.won for position in self.study.reachable(self.position, is_such))


def settled(position: P) -> P:
    while move := position.safe_move():
        position = position.apply(move)
    return position
