"""A route is a function. Its annotations say what it takes and gives; requests are held to them.

The OpenAPI document (server/openapi.py) and the page's types (tools/page_types.py) follow too.
"""

from collections.abc import Callable
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from treize.core.errors import quoted
from treize.service.coaching import analysis, explore, luck, odds, review, solution
from treize.service.dealing import challenge, daily, deal, difficulty, is_ready_challenge
from treize.service.guiding import interview, lead
from treize.service.links import link, linked
from treize.service.position import position
from treize.service.puzzles import puzzle, puzzles
from treize.service.reading import read
from treize.service.request import MAX_MOVES, BadRequest, Json
from treize.solver.budget import Budget

_KINDS = {
    str: "a string",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_SIMPLE = {NoneType, bool, int, float, str}


class Route:
    def __init__(self, handler: Callable[[Any, Budget], Any], *, searches: bool) -> None:
        self.handler, self.name = handler, handler.__name__
        self.searches = searches  # may take long, so it must not share a thread with moves
        self.request, _, self.gives = get_type_hints(handler).values()
        self.takes = {name: _kind_of(hint) for name, hint in get_type_hints(self.request).items()}

    def checked(self, body: object) -> Any:
        """The body, if its fields have the right names and types. The rules judge their values."""
        if not isinstance(body, dict):
            raise BadRequest("bad_body", "the request must be a JSON object")
        for field in body.keys() - self.takes.keys():
            # A misspelled "moves" would otherwise get an answer about another position.
            fields = ", ".join(sorted(self.takes))
            message = f"there is no field {quoted(field)}; {self.name} takes {fields}"
            raise BadRequest("unknown_field", message, field=str(field)[:40])
        for field, kind in self.takes.items():
            if (value := body.get(field)) is None:
                if field in self.request.__required_keys__:
                    raise BadRequest("missing_field", f"{field} is missing", field=field)
            elif kind and type(value) is not kind:
                message = f"{field} must be {_KINDS[kind]}, not {quoted(value)}"
                raise BadRequest("bad_field", message, field=field)
            elif field in ("moves", "line") and len(value) > MAX_MOVES:
                message = f"{field} holds {len(value)} moves, and the limit is {MAX_MOVES}"
                raise BadRequest("too_many_moves", message, field=field, limit=MAX_MOVES)
        return body

    def needs_search(self, body: object) -> bool:
        is_ready = self.handler is challenge and is_ready_challenge(self.checked(body))
        return self.searches and not is_ready


def _kind_of(hint: Any) -> type | None:
    """None for a field that takes several."""
    kinds = {*get_args(hint)} - {NoneType} if isinstance(hint, UnionType) else {hint}
    if len(kinds) > 1:
        return None
    kind: type = get_origin(only := kinds.pop()) or only
    return dict if issubclass(kind, dict) else kind  # a typed dictionary arrives as a plain one


_QUICK = (position, daily, read, interview, puzzle, puzzles, link, linked)
_SEARCHING = (analysis, review, solution, deal, challenge, difficulty, odds, luck, explore, lead)
ROUTES = {each.__name__: Route(each, searches=each in _SEARCHING) for each in _QUICK + _SEARCHING}


def answer(name: str, body: object, budget: Budget) -> Json:
    """The answer to a request, all within one budget. Bad input raises a TreizeError."""
    route = ROUTES[name]
    found: Json = _plain(route.handler(route.checked(body), budget))
    return found


def _plain(value: Any) -> Any:
    """`dataclasses.asdict` would copy every move, which costs as much as a Pyramid hint."""
    if is_dataclass(value):
        fields = vars(value).items()
        return {name: part if type(part) in _SIMPLE else _plain(part) for name, part in fields}
    return (
        [*map(_plain, value)] if type(value) is list and value and is_dataclass(value[0]) else value
    )
