"""What a game declares. Code outside a game's folder knows it by this alone."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from treize.core.cards import Card, Deck
from treize.core.deals import shuffled_deck
from treize.core.options import Rules
from treize.core.position import Move, Position, Transfer
from treize.core.score import Score
from treize.core.view import View
from treize.solver.budget import Budget
from treize.solver.result import Detail, Result, Tally, Verdict

if TYPE_CHECKING:
    from treize.core.block import Layout
    from treize.core.gestures import Gestures
    from treize.core.tabletop import Plan
    from treize.solver.chances import Chances
    from treize.solver.goal import Line, Quest

P = TypeVar("P", bound=Position)
R = TypeVar("R", bound=Rules)
P_contra = TypeVar("P_contra", bound=Position, contravariant=True)
R_contra = TypeVar("R_contra", bound=Rules, contravariant=True)


class Solver(Protocol[P_contra, R_contra]):
    def solve(self, position: P_contra, detail: Detail, budget: Budget) -> Result:
        """Search from a position that is not yet won."""

    def tally(
        self, rules: R_contra, deals: range, budget: Budget, verdicts: list[Verdict] | None = None
    ) -> Tally:
        """Count the verdicts of consecutive deal numbers, each with the whole budget.

        Each is also appended to `verdicts`, if that is given.
        """


class Scoring(Protocol[P_contra]):
    LOWER_IS_BETTER: bool

    def opening(self, position: P_contra) -> Score:
        """The score of a deal, or of a layout that gives none."""

    def after(self, score: Score, before: P_contra, move: Move, now: P_contra) -> Score: ...


class Optimiser(Protocol[P_contra]):
    AIMS: tuple[str, ...]  # those of solver.goal.Aim that the game has

    def optimise(self, position: P_contra, quest: "Quest", budget: Budget) -> "Line":
        """Search from a position that is not yet won, for a target that is not yet met."""


class FairPlayer(Protocol):
    """Plays from a view of a game not yet won. Effort is counted in samples or nodes, seeded by
    the view alone, so equal views get equal answers; the budget is only a backstop.
    Its caller makes `abandoned` true once the time for the whole answer is up."""

    def choose(self, view: View, budget: Budget) -> Move | None:
        """None if the view is hopeless or no progress is left. Following it always ends."""

    def chances(self, view: View, budget: Budget, *, quick: bool = False) -> "Chances":
        """Its move is that of `choose`, unless `quick`, which takes a tenth of the effort."""

    def is_hopeless(self, view: View, budget: Budget) -> bool:
        """True only on proof that no order of the unseen cards can be won."""


@dataclass(frozen=True)
class Reason:
    """A short proof that a position is lost. docs/coach.md lists each code with its values."""

    code: str
    cards: tuple[Card, ...]
    values: dict[str, object]


class Advice(Protocol[P_contra]):
    # The solver's own moves follow an order of preference, which a mended plan would not.
    RANKED_HINTS: bool

    def appeal(self, position: P_contra, move: Move) -> float:
        """How good a legal move looks without any search. Drawing is worth 0."""

    def why_lost(self, position: P_contra) -> Reason | None:
        """A short proof that the position cannot be won, if there is one."""

    def why_hopeless(self, view: View) -> Reason | None:
        """The same from a view: a proof that holds wherever the unseen cards lie."""


class Rater(Protocol):
    def wins(self, deck: Deck, tries: int) -> int:
        """How many of its tries at a deal a player without foresight wins."""


class Players(Protocol[R_contra]):
    TRIES: int

    def rater(self, rules: R_contra) -> Rater: ...


class Table(Protocol[P_contra, R_contra]):
    """How the game lies on a screen, and how it is touched."""

    def plan(self, rules: R_contra) -> "Plan": ...

    def gestures(self, position: P_contra, move: Move, transfer: Transfer) -> "Gestures": ...

    def meant(self, position: P_contra, name: str, onto: str | None) -> Move:
        """The move that a card's tap or drag stands for, legal or not; or IllegalMove."""


class GameSpec(ABC, Generic[P, R]):
    """One game. Each method imports the module that it returns, so that start-up stays quick."""

    name: str
    presets: Mapping[str, R]  # the first is the default
    position_type: type[P]
    cards_to_clear = 52  # the value of the goal `cards` in a won game
    # The rules that its daily challenges take in turn. Only a game with proven optima has any.
    challenge_presets: tuple[str, ...] = ()
    # With those: 0, 1 or 2, which picks each day's goal, level and deals. Neither may ever change.
    challenge_seat: int

    def numbered_deck(self, number: int) -> Deck:
        return shuffled_deck(number)

    @abstractmethod
    def solver(self) -> Solver[P, R]: ...

    @abstractmethod
    def advice(self) -> Advice[P]: ...

    @abstractmethod
    def players(self) -> Players[R]: ...

    @abstractmethod
    def text_layout(self) -> "Layout": ...

    @abstractmethod
    def table(self) -> Table[P, R]: ...

    def scoring(self) -> Scoring[P] | None:
        return None

    @abstractmethod
    def optimiser(self) -> Optimiser[P]: ...

    def hides(self, rules: R) -> bool:
        """Whether it can matter to a player where the unseen cards lie."""
        return True

    def hides_from_goals(self, rules: R) -> bool:
        """The same, for a player with a goal other than the win."""
        return self.hides(rules)

    @abstractmethod
    def fair_player(self, rules: R) -> FairPlayer: ...

    @property
    def package(self) -> str:
        """The game's folder, which also holds its tables of deals."""
        return type(self).__module__
