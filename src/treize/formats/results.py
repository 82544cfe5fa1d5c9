"""A solved deal as a line of JSON, or as text for a person."""

import re
from typing import NamedTuple

from treize.core.errors import counted
from treize.core.game import Game
from treize.core.options import Rules
from treize.core.position import Position
from treize.formats import layout_of
from treize.formats.deal import Deal
from treize.formats.phrases import printable
from treize.formats.rules_text import rules_json, rules_text
from treize.formats.steps import steps
from treize.solver.budget import Budget
from treize.solver.goal import Goal
from treize.solver.result import Result

_SUIT = re.compile(r"(?<=\b[A2-9TJQK])[cdhsCDHS]\b")


class Solved(NamedTuple):
    kind: type[Game]
    deal: Deal
    position: Position
    budget: Budget
    goal: Goal
    result: Result
    is_standard: bool = False  # its moves are wanted in FreeCell's standard notation


def as_json(solved: Solved) -> str:
    import json  # text need not wait for it

    deal, result = solved.deal, solved.result
    fields: dict[str, object] = {
        "deck": None if deal.deck is None else " ".join(deal.deck),
        **vars(result),
    }
    fields["game"] = solved.kind.name
    fields["rules"] = rules_json(solved.kind, solved.position.rules)
    fields["goal"] = str(solved.goal)
    if solved.goal.target is not None:
        fields["target"] = solved.goal.target
    if deal.number is not None:
        fields["deal"] = deal.number
    if solved.is_standard:
        fields["standard"] = None if result.moves is None else " ".join(_standard(solved))
    if deal.deck is None:
        fields["layout"] = "\n".join(_layout(solved))
    return json.dumps(fields)


def as_verdict(solved: Solved) -> str:
    return f"{printable(solved.deal.place)}: {solved.result.verdict}"


def as_text(solved: Solved) -> str:
    """The layout, the verdict and the steps."""
    deal, result = solved.deal, solved.result
    heading = printable(deal.place) + ("" if deal.deck else " (a game in progress)")
    verdict = str(result.verdict)
    if result.limit:
        verdict += f": {limit_reached(result.limit, solved.budget)}"
    if not solved.goal.is_win:
        verdict += "\n" + _towards(solved.goal, solved.kind, result)
    elif result.moves is not None:
        verdict += f" in {_length(result)}"
    layout, moves = _layout(solved), [*steps(solved.position, result.moves or [])]
    if solved.is_standard:
        words = _standard(solved)
        moves = [" ".join(words[at : at + 10]) for at in range(0, len(words), 10)]
    if not deal.suits:
        layout = [_SUIT.sub(" ", line).rstrip() for line in layout]  # the rows keep their shape
        moves = [_SUIT.sub("", step) for step in moves]
    asked = terms(solved.kind, solved.position.rules, solved.goal)
    return "\n".join([heading, "", *layout, "", verdict, asked, *moves, ""])


def terms(kind: type[Game], rules: Rules, goal: Goal) -> str:
    """What a verdict is about: `rules: vegas-3 (--draw 3 --passes 3); goal: win`."""
    return f"rules: {rules_text(kind, rules)}; goal: {goal}"


def limit_reached(limit: str, budget: Budget) -> str:
    value = f"{budget.seconds:g} s" if limit == "time" else f"{budget.megabytes} MB"
    return f"the search reached its {limit} limit of {value}; raise it with --{limit}-limit"


def _layout(solved: Solved) -> list[str]:
    return layout_of(solved.deal.game(solved.kind, solved.position.rules)).split("\n")


def _standard(solved: Solved) -> list[str]:
    from treize.formats.standard_notation import written_moves

    return [*written_moves(solved.position, solved.result.moves or [])]


def _length(result: Result) -> str:
    return counted(len(result.moves or []), "move") + ", the fewest possible" * result.shortest


def _towards(goal: Goal, kind: type[Game], result: Result) -> str:
    """`goal cards: this line clears 21 of 28, the best possible, in 40 moves`."""
    if result.moves is None:
        return f"goal {goal}: " + ("there is no win" if result.optimal else "no win was found")
    ceiling = goal.ceiling(kind)
    gain = f"clears {result.value} of {ceiling}" if ceiling else f"scores {result.value}"
    quality = (
        ", the best possible," if result.optimal else "" if result.reached else ", the best found,"
    )
    line = f"this line {gain}{quality} in {_length(result)}"
    if goal.target is None:
        return f"goal {goal}: {line}"
    outcome = {True: "is reached", False: "is out of reach", None: "was not reached in the limits"}
    return f"goal {goal}: the target of {goal.target} {outcome[result.reached]}; {line}"
