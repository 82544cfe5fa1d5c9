"""FreeCell's deal numbers, which are Microsoft's wherever Microsoft has them."""

from treize.core.cards import SORTED_DECK, Deck
from treize.core.deals import shuffled_deck

MICROSOFT_DEALS_END = 2**31


def numbered_deck(number: int) -> Deck:
    return _microsoft_deck(number) if number < MICROSOFT_DEALS_END else shuffled_deck(number)


def _microsoft_deck(state: int) -> Deck:
    """Picks by the C runtime's `rand`; the last card fills each gap."""
    cards, deck = list(SORTED_DECK), []
    while cards:
        state = (state * 214013 + 2531011) % 2**31
        pick = (state >> 16) % len(cards)
        cards[pick], cards[-1] = cards[-1], cards[pick]
        deck.append(cards.pop())
    return tuple(deck)
