"""A game's plan of the table as JSON. What has its usual value is left out, to keep moves small."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from treize.core.options import Rules
from treize.core.spec import GameSpec
from treize.display.plan import plan_for
from treize.service.schema import (
    BOOLEAN,
    COUNT,
    NUMBER,
    STRING,
    Json,
    described,
    list_of,
    map_of,
    named,
    one_of,
    record,
    sometimes,
)

SPREAD = named(
    "Spread",
    sometimes(
        described(record(), "How a pile shows its cards: as a stack, without `lane` or `places`."),
        lane=described(NUMBER, "It is a column of the field."),
        places=described(list_of(list_of(NUMBER)), "The lane and row of each, in the field."),
        shown=described(COUNT, "The cards that show at the top of a stack; by default one."),
        counted=described(BOOLEAN, "A caption says how many cards it holds."),
        face_down=described(BOOLEAN, "Cards land on it face down."),
        sign=described(STRING, "What it shows when empty: a card, a rank, or `cell`."),
        alike=described(STRING, "Piles that share this may hold one another's cards."),
    ),
)
SEAT = named(
    "Seat",
    sometimes(
        record(lane=described(NUMBER, "Lane 0 is the middle of the leftmost card.")),
        down=described(NUMBER, "From 0 at the top of the table to 1 at the bottom."),
        zoom=described(NUMBER, "How much larger its cards may be, given height to spare."),
        fan=one_of("across", "down"),
        beside=described(NUMBER, "The lanes from its face-down cards to its face-up ones."),
    ),
)
ARRANGEMENT = named(
    "Arrangement",
    sometimes(
        record(lanes=NUMBER, seats=described(map_of(SEAT), "Where each stack lies.")),
        field=described(NUMBER, "The lanes to the left of the field."),
        above=described(NUMBER, "The card heights kept clear over the field."),
        below=NUMBER,
        height=described(NUMBER, "The card heights that the seats need."),
        handed=described(BOOLEAN, "False if it is not mirrored for the left hand."),
        aside=described(list_of(NUMBER), "The first and last lanes for `pairs`."),
    ),
)
PLAN = named(
    "Plan",
    sometimes(
        record(
            piles=described(map_of(SPREAD), "Cards that go to any other pile leave the table."),
            depth=described(COUNT, "The field's rows, or the cards of a usual column."),
            picking=described(one_of("always", "optional", "never"), "Whether a tap selects."),
            upright=ARRANGEMENT,
            wide=ARRANGEMENT,
            low=ARRANGEMENT,
        ),
        grows=described(BOOLEAN, "Columns get longer."),
        pairs=described(list_of(STRING), "The ranks that leave together."),
        strokes=described(BOOLEAN, "A lower score is better."),
    ),
)


@lru_cache(maxsize=64)
def plan_json(spec: GameSpec, rules: Rules) -> Json:
    """Shared between answers, so never to be changed."""
    plan: Json = _json(plan_for(rules))
    scoring = spec.scoring
    return plan | {"strokes": True} if scoring and scoring.LOWER_IS_BETTER else plan


def _json(value: Any) -> Any:
    if hasattr(value, "_fields"):
        fields = value._asdict().items()
        usual = value._field_defaults
        return {name: _json(v) for name, v in fields if name not in usual or usual[name] != v}
    if isinstance(value, Mapping):
        return {name: _json(part) for name, part in value.items()}
    return round(value, 3) if isinstance(value, float) else value
