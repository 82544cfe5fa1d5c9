"""JSON objects with a `deck` or a `layout`, such as the lines of `treize solve --json`."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from treize.core.errors import InvalidDeal
from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.lines import Lines
from treize.formats.outside import Format, json_objects
from treize.formats.rows import unknown_structure
from treize.formats.terms import KEYS, terms_in
from treize.formats.words import card_or_rank, words_in

_DEALS = ("deck", "cards", "layout")
_LISTS = ("decks", "deals")
_ABOUT_A_DEAL = ("moves", "move", "line", "solution", "hint")
_ADVICE = 'give a "deck", a "layout", or Solvitaire\'s "tableau piles"'


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    opening = json_objects.opening(text, lines)
    # A list under one key may be endless, and is read line by line as it comes.
    is_long_list = json_objects.first_key(opening) in _LISTS and "]" not in text
    return bool(opening) and not is_long_list


def read(
    lines: Lines, rules: Rules, app: str, piles: Mapping[str, str] | None = None
) -> Iterator[Found]:
    """`piles` are keys that hold a deal between them, each with its label in a layout."""
    for line, value, shares_line in json_objects.objects(lines):
        terms = terms_in(line, value)
        if key := next((key for key in _LISTS if isinstance(value.get(key), list)), None):
            _require_no_other_cards(line, value, key)
            for deal in value[key]:
                text = _deal(line, deal, piles) if isinstance(deal, dict) else _text(deal)
                own = terms_in(line, deal) if isinstance(deal, dict) else None
                own = own.over(terms) if own else terms
                yield Found.in_text(line, text, own, shares_line=len(value[key]) > 1)
        else:
            text = _deal(line, value, piles)
            yield Found.in_text(line, text, terms, shares_line=shares_line)


def _deal(line: int, value: dict[str, Any], piles: Mapping[str, str] | None) -> str:
    if piles and all(map(value.get, piles)):
        _require_no_other_cards(line, value, *piles)
        return "\n".join(label + _text(value[key]) for key, label in piles.items())
    key = next((key for key in _DEALS if value.get(key)), "")
    _require_no_other_cards(line, value, key)
    if not key:
        raise InvalidDeal("empty_deck", 'this JSON object has no "deck"', line=line)
    return _text(value[key])


def _require_no_other_cards(line: int, value: dict[str, Any], *read: str) -> None:
    for key, held in value.items():
        if key in KEYS and isinstance(held, str) and held.isdecimal():
            continue  # a number, even if it could be ranks
        if key not in read and key not in _ABOUT_A_DEAL and isinstance(held, str | list | dict):
            cards = [card_or_rank(word) for word in words_in(_text(held))]
            if cards and all(cards) and cards != [held] * (len(str(held)) == 1):
                raise unknown_structure("key", key, line, _ADVICE)


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def write(game: Game) -> list[str]:
    return [json.dumps({"deck": " ".join(game.deck or ())})]


FORMAT = Format("json", "JSON", recognises, read, write, is_plain_too=True)
