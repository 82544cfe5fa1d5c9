"""Whose a deal number is: `ms:617`, `pro:3000000032`, `pysol:961516152` or `treize:7`.

A game's part `formats` has `NUMBERS`, the deck that each program deals for a number.
"""

import re
from collections.abc import Callable, Mapping

from treize.core.cards import SORTED_DECK, Deck
from treize.core.deals import LAST_DEAL, MICROSOFT_DEALS_END, checked_deal_number, microsoft_deck
from treize.core.errors import InvalidDeal, listed
from treize.core.options import Rules
from treize.core.spec import spec_with

TREIZE = "treize"
PREFIX = r"(?:(?P<prefix>treize|ms|pro|pysol)\s*:\s*)?"
NUMBERS = {
    TREIZE: range(1, LAST_DEAL + 1),
    "ms": range(1, MICROSOFT_DEALS_END),
    "pro": range(1, 2**33),
    "pysol": range(1, 10**20 + 1),
}
TITLES = {TREIZE: "Treize", "ms": "Microsoft", "pro": "FreeCell Pro", "pysol": "PySolFC"}
_OF_AN_APP = r"(?=\W*(?:\d|game|deal|donne|partie|solitaire|freecell|klondike|xp))"
_APPS = {  # how a text names them. Ours is last: `PySol deals to try in Treize` are PySol's.
    "pro": r"\b(?:freecell|fc) ?pro\b",
    "pysol": r"\bpysol",
    "ms": rf"\b(?:microsoft|msc|(?<!\d )ms{_OF_AN_APP}|windows{_OF_AN_APP})|^ms$",
    "other": r"\b(?:kpat|aisleriot|solvitaire|solitaired|green ?felt|solsuite|mobilityware"
    r"|world ?of ?solitaire|solitaire ?bliss|solitr\b|brainium|arkadium)",
    TREIZE: r"\btreize\b",
}
_LAST_OF_PYSOLS_FIRST = 32_000  # these are shuffled as Microsoft's are


def app_in(text: str) -> str:
    return next((app for app, name in _APPS.items() if re.search(name, text, re.IGNORECASE)), "")


def numberings(rules: Rules) -> Mapping[str, Callable[[int], Deck]]:
    others = getattr(spec_with(rules).part("formats"), "NUMBERS", {})
    return {TREIZE: rules.numbered_deck, **others}


def deal_numbered(rules: Rules, number: int, prefix: str | None, app: str = "") -> int | Deck:
    """Treize's number wherever that deals the same cards. `app` is the one that was mentioned."""
    if number in NUMBERS["ms"] and not prefix and not app:
        return number  # no other program needs to be loaded
    deals = numberings(rules)
    choices = [name for name in deals if number in NUMBERS[name]]
    if not prefix:
        if not choices:
            checked_deal_number(number)
        # FreeCell Pro's numbers go on where Microsoft's end, and there Treize's are its own.
        app = app or ("pro" if "pro" in choices and "ms" not in choices else TREIZE)
        if app == TREIZE and TREIZE in choices:
            return number
        if not ({app, TREIZE} <= {*choices} and deals[app](number) == deals[TREIZE](number)):
            raise _whose(number, app, choices)
    elif prefix not in choices:
        raise _whose(number, prefix, choices, is_given=True)
    deck = deals[prefix or TREIZE](number)
    return number if TREIZE in choices and deck == rules.numbered_deck(number) else deck


def _whose(number: int, app: str, choices: list[str], *, is_given: bool = False) -> InvalidDeal:
    name = TITLES.get(app, "another app")
    if app in choices:
        cause = f"deal {number} is not the same in Treize as in {name}"
    elif app == TREIZE or (is_given and number not in NUMBERS[app]):
        cause = f"{name} has no deal {number}: they run from 1 to {NUMBERS[app][-1]}"
    else:
        cause = f"Treize does not know how {name} numbers this game's deals"
    written = [f"{choice}:{number}" for choice in choices]
    advice = f"write {listed(written, 'or')}, or give the cards" if choices else "give the cards"
    return InvalidDeal("whose_number", f"{cause}; {advice}", deal=str(number), choices=written)


def pysol_deck(number: int) -> Deck:
    """The cards in the order in which PySolFC deals them."""
    from random import Random  # slow to import

    if number <= _LAST_OF_PYSOLS_FIRST:
        return microsoft_deck(number)
    cards, dice = sorted(SORTED_DECK, key=lambda card: "cshd".index(card[1])), Random(number)
    for last in range(len(cards) - 1, 0, -1):
        other = int(dice.random() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(reversed(cards))
