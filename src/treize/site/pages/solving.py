"""What "Solve my deal" must know of each game before it asks the service anything."""

from typing import Any

from treize.core.game import Game, rules_for, spec_of
from treize.core.registry import GAMES
from treize.formats.deal_rows import Label, text_layout_of
from treize.solver.goal import measures_of


def solve_context() -> dict[str, Any]:
    return {"facts": {name: _facts(kind) for name, kind in GAMES.items()}}


def _facts(kind: type[Game]) -> dict[str, Any]:
    spec = spec_of(kind)
    layout = text_layout_of(kind)
    return {
        "needsSuits": not layout.RANKS_SUFFICE,
        "notes": [
            note.name.lower() for note in (Label.SCORE, Label.STREAK) if note in layout.NOTES
        ],
        "goals": measures_of(kind),
        "toClear": rules_for(kind).cards_to_clear,
        "microsoft": spec.microsoft_presets,
    }
