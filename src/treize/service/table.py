"""Everything that a page needs to draw a position and to animate a move, without rules."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from treize.core.errors import IllegalMove, quoted
from treize.core.game import Game, checked_move, position_with_ids, scores_of, spec_of
from treize.core.moves import Move
from treize.core.position import Pile, Position
from treize.core.score import Score, Scoring
from treize.display.gestures import gestures_for, meant
from treize.service.request import GAME_FIELDS, GOAL_FIELDS, BadRequest, error_json, game_in
from treize.service.schema import (
    BOOLEAN,
    COUNT,
    INTEGER,
    STRING,
    Json,
    described,
    list_of,
    map_of,
    named,
    nullable,
    record,
    route,
)
from treize.service.shapes import (
    CARD,
    CARDS,
    ERROR,
    MOVE,
    OPTIONS,
    PRESET,
)
from treize.service.tabletop import PLAN, plan_json
from treize.solver.budget import Budget
from treize.solver.goal import Goal, goal_named

PILE = named(
    "Pile",
    record(
        id=STRING,
        kind=described(STRING, "Such as stock, waste, pyramid, column, cell or foundation."),
        cards=described(list_of(nullable(CARD)), "From the bottom up. A pyramid has gaps."),
        hidden=described(list_of(COUNT), "The places in `cards` of those that lie face down."),
        target=described(nullable(STRING), "What follows the dash in a move to this pile."),
    ),
)
TRANSFER = named("Transfer", record(cards=CARDS, to=STRING, reveals=CARDS))
STEP = named(
    "Step",
    record(
        move=MOVE,
        cards=described(CARDS, "The cards that move, in the order that they land."),
        to=described(STRING, "The id of the pile that they land on."),
        reveals=described(CARDS, "The cards that turn face up."),
        then=described(list_of(TRANSFER), "What follows by itself, in order."),
        points=described(nullable(INTEGER), "What it adds to the score."),
        tap=described(
            nullable(STRING),
            "The card or pile whose tap makes it, unless it makes an earlier step.",
        ),
        drags=described(
            map_of(list_of(STRING)), "Each card or pile that makes it when put on one of these."
        ),
    ),
)
STEPS = list_of(STEP)


@route(
    "The table and its legal moves",
    takes=GAME_FIELDS
    | GOAL_FIELDS
    | {
        "gesture": described(
            list_of(STRING), "What was tapped, or what was put on what: see `refusal`."
        ),
    },
    gives=record(
        deck=described(nullable(STRING), "Null for a game in progress given as a layout."),
        rules=OPTIONS,
        preset=nullable(PRESET),
        won=BOOLEAN,
        score=nullable(INTEGER),
        streak=described(COUNT, "The moves in a row that have raised the next one's points."),
        hides=described(BOOLEAN, "Under these rules, a card that is not seen may matter."),
        cards_to_clear=described(COUNT, "The value of the goal `cards` in a won game."),
        table=described(PLAN, "Where the piles lie. It depends on the game and its rules alone."),
        piles=list_of(PILE),
        passes_left=described(nullable(COUNT), "With this one. Null where not counted."),
        playable=described(CARDS, "The cards that a player may pick up."),
        covered_by=map_of(CARDS),
        legal_moves=STEPS,
        automatic=described(STEPS, "Moves that put away cards no longer needed."),
        finish=described(nullable(STEPS), "The win, once nothing is left to decide."),
        refusal=described(nullable(ERROR), "Why `gesture` makes no move."),
        value=described(nullable(INTEGER), "With a goal: its total so far."),
        reached=described(nullable(BOOLEAN), "With a target: whether the total meets it."),
    ),
)
def position(body: Json, budget: Budget) -> Json:
    game = game_in(body)
    spec, here = spec_of(game), position_with_ids(game)
    piles = {pile.id: pile for pile in here.piles()}
    finish = here.finish()
    score = scores[-1] if (scores := scores_of(game)) else None
    steps = _Steps(piles, spec.scoring)
    return {
        "deck": game.deck and " ".join(game.deck),
        "rules": game.rules.as_dict(),
        "preset": game.preset,
        "won": here.won,
        "score": score.points if score else None,
        "streak": score.streak if score else 0,
        "hides": game.rules.hides,
        "cards_to_clear": game.rules.cards_to_clear,
        "table": plan_json(spec, game.rules),
        "piles": [_pile_json(pile) for pile in piles.values()],
        "passes_left": here.passes_left(),
        "playable": here.playable(),
        "covered_by": here.covered_by(),
        "legal_moves": [steps.one(here, score, move)[0] for move in here.legal_moves()],
        "automatic": steps.line(here, score, _safe_moves(here)),
        "finish": None if finish is None else steps.line(here, score, finish),
        "refusal": _refusal(game, here, body.get("gesture")),
        **_progress(game, goal_named(type(game), body.get("goal"), body.get("target"))),
    }


def _progress(game: Game, goal: Goal) -> Json:
    if goal.is_win:
        return {"value": None, "reached": None}
    value = goal.values(game)[-1]
    reached = None if goal.target is None else goal.is_met(game, value, game.position.won)
    return {"value": value, "reached": reached}


def _pile_json(pile: Pile) -> Json:
    name, kind, cards, hidden, target, _ = pile
    return {
        "id": name,
        "kind": kind,
        "cards": cards,
        "hidden": [*hidden],
        "target": target,
    }


class _Steps(NamedTuple):
    piles: Mapping[str, Pile]
    scoring: Scoring | None

    def one(self, here: Position, score: Score | None, move: Move) -> tuple[Json, Score | None]:
        """A legal move as a step, and the score after it."""
        transfer, *then = here.transfers(move)
        tap, drags = gestures_for(move, transfer, self.piles)
        after = score and self.scoring and self.scoring.after(score, here, move, here.apply(move))
        step = {
            "move": move.word,
            "cards": transfer.cards,
            "to": transfer.to,
            "reveals": transfer.reveals,
            "then": [each._asdict() for each in then],
            "points": after.points - score.points if after and score else None,
            "tap": tap,
            "drags": drags,
        }
        return step, after or None

    def line(self, here: Position, score: Score | None, moves: Iterable[Move]) -> list[Json]:
        steps = []
        for move in moves:
            step, score = self.one(here, score, move)
            steps.append(step)
            here = here.apply(move)
        return steps


def _safe_moves(here: Position) -> Iterable[Move]:
    while move := here.safe_move():
        yield move
        here = here.apply(move)


def _refusal(game: Game, here: Position, gesture: list[Any] | None) -> Json | None:
    """Why a move that the player tried is not legal. Trying one is no fault of the request."""
    try:
        if gesture is not None:
            checked_move(game, here, _meant(here, gesture))
    except IllegalMove as error:
        return error_json(error)
    return None


def _meant(here: Position, gesture: list[Any]) -> str:
    if not (1 <= len(gesture) <= 2 and all(isinstance(name, str) for name in gesture)):
        message = f"gesture must name one or two cards or piles, not {quoted(gesture)}"
        raise BadRequest("bad_field", message, field="gesture")
    return meant(here, gesture[0], gesture[1] if len(gesture) == 2 else None)
