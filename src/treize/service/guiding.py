"""The routes of "Solve my deal": what must still be asked of a table, and what to play on it."""

import re
from dataclasses import dataclass
from typing import Any, Required

from treize.coach.interview import DOWN, Interview, Question, Understood, Unsettled
from treize.coach.leading import Guidance, Leader
from treize.core.cards import UNKNOWN
from treize.core.errors import quoted
from treize.core.game import game_after, rules_for, start_of
from treize.core.options import Rules
from treize.core.position import Pile
from treize.core.registry import game_named
from treize.core.spec import blank_deal
from treize.formats.rows import GAP
from treize.service.coaching import solved
from treize.service.request import BadRequest, RulesRequest
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher
from treize.solver.goal import goal_named
from treize.solver.result import Verdict

MOST_PLAYED = 2000
_CELL = re.compile(r"[2-9ATJQK][cdhs]?|\?\?|")


class InterviewRequest(RulesRequest, total=False):
    piles: Required[dict[str, list[str]]]
    """By its id, the cards that a pile shows, from the bottom up: only the top of a waste or a
    foundation, and `--` in a gap. By its id and `/down`, those known under them, from the top;
    so for the whole of a stock."""
    facts: dict[str, int | None] | None
    """What the player's answers have settled."""
    moves: list[str] | None
    """Those played since, as `lead` gives them in `codes`."""
    goal: str | None
    """A goal about the score makes the score a question."""


@dataclass(frozen=True)
class Understanding:
    question: Question | None
    """The next one. Until it is null, `layout` is too."""
    facts: dict[str, int | None]
    """Those that are settled, deduced ones too. Null leaves one open."""
    down: dict[str, int]
    """For each pile, how many cards lie under those that show; if it is open, how many may."""
    layout: str | None = None
    """The table that was entered."""
    deck: str | None = None
    """If that is a fresh deal."""
    moves: list[str] | None = None
    """Those played since, with their cards."""
    unknown: int = 0
    """The cards that are still to be named."""


def interview(body: InterviewRequest, budget: Budget) -> Understanding:
    """The next question about a table that someone sees"""
    asking = _interview(body)
    try:
        table = _understood(asking, body)
    except Unsettled as unsettled:
        return Understanding(unsettled.question, asking.facts, asking.down)
    game, unknown = table.game, start_of(table.game).position.cards().count(UNKNOWN)
    deck = " ".join(game.deck) if game.deck and not table.open else None
    return Understanding(None, asking.facts, asking.down, table.text, deck, game.moves, unknown)


class LeadRequest(InterviewRequest, total=False):
    target: int | None
    """At least this value of the goal."""
    restarts: bool | None
    """The player can go back to the table that was entered."""
    app: str | None
    """`microsoft` folds in the moves that it makes by itself."""


def lead(body: LeadRequest, budget: Budget) -> Guidance:
    """What to play on a table that someone sees, and what to ask afterwards"""
    try:
        table = _understood(_interview(body), body)
    except Unsettled as unsettled:
        return Guidance(Verdict.UNKNOWN, questions=[unsettled.question])
    game = table.game
    may_restart, is_microsoft = bool(body.get("restarts")), body.get("app") == "microsoft"
    searcher = Searcher(type(game), budget)
    leader = Leader(table, searcher, may_restart=may_restart, is_microsoft=is_microsoft)
    if not leader.knows_all:
        return leader.explored()
    goal = goal_named(type(game), body.get("goal"), body.get("target"))
    shortest, may_restart = goal.is_win or goal.target is not None, may_restart and bool(game.moves)
    if goal.is_win or not may_restart:
        result = solved(game, goal, searcher.budget(0.5 if may_restart else 1), shortest=shortest)
        if result.verdict is Verdict.WINNABLE or not may_restart:  # else the start may be easier
            return leader.solved(result, restart=False)
    result = solved(game_after(game, 0), goal, searcher.budget(), shortest=shortest)
    return leader.solved(result, restart=True)


def _interview(body: InterviewRequest) -> Interview:
    rules = rules_for(game_named(body["game"]), body.get("rules"))
    piles = {pile.id: pile for pile in blank_deal(rules).piles() if pile.kind != "discard"}
    for name, cells in body["piles"].items():
        pile = piles.get(name.removesuffix(DOWN))
        if type(cells) is not list or (cells and not (pile and _fits(cells, pile, name, rules))):
            message = f"piles must hold this game's piles with their cards, not {quoted(name)}"
            raise BadRequest("bad_field", message, field="piles")
    facts = body.get("facts") or {}
    if not all(
        value is None or (type(value) is int and abs(value) < 10**6) for value in facts.values()
    ):
        raise BadRequest("bad_field", "facts must hold whole numbers, or null", field="facts")
    return Interview(rules, body["piles"], facts)


def _fits(cells: list[Any], pile: Pile, name: str, rules: Rules) -> bool:
    is_down = name.endswith(DOWN)
    has_gaps = bool(pile.overlaps) and not is_down
    most = len(rules.pack) if is_down or pile.kind == "column" else len(pile.overlaps) or 1
    return len(cells) <= most and all(
        isinstance(cell, str) and (_CELL.fullmatch(cell) or (has_gaps and cell == GAP))
        for cell in cells
    )


def _understood(asking: Interview, body: InterviewRequest) -> Understood:
    for_score = (body.get("goal") or "").endswith("score")
    table = asking.understood(game_named(body["game"]), for_score=for_score)
    if len(codes := body.get("moves") or []) > MOST_PLAYED:
        message = f"moves holds {len(codes)} moves, and the limit is {MOST_PLAYED}"
        raise BadRequest("too_many_moves", message, field="moves", limit=MOST_PLAYED)
    table.game.play(*map(table.decoded, codes))
    return table
