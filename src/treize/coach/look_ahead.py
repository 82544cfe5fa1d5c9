"""What the first moves of a line work towards, in any game of columns and foundations."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from treize.core.cards import Card
from treize.core.errors import IllegalMove
from treize.core.moves import Move
from treize.core.position import Pile, Position

MOST_MOVES = 6  # a player cannot follow a longer plan


class PlannedMove(NamedTuple):
    """A move of a line, with the table before it."""

    before: Position
    move: Move
    piles: dict[str, Pile]

    @property
    def column(self) -> Pile | None:
        """The one that the move takes from."""
        pile = self.piles[self.move.places[0].pile] if self.move.places else None
        return pile if pile and pile.kind == "column" else None

    @property
    def uncovered(self) -> Card | None:
        at = self.move.places[0].at if self.column else 0
        return self.column.cards[at - 1] if self.column and at else None

    @property
    def goes_home(self) -> bool:
        return bool(self.move.places) and self.piles[self.move.to].kind == "foundation"

    @property
    def empties_column(self) -> bool:
        """To carry a whole column to an empty one gains nothing."""
        if not self.column or self.uncovered:
            return False
        target = self.piles[self.move.to]
        return target.kind != "column" or bool(target.cards)

    def touches(self, pile: str) -> bool:
        return pile == self.move.to or any(place.pile == pile for place in self.move.places)


def planned_moves(here: Position, line: Sequence[str]) -> list[PlannedMove]:
    """Enough of a line to see what becomes of a card that its first moves uncover."""
    steps = []
    for word in line[: 2 * MOST_MOVES]:
        move = here.checked(word)
        steps.append(PlannedMove(here, move, {pile.id: pile for pile in here.piles()}))
        here = here.apply(move)
    return steps


def first_gain(steps: list[PlannedMove]) -> list[PlannedMove]:
    """The moves up to the first that empties a column or digs a card out, if it needs them all.

    What is left of them after a move is then the same plan, so its count goes down by one.
    """
    for count, step in enumerate(steps[:MOST_MOVES], 1):
        if step.empties_column or _digs_out(step, steps[count : count + MOST_MOVES]):
            return steps[:count] if _needs_every_move(steps[:count]) else []
    return []


def _digs_out(step: PlannedMove, later: list[PlannedMove]) -> bool:
    """It uncovers a card that can go home at once, and that is what the line does with it."""
    if not step.column or not step.uncovered:
        return False
    following = next((other for other in later if other.touches(step.column.id)), None)
    return bool(following and following.goes_home) and _can_go_home(later[0].before, step.column)


def _can_go_home(here: Position, column: Pile) -> bool:
    """Whether the card that now ends this column can."""
    homes = {pile.id for pile in here.piles() if pile.kind == "foundation"}
    return any(move.to in homes and move.places[0].pile == column.id for move in here.legal_moves())


def card_dug_for(steps: list[PlannedMove]) -> Card | None:
    """The first card that the line sends home from under the first move's, if it only takes from
    that column until then."""
    column = steps[0].column
    if not column:
        return None
    for step in (step for step in steps[1:] if step.touches(column.id)):
        if step.goes_home:
            return step.before.picked(step.move)[0]
        if step.move.to == column.id:
            break
    return None


def _needs_every_move(steps: list[PlannedMove]) -> bool:
    """Without any one of the earlier moves, a later one could not be made."""
    words = [step.move.word for step in steps]
    for at, step in enumerate(steps[:-1]):
        with suppress(IllegalMove):
            step.before.after_all(words[at + 1 :])
            return False
    return True


def next_to_land(steps: list[PlannedMove]) -> Card | None:
    """The card that soon goes where the first move has made a place: on the card that it
    uncovers, or else on the card that it moves."""
    first, later = steps[0], steps[1:MOST_MOVES]
    for pile in (first.column, first.piles[first.move.to]):
        if pile and pile.kind == "column":
            following = next((step for step in later if step.touches(pile.id)), None)
            if following and following.move.to == pile.id:
                (card,) = following.before.picked(following.move)
                if card not in first.before.picked(first.move) + _fitting(first.before, pile):
                    return card
    return None


def _fitting(here: Position, pile: Pile) -> tuple[Card, ...]:
    return tuple(here.picked(move)[0] for move in here.legal_moves() if move.to == pile.id)
