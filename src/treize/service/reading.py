"""The `read` route: the deal that someone typed or pasted."""

from treize.core.game import rules_for
from treize.formats import layout_of
from treize.formats.names import TITLES
from treize.formats.reader import deal_in
from treize.formats.rules_text import rules_json
from treize.service.request import RULES_FIELDS, kind_in, text_in
from treize.service.schema import (
    BOOLEAN,
    STRING,
    Json,
    described,
    nullable,
    one_of,
    record,
    route,
)
from treize.service.shapes import DEAL, OPTIONS, PRESET
from treize.solver.budget import Budget

FORMAT = one_of(*TITLES)


@route(
    "The deal that a text holds",
    takes=RULES_FIELDS
    | {
        "text": described(STRING, "A deal: its cards, its layout or its number."),
        "format": described(FORMAT, "Read the text as this, instead of recognising it."),
    },
    needs=("game", "text"),
    gives=record(
        deck=described(nullable(STRING), "Null for a game in progress."),
        suits=described(BOOLEAN, "False when only ranks were given."),
        layout=described(nullable(STRING), "Of a game in progress, for any request to take."),
        deal=described(nullable(DEAL), "If the text was a deal number."),
        format=described(FORMAT, "What the text was read as."),
        rules=described(
            {"anyOf": [PRESET, OPTIONS]}, "Those that the text names, or else the request's."
        ),
    ),
)
def read(body: Json, budget: Budget) -> Json:
    kind = kind_in(body)
    rules = rules_for(kind, body.get("rules"))
    deal = deal_in(kind, body.get("rules"), text_in(body, "text"), body.get("format"))
    game = deal.game(kind, rules)
    return {
        "deck": game.deck and " ".join(game.deck),
        "suits": deal.suits,
        "layout": None if game.deck else layout_of(game),
        "deal": deal.number,
        "format": deal.format,
        "rules": rules_json(kind, game.rules),
    }
