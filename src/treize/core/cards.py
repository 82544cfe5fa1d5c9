"""Cards and decks.

A position holds each card's two-letter name, such as `9c`, so *twins* in a pack that repeats cards
are equal. Where they must be told apart, as on a screen, the later ones get an id: `9c.2`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Set

from treize.core.errors import InvalidDeal, bad_argument, listed, quoted

Card = str
Deck = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "cdhs"
ACE, QUEEN, KING = 1, 12, 13

# A card's place here, 4 * (rank - 1) + suit, is its number in the shuffle and in the kernels.
SORTED_DECK: Deck = tuple(r + s for r in RANKS for s in SUITS)
CARD_NUMBER = {card: number for number, card in enumerate(SORTED_DECK)}
_COPIES = ("", *(f".{copy}" for copy in range(2, 9)))  # two decks of one suit have eight
RANK = {card + copy: number // 4 + 1 for copy in _COPIES for card, number in CARD_NUMBER.items()}
SUIT = {card: number % 4 for card, number in CARD_NUMBER.items()}

# A card that is not known. Its rank is near no other, so no move names it or depends on it.
UNKNOWN: Card = "??"
RANK[UNKNOWN], SUIT[UNKNOWN] = 99, 0


def name_of(card: Card) -> Card:
    return card[:2]


def id_giver() -> Callable[[Card], Card]:
    """A function that gives each card in turn the first id that is free for its name."""
    given: Counter[Card] = Counter()

    def with_id(card: Card) -> Card:
        given[card] += 1
        return card if card == UNKNOWN else card + _COPIES[given[card] - 1]

    return with_id


def missing_from(cards: Iterable[Card], pack: Iterable[Card]) -> Deck:
    """The cards of the pack that these leave out, in its order."""
    return tuple((Counter(pack) - Counter(cards)).elements())


def suits_in(pack: Deck) -> str:
    """A pack is sorted, so its Aces come first."""
    return "".join(dict.fromkeys(ace[1] for ace in pack[: len(pack) // len(RANKS)]))


def is_red(card: Card) -> bool:
    return card[1] in "dh"


def count_of(cards: Iterable[Card | None], rank: int | None) -> int:
    """How many of the cards have this rank; with None, how many there are."""
    return sum(1 for card in cards if card and rank in (None, RANK[card]))


def card_named(text: str) -> Card | None:
    """The card that `text` names, in any letter case and with `10` for `T`."""
    if text in CARD_NUMBER:
        return text
    card = text[:-1].upper().replace("10", "T") + text[-1:].lower()
    return card if text.isascii() and card in CARD_NUMBER else None


def parse_card(text: object) -> Card:
    if isinstance(text, str) and text == UNKNOWN:
        return UNKNOWN
    card = card_named(text) if isinstance(text, str) else None
    if card is None:
        message = f"{quoted(text)} is not a card; write a rank and a suit, such as 9c or Th"
        raise InvalidDeal("not_a_card", message, text=str(text)[:40])
    return card


def parse_deck(cards: str | Iterable[str], pack: Deck = SORTED_DECK) -> Deck:
    """The cards of the pack, from a list or from names parted by spaces or commas."""
    if not isinstance(cards, Iterable) or isinstance(cards, bytes | Set):  # a set has no order
        raise bad_argument("deck", f"a string or a list of the {len(pack)} cards", cards)
    words = cards.replace(",", " ").split() if isinstance(cards, str) else cards
    deck = tuple(map(parse_card, words))
    require_pack(deck, pack)
    return deck


def require_pack(cards: Deck, pack: Deck = SORTED_DECK) -> None:
    """`??` stands for any card that is not named."""
    unknown = cards.count(UNKNOWN)
    if pack is SORTED_DECK and len(cards) == len({*cards} - {UNKNOWN}) + unknown == len(pack):
        return  # the usual case, in a tenth of the time
    if not cards:
        raise InvalidDeal("empty_deck", "the deck holds no cards")
    counts = Counter(card for card in cards if card != UNKNOWN)
    doubled = [*(counts - Counter(pack))]
    missing = [] if unknown else [*missing_from(cards, pack)]
    faults = [
        f"{card} appears {_times(counts[card])}" if card in pack else f"{card} is not in the pack"
        for card in doubled
    ]
    if unknown and len(cards) != len(pack):
        faults.append(f"the deck has {len(cards)} places, not {len(pack)}")
    if missing:
        faults.append(f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} missing")
    if faults:
        raise InvalidDeal("wrong_cards", listed(faults), doubled=doubled, missing=missing)


def _times(count: int) -> str:
    return "twice" if count == 2 else f"{count} times"
