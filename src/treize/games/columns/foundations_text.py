"""The foundations in a file."""

from treize.core.cards import RANK, RANKS, SORTED_DECK, SUIT, SUITS, UNKNOWN, Card
from treize.core.errors import InvalidDeal
from treize.formats.deal_rows import DealRows, Label
from treize.formats.layouts import written


def written_foundations(foundations: tuple[int, ...]) -> str:
    reached = zip(SUITS, foundations, strict=True)
    return written((f"{suit}-{('0' + RANKS)[rank]}" for suit, rank in reached), Label.FOUNDATIONS)


def foundations_in(deal: DealRows) -> tuple[int, ...]:
    tops = [card for card in deal.pile(Label.FOUNDATIONS) if card != UNKNOWN]
    return tuple(
        max((RANK.get(card, 0) for card in tops if SUIT.get(card) == suit), default=0)
        for suit in range(len(SUITS))
    )


def with_foundations(deal: DealRows) -> list[Card]:
    """Every card. A foundation is written as its top card, which stands for those under it."""
    foundations, written_out = foundations_in(deal), deal.pile(Label.FOUNDATIONS)
    if UNKNOWN in written_out:
        message = "a card on a foundation cannot be unknown"
        raise InvalidDeal("bad_layout", message, line=deal.line_of(Label.FOUNDATIONS))
    home = (
        card for suit in range(len(SUITS)) for card in SORTED_DECK[suit : 4 * foundations[suit] : 4]
    )
    return deal.cards + [card for card in home if card not in written_out]
