"""What the coach asks of a game. Each part is the nearest module of its name: see core/spec.py."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from treize.core.cards import Card, Deck
from treize.core.moves import Move
from treize.core.options import Rules
from treize.core.position import Position
from treize.core.spec import part_for
from treize.core.view import View
from treize.solver.budget import Budget
from treize.solver.chances import Chances
from treize.solver.goal import Goal


class FairPlayer(Protocol):
    """Plays from a view of a game not yet won. Effort is counted in samples or nodes, seeded by
    the view alone, so equal views get equal answers; the budget is only a backstop.
    Its caller makes `abandoned` true once the time for the whole answer is up.
    It may also have `compare`, a closer look at two moves for coach/luck.py."""

    ESTIMATES: bool  # whether it gives chances while cards are unseen

    def choose(self, view: View, budget: Budget) -> Move | None:
        """None if the view is hopeless or no progress is left. Following it always ends."""

    def chances(self, view: View, budget: Budget, *, quick: bool = False) -> Chances:
        """Its move is that of `choose`, unless `quick`, which takes a tenth of the effort."""

    def is_hopeless(self, view: View, budget: Budget) -> bool:
        """True only on proof that no order of the unseen cards can be won."""


@dataclass(frozen=True)
class Reason:
    """Why a position is lost, or what a hint is for. docs/coach.md lists the codes and values."""

    code: str
    cards: tuple[Card, ...]
    values: dict[str, object]


class Advice(Protocol):
    # The solver's own moves follow an order of preference, which a mended plan would not.
    RANKED_HINTS: bool

    def appeal(self, position: Position, move: Move) -> float:
        """How good a legal move looks without any search. Drawing is worth 0."""

    def why_lost(self, position: Position) -> Reason | None:
        """A short proof that the position cannot be won, if there is one."""

    def why_hopeless(self, view: View) -> Reason | None:
        """The same from a view: a proof that holds wherever the unseen cards lie."""

    def explain_loss(self, position: Position) -> Reason | None:
        """What is wrong with a position that is known to be lost. It is true, but no proof."""


class CasualPlayer(Protocol):
    def wins(self, deck: Deck, tries: int) -> int:
        """How many of its tries at a deal a player without foresight wins."""


class Players(Protocol):
    TRIES: int
    PEEKS: bool  # whether its player sees the hidden cards
    CasualPlayer: Callable[[Rules], CasualPlayer]


class PartWins(Protocol):
    def part_of_a_win(self, rules: Rules, level: int, turn: int) -> Goal:
        """A goal with a target that every win meets. Levels count from 0, and `turn` varies it."""


class Uncovering(Protocol):
    def sees_no_more(self, view: View, budget: Budget) -> bool:
        """True only on proof that no line turns up an unseen card."""


def fair_player_of(rules: Rules) -> FairPlayer:
    fair: FairPlayer = part_for(rules, "fair")
    return fair


def advice_of(rules: Rules) -> Advice:
    advice: Advice = part_for(rules, "advice")
    return advice


def part_wins_of(rules: Rules) -> PartWins | None:
    part_wins: PartWins | None = part_for(rules, "part_wins")
    return part_wins


def uncovering_of(rules: Rules) -> Uncovering | None:
    uncovering: Uncovering | None = part_for(rules, "uncovering")
    return uncovering


def players_of(rules: Rules) -> Players | None:
    players: Players | None = part_for(rules, "_player")
    return players
