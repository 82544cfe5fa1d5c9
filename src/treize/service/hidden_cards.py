"""The routes that do not peek: odds, the chance through a game, and partly known deals."""

from itertools import islice

from treize.coach.exploring import explored, fairly_explored
from treize.coach.luck import steps_of
from treize.coach.odds import odds_of
from treize.core.errors import quoted
from treize.service.request import GAME_FIELDS, BadRequest, game_in
from treize.service.schema import (
    BOOLEAN,
    COUNT,
    NUMBER,
    STRING,
    Json,
    as_json,
    described,
    list_of,
    named,
    nullable,
    record,
    route,
)
from treize.service.shapes import CARDS, MOVE, MOVES, VERDICT
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher

CHANCE = nullable({**NUMBER, "minimum": 0, "maximum": 1})
FROM_ONE = {**COUNT, "minimum": 1}
EXACT = described(BOOLEAN, "The chances are those of the best fair play, not estimates.")
STEP = named(
    "LuckStep",
    record(
        number=described(COUNT, "Of the move, from 1."),
        move=MOVE,
        before=described(CHANCE, "With the fair player's move. Each is null if undecided."),
        played=described(CHANCE, "With this move, before any card turned."),
        after=described(CHANCE, "Once they had. Less `played`, it is the luck."),
        turned=described(CARDS, "The cards that were seen for the first time."),
        better=described(nullable(MOVE), "For a mistake, the fair player's move."),
        exact=EXACT,
    ),
)


@route(
    "The chance of a win without peeking",
    takes=GAME_FIELDS,
    gives=record(
        chance=described(CHANCE, "Null, here and for a move, if a search gave up."),
        exact=EXACT,
        move=described(nullable(MOVE), "The fair player's. Null if no win or progress is left."),
        moves=described(list_of(record(move=MOVE, chance=CHANCE)), "Every legal move."),
    ),
    searches=True,
)
def odds(body: Json, budget: Budget) -> Json:
    return as_json(odds_of(game_in(body, budget), budget))


@route(
    "The chance through a game: its mistakes and its luck",
    takes={
        **GAME_FIELDS,
        "first": described(FROM_ONE, "The first move to judge; by default, 1."),
        "count": described(FROM_ONE, "The most moves to judge; by default, all."),
    },
    gives=record(steps=described(list_of(STEP), "As many as the time allowed, in order.")),
    searches=True,
)
def luck(body: Json, budget: Budget) -> Json:
    game = game_in(body, budget)
    for field in ("first", "count"):
        if body.get(field) is not None and body[field] < 1:
            message = f"{field} must be 1 or more, not {quoted(body[field])}"
            raise BadRequest("bad_field", message, field=field)
    steps = steps_of(game, Searcher(type(game), budget), body.get("first") or 1)
    most = len(game.moves)
    return {"steps": [*map(as_json, islice(steps, min(body.get("count") or most, most)))]}


@route(
    "What to play in a deal that is partly known",
    takes=GAME_FIELDS
    | {"fair": described(BOOLEAN, "No restart is allowed: give the fair player's moves.")},
    gives=record(
        verdict=described(VERDICT, "`winnable` if the moves win; `unwinnable` from the deal."),
        restart=described(BOOLEAN, "Start the deal again before the moves."),
        moves=described(nullable(MOVES), "With known cards only. Null if the deal is lost."),
        reveals=described(list_of(FROM_ONE), "The deck's places that the last move turns up."),
        places=described(
            list_of(record(pile=STRING, at=COUNT)), "The same cards, in the piles at the start."
        ),
    ),
    searches=True,
)
def explore(body: Json, budget: Budget) -> Json:
    game = game_in(body, budget)
    plan = fairly_explored if body.get("fair") else explored
    return as_json(plan(game, Searcher(type(game), budget)))
