"""The routes that search: analyses, reviews, solutions and deals."""

from contextlib import suppress
from datetime import date

from treize.coach.analysis import give_hint, give_verdict
from treize.coach.challenges import challenge_of_the_day, stored_challenge
from treize.coach.dealing import chosen_deal, deal_of_the_day, rating
from treize.coach.levels import level_named
from treize.coach.reviewing import review_game
from treize.core.deals import checked_deal_number
from treize.core.errors import quoted
from treize.core.game import rules_for
from treize.service.request import (
    DEAL_FIELDS,
    GAME_FIELDS,
    GOAL_FIELDS,
    KIND_FIELDS,
    LINE,
    RULES_FIELDS,
    BadRequest,
    game_in,
    kind_in,
)
from treize.service.schema import (
    BOOLEAN,
    COUNT,
    INTEGER,
    Json,
    as_json,
    described,
    nullable,
    one_of,
    record,
    route,
)
from treize.service.shapes import (
    CARD,
    DEAL,
    LEVEL,
    MOVE,
    MOVES,
    PRESET,
    REASON,
    VERDICT,
)
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher, within
from treize.solver.goal import goal_named, targeted_goal
from treize.solver.goal_search import solve_for
from treize.solver.kernel_imports import is_compiled
from treize.solver.result import Detail, Verdict
from treize.solver.search import require_known

# A player is waiting for these, and a partial answer is of use. Interpreted kernels get longer.
REVIEW_SECONDS = 6 if is_compiled() else 12
PAR_SECONDS = 2 if is_compiled() else 5


@route(
    "The verdict and a hint",
    takes={
        **GAME_FIELDS,
        "line": described(LINE, "An earlier plan, to keep if it wins."),
        "verdict_only": described(BOOLEAN, "Leave `hint`, `line` and `wanted` null. Much cheaper."),
        **GOAL_FIELDS,
        "fair": described(BOOLEAN, "Use no unseen card: lost only if every order of them loses."),
    },
    gives=record(
        verdict=VERDICT,
        hint=nullable(MOVE),
        line=described(nullable(MOVES), "The moves to a win, the hint first."),
        proven=described(BOOLEAN, "The hint is proven to keep the win."),
        wanted=described(
            nullable(record(card=CARD, draws=COUNT, recycles=COUNT)),
            "For a hint at the stock, the card to draw for and how far away it is.",
        ),
        reason=nullable(REASON),
        stuck=described(BOOLEAN, "Lost, with no progress left here or in the stock."),
        hidden=described(BOOLEAN, "Unseen cards matter here."),
        peeks=described(BOOLEAN, "The hint relies on unseen cards."),
        purpose=described(nullable(REASON), "What the hint is for."),
    ),
    searches=True,
)
def analysis(body: Json, budget: Budget) -> Json:
    game = game_in(body, budget)
    plan = body.get("line") or []
    for move in plan:
        if not isinstance(move, str):
            message = f"line must hold moves, such as draw, not {quoted(move)}"
            raise BadRequest("bad_field", message, field="line")
    goal = targeted_goal(type(game), body.get("goal"), body.get("target"))
    ask = give_verdict if body.get("verdict_only") else give_hint
    return as_json(ask(game, goal, Searcher(type(game), budget), plan, fair=bool(body.get("fair"))))


@route(
    "The move that lost a winnable game, or its goal",
    takes=GAME_FIELDS | GOAL_FIELDS,
    gives=record(
        verdict=described(VERDICT, "Of the deal."),
        losing_move=described(nullable(COUNT), "The move, from 1, that lost the game."),
        last_winnable=described(nullable(COUNT), "Moves to the last position proven winnable."),
        better=described(
            nullable(record(move=MOVE, twin=nullable(CARD))), "What would have kept the win."
        ),
        reason=nullable(REASON),
    ),
    searches=True,
)
def review(body: Json, budget: Budget) -> Json:
    game = game_in(body, budget)
    goal = targeted_goal(type(game), body.get("goal"), body.get("target"))
    searcher = Searcher(type(game), within(budget, REVIEW_SECONDS))
    answer = as_json(review_game(game, goal, searcher))
    del answer["steps"]  # the route `luck` gives them, a few at a time
    return answer


@route(
    "A win, or the best line for a goal",
    takes={
        **GAME_FIELDS,
        **GOAL_FIELDS,
        "shortest": described(BOOLEAN, "Look for the fewest moves."),
    },
    gives=record(
        verdict=VERDICT,
        moves=nullable(MOVES),
        shortest=described(BOOLEAN, "The moves are proven to be the fewest."),
        value=described(nullable(INTEGER), "With a goal: its total at the end of the line."),
        optimal=described(BOOLEAN, "With a goal: it is proven that no line does better."),
        reached=described(nullable(BOOLEAN), "With a target: null if the time ran out first."),
        limit=described(
            nullable(one_of("time", "memory")), "What ran out, if the verdict is unknown."
        ),
    ),
    searches=True,
)
def solution(body: Json, budget: Budget) -> Json:
    game = game_in(body, budget)
    require_known(game)
    patient, shortest = Searcher(type(game), budget), bool(body.get("shortest"))
    goal = goal_named(type(game), body.get("goal"), body.get("target"))
    if shortest and goal.is_win:
        brief = Searcher(type(game), within(budget, PAR_SECONDS))
        result = brief.search(game.position, Detail.SHORTEST)
        if result.verdict is not Verdict.UNKNOWN or patient.spent:
            return as_json(result)
        shortest = False
    return as_json(solve_for(game, goal, patient, Detail.SHORTEST if shortest else Detail.WIN))


@route(
    "A winnable deal",
    takes={
        **RULES_FIELDS,
        "start": described(DEAL, "Any deal number. The same one always gives the same answer."),
        "level": LEVEL,
    },
    needs=("game", "start"),
    gives=record(deal=DEAL, level=nullable(LEVEL)),
    searches=True,
)
def deal(body: Json, budget: Budget) -> Json:
    kind = kind_in(body)
    rules = rules_for(kind, body.get("rules"))
    start = checked_deal_number(body["start"])
    name = body.get("level")
    level = None if name is None else level_named(name)
    return as_json(chosen_deal(rules, start, level, Searcher(kind, budget)))


@route(
    "The deal of a day",
    takes=KIND_FIELDS | {"date": {"type": "string", "format": "date"}},
    needs=("game", "date"),
    gives=record(deal=DEAL, rules=PRESET, level=nullable(LEVEL)),
)
def daily(body: Json, budget: Budget) -> Json:
    kind = kind_in(body)
    rules, choice = deal_of_the_day(kind, _date(body["date"]))
    return {**as_json(choice), "rules": kind.deal(choice.deal, rules).preset}


@route(
    "The challenge of a day, in Pyramid, TriPeaks or Golf",
    takes=KIND_FIELDS | {"date": {"type": "string", "format": "date"}},
    needs=("game", "date"),
    gives=record(
        deal=DEAL,
        rules=PRESET,
        **GOAL_FIELDS,
        best=described(INTEGER, "The goal's proven optimum."),
        level=LEVEL,
    ),
    searches=True,
    is_stored=lambda body: bool(stored_challenge(day=_date(body["date"]), kind=kind_in(body))),
)
def challenge(body: Json, budget: Budget) -> Json:
    return as_json(challenge_of_the_day(_date(body["date"]), Searcher(kind_in(body), budget)))


@route(
    "How hard a deal is",
    takes=DEAL_FIELDS,
    gives=record(verdict=VERDICT, level=nullable(LEVEL)),
    searches=True,
)
def difficulty(body: Json, budget: Budget) -> Json:
    game = game_in(body, budget)
    return as_json(rating(game, Searcher(type(game), budget)))


def _date(text: str) -> date:
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day.isoformat() == text:  # fromisoformat also reads week dates and others
            return day
    message = f"date must be a calendar date written YYYY-MM-DD, not {quoted(text)}"
    raise BadRequest("bad_field", message, field="date")
