"""The routes that pack what only the rules can shorten, a layout and moves, and unpack it.

The page spells out the rest of a link, and checks the whole: see web/js/game/short-link.js. A link
is stored data, so another order of the code's fields needs another `FORM`, and this one must still
be read. tests/stored/links-3.json holds samples.
"""

from itertools import islice
from typing import Required

from treize.core.errors import TreizeError
from treize.core.game import start_of
from treize.core.registry import game_named
from treize.formats.digits import Reader, Writer
from treize.formats.link_cards import read_layout, read_moves, write_layout, write_moves
from treize.service.request import (
    MAX_MOVES,
    MAX_TEXT,
    DealRequest,
    GameRequest,
    RulesRequest,
    TypedDict,
    checked_text,
    dealt_game,
    played_game,
)
from treize.solver.budget import Budget

FORM, FORMS = 0, 8


class LinkCode(TypedDict):
    code: str
    """Letters and digits."""


class LinkedRequest(RulesRequest, total=False):
    code: Required[str]
    deal: int | None
    """As `link` was given it, like `deck` and `rules`."""
    deck: str | None


class Linked(TypedDict):
    layout: str | None
    moves: list[str]


def link(body: GameRequest, budget: Budget) -> LinkCode:
    """A game's layout and moves, packed for a link"""
    game, writer = played_game(body), Writer()
    writer.choice(FORM, FORMS)
    if (layout := body.get("layout")) is not None:
        write_layout(writer, layout)
    write_moves(writer, start_of(game).position, game.moves)
    return {"code": checked_text(writer.code(), "code")}


def linked(body: LinkedRequest, budget: Budget) -> Linked:
    """The layout and moves that a link's code holds"""
    name, deal, deck = game_named(body["game"]).name, body.get("deal"), body.get("deck")
    start: DealRequest = {"game": name, "rules": body.get("rules"), "deal": deal, "deck": deck}
    # A fault in these is the request's own, and is told as one.
    game = None if deal is None and deck is None else dealt_game(start)
    try:
        reader = Reader(checked_text(body["code"], "code"))
        if reader.choice(FORMS) == FORM:
            layout = None if game else read_layout(reader, MAX_TEXT)
            game = game or dealt_game({**start, "layout": layout})
            moves = [*islice(read_moves(reader, game.position), MAX_MOVES)]
            if not reader.is_done:
                raise ValueError("it has too many moves")
            return {"layout": layout, "moves": moves}
    except (ValueError, OverflowError) as error:
        message = f"this link to {name} is cut short or damaged"
        raise TreizeError("damaged_link", message) from error
    raise TreizeError("newer_link", "this link was made by a newer release of Treize")
