"""Everything that a page needs to draw a position and to animate a move, without rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from treize.core.cards import Card
from treize.core.errors import IllegalMove, quoted
from treize.core.game import Game, checked_move, position_with_ids, scores_of, spec_of
from treize.core.moves import Move
from treize.core.options import OptionValue, Rules
from treize.core.position import Pile, Position
from treize.core.safe_moves import safe_moves
from treize.core.score import Score, Scoring
from treize.display.gestures import best_first, gestures_for, meant
from treize.display.plan import Plan, plan_for
from treize.service.request import (
    BadRequest,
    GoalRequest,
    ServiceError,
    TypedDict,
    error_json,
    played_game,
)
from treize.solver.budget import Budget
from treize.solver.goal import goal_named


class PositionRequest(GoalRequest, total=False):
    gesture: list[str] | None
    """What was tapped, or what was put on what: see `refusal`."""


class ShownPile(TypedDict):
    id: str
    kind: str
    """Such as stock, waste, pyramid, column, cell or foundation."""
    cards: Sequence[Card | None]
    """From the bottom up. A pyramid has gaps, and a later twin has an id such as `7h.2`."""
    hidden: list[int]
    """The places in `cards` of those that lie face down."""
    target: str | None
    """What follows the dash in a move to this pile."""


class Landing(TypedDict):
    cards: Sequence[Card]
    """The cards that move, in the order that they land."""
    to: str
    """The id of the pile that they land on."""
    reveals: Sequence[Card]
    """The cards that turn face up."""


class Step(Landing):
    move: str
    onto: Card | None
    """The card that they land on, in a column that is not empty."""
    then: list[Landing]
    """What follows by itself, in order."""
    points: int | None
    """What it adds to the score."""
    tap: str | None
    """The card or pile whose tap makes it, unless it makes an earlier step."""
    drags: Mapping[str, Sequence[str]]
    """Each card or pile that makes it when put on one of these."""


class ShownPosition(TypedDict):
    deck: str | None
    """Null for a game in progress given as a layout."""
    rules: dict[str, OptionValue]
    preset: str | None
    won: bool
    score: int | None
    streak: int
    """The moves in a row that have raised the next one's points."""
    hides: bool
    """Under these rules, a card that is not seen may matter."""
    cards_to_clear: int
    """The value of the goal `cards` in a won game."""
    table: Plan
    piles: list[ShownPile]
    passes_left: int | None
    """With this one. Null where not counted."""
    playable: list[Card]
    """The cards that a player may pick up."""
    covered_by: dict[Card, list[Card]]
    legal_moves: list[Step]
    automatic: list[Step]
    """Moves that put away cards no longer needed."""
    finish: list[Step] | None
    """The win, once nothing is left to decide."""
    refusal: ServiceError | None
    """Why `gesture` makes no move."""
    value: int | None
    """With a goal: its total so far."""
    reached: bool | None
    """With a target: whether the total meets it."""


def position(body: PositionRequest, budget: Budget) -> ShownPosition:
    """The table and its legal moves"""
    game = played_game(body)
    goal = goal_named(type(game), body.get("goal"), body.get("target"))
    value = None if goal.is_win else goal.values(game)[-1]
    spec, here = spec_of(game), position_with_ids(game)
    piles = {pile.id: pile for pile in here.piles()}
    score = scores[-1] if (scores := scores_of(game)) else None
    steps = _Steps(spec.scoring)
    return {
        "deck": " ".join(game.deck) if game.deck else None,
        "rules": game.rules.as_dict(),
        "preset": game.preset,
        "won": here.won,
        "score": score.points if score else None,
        "streak": score.streak if score else 0,
        "hides": game.rules.hides,
        "cards_to_clear": game.rules.cards_to_clear,
        "table": _plan_json(game.rules),
        "piles": [
            {"id": name, "kind": kind, "cards": cards, "hidden": [*hidden], "target": target}
            for name, kind, cards, hidden, target, _ in piles.values()
        ],
        "passes_left": here.passes_left(),
        "playable": here.playable(),
        "covered_by": here.covered_by(),
        "legal_moves": [steps.one(here, piles, score, move)[0] for move in best_first(here, piles)],
        "automatic": steps.line(here, score, safe_moves(here)),
        "finish": steps.finish(here, score),
        "refusal": _refusal(game, here, body.get("gesture")),
        "value": value,
        "reached": None
        if value is None or goal.target is None
        else goal.is_met(game, value, here.won),
    }


@lru_cache(maxsize=64)
def _plan_json(rules: Rules) -> Any:
    """Shared between answers, so never to be changed."""
    return _without_defaults(plan_for(rules))


def _without_defaults(value: Any) -> Any:
    """Which keeps each move's answer small."""
    if is_dataclass(value):
        parts = ((field, getattr(value, field.name)) for field in fields(value))
        value = {field.name: part for field, part in parts if part != field.default}
    if isinstance(value, Mapping):
        return {name: _without_defaults(part) for name, part in value.items()}
    return round(value, 3) if isinstance(value, float) else value


class _Steps(NamedTuple):
    scoring: Scoring | None

    def one(
        self, here: Position, piles: Mapping[str, Pile], score: Score | None, move: Move
    ) -> tuple[Step, Score | None]:
        """A legal move as a step, and the score after it."""
        transfer, *then = here.transfers(move)
        tap, drags = gestures_for(move, transfer, piles)
        after = score and self.scoring and self.scoring.after(score, here, move, here.apply(move))
        landing = piles[transfer.to]
        step: Step = {
            "move": move.word,
            "cards": transfer.cards,
            "to": transfer.to,
            "onto": landing.cards[-1] if landing.kind == "column" and landing.cards else None,
            "reveals": transfer.reveals,
            "then": [{"cards": cards, "to": to, "reveals": up} for cards, to, up in then],
            "points": after.points - score.points if after and score else None,
            "tap": tap,
            "drags": drags,
        }
        return step, after or None

    def line(self, here: Position, score: Score | None, moves: Iterable[Move]) -> list[Step]:
        steps = []
        for move in moves:
            piles = {pile.id: pile for pile in here.piles()}
            step, score = self.one(here, piles, score, move)
            steps.append(step)
            here = here.apply(move)
        return steps

    def finish(self, here: Position, score: Score | None) -> list[Step] | None:
        """A move that costs points, as Klondike's recycle may, is still the player's to decide."""
        steps = self.line(here, score, here.finish() or ())
        return steps if steps and all((step["points"] or 0) >= 0 for step in steps) else None


def _refusal(game: Game, here: Position, gesture: list[Any] | None) -> ServiceError | None:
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
