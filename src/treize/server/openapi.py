"""The OpenAPI document. The service checks requests by itself, so FastAPI cannot derive it."""

from treize import __version__
from treize.server import limits
from treize.server.schemas import (
    ANSWERS,
    COUNT,
    REQUEST_FIELDS,
    REQUIRED_FIELDS,
    SHARED,
    STRING,
    named,
    nullable,
    record,
)
from treize.service.request import Json
from treize.service.routes import ROUTES, Route

_REFUSALS = {
    "400": "Bad input. The message names the card, move or field.",
    "408": f"The body took more than {limits.BODY_SECONDS} seconds to arrive.",
    "413": f"The body is larger than {limits.BODY_BYTES} bytes.",
}


def document() -> Json:
    health = {"operationId": "health", "responses": {"200": _json("Ready", record(status=STRING))}}
    paths = {f"/api/v1/{name}": {"post": _operation(name, route)} for name, route in ROUTES.items()}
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
        "components": {"schemas": SHARED | {"Refusal": record(error=named("Error"))}},
    }


def _operation(name: str, route: Route) -> Json:
    responses = {"200": _json("The answer", ANSWERS[name])}
    responses |= {status: _json(text, named("Refusal")) for status, text in _REFUSALS.items()}
    if route.searches:
        retry = {"description": "Seconds to wait.", "required": True, "schema": COUNT}
        busy = _json("This search is long, and every slot is taken.", named("Refusal"))
        responses["429"] = busy | {"headers": {"Retry-After": retry}}
    return {
        "operationId": name,
        "summary": ANSWERS[name]["description"],
        "requestBody": _json("The question", _request(route.fields)) | {"required": True},
        "responses": responses,
    }


def _request(fields: frozenset[str]) -> Json:
    """A field that may be left out may also be null."""
    request: Json = {
        "type": "object",
        "properties": {
            field: schema if field in REQUIRED_FIELDS else nullable(schema)
            for field, schema in REQUEST_FIELDS.items()
            if field in fields
        },
        "required": sorted(fields & REQUIRED_FIELDS),
        "additionalProperties": False,
    }
    if "deck" in fields:
        request["oneOf"] = [record(deal={"type": "integer"}), record(deck=STRING)]
    return request


def _json(description: str, schema: Json) -> Json:
    return {"description": description, "content": {"application/json": {"schema": schema}}}
