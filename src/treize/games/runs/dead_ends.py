"""Says why a game of Golf or TriPeaks is lost, once few enough lines are left to try them all."""

from itertools import combinations

from treize.core.cards import Card
from treize.games.parts import Reason
from treize.games.runs.rules import RunPosition

LONGEST_STOCK = 6  # with more, the lines are nearly always too many
MOST_POSITIONS = 200
MOST_NAMED = 2


def explain_loss(position: RunPosition) -> Reason | None:
    if not position.legal_moves():
        return Reason("run_over", position.waste[-1:], {})
    ends = _ends(position) if len(position.stock) <= LONGEST_STOCK else None
    if ends is None:
        return None
    values: dict[str, object] = {"stock": len(position.stock)}
    shown = _face_up(position)
    stranded = [card for card in shown if all(card in left for left in ends)]
    if stranded:
        return Reason("out_of_reach", _uppermost(position, stranded)[:MOST_NAMED], values)
    for pair in combinations(sorted(shown, key=lambda card: -len(position.buried_by(card))), 2):
        if not any(left.isdisjoint(pair) for left in ends):
            return Reason("not_both", pair, values)
    return Reason("falls_short", (), {**values, "left": min(map(len, ends))})


def _ends(start: RunPosition) -> set[frozenset[Card]] | None:
    """The cards that each way of playing on leaves on the table; None if the ways are too many."""
    waiting, seen, ends = [start], {start.essence()}, set()
    while waiting:
        here = waiting.pop()
        moves = here.legal_moves()
        if not moves:
            ends.add(frozenset(here.table()))
        for after in map(here.apply, moves):
            if (essence := after.essence()) not in seen:
                seen.add(essence)
                waiting.append(after)
        if len(seen) > MOST_POSITIONS:
            return None
    return ends


def _face_up(position: RunPosition) -> list[Card]:
    shown = {*position.playable(), *position.covered_by()}
    return [card for card in position.table() if card in shown]


def _uppermost(position: RunPosition, cards: list[Card]) -> tuple[Card, ...]:
    """Those that lie under none of the others, which are only out of reach because these are."""
    buried = set().union(*map(position.buried_by, cards))
    return tuple(card for card in cards if card not in buried)
