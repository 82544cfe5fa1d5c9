"""Klondike-Solver's diagram: a numbered line for each pile, from its top card down."""

import re
from collections.abc import Iterator

from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.deal_rows import DealRows, Label, Row
from treize.formats.lines import Lines
from treize.formats.outside import Format
from treize.formats.outside.parts import card_at, cards_of, columns_of
from treize.formats.words import plain

_LABELS = (Label.WASTE, *[Label.COLUMN] * 7, Label.STOCK, *[Label.FOUNDATIONS] * 4)
_THROUGH_THE_STOCK = _LABELS.index(Label.STOCK) + 1
_PILE = re.compile(r"\s*(\d{1,2}):([^:]{0,100})")
_CARD = re.compile(r"(-?)\s*([^\s-]+)")


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    piles = [pile for pile in _piles(lines) if pile is not None] if "0:" in text else []
    # The numbered lines of a wrapped deck are all as long.
    is_uneven = len({len(pile.split()) for pile in piles[: _THROUGH_THE_STOCK - 1]}) > 1
    return len(piles) >= _THROUGH_THE_STOCK and (is_uneven or forced)


def _piles(lines: Lines) -> Iterator[str | None]:
    """What follows the number on each of the diagram's lines; None for a blank line among them."""
    number = 0
    for text in lines.ahead():
        if not text.strip():
            yield None
        elif (found := _PILE.fullmatch(plain(text).rstrip())) and int(found[1]) == number:
            yield found[2]
            number += 1
            if number == len(_LABELS):
                return
        else:
            return


def read(lines: Lines, rules: Rules) -> Iterator[Found]:
    piles, labels, deal = [*_piles(lines)], iter(_LABELS), DealRows(rules.pack)
    for pile, (line, _) in zip(piles, lines.take(len(piles)), strict=True):
        if pile is not None:
            label = next(labels)
            marked = _CARD.findall(pile)[:: 1 if label is Label.STOCK else -1]
            cards = tuple(card_at(line, word) for _, word in marked)
            face_down = tuple(at for at, (dash, _) in enumerate(marked) if dash)
            deal.add(Row(line, cards, label, face_down=face_down))
    yield Found(deal.line, deal)


def write(game: Game) -> list[str]:
    stock = [f"{card} " for card in cards_of(game, "stock")]
    piles = [[], *columns_of(game, "-{}", "{} "), stock, [], [], [], []]
    return [f"{number:2}: {''.join(reversed(pile))}" for number, pile in enumerate(piles)]


FORMAT = Format(
    "klondike-solver-diagram", "Klondike-Solver's diagram", recognises, read, write, is_output=True
)
