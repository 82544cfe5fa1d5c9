"""The deck of Klondike-Solver and MinimalKlondike: two digits of rank and one of suit a card."""

import re
from collections.abc import Iterator
from itertools import islice

from treize.core.cards import RANK, SORTED_DECK, SUIT
from treize.core.errors import InvalidDeal
from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.deal_rows import DealRows, Row
from treize.formats.lines import Lines
from treize.formats.outside import Format
from treize.formats.outside.parts import said_ahead
from treize.formats.rows import without_comment
from treize.games.columns.klondike import KlondikeRules

_DIGITS = {card: f"{RANK[card]:02}{SUIT[card] + 1}" for card in SORTED_DECK}
_CARDS = {digits: card for card, digits in _DIGITS.items()}
_DECK = re.compile(r"""\s*(?:(?:deal|deck)\s*:?\s*)?["'=]*([0-9]{60,})["',;\s]*""", re.IGNORECASE)
_ITS_OWN_NUMBER = re.compile(r"\s*game: *-?\d+\s*", re.IGNORECASE)


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    text = without_comment(text)
    if isinstance(rules, KlondikeRules) and _ITS_OWN_NUMBER.fullmatch(text):
        following = next(islice(said_ahead(lines), 1, None), "")  # over cards, it is their title
        return not following or any(p.fullmatch(following) for p in (_DECK, _ITS_OWN_NUMBER))
    return bool(_DECK.fullmatch(text))


def read(lines: Lines, rules: Rules) -> Iterator[Found]:
    [(line, text)] = lines.take()
    found = _DECK.fullmatch(without_comment(text))
    if not found:
        message = "Klondike-Solver numbers its games with a shuffle of its own; give the cards"
        raise InvalidDeal("foreign_number", message, line=line)
    digits, wanted = found[1], 3 * len(rules.pack)
    if len(digits) == wanted - 1 and digits[:3] not in _CARDS:
        digits = "0" + digits  # taken for a number on its way here
    if len(digits) != wanted:
        message = f"{len(digits)} digits instead of {wanted}, three for each card"
        raise InvalidDeal("bad_layout", message, line=line)
    words = [digits[at : at + 3] for at in range(0, len(digits), 3)]
    for word in words:
        if word not in _CARDS:
            message = f"'{word}' is not a card; write a rank from 01 to 13 and a suit from 1 to 4"
            raise InvalidDeal("not_a_card", message, text=word, line=line)
    yield Found(line, DealRows(rules.pack, [Row(line, tuple(_CARDS[word] for word in words))]))


def write(game: Game) -> list[str]:
    return ["".join(_DIGITS[card] for card in game.deck or ())]


FORMAT = Format(
    "klondike-solver", "Klondike-Solver's digits", recognises, read, write, is_output=True
)
