"""The `read` route: the deal that someone typed or pasted."""

from typing import Required

from treize.core.game import rules_for
from treize.core.options import OptionValue
from treize.core.registry import game_named
from treize.formats import layout_of
from treize.formats.reader import deal_in
from treize.formats.rules_text import rules_json
from treize.service.request import MAX_TEXT, RulesRequest, TypedDict, checked_text
from treize.solver.budget import Budget

MAX_SAVE = 300_000  # KPat's holds every move of its game


class ReadRequest(RulesRequest, total=False):
    text: Required[str]
    """A deal: its cards, its layout or its number."""
    format: str | None
    """Read the text as this, instead of recognising it."""
    app: str | None
    """Where the game is played: `microsoft`, `other`. A bare number may then be refused."""


class Read(TypedDict):
    deck: str | None
    """Null for a game in progress."""
    suits: bool
    """False when only ranks were given."""
    renamed: dict[str, str]
    """Each suit that was written for another of the pack, with that one."""
    layout: str | None
    """Of a game in progress, for any request to take."""
    deal: int | None
    """If the text was a deal number."""
    format: str
    """What the text was read as."""
    rules: str | dict[str, OptionValue]
    """Those that the text names or its pack tells, or else the request's."""


def read(body: ReadRequest, budget: Budget) -> Read:
    """The deal that a text holds"""
    kind = game_named(body["game"])
    rules = rules_for(kind, body.get("rules"))
    text, app = body["text"], checked_text(body.get("app") or "", "app")
    checked_text(text, "text", MAX_SAVE if "<kpat-game" in text[:200] else MAX_TEXT)
    deal = deal_in(kind, body.get("rules"), text, format=body.get("format"), app=app)
    game = deal.game(kind, rules)
    return {
        "deck": " ".join(game.deck) if game.deck else None,
        "suits": deal.suits,
        "renamed": {**(deal.renamed or {})},
        "layout": None if game.deck else layout_of(game),
        "deal": deal.number,
        "format": deal.format,
        "rules": rules_json(kind, game.rules),
    }
