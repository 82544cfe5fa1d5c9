"""Checks the fields of a request, and reads the game that they describe."""

from collections.abc import Mapping
from typing import Any

from treize.core.errors import TreizeError, quoted
from treize.core.game import Game
from treize.core.registry import GAMES, game_named
from treize.formats import read_game
from treize.formats.names import OWN
from treize.service.schema import INTEGER, STRING, Json, Route, described, one_of, resolved
from treize.service.shapes import DEAL, MOVES, OPTIONS, PRESET
from treize.solver.budget import Budget

MAX_MOVES = 20_000
MAX_TEXT = 20_000
MOVES_BETWEEN_LOOKS = 1000
LINE = {**MOVES, "maxItems": MAX_MOVES}

KIND_FIELDS = {"game": one_of(*GAMES)}
RULES_FIELDS = KIND_FIELDS | {
    "rules": described(
        {"anyOf": [PRESET, OPTIONS]},
        "One of the game's presets, or options over its default preset.",
    )
}
DEAL_FIELDS = RULES_FIELDS | {
    "deal": described(DEAL, "A deal number. Give this, `deck` or `layout`."),
    "deck": described(STRING, "The 52 cards in dealing order, parted by spaces or commas."),
    "layout": described(STRING, "Any moment of a game, in Treize's own layout for it."),
}
GAME_FIELDS = DEAL_FIELDS | {"moves": described(LINE, "The moves played so far.")}
GOAL_FIELDS = {
    "goal": described(STRING, "`win`, `cards`, `rank:Q` and the like, `score` or `winning-score`."),
    "target": described(INTEGER, "At least this value of the goal; for Golf's score, at most."),
}
STARTS = ("deal", "deck", "layout")  # a request that takes a game gives exactly one of these

_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "string": ((str,), "a string"),
    "integer": ((int,), "a whole number"),
    "number": ((int, float), "a number"),
    "boolean": ((bool,), "true or false"),
    "array": ((list,), "a list"),
    "object": ((dict,), "an object"),
}


class BadRequest(TreizeError):
    """A field that is missing, unknown or of the wrong type."""


def checked(route: Route, body: object) -> Json:
    """The body, if its fields have the right names and types. The rules judge their values."""
    if not isinstance(body, dict):
        raise BadRequest("bad_body", "the request must be a JSON object")
    for field in body.keys() - route.takes.keys():
        # A misspelled "moves" would otherwise get an answer about another position.
        fields = ", ".join(sorted(route.takes))
        message = f"there is no field {quoted(field)}; {route.name} takes {fields}"
        raise BadRequest("unknown_field", message, field=str(field)[:40])
    for field, schema in route.takes.items():
        if body.get(field) is not None:
            _check_field(field, resolved(schema), body[field])
        elif field in route.needs:
            raise BadRequest("missing_field", f"{field} is missing", field=field)
    return body


def _check_field(field: str, schema: Json, value: Any) -> None:
    if "type" in schema:
        types, name = _TYPES[schema["type"]]
        if type(value) not in types:
            message = f"{field} must be {name}, not {quoted(value)}"
            raise BadRequest("bad_field", message, field=field)
    if "maxItems" in schema and len(value) > (limit := schema["maxItems"]):
        message = f"{field} holds {len(value)} moves, and the limit is {limit}"
        raise BadRequest("too_many_moves", message, field=field, limit=limit)


def kind_in(body: Mapping[str, Any]) -> type[Game]:
    return game_named(body["game"])


def text_in(body: Mapping[str, Any], field: str) -> str:
    text: str = body[field]
    if len(text) > MAX_TEXT:
        message = f"{field} holds {len(text)} characters, and the limit is {MAX_TEXT}"
        raise BadRequest("text_too_long", message, field=field, limit=MAX_TEXT)
    return text


def game_in(body: Mapping[str, Any], budget: Budget | None = None) -> Game:
    """The game that GAME_FIELDS describe. Replaying a long one ends if the budget is abandoned."""
    kind = kind_in(body)
    deal, deck = body.get("deal"), body.get("deck")
    if deal is not None and deck is not None:
        raise BadRequest("bad_field", "give deal or deck, not both", field="deck")
    if body.get("layout") is not None:
        if deal is not None or deck is not None:
            message = f"give {'deck' if deal is None else 'deal'} or layout, not both"
            raise BadRequest("bad_field", message, field="layout")
        game = read_game(kind, text_in(body, "layout"), body.get("rules"), format=OWN)
    elif deck is not None:
        game = kind(deck, body.get("rules"))
    elif deal is not None:
        game = kind.deal(deal, body.get("rules"))
    else:
        raise BadRequest("missing_field", "deal or deck is missing", field="deal")
    moves = body.get("moves") or ()
    for played in range(0, len(moves), MOVES_BETWEEN_LOOKS):
        if played and budget and budget.abandoned and budget.abandoned():
            raise TreizeError("busy", "there was no time to replay this game; try again shortly")
        game.play(*moves[played : played + MOVES_BETWEEN_LOOKS])
    return game


def error_json(error: TreizeError) -> Json:
    return {"code": error.code, "message": error.message, "values": error.values}
