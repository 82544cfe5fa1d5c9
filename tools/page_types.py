"""Writes the page's types from the service's description: python -m tools.page_types"""

import json
from pathlib import Path

from treize.server.openapi import answer_schemas
from treize.service.request import Json

FILE = Path(__file__).parents[1] / "src/treize/site/web/js/service/answers.js"

HEAD = """\
/** The service's answers. Written by `python -m tools.page_types`: do not edit. */

/** @typedef {string} Card */
/** @typedef {string} Move */
/** @typedef {Pick<ServiceError, "code" | "values"> & {message?: string}} Fault */
/** @typedef {{status: number, body: any, retryAfter?: number}} Reply */
/** @typedef {"moves" | "searches"} Channel */
/** @typedef {(channel: Channel, route: string, body: object, \
signal?: AbortSignal) => Promise<Reply>} Send */
"""
# The page has no other positions or piles than those that it is shown.
ON_THE_PAGE = {"ShownPosition": "Position", "ShownPile": "Pile"}


def source() -> str:
    shapes = {ON_THE_PAGE.get(name, name): shape for name, shape in answer_schemas().items()}
    del shapes["Health"], shapes["Refusal"]
    return "\n".join([HEAD, *(_typedef(*shape) for shape in shapes.items()), "export {};\n"])


def _typedef(name: str, schema: Json) -> str:
    if "properties" not in schema:
        return f"/** @typedef {{{_type(schema)}}} {name} */\n"
    lines = ["/**", f" * @typedef {{object}} {name}"]
    for field, shape in schema["properties"].items():
        label = field if field in schema.get("required", ()) else f"[{field}]"
        lines.append(f" * @property {{{_type(shape)}}} {label} {shape.get('description', '')}")
    return "\n".join([*map(str.rstrip, lines), " */\n"])


def _type(schema: Json) -> str:
    match schema:
        case {"$ref": reference}:
            name: str = reference.rpartition("/")[2]
            return ON_THE_PAGE.get(name, name)
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"items": item} | {"prefixItems": [item, *_]}:
            return f"({_type(item)})[]" if " | " in _type(item) else f"{_type(item)}[]"
        case {"additionalProperties": dict(value)}:
            return f"Record<string, {_type(value)}>"
    kind: str = schema["type"]
    return {"integer": "number", "object": "Record<string, any>"}.get(kind, kind)


if __name__ == "__main__":
    FILE.write_text(source(), encoding="utf-8", newline="\n")
