"""Where a game's piles lie, in measures that suit any screen.

A table has a *field*, whose columns or rows spread as far as the height allows, and *seats* round
it for the stacks. Across, it is measured in lanes of one card; lane 0 is the middle of the first.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from treize.core.cards import SUITS
from treize.core.columns import column_id

SHELF = 1.2  # a row of seats and the gap between it and the field, in card heights
RAIL = 1.3  # the same for a column of seats, in lanes


class Spread(NamedTuple):
    """How one pile shows its cards. It is a stack unless it has a `lane` or `places`."""

    lane: float | None = None  # a column of the field
    places: Sequence[tuple[float, int]] = ()  # the lane and row, in the field, of each place
    shown: int = 1  # the cards that show at the top of a stack
    counted: bool = False  # a caption says how many cards it holds
    face_down: bool = False  # cards land on it face down
    sign: str | None = None  # what it shows when empty: a card, a rank, or `cell`
    alike: str | None = None  # piles that share this may hold one another's cards


class Seat(NamedTuple):
    """Where a stack lies."""

    lane: float
    down: float = 0  # from 0 at the top of the table to 1 at the bottom
    zoom: float = 1  # how much larger its cards may be, given height to spare
    fan: Literal["across", "down"] = "across"
    beside: float = 0  # the lanes from its face-down cards to its face-up ones


class Arrangement(NamedTuple):
    """The table on screens of one shape. It is drawn for the right hand."""

    lanes: float
    seats: Mapping[str, Seat]
    field: float = 0  # the lanes to the left of the field
    above: float = 0  # the card heights kept clear over the field
    below: float = 0
    height: float = 0  # the card heights that the seats need
    handed: bool = True  # mirrored for the left hand
    aside: tuple[float, float] | None = None  # the lanes for `pairs`; by default, the bottom edge


class Plan(NamedTuple):
    piles: Mapping[str, Spread]  # cards that go to any other pile leave the table
    depth: int  # the rows of the field, or the cards of a column that fit before any shrink
    # Whether a tap picks a card up, for a second tap to say where it goes.
    picking: Literal["always", "optional", "never"]
    upright: Arrangement
    wide: Arrangement
    low: Arrangement  # a phone on its side
    grows: bool = False  # columns get longer, so they start from the top
    pairs: Sequence[str] = ()  # the ranks that leave together, kept in view as a reminder


STOCK = Spread(counted=True, face_down=True)
WASTE = Spread(counted=True)
FOUNDATIONS = {f"foundation-{suit}": Spread(sign=f"A{suit}") for suit in SUITS}


def columns(count: int, sign: str | None = None) -> dict[str, Spread]:
    return {column_id(lane): Spread(lane, sign=sign) for lane in range(count)}


def in_a_row(piles: Iterable[str], first: float, down: float = 0) -> dict[str, Seat]:
    return {pile: Seat(first + index, down) for index, pile in enumerate(piles)}


def on_a_rail(piles: Iterable[str], lane: float) -> dict[str, Seat]:
    """Up to four, from top to bottom."""
    return {pile: Seat(lane, round(index / 3, 3)) for index, pile in enumerate(piles)}


def played_to_the_waste(field: Mapping[str, Spread], lanes: int, depth: int) -> Plan:
    """A field whose cards go one by one to a waste, which lies below it beside the stock."""
    middle, rail = (lanes - 1) / 2, lanes - 1 + RAIL
    zoom = round(lanes / 4.6, 2)  # on a phone, the same size however many lanes there are
    near_thumb = {"waste": Seat(middle, 1, zoom), "stock": Seat(middle + 0.3 * lanes, 1, zoom)}
    centred = {"waste": Seat(middle - 0.75, 1), "stock": Seat(middle + 0.75, 1)}
    at_the_side = {"waste": Seat(rail, 0.1), "stock": Seat(rail, 0.9)}
    upright = Arrangement(lanes, near_thumb, below=SHELF)
    # On its side, a phone has height to spare under a shallow field, and width beside a deep one.
    low = upright if lanes > 2 * depth else Arrangement(rail + 1, at_the_side, height=3)
    return Plan(
        {**field, "stock": STOCK, "waste": WASTE},
        depth,
        "never",
        upright=upright,
        wide=Arrangement(lanes, centred, below=SHELF),
        low=low,
    )
