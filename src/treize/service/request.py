"""The fields that requests share, and the game that they describe."""

import json
import sys
from functools import lru_cache
from typing import Any, Required

from treize.core.errors import TreizeError
from treize.core.game import Game, rules_for
from treize.core.options import OptionValue
from treize.core.registry import game_named
from treize.formats.deal import OWN, Deal
from treize.formats.reader import deal_in
from treize.solver.budget import Budget

if sys.version_info >= (3, 12):
    from typing import TypedDict as TypedDict
else:  # pydantic cannot describe the older one
    from typing_extensions import TypedDict as TypedDict

Json = dict[str, Any]

MAX_MOVES = 20_000
MAX_TEXT = 20_000
MOVES_BETWEEN_LOOKS = 1000


class RulesRequest(TypedDict, total=False):
    game: Required[str]
    rules: str | dict[str, OptionValue] | None
    """One of the game's presets, or options over its default preset."""


class DealRequest(RulesRequest, total=False):
    deal: int | None
    """A deal number. Give this, `deck` or `layout`."""
    deck: str | None
    """The cards in dealing order, parted by spaces or commas."""
    layout: str | None
    """Any moment of a game, in Treize's own layout for it."""


class GameRequest(DealRequest, total=False):
    moves: list[str] | None
    """The moves played so far."""


class GoalRequest(GameRequest, total=False):
    goal: str | None
    """`win`, `cards`, `rank:Q` and the like, `score` or `winning-score`."""
    target: int | None
    """At least this value of the goal; for Golf's score, at most."""


class ServiceError(TypedDict):
    code: str
    message: str
    values: Json
    """What the sentence for this code is made of."""


class BadRequest(TreizeError):
    """A field that is missing, unknown or of the wrong type."""


def checked_text(text: str, field: str, limit: int = MAX_TEXT) -> str:
    if len(text) > limit:
        message = f"{field} holds {len(text)} characters, and the limit is {limit}"
        raise BadRequest("text_too_long", message, field=field, limit=limit)
    return text


def dealt_game(body: DealRequest) -> Game:
    kind, rules = game_named(body["game"]), body.get("rules")
    deal, deck, layout = body.get("deal"), body.get("deck"), body.get("layout")
    if deal is not None and deck is not None:
        raise BadRequest("bad_field", "give deal or deck, not both", field="deck")
    if layout is not None:
        if deal is not None or deck is not None:
            message = f"give {'deck' if deal is None else 'deal'} or layout, not both"
            raise BadRequest("bad_field", message, field="layout")
        found = _stored_deal(kind.name, json.dumps(rules), checked_text(layout, "layout"))
        return found.game(kind, rules_for(kind, rules))
    if deck is not None:
        return kind(deck, rules)
    if deal is None:
        raise BadRequest("missing_field", "deal or deck is missing", field="deal")
    return kind.deal(deal, rules)


@lru_cache(maxsize=128)
def _stored_deal(game: str, rules_json: str, layout: str) -> Deal:
    """Each move of a game sends the same layout, which costs more to read than to play on."""
    return deal_in(game_named(game), json.loads(rules_json), layout, format=OWN, is_stored=True)


def played_game(body: GameRequest, budget: Budget | None = None) -> Game:
    """Replaying a long one ends if the budget is abandoned."""
    game, moves = dealt_game(body), body.get("moves") or ()
    for played in range(0, len(moves), MOVES_BETWEEN_LOOKS):
        if played and budget and budget.is_abandoned():
            raise TreizeError("busy", "there was no time to replay this game; try again shortly")
        game.play(*moves[played : played + MOVES_BETWEEN_LOOKS])
    return game


def error_json(error: TreizeError) -> ServiceError:
    return {"code": error.code, "message": error.message, "values": error.values}
