"""Refuses a table that no play leads to."""

from collections import Counter

from treize.core.cards import RANKS, UNKNOWN, Card
from treize.core.errors import InvalidDeal
from treize.games.pyramid.rules import PyramidPosition

_PARTNERS = list(zip(RANKS[:6], RANKS[11:5:-1], strict=True))


def require_possible(position: PyramidPosition, absent: list[Card]) -> None:
    """All but Kings leave in pairs. Each `??` may be a card that seems to have left alone."""
    gone = Counter(card[0] for card in absent)
    uneven = [(a, b) if gone[a] > gone[b] else (b, a) for a, b in _PARTNERS if gone[a] != gone[b]]
    if sum(gone[a] - gone[b] for a, b in uneven) > position.cards().count(UNKNOWN):
        rank, partner = uneven[0]
        which = f" ({' '.join(card for card in absent if card[0] == rank)})" * bool(absent[0][1:])
        message = (
            f"the layout lacks {gone[rank]} of rank {rank}{which} and {gone[partner]} of rank "
            f"{partner}, but these can only leave together"
        )
        raise InvalidDeal("left_alone", message, rank=rank, partner=partner)
