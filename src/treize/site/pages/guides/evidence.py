"""What the coach's simulated players measured of a guide's tips: guide/evidence.json."""

import json
from typing import Any, NamedTuple

from treize.core.game import Game
from treize.site.pages.game_files import file_of
from treize.site.pages.guides.wording import Wording


class Effect(NamedTuple):
    with_tip: float
    without: float
    helps: bool
    gain: str  # in percentage points
    interval: str


def effects_of(kind: type[Game], wording: Wording) -> dict[str, Effect]:
    """The effect of each tip, then of the habits `together`; nothing for an unmeasured game."""
    file = file_of(kind, "guide/evidence.json")
    if not file:
        return {}
    measured = json.loads(file.read_bytes())
    results = {tip["id"]: tip for tip in measured["tips"]}
    results["together"] = measured["together"]
    return {name: _worded(result, wording) for name, result in results.items()}


def _worded(result: dict[str, Any], wording: Wording) -> Effect:
    low, high = map(wording.points, result["interval"])
    interval = wording.common["evidence"]["interval"].format(
        low=low, high=high, deals=wording.number(result["deals"])
    )
    gain = wording.points(result["with"] - result["without"])
    return Effect(result["with"], result["without"], result["helps"], gain, interval)
