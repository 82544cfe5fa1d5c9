"""The OpenAPI document. The service checks requests by itself, so FastAPI cannot derive it."""

from dataclasses import is_dataclass

from pydantic import ConfigDict, TypeAdapter

from treize import __version__
from treize.coach.levels import Level
from treize.core.deals import LAST_DEAL
from treize.core.registry import GAMES
from treize.display import plan
from treize.formats.deal import OWN
from treize.formats.outside import every_format
from treize.server import limits
from treize.service.request import (
    MAX_MOVES,
    DealRequest,
    GameRequest,
    GoalRequest,
    Json,
    RulesRequest,
    ServiceError,
    TypedDict,
)
from treize.service.routes import ROUTES, Route

_SCHEMAS = "#/components/schemas/"
_REFUSALS = {
    "400": "Bad input. The message names the card, move or field.",
    "408": f"The body took more than {limits.BODY_SECONDS} seconds to arrive.",
    "413": f"The body is larger than {limits.BODY_BYTES} bytes.",
    "503": "The server is stopping.",
}
_DEAL, _LINE = {"minimum": 1, "maximum": LAST_DEAL}, {"maxItems": MAX_MOVES}
_FROM_ONE = {"minimum": 1}


class Refusal(TypedDict):
    error: ServiceError


class Health(TypedDict):
    status: str


def document() -> Json:
    health = {"operationId": "health", "responses": {"200": _json("Ready", Health)}}
    paths = {f"/api/v1/{name}": {"post": _operation(route)} for name, route in ROUTES.items()}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Treize",
            "version": __version__,
            "description": "Rules, solvers and coach for solitaire. The server keeps no state.",
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "."}],  # relative to this document, so right under any prefix
        "paths": paths | {"/healthz": {"get": health}},
        "components": {"schemas": _request_schemas() | answer_schemas()},
    }


def answer_schemas() -> dict[str, Json]:
    """By name. An answer has every field, but its plan leaves out what has its usual value."""
    schemas = _schemas(Refusal, Health, *(route.gives for route in ROUTES.values()))
    for name, schema in schemas.items():
        if is_dataclass(getattr(plan, name, None)):
            for field in schema["properties"].values():
                field |= field.pop("anyOf", [{}])[0]  # so it is never null
        elif "properties" in schema:
            schema["required"] = [*schema["properties"]]
    return schemas


def _schemas(*types: type) -> dict[str, Json]:
    config = ConfigDict(use_attribute_docstrings=True)
    adapter = TypeAdapter[object](tuple[types], config=config)  # type: ignore[valid-type]
    schemas: dict[str, Json] = adapter.json_schema(ref_template=_SCHEMAS + "{model}")["$defs"]
    return schemas


def _request_schemas() -> dict[str, Json]:
    """By name, with the values that the rules and the limits allow."""
    requests = dict.fromkeys(route.request for route in ROUTES.values())
    shared = (RulesRequest, DealRequest, GameRequest, GoalRequest)
    schemas = _schemas(*requests, *shared)
    # pydantic drops the description of an inherited field.
    inherited: dict[str, Json] = {}
    for base in reversed(shared):
        inherited |= schemas[base.__name__]["properties"]
    allowed: dict[str, Json] = {
        "game": {"enum": [*GAMES]},
        "level": {"enum": [*Level, None]},
        "format": {"enum": [OWN, *every_format(), None]},
        "date": {"format": "date"},
        **dict.fromkeys(("deal", "start"), _DEAL),
        **dict.fromkeys(("moves", "line"), _LINE),
        **dict.fromkeys(("first", "count"), _FROM_ONE),
    }
    given, starts = {"not": {"type": "null"}}, ("deal", "deck", "layout")
    for schema in schemas.values():
        schema["additionalProperties"] = False
        for name, field in schema["properties"].items():
            field |= inherited.get(name, {}) | allowed.get(name, {})
        if "deal" in schema["properties"]:
            schema["oneOf"] = [{"required": [name], "properties": {name: given}} for name in starts]
    return {request.__name__: schemas[request.__name__] for request in requests}


def _operation(route: Route) -> Json:
    responses = {"200": _json("The answer", route.gives)}
    responses |= {status: _json(text, Refusal) for status, text in _REFUSALS.items()}
    cause = f"There is no room for a body of more than {limits.ORDINARY_BYTES} bytes"
    cause += ", or no slot for a long search." if route.searches else "."
    retry = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}
    responses["429"] = _json(cause, Refusal) | {"headers": {"Retry-After": retry}}
    return {
        "operationId": route.name,
        "summary": route.handler.__doc__,
        "requestBody": _json("The question", route.request) | {"required": True},
        "responses": responses,
    }


def _json(description: str, shape: type) -> Json:
    schema = {"$ref": _SCHEMAS + shape.__name__}
    return {"description": description, "content": {"application/json": {"schema": schema}}}
