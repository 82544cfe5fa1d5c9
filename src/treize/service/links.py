"""The routes that turn a game into the code of a short link, and back.

A link is stored data: `_write` and `_read` give the order of its fields for good. Another order
needs another `FORM`, and this one must still be read. tests/stored/links-3.json holds samples.
"""

import json
from datetime import date
from itertools import islice
from typing import Any

from treize.core.cards import UNKNOWN
from treize.core.errors import TreizeError, quoted
from treize.core.game import Game, rules_for, start_of
from treize.core.options import OptionValue
from treize.core.registry import game_named
from treize.formats.digits import Reader, Writer
from treize.formats.link_cards import (
    read_deck,
    read_layout,
    read_moves,
    write_deck,
    write_layout,
    write_moves,
)
from treize.service.dealing import checked_date
from treize.service.request import (
    MAX_MOVES,
    MAX_TEXT,
    BadRequest,
    DealRequest,
    GoalRequest,
    TypedDict,
    checked_text,
    dealt_game,
    played_game,
)
from treize.solver.budget import Budget

FORM, FORMS = 0, 8
_DEAL, _DECK, _LAYOUT = _STARTS = range(3)
_LONGEST_NAME = 40
# No game ends beyond these, so no link sets them to be beaten.
_FIGURES = {"moves": (1, MAX_MOVES), "seconds": (0, 10**7), "score": (-(10**6), 10**6)}


class SharedResult(TypedDict):
    moves: int
    seconds: int
    score: int | None
    helped: bool
    """It was won with hints, Undo or other help."""


class LinkRequest(GoalRequest, total=False):
    replay: bool | None
    """The moves are to be watched from the start."""
    daily: str | None
    """The date whose daily deal this is."""
    challenge: str | None
    """The date whose challenge this is."""
    result: SharedResult | None
    """A win of this deal, to play against."""
    app: str | None
    """Where the game is being played, as `lead` takes it."""


class LinkCode(TypedDict):
    code: str
    """Letters and digits."""


class LinkedRequest(TypedDict):
    game: str
    code: str


class Linked(TypedDict):
    rules: dict[str, OptionValue]
    deal: int | None
    deck: str | None
    layout: str | None
    moves: list[str]
    replay: bool
    daily: str | None
    challenge: str | None
    result: SharedResult | None
    goal: str | None
    target: int | None
    app: str | None


def link(body: LinkRequest, budget: Budget) -> LinkCode:
    """The code of a short link"""
    game, writer = played_game(body), Writer()
    _check(body)
    if UNKNOWN in (game.deck or ()) and body.get("layout") is None:
        raise BadRequest("bad_field", "a link's deck must name every card", field="deck")
    _write(writer, body, game)
    return {"code": checked_text(writer.code(game.name), "code")}


def linked(body: LinkedRequest, budget: Budget) -> Linked:
    """What a short link holds"""
    kind = game_named(body["game"])
    try:
        reader = Reader(checked_text(body["code"], "code"), kind.name)
        found = _read(reader, kind) if reader.choice(FORMS) == FORM else None
        _check(found or {})
    except (ValueError, OverflowError, RecursionError) as error:
        message = f"this link to {kind.name} is cut short or damaged"
        raise TreizeError("damaged_link", message) from error
    if found is None:
        raise TreizeError("newer_link", "this link was made by a newer release of Treize")
    return found


def _check(fields: Any) -> None:
    """What the rules do not judge."""
    for field in ("goal", "app"):
        if not checked_text(fields.get(field) or "", field, _LONGEST_NAME).isascii():
            raise BadRequest("bad_field", f"{field} must be ASCII", field=field)
    if (fields.get("target") or 0).bit_length() > 32:
        raise BadRequest("bad_field", "target is too large", field="target")
    if (result := fields.get("result")) is None:
        return
    if result.keys() != {*_FIGURES, "helped"} or type(result["helped"]) is not bool:
        message = "result must hold moves, seconds, score, and helped as true or false"
        raise BadRequest("bad_field", message, field="result")
    for name, (least, most) in _FIGURES.items():
        figure = 0 if name == "score" and result[name] is None else result[name]
        if type(figure) is not int or not least <= figure <= most:
            message = f"a result's {name} must be from {least} to {most}, not {quoted(figure)}"
            raise BadRequest("bad_field", message, field="result")


def _write(writer: Writer, body: LinkRequest, game: Game) -> None:
    writer.choice(FORM, FORMS)
    _write_name(writer, _rules_text(game))
    if (layout := body.get("layout")) is not None:
        writer.choice(_LAYOUT, len(_STARTS))
        write_layout(writer, layout)
    elif (deal := body.get("deal")) is not None:
        writer.choice(_DEAL, len(_STARTS))
        writer.count(deal)
    else:
        writer.choice(_DECK, len(_STARTS))
        write_deck(writer, game.deck or (), game.rules.pack)
    for day in (body.get("daily"), body.get("challenge")):
        if writer.flag(day is not None):
            writer.count(checked_date(day or "").toordinal())
    writer.flag(result := body.get("result"))
    if result:
        writer.count(result["moves"])
        writer.count(result["seconds"])
        _write_number(writer, result["score"])
        writer.flag(result["helped"])
    _write_name(writer, body.get("goal"))
    _write_number(writer, body.get("target"))
    _write_name(writer, body.get("app"))
    writer.flag(body.get("replay"))
    write_moves(writer, start_of(game).position, game.moves)


def _read(reader: Reader, kind: type[Game]) -> Linked:
    named = _read_name(reader)
    rules = rules_for(kind, json.loads(named) if named and named[0] == "{" else named)
    start = reader.choice(len(_STARTS))
    dealt: DealRequest = {
        "game": kind.name,
        "rules": rules.as_dict(),
        "deal": reader.count() if start == _DEAL else None,
        "deck": " ".join(read_deck(reader, rules.pack)) if start == _DECK else None,
        "layout": read_layout(reader, MAX_TEXT) if start == _LAYOUT else None,
    }
    found: Linked = {
        "rules": rules.as_dict(),
        "deal": dealt["deal"],
        "deck": dealt["deck"],
        "layout": dealt["layout"],
        "daily": _read_day(reader),
        "challenge": _read_day(reader),
        "result": _read_result(reader),
        "goal": _read_name(reader),
        "target": _read_number(reader),
        "app": _read_name(reader),
        "replay": reader.flag(),
        "moves": [*islice(read_moves(reader, dealt_game(dealt).position), MAX_MOVES)],
    }
    if not reader.is_done:
        raise ValueError("it has too many moves")
    return found


def _rules_text(game: Game) -> str | None:
    """What differs from the default preset, which plays as it did whatever options are added."""
    usual = rules_for(type(game)).as_dict()
    options = {name: value for name, value in game.rules.as_dict().items() if value != usual[name]}
    return game.preset or json.dumps(options, separators=(",", ":")) if options else None


def _write_name(writer: Writer, name: str | None) -> None:
    if writer.flag(name):
        writer.ascii(name or "")


def _read_name(reader: Reader) -> str | None:
    return reader.ascii() if reader.flag() else None


def _write_number(writer: Writer, number: int | None) -> None:
    if writer.flag(number is not None):
        writer.signed(number or 0)


def _read_number(reader: Reader) -> int | None:
    return reader.signed() if reader.flag() else None


def _read_day(reader: Reader) -> str | None:
    return date.fromordinal(reader.count()).isoformat() if reader.flag() else None


def _read_result(reader: Reader) -> SharedResult | None:
    if not reader.flag():
        return None
    moves, seconds, score = reader.count(), reader.count(), _read_number(reader)
    return {"moves": moves, "seconds": seconds, "score": score, "helped": reader.flag()}
