"""The routes that choose deals and rate them."""

from contextlib import suppress
from datetime import date
from typing import Required

from treize.coach.challenges import Challenge, challenge_of_the_day, ready_challenge
from treize.coach.dealing import DailyDeal, RatedDeal, Rating, chosen_deal, deal_of_the_day, rating
from treize.coach.levels import level_named
from treize.core.deals import checked_deal_number
from treize.core.errors import quoted
from treize.core.game import rules_for
from treize.core.registry import game_named
from treize.service.request import BadRequest, DealRequest, RulesRequest, TypedDict, dealt_game
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher


class WinnableRequest(RulesRequest, total=False):
    start: Required[int]
    """Any deal number. The same one always gives the same answer."""
    level: str | None


def deal(body: WinnableRequest, budget: Budget) -> RatedDeal:
    """A winnable deal"""
    kind, name = game_named(body["game"]), body.get("level")
    rules, start = rules_for(kind, body.get("rules")), checked_deal_number(body["start"])
    level = None if name is None else level_named(name)
    return chosen_deal(rules, start, level, Searcher(kind, budget))


def difficulty(body: DealRequest, budget: Budget) -> Rating:
    """How hard a deal is"""
    game = dealt_game(body)
    return rating(game, Searcher(type(game), budget))


class DayRequest(TypedDict):
    game: str
    date: str


def daily(body: DayRequest, budget: Budget) -> DailyDeal:
    """The deal of a day"""
    return deal_of_the_day(game_named(body["game"]), checked_date(body["date"]))


def challenge(body: DayRequest, budget: Budget) -> Challenge:
    """The challenge of a day, in a game that has them"""
    return challenge_of_the_day(
        checked_date(body["date"]), Searcher(game_named(body["game"]), budget)
    )


def is_ready_challenge(body: DayRequest) -> bool:
    return bool(ready_challenge(day=checked_date(body["date"]), kind=game_named(body["game"])))


def checked_date(text: str) -> date:
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day.isoformat() == text:  # fromisoformat also reads week dates and others
            return day
    message = f"date must be a calendar date written YYYY-MM-DD, not {quoted(text)}"
    raise BadRequest("bad_field", message, field="date")
