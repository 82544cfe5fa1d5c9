"""Where a game's piles lie, in measures that suit any screen.

A table has a *field*, whose columns or rows spread as far as the height allows, and *seats* round
it for the stacks. Across, it is measured in lanes of one card; lane 0 is the middle of the first.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from treize.core.cards import Card
from treize.core.options import Rules
from treize.core.spec import blank_deal, spec_with

SHELF = 1.2  # a row of seats and the gap between it and the field, in card heights
RAIL = 1.3  # the same for a column of seats, in lanes


@dataclass(frozen=True)
class Spread:
    """How one pile shows its cards. It is a stack unless it has a `lane` or `places`."""

    lane: float | None = None
    """A column of the field."""
    places: Sequence[tuple[float, int]] = ()
    """The lane and row, in the field, of each place."""
    shown: int = 1
    """The cards that show at the top of a stack."""
    counted: bool = False
    """A caption says how many cards it holds."""
    face_down: bool = False
    """Cards land on it face down."""
    sign: str | None = None
    """What it shows when empty: a card, a rank, or `cell`."""
    alike: str | None = None
    """Piles that share this may hold one another's cards."""
    row: int = 0
    """The cards that it deals at once. It shows one back for each row that is left."""
    whole: bool = False
    """It takes a whole run, which goes there by itself."""


@dataclass(frozen=True)
class Seat:
    """Where a stack lies."""

    lane: float
    down: float = 0
    """From 0 at the top of the table to 1 at the bottom."""
    zoom: float = 1
    """How much larger its cards may be, given height to spare; under 1, how much smaller."""
    drop: float = 0
    """The card heights by which it lies lower still."""
    fan: Literal["across", "down"] = "across"
    beside: float = 0
    """The lanes from its face-down cards to its face-up ones."""


@dataclass(frozen=True)
class Arrangement:
    """The table on screens of one shape. It is drawn for the right hand."""

    lanes: float
    seats: Mapping[str, Seat]
    field: float = 0
    """The lanes to the left of the field."""
    above: float = 0
    """The card heights kept clear over the field."""
    below: float = 0
    height: float = 0
    """The card heights that the seats need."""
    handed: bool = True
    """Mirrored for the left hand."""
    aside: tuple[float, float] | None = None
    """The lanes that are left free for `pairs`."""
    fan: float | None = None
    """Where the cards of a row overlap, the card widths from one lane to the next."""


@dataclass(frozen=True)
class Plan:
    piles: Mapping[str, Spread]
    """Cards that go to any other pile leave the table."""
    depth: int
    """The rows of the field, or the cards of a column that fit before any shrink."""
    picking: Literal["always", "optional", "never"]
    """Whether a tap picks a card up, for a second tap to say where it goes."""
    upright: Arrangement
    wide: Arrangement
    low: Arrangement
    """A phone on its side."""
    grows: bool = False
    """Columns get longer, so they start from the top."""
    squeezes: bool = False
    """Columns may get very long, so they close up, and the cards keep their size."""
    runs: Mapping[Card, Sequence[Card]] | None = None
    """The cards that each can carry, where the table shows which part of a column can move."""
    pairs: Sequence[str] = ()
    """The ranks that leave together, kept in view as a reminder."""
    strokes: bool = False
    """A lower score is better."""


STOCK = Spread(counted=True, face_down=True)
WASTE = Spread(counted=True)


@lru_cache(maxsize=64)
def plan_for(rules: Rules) -> Plan:
    spec = spec_with(rules)
    plan: Plan = spec.part("plan").plan(rules)
    return replace(plan, strokes=bool(spec.scoring and spec.scoring.LOWER_IS_BETTER))


def field_of(rules: Rules) -> tuple[dict[str, Spread], int, int]:
    """How a deal's columns spread, or its pile of rows; with the lanes and depth they take."""
    piles = blank_deal(rules).piles()
    if columns := [pile for pile in piles if pile.kind == "column"]:
        spreads = {pile.id: Spread(lane) for lane, pile in enumerate(columns)}
        return spreads, len(columns), max(len(pile.cards) for pile in columns)
    (pile,) = (pile for pile in piles if pile.overlaps)
    *_, bottom = rows = pile.rows

    def lane(place: int) -> float:
        """A card lies between those that overlap it."""
        over = pile.overlaps[place]
        return sum(map(lane, over)) / len(over) if over else bottom.index(place)

    places = [(lane(place), row) for row, places in enumerate(rows) for place in places]
    return {pile.id: Spread(places=places)}, len(bottom), len(rows)
