"""The JSON of Solvitaire and lonelybot. Every pile runs from the bottom up, the stock too."""

import json
from collections.abc import Iterator
from typing import Any

from treize.core.cards import RANKS, UNKNOWN, Card
from treize.core.errors import InvalidDeal
from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.deal_rows import DealRows, Label, Row, row_of
from treize.formats.lines import Lines
from treize.formats.outside import Format, json_objects
from treize.formats.outside.parts import card_at, cards_of, columns_of
from treize.formats.rows import not_a_card, unknown_structure
from treize.formats.words import plain

_COLUMNS = "tableau piles"
_PILES = {
    "stock": Label.STOCK,
    "waste": Label.WASTE,
    "hole": Label.WASTE,
    "cells": Label.CELLS,
    "foundations": Label.FOUNDATIONS,
    "foundation": Label.FOUNDATIONS,  # lonelybot's
}
_COURTS = {str(rank): RANKS[rank - 1] for rank in (11, 12, 13)}


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    return _COLUMNS in plain(json_objects.opening(text, lines))


def read(lines: Lines, rules: Rules) -> Iterator[Found]:
    for line, value, shares_line in json_objects.objects(lines):
        yield Found(line, _deal_rows(line, value, rules), shares_line)


def _deal_rows(line: int, value: dict[str, Any], rules: Rules) -> DealRows:
    for key in value:
        if key != _COLUMNS and key not in _PILES:
            advice = f"Solvitaire's deals of these games have {', '.join([_COLUMNS, *_PILES])}"
            raise unknown_structure("key", key, line, advice)
    if not isinstance(value.get(_COLUMNS), list):
        raise InvalidDeal("bad_json", f'"{_COLUMNS}" must be a list of piles', line=line)
    deal = DealRows(rules.pack)
    for key, label in _PILES.items():
        if key in value or label is Label.STOCK:
            places = [_card(line, word) if word else None for word in _words(line, value.get(key))]
            deal.add(row_of(line, places[::-1] if label is Label.STOCK else places, label))
    for pile in value[_COLUMNS]:
        words = [*filter(None, _words(line, pile))]
        face_down = tuple(at for at, word in enumerate(words) if word[-1].islower())
        cards = tuple(_card(line, word) for word in words)
        deal.add(Row(line, cards, Label.COLUMN, face_down=face_down))
    return deal


def _words(line: int, pile: object) -> list[str]:
    """Solvitaire prints an empty pile as "", and each cell and foundation as a pile of its own."""
    items = pile if isinstance(pile, list) else [pile or ""]
    words = [word for item in items for word in (item if isinstance(item, list) else [item])]
    for word in words:
        if not isinstance(word, str):
            raise not_a_card(word, line)
    return [*map(str, words)]


def _card(line: int, word: str) -> Card:
    if word == "##":  # how it prints a face-down card
        return UNKNOWN
    return card_at(line, _COURTS.get(word[:-1], word[:-1]) + word[-1])


def write(game: Game) -> list[str]:
    def spelled(card: str) -> str:
        return (card[0] + card[1].lower() if card[2:] else card).replace("T", "10")

    value: dict[str, object] = {_COLUMNS: [[*map(spelled, c)] for c in columns_of(game, "{}-")]}
    if stock := cards_of(game, "stock"):
        value["stock"] = [*map(spelled, stock)]
    if waste := cards_of(game, "waste"):
        value["hole"] = spelled(waste[-1])
    return [json.dumps(value)]


FORMAT = Format("solvitaire", "Solvitaire's JSON", recognises, read, write, is_output=True)
