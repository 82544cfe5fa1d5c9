"""From one line of a plain list or layout to rows of cards, each with the label that it bears."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from treize.core.cards import Deck
from treize.core.errors import InvalidDeal, listed, quoted
from treize.formats.deal_rows import GAP, DealRows, Label, Row, is_rank
from treize.formats.knowledge import SEEN_ALL, SEEN_STOCK
from treize.formats.lines import Line
from treize.formats.words import card_in_any_language, card_or_rank, pieces_in, plain, words_in


class Title(NamedTuple):
    """Words that are no cards. Where a title may not stand, `error` says what is wrong."""

    error: InvalidDeal


_LABELS = {
    **dict.fromkeys(("", "column", "col", "colonne"), Label.COLUMN),
    **dict.fromkeys(("talon", "stock", "stock pile", "draw pile", "pioche"), Label.STOCK),
    **dict.fromkeys(("waste", "défausse", "defausse"), Label.WASTE),
    **dict.fromkeys(("foundations", "foundation", "founds", "found"), Label.FOUNDATIONS),
    **dict.fromkeys(("decks", "fondations"), Label.FOUNDATIONS),
    **dict.fromkeys(("freecells", "freecell", "free cells", "fc", "cells"), Label.CELLS),
    "cellules": Label.CELLS,
    **dict.fromkeys(("deck", "cards", "pyramid", "pyramide", "row", "tableau"), Label.NONE),
    "peaks": Label.NONE,
}
_NOTES = {
    **dict.fromkeys(("passes left", "tours restants"), Label.PASSES),
    **dict.fromkeys(("streak", "série", "serie"), Label.STREAK),
    "score": Label.SCORE,
}
_NOTE = re.compile(rf"\W*({'|'.join(_NOTES)})\s*:[\s,;]*(-?\d{{1,3}}(?:[, ]?\d{{3}})?)\W*", re.I)
_KNOWLEDGE = re.compile(r"\W*(seen|unseen)\s*:(.*)", re.IGNORECASE)
_LINE_NUMBER = re.compile(r"\s*\d+\s*[.):](?=\s)")
_LABEL = re.compile(r"([^:]*+):|\W*(stock|talon|pioche)\b", re.IGNORECASE)
_FOUNDATION = re.compile(r"\b([cdhstkp])-(\w+)", re.IGNORECASE)
_FACE_DOWN = re.compile(r"<([^<>]*)>")
_DIVIDER = re.compile(r"[-=]+>|<[-=]+|[|/*^→←⇒]")
# A spreadsheet's error in a deck's first cell must not make a comment of the deck.
# Markdown's fences say as little as a comment.
_COMMENT = re.compile(r"#(?!N/A|(?:REF|VALUE|NUM|NULL|DIV/0)!|NAME\?).*|^\s*```\w*\s*$")
_QUOTED = re.compile(r'"[^"]*"')
_TITLE_WORD = re.compile(r"[^\W\d]{3}|\d{3}|[^\W\d\x00-\x7f]")
_CONTROL = re.compile(r"[\x00-\x08]")

_ABOUT_A_DEAL = re.compile("deal|game|seed|number|date|donne|partie|title|name|level|moves|time")
_LONGEST_TITLE = 30  # words; well short of a deck in some notation that we do not know
_MOST_RANKS_IN_TITLE = 5
_LONGEST_WORD = 51  # letters; more may be a deck run together


def without_comment(text: str) -> str:
    return _COMMENT.sub("", plain(text))


def rows_in(line: int, text: str, pack: Deck) -> Iterator[Row | Title]:
    """What a line holds: nothing, one row or title, or several rows of a JSON list."""
    if _CONTROL.search(text):
        message = "this is not text; save the deals as a plain text file"
        raise InvalidDeal("not_text", message, line=line)
    for part in _parts(without_comment(text)):
        if row := _row(line, part, len(pack)):
            yield row


def deal_rows_in(lines: Iterable[Line], pack: Deck) -> DealRows:
    """Lines that are known to be one deal, with no title among them."""
    deal = DealRows(pack)
    for line, text in lines:
        for row in rows_in(line, text, pack):
            if isinstance(row, Title):
                raise row.error
            deal.add(row)
    return deal


def label_of(text: str) -> Label | None:
    """None for a line that has no label, or one that is not ours."""
    found = _LABEL.match(plain(text))
    return _LABELS.get(_name(found)) if found else None


def not_a_card(word: object, line: int) -> InvalidDeal:
    message = f"{quoted(word)} is not a card; write a rank and a suit, such as 9c or Th"
    return InvalidDeal("not_a_card", message, text=str(word)[:40], line=line)


def unknown_structure(what: str, name: str, line: int, advice: str) -> InvalidDeal:
    message = f"the {what} {quoted(name)} is not known here; {advice}"
    return InvalidDeal("unknown_structure", message, text=name[:40], line=line)


def _parts(text: str) -> list[str]:
    """An inner list, or a quoted string of several cards, is a row of its own."""
    if '"' in text:
        text = _QUOTED.sub(lambda found: found[0] + "]" * _has_several_cards(found[0]), text)
    return text.split("]")


def _has_several_cards(text: str) -> bool:
    return len(text) > 5 and sum(map(bool, map(card_in_any_language, words_in(text)))) > 1


def _row(line: int, text: str, deck_size: int) -> Row | Title | None:
    if number := _LINE_NUMBER.match(text):
        text = text[number.end() :]
    if note := ":" in text and _NOTE.fullmatch(text):
        value = int(re.sub("[, ]", "", note[2]))
        return Row(line, (), _NOTES.get(note[1].lower(), Label.PASSES), number=value)
    if note := ":" in text and _KNOWLEDGE.fullmatch(text):
        return _knowledge(line, Label(note[1].title()), words_in(note[2]))
    label, rest = _label_and_rest(line, text, deck_size)
    words = words_in(rest)
    if (
        len(words) == deck_size + 1
        and words[0].isdigit()
        and all(len(word) > 1 for word in words[1:])
    ):
        del words[0]  # a table's first column numbers its decks
    cards = [card for card in map(card_in_any_language, words) if card]
    if len(cards) == len(words):
        row = Row(line, tuple(cards), label, _gaps(rest, label), _face_down(rest))
        if "<>" in rest:
            row = row._replace(face_up_from=len(words_in(rest.partition("<>")[0])))
        return row if cards or label or row.gaps else None
    error = not_a_card(next(word for word in words if not card_in_any_language(word)), line)
    if label or not (_is_title(words) or _is_header(words, deck_size)):
        raise error
    return Title(_unknown_label(line, text) or error)


def _knowledge(line: int, label: Label, words: list[str]) -> Row:
    if label is Label.SEEN:
        if (seen := " ".join(words).lower()) not in (SEEN_STOCK, SEEN_ALL):
            message = f"write {label}: {SEEN_STOCK}, or {label}: {SEEN_ALL}"
            raise InvalidDeal("bad_layout", message, line=line)
        return Row(line, (), label, words=(seen,))
    cards = []
    for word in words or [""]:
        if not (card := card_in_any_language(word)):
            raise not_a_card(word, line)
        cards.append(card)
    return Row(line, (), label, words=tuple(cards))


def _name(found: re.Match[str]) -> str:
    return " ".join(words_in(found[1] or found[2] or "")).lower().rstrip("0123456789 ")


def _label_and_rest(line: int, text: str, deck_size: int) -> tuple[Label, str]:
    found = _LABEL.match(text)
    if not found:
        return Label.NONE, text
    name, rest = _name(found), text[found.end() :]
    label = _LABELS.get(name)
    if name == "tableau piles":
        advice = "give Solvitaire's JSON whole, with its braces"
        raise unknown_structure("key", name, line, advice)
    if name in ("deck", "decks"):  # fc-solve's old name for the foundations
        label = Label.FOUNDATIONS if _FOUNDATION.search(rest) else _LABELS["deck"]
    if name in ("found", "freecell") and not all(map(card_or_rank, words_in(_tops(rest)))):
        label = None  # `FreeCell: game 617` is a title
    if label is Label.FOUNDATIONS:
        rest = _tops(rest)
    if label in (Label.STOCK, Label.WASTE):
        _require_one_pile(line, rest)
    if label is not None and (label is not Label.CELLS or len(words_in(rest)) < deck_size):
        return label, rest
    is_named_deck = len(words_in(rest)) >= deck_size and not card_or_rank(name)  # `Monday: 9c …`
    return Label.NONE, rest if is_named_deck else text


def _tops(foundations: str) -> str:
    return _FOUNDATION.sub(lambda top: GAP if top[2] == "0" else top[2] + top[1], foundations)


def _require_one_pile(line: int, text: str) -> None:
    """A mark that stands once or twice among the cards may part the waste from the stock."""
    inner = text.strip(" \t|*/")
    marks = _DIVIDER.findall(inner)
    if 1 <= len(marks) <= 2 and len(words_in(inner)) > len(marks) * 2 - 1:
        advice = "write the stock on a Talon: line, and the waste on a Waste: line"
        raise unknown_structure("mark", marks[0], line, advice)


def _gaps(text: str, label: Label) -> tuple[int, ...]:
    marks = (GAP, "-", "*") if label is Label.CELLS else (GAP,)
    if not any(mark in text for mark in marks):
        return ()
    places = [piece for piece in pieces_in(text) if piece in marks or words_in(piece)]
    return tuple(at for at, piece in enumerate(places) if piece in marks)


def _face_down(text: str) -> tuple[int, ...]:
    marked: list[int] = []
    for found in _FACE_DOWN.finditer(text) if len(text) < 1000 else ():
        first = len(words_in(text[: found.start()]))
        marked += range(first, first + len(words_in(found[1])))
    return tuple(marked)


def _unknown_label(line: int, text: str) -> InvalidDeal | None:
    """`Reserve: 9c` or `Redeals: 1` may be a title, or a part of the game."""
    found = _LABEL.match(text)
    words = words_in(text[found.end() :]) if found else []
    if not found or not words or _ABOUT_A_DEAL.fullmatch(_name(found)):
        return None
    if not all(card_or_rank(word) or word.isdigit() for word in words):
        return None
    labels = [label for label in Label if label not in (Label.NONE, Label.COLUMN)]
    advice = f"a layout has {listed([*map(str, labels)])}"
    return unknown_structure("label", found[1].strip(), line, advice)


def _is_title(words: list[str]) -> bool:
    """Mostly real words: `Deal 7` is a title, but a row with a slip in it is not."""
    cards = [card for card in map(card_or_rank, words) if card]
    ranks = sum(map(is_rank, cards))
    return (
        len(words) <= _LONGEST_TITLE
        and ranks <= _MOST_RANKS_IN_TITLE
        and len(cards) - ranks <= len(words) - len(cards)
        and any(map(_TITLE_WORD.search, words))
        and all(len(word) <= _LONGEST_WORD or "/" in word for word in words)
    )


def _is_header(words: list[str], deck_size: int) -> bool:
    """A table's column names: `card1, card2, …, card52`, or the same from 0."""
    return len(words) >= deck_size and any(
        all(word.endswith(str(number)) for number, word in enumerate(words[-deck_size:], first))
        for first in (0, 1)
    )
