"""A solved deal as a line of JSON, or as text for a person."""

import json

from treize.formats.block import layout_of
from treize.formats.deal import Deal
from treize.formats.phrases import counted, printable
from treize.formats.steps import steps, without_suits
from treize.game import Game
from treize.position import Position
from treize.search.result import Result, Verdict

_VERDICTS = {
    Verdict.WINNABLE: "winnable",
    Verdict.UNWINNABLE: "unwinnable",
    Verdict.UNKNOWN: "unknown: the search reached its time or memory limit",
}


def as_json(kind: type[Game], deal: Deal, position: Position, result: Result) -> str:
    deck = deal.deck
    fields = {
        "deck": deck and " ".join(deck),
        "verdict": result.verdict,
        "moves": result.moves,
        "shortest": result.shortest,
    }
    if deck is None:
        fields["layout"] = "\n".join(layout_of(kind).write(position))
    return json.dumps(fields)


def as_verdict(kind: type[Game], deal: Deal, position: Position, result: Result) -> str:
    return f"{printable(deal.place)}: {result.verdict}"


def as_text(kind: type[Game], deal: Deal, position: Position, result: Result) -> str:
    """The layout, the verdict and the steps."""
    heading = printable(deal.place) + ("" if deal.deck else " (a game in progress)")
    verdict = _VERDICTS[result.verdict]
    if result.moves is not None:
        verdict += f" in {counted(len(result.moves), 'move')}"
        verdict += ", the fewest possible" * result.shortest
    lines = [
        *layout_of(kind).write(position),
        "",
        verdict,
        *steps(position, result.moves or []),
        "",
    ]
    body = "\n".join(lines)
    return f"{heading}\n\n{body if deal.suits else without_suits(body)}"
