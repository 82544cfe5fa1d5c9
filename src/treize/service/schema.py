"""How a route describes what it takes and gives: JSON Schema, in plain dictionaries.

Requests are checked against this description. The OpenAPI document (server/openapi.py) and the
page's types (tools/page_types.py) are made from it.
"""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from typing import Any, NamedTuple

from treize.solver.budget import Budget

Json = dict[str, Any]
Handler = Callable[[Json, Budget], Json]

STRING: Json = {"type": "string"}
BOOLEAN: Json = {"type": "boolean"}
INTEGER: Json = {"type": "integer"}
NUMBER: Json = {"type": "number"}
COUNT: Json = {"type": "integer", "minimum": 0}

NAMED: dict[str, Json] = {}


class Route(NamedTuple):
    name: str
    handler: Handler
    summary: str
    takes: Mapping[str, Json]
    needs: tuple[str, ...]  # the fields that may be neither left out nor null
    gives: Json
    searches: bool  # may take long, so it must not share a thread with moves
    is_stored: Callable[[Json], bool] | None  # whether a table spares this request its search


def route(
    summary: str,
    *,
    takes: Mapping[str, Json],
    gives: Json,
    needs: tuple[str, ...] = ("game",),
    searches: bool = False,
    is_stored: Callable[[Json], bool] | None = None,
) -> Callable[[Handler], Route]:
    """Declares the route that is named after the function. Its body arrives checked."""
    return lambda handler: Route(
        handler.__name__, handler, summary, takes, needs, gives, searches, is_stored
    )


def named(name: str, schema: Json) -> Json:
    """A reference to a shape that has its own name in the OpenAPI document and on the page."""
    assert NAMED.setdefault(name, schema) == schema, f"two shapes are named {name}"
    return {"$ref": f"#/components/schemas/{name}"}


def name_of(reference: Json) -> str:
    return str(reference["$ref"].rpartition("/")[2])


def resolved(schema: Json) -> Json:
    return NAMED[name_of(schema)] if "$ref" in schema else schema


def described(schema: Json, description: str) -> Json:
    return {**schema, "description": description}


def nullable(schema: Json) -> Json:
    return {"anyOf": [schema, {"type": "null"}]}


def one_of(*words: str) -> Json:
    return {"type": "string", "enum": [str(word) for word in words]}


def list_of(schema: Json) -> Json:
    return {"type": "array", "items": schema}


def map_of(schema: Json) -> Json:
    return {"type": "object", "additionalProperties": schema}


def record(**fields: Json) -> Json:
    """An object that always has these fields, and may gain others in a later release."""
    return {"type": "object", "properties": fields, "required": [*fields]}


def sometimes(always: Json, **fields: Json) -> Json:
    """The record, with further fields that only some answers have."""
    return {**always, "properties": always["properties"] | fields}


def as_json(result: Any) -> Json:
    """A result as an object, with the results inside it; or a flat named tuple."""
    # dataclasses.asdict would copy every move, which costs as much as a Pyramid hint.
    fields = vars(result) if is_dataclass(type(result)) else result._asdict()
    return {name: _plain(value) for name, value in fields.items()}


def _plain(value: Any) -> Any:
    if isinstance(value, list) and value and is_dataclass(value[0]):
        return [as_json(entry) for entry in value]
    return as_json(value) if is_dataclass(value) else value
