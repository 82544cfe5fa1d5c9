"""Which pack a table's cards are of, in a game whose presets have different ones.

No rule tells one suit from another, so a pack of fewer than four may be written in any of them.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from treize.core.cards import SUITS, UNKNOWN, Card, is_red, suits_in
from treize.core.errors import InvalidDeal, listed
from treize.core.options import Rules, other_pack
from treize.formats.table import Table

_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))

Suits = dict[str, str]  # each suit as it was written, with the pack's; only where they differ


class Fit(NamedTuple):
    rules: Rules
    suits: Suits
    strays: int  # the cards that are still not of its pack


def fitted(table: Table, presets: Mapping[str, Rules], *, is_asked: bool) -> tuple[Table, Suits]:
    """The table under the rules whose pack is nearest, in that pack's suits. Rules that are asked
    for are never changed. Cards that are nearer to no other pack keep their own faults."""
    others = {name: rules for name, rules in presets.items() if rules.pack != table.rules.pack}
    if not others and len(suits_in(table.rules.pack)) == len(SUITS):
        return table, {}
    table = table.in_english()
    cards = [card for card in table.cards if card[1:].isalpha()]
    own = _fit(cards, table.rules)
    fits = {name: _fit(cards, rules) for name, rules in others.items()}
    least = min(fit.strays for fit in (own, *fits.values()))
    nearest = {name: fit for name, fit in fits.items() if fit.strays == least}
    if own.strays == least:
        if nearest and own.suits and not is_asked and UNKNOWN in table.cards:
            raise _refusal(table, [name for name in presets if name not in others] + [*nearest])
    elif is_asked or (len(nearest) > 1 and UNKNOWN in table.cards):
        raise _refusal(table, [*nearest])
    else:
        own = next(iter(nearest.values()))
    if own.rules is table.rules and not own.suits:
        return table, {}
    letters = str.maketrans(own.suits)
    return table.respelled(lambda card: card.translate(letters), own.rules), own.suits


def suits_text(suits: Mapping[str, str]) -> str:
    return listed([f"{_NAMES[written]} as {_NAMES[read]}" for written, read in suits.items()])


def _refusal(table: Table, presets: list[str]) -> InvalidDeal:
    error = other_pack(presets)
    error.values["line"] = table.line
    return error


def _fit(cards: list[Card], rules: Rules) -> Fit:
    """The commonest suits stand for the pack's: each for itself, or else for one of its colour."""
    pack, counts = suits_in(rules.pack), Counter(card[1] for card in cards)
    used = sorted(counts, key=lambda suit: (-counts[suit], suit not in pack, suit))[: len(pack)]
    free, suits = [suit for suit in pack if suit not in used], {}
    for suit in (suit for suit in sorted(used) if suit not in pack):
        alike = [other for other in free if is_red(f"A{other}") == is_red(f"A{suit}")]
        suits[suit] = (alike or free)[0]
        free.remove(suits[suit])
    # A stray card of the pack's own suit must not pass for one of those that now have it.
    suits |= {read: written for written, read in suits.items() if read in counts}
    letters = str.maketrans(suits)
    strays = Counter(card.translate(letters) for card in cards) - Counter(rules.pack)
    return Fit(rules, suits, strays.total())
