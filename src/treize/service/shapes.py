"""The shapes that several routes share."""

from treize.coach.levels import Level
from treize.core.cards import RANKS, SUITS
from treize.core.deals import LAST_DEAL
from treize.core.game import Game, rules_for
from treize.core.options import Option
from treize.core.registry import GAMES
from treize.service.schema import STRING, Json, described, list_of, named, one_of, record
from treize.solver.result import Verdict


def _option(option: Option) -> Json:
    values: Json = {"enum": [*option.choices]}
    if option.any_count:
        values = {"anyOf": [{"type": "integer", "minimum": 1}, values]}
    return described(values, option.help)


def _options(kind: type[Game]) -> Json:
    return {
        "title": f"Options of {kind.name}",
        "type": "object",
        "properties": {option.name: _option(option) for option in rules_for(kind).OPTIONS},
        "additionalProperties": False,
    }


_PRESETS = "; ".join(f"{name}: {', '.join(kind.presets)}" for name, kind in GAMES.items())
_VALUES = described({"type": "object"}, "What the sentence for this code is made of.")

DEAL: Json = {"type": "integer", "minimum": 1, "maximum": LAST_DEAL}
CARD = named(
    "Card",
    described(
        {"type": "string", "pattern": rf"^([{RANKS}][{SUITS}]|\?\?)$"},
        "`??` is a card that the request left unknown.",
    ),
)
MOVE = named("Move", {"type": "string", "examples": ["draw", "4h+9c", "Ks"]})
CARDS, MOVES = list_of(CARD), list_of(MOVE)
VERDICT = named(
    "Verdict",
    described(one_of(*Verdict), "`unknown` means that the search ran out of time or memory."),
)
LEVEL = named("Level", one_of(*Level))
PRESET = named(
    "Preset",
    described(
        one_of(*sorted({preset for kind in GAMES.values() for preset in kind.presets})),
        f"The first of each game is its default. {_PRESETS}.",
    ),
)
OPTIONS = named("Options", {"anyOf": [_options(kind) for kind in GAMES.values()]})
REASON = named(
    "Reason",
    described(record(code=STRING, cards=CARDS, values=_VALUES), "A short proof of a loss."),
)
ERROR = named("Error", record(code=STRING, message=STRING, values=_VALUES))
