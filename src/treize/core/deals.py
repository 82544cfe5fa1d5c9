"""Numbered deals. What a number deals never changes; docs/rules.md describes the generator."""

from functools import cache, lru_cache
from struct import Struct

from treize.core.cards import SORTED_DECK, Deck
from treize.core.errors import InvalidDeal, quoted

# Below 2**53, so that JavaScript and JSON readers hold every deal number exactly.
LAST_DEAL = 10**15
MICROSOFT_DEALS_END = 2**31


def checked_deal_number(number: object) -> int:
    """Any integer will do, such as NumPy's."""
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        fault = "is not a whole number"
    elif 1 <= (whole := int(number.__index__())) <= LAST_DEAL:
        return whole
    else:
        fault = "does not exist"
    message = f"deal {quoted(number)} {fault}; deals run from 1 to {LAST_DEAL}"
    raise InvalidDeal("deal_out_of_range", message, deal=quoted(number), last=LAST_DEAL)


@lru_cache(maxsize=1024)  # every move of a game asks for its deck again
def shuffled_deck(number: int, pack: Deck = SORTED_DECK) -> Deck:
    """A Fisher-Yates shuffle from the front, driven by SplitMix64 seeded with the number."""
    cards, size = list(pack), len(pack)
    ones, steps, mask, high_halves = _lanes(size - 1)
    state = (number * ones + steps) & mask
    mixed = ((state ^ state >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
    mixed = ((mixed ^ mixed >> 27) & mask) * 0x94D049BB133111EB & mask
    mixed = (mixed ^ mixed >> 31) & mask
    for place, high in enumerate(high_halves.unpack(mixed.to_bytes(high_halves.size, "little"))):
        other = place + (high * (size - place) >> 32)
        cards[place], cards[other] = cards[other], cards[place]
    return tuple(cards)


@cache
def _lanes(count: int) -> tuple[int, int, int, Struct]:
    """The generator's values are worked out together, in lanes of 128 bits of one integer, which
    is three times as fast. A lane has room for the product of two 64-bit values."""
    ones = sum(1 << 128 * lane for lane in range(count))
    steps = sum((lane + 1) * 0x9E3779B97F4A7C15 << 128 * lane for lane in range(count))
    return ones, steps, (2**64 - 1) * ones, Struct("<" + "4xI8x" * count)


def microsoft_deck(number: int) -> Deck:
    """Picks by the C runtime's `rand`; the last card fills each gap. From 2**31, FreeCell Pro
    sets a bit of each pick, and from 2**32 it keeps one more."""
    cards, deck, state = list(SORTED_DECK), [], number % 2**32
    while cards:
        state = (state * 214013 + 2531011) % 2**32
        pick = (state >> 16) + 1 if number >> 32 else state >> 16 & 0x7FFF | number >> 31 << 15
        pick %= len(cards)
        cards[pick], cards[-1] = cards[-1], cards[pick]
        deck.append(cards.pop())
    return tuple(deck)
