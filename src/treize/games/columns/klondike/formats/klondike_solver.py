"""Klondike-Solver's three forms of a deal."""

import re
from collections.abc import Iterator
from itertools import islice

from treize.core.cards import RANK, SORTED_DECK, SUIT
from treize.core.errors import InvalidDeal
from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.lines import Line, Lines
from treize.formats.outside import Format, piles_of, said_ahead
from treize.formats.rows import Label, label_of, without_comment
from treize.games.columns.klondike import KlondikeRules

_COLUMNS = 7

# Two digits of rank and one of suit for each card, as MinimalKlondike has it too.
_DIGITS = {card: f"{RANK[card]:02}{SUIT[card] + 1}" for card in SORTED_DECK}
_CARDS = {digits: card for card, digits in _DIGITS.items()}
_DECK = re.compile(r"""\s*(?:(?:deal|deck)\s*:?\s*)?["'=]*([0-9]{60,})["',;\s]*""", re.IGNORECASE)
_ITS_OWN_NUMBER = re.compile(r"\s*game: *-?\d+\s*", re.IGNORECASE)


def _is_digits(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    text = without_comment(text)
    if isinstance(rules, KlondikeRules) and _ITS_OWN_NUMBER.fullmatch(text):
        following = next(islice(said_ahead(lines), 1, None), "")  # over cards, it is their title
        return not following or any(p.fullmatch(following) for p in (_DECK, _ITS_OWN_NUMBER))
    return bool(_DECK.fullmatch(text))


def _read_digits(lines: Lines, rules: Rules, app: str) -> Iterator[Found]:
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
    for word in (words := re.findall("...", digits)):
        if word not in _CARDS:
            message = f"'{word}' is not a card; write a rank from 01 to 13 and a suit from 1 to 4"
            raise InvalidDeal("not_a_card", message, text=word, line=line)
    yield Found(line, [(line, " ".join(map(_CARDS.__getitem__, words)))])


def _write_digits(game: Game) -> list[str]:
    return ["".join(_DIGITS[card] for card in game.deck or ())]


# A numbered line for each pile, from its top card down; the foundations' come last.
_LABELS = (Label.WASTE, *[""] * _COLUMNS, Label.STOCK)
_PILE = re.compile(r"\s*(\d{1,2}):([^:]{0,100})")
_CARD = re.compile(r"(-?)\s*([^\s-]+)")


def _piles(lines: Lines) -> Iterator[str | None]:
    """What follows the number on each of the diagram's lines; None for a blank line among them."""
    number = 0
    for text in lines.ahead():
        found = _PILE.fullmatch(text.rstrip())
        if text.strip() and not (found and int(found[1]) == number):
            return
        yield found and found[2]
        if (number := number + bool(found)) == len(_LABELS) + 4:
            return


def _is_diagram(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    piles = [pile for pile in _piles(lines) if pile is not None] if "0:" in text else []
    # The numbered lines of a wrapped deck are all as long.
    is_uneven = len({len(pile.split()) for pile in piles[: 1 + _COLUMNS]}) > 1
    return len(piles) >= len(_LABELS) and (is_uneven or forced)


def _read_diagram(lines: Lines, rules: Rules, app: str) -> Iterator[Found]:
    piles, layout, homes = [*_piles(lines)], list[Line](), []
    for pile, (line, _) in zip(piles, lines.take(len(piles)), strict=True):
        cards = [f"<{card}>" if dash else card for dash, card in _CARD.findall(pile or "")]
        if len(layout) == len(_LABELS):
            homes += cards
        elif pile is not None:
            label = _LABELS[len(layout)]
            layout.append((line, " ".join([f"{label}:", *cards[:: 1 if label == "Talon" else -1]])))
    yield Found(layout[0][0], [*layout, (line, " ".join([f"{Label.FOUNDATIONS}:", *homes]))])


def _write_diagram(game: Game) -> list[str]:
    piles = [[], *piles_of(game, "column", "-{}", "{} "), *piles_of(game, "stock", "{} ")]
    return [f"{n:2}: {''.join(reversed(pile))}" for n, pile in enumerate(piles + [[]] * 4)]


# `Talon: waste ==> stock <==`, each from its top card down.
_TALON = re.compile(r"\s*talon:([^<=>]*)==>([^<=>]*)<==([^<=>]*)", re.IGNORECASE)


def _is_pysol(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    if label_of(text) is Label.FOUNDATIONS:
        text = next(islice(said_ahead(lines), 1, None), "")
    return bool(_TALON.fullmatch(text))


def _read_pysol(lines: Lines, rules: Rules, app: str) -> Iterator[Found]:
    layout, columns = list[Line](), 0
    for line, text in lines:
        if talon := _TALON.fullmatch(text):
            waste = " ".join(reversed(talon[1].split()))
            layout += [(line, f"Waste: {waste}"), (line, f"Talon: {talon[2]}"), (line, talon[3])]
        elif text.strip():
            layout.append((line, text))
            columns += label_of(text) is not Label.FOUNDATIONS
        if columns == _COLUMNS or len(layout) > 2 * _COLUMNS:
            break
    yield Found(layout[0][0], layout)


def _write_pysol(game: Game) -> list[str]:
    return [
        "Foundations: H-0 C-0 D-0 S-0",
        " ".join(["Talon: ==>", *reversed(piles_of(game, "stock")[0]), "<=="]),
        *(" ".join([":", *column]) for column in piles_of(game, "column", "<{}>")),
    ]


DIGITS = Format(
    "klondike-solver", "Klondike-Solver's digits", _is_digits, _read_digits, _write_digits, True
)
_DIAGRAM = _is_diagram, _read_diagram, _write_diagram, True
DIAGRAM = Format("klondike-solver-diagram", "Klondike-Solver's diagram", *_DIAGRAM)
_PYSOL = _is_pysol, _read_pysol, _write_pysol, True, True
PYSOL_DIAGRAM = Format("klondike-solver-pysol", "Klondike-Solver's PySol diagram", *_PYSOL)
