"""Whether the cards buried in the waste can be brought to its top, on the last pass.

What lies under the waste's top card has no bearing on how that card can leave. So its ways out are
worked out once for each pyramid and stock, where a plain search would do so for each waste too.
"""

from collections.abc import Callable
from dataclasses import replace

from treize.core.cards import Card
from treize.core.moves import DRAW
from treize.games.pyramid.rules import PyramidPosition

Ways = dict[PyramidPosition, tuple[str, ...]]  # each with an empty waste, and the line to it


def line_under(
    start: PyramidPosition, count: int, is_spent: Callable[[], bool]
) -> list[str] | None:
    """A line that takes so many cards off the waste; None if there is none, or no time."""
    known: dict[tuple[PyramidPosition, Card], Ways] = {}

    def ways_out(table: PyramidPosition, top: Card) -> Ways:
        if (table, top) in known:
            return known[table, top]
        found: Ways = {}
        lines: Ways = {replace(table, waste=(top,)): ()}
        for here in (waiting := [*lines]):
            for move in () if is_spent() else here.legal_moves():
                after, line = here.apply(move), (*lines[here], move.word)
                if not after.waste:
                    found.setdefault(after, line)
                    continue
                cleared = replace(after, waste=())
                ways = ways_out(cleared, after.waste[-1]) if move == DRAW else {cleared: ()}
                for end, more in ways.items():
                    if (back := replace(end, waste=(top,))) not in lines:
                        lines[back] = line + more
                        waiting.append(back)
        return known.setdefault((table, top), found)

    reached: Ways = {replace(start, waste=()): ()}
    for top in start.waste[::-1][:count]:
        steps = ((line, ways_out(table, top)) for table, line in reached.items())
        reached = {end: line + more for line, ways in steps for end, more in ways.items()}
    return [*min(reached.values(), key=len)] if reached else None
