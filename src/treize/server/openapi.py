"""The OpenAPI document. The service checks requests by itself, so FastAPI cannot derive it."""

from treize import __version__
from treize.server import limits
from treize.service.request import STARTS
from treize.service.routes import ROUTES
from treize.service.schema import COUNT, NAMED, STRING, Json, Route, nullable, record
from treize.service.shapes import ERROR

_REFUSAL = {"$ref": "#/components/schemas/Refusal"}
_REFUSALS = {
    "400": "Bad input. The message names the card, move or field.",
    "408": f"The body took more than {limits.BODY_SECONDS} seconds to arrive.",
    "413": f"The body is larger than {limits.BODY_BYTES} bytes.",
    "503": "The server is stopping.",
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
        "components": {"schemas": NAMED | {"Refusal": record(error=ERROR)}},
    }


def _operation(name: str, route: Route) -> Json:
    responses = {"200": _json("The answer", route.gives)}
    responses |= {status: _json(text, _REFUSAL) for status, text in _REFUSALS.items()}
    cause = f"There is no room for a body of more than {limits.ORDINARY_BYTES} bytes"
    cause += ", or no slot for a long search." if route.searches else "."
    retry = {"description": "Seconds to wait.", "required": True, "schema": COUNT}
    responses["429"] = _json(cause, _REFUSAL) | {"headers": {"Retry-After": retry}}
    return {
        "operationId": name,
        "summary": route.summary,
        "requestBody": _json("The question", _request(route)) | {"required": True},
        "responses": responses,
    }


def _request(route: Route) -> Json:
    """A field that may be left out may also be null."""
    request: Json = {
        "type": "object",
        "properties": {
            field: schema if field in route.needs else nullable(schema)
            for field, schema in route.takes.items()
        },
        "required": sorted(route.needs),
        "additionalProperties": False,
    }
    if starts := [field for field in STARTS if field in route.takes]:
        request["oneOf"] = [record(**{f: {"type": route.takes[f]["type"]}}) for f in starts]
    return request


def _json(description: str, schema: Json) -> Json:
    return {"description": description, "content": {"application/json": {"schema": schema}}}
