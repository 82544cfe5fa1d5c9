"""From one line of text to a row of cards, with its label; or to a note, or a title."""

import re
from enum import StrEnum
from typing import NamedTuple

from treize.core.cards import Card
from treize.core.errors import InvalidDeal, listed, quoted
from treize.formats.words import SEPARATORS, card_in_any_language, card_or_rank, is_rank, words_in

GAP = "--"
# In a row's places these stand before a card: one marked as <9C>, and the first after <>.
DOWN, UP = "<", ">"
SEEN_STOCK, SEEN_ALL = "stock", "all"
RESAVE = "save as CSV UTF-8"


class Label(StrEnum):
    NONE = ""
    COLUMN = "column"
    FOUNDATIONS = "Foundations"
    CELLS = "Freecells"
    STOCK = "Talon"  # the next card first
    WASTE = "Waste"  # the top card last
    PASSES = "Passes left"
    SCORE = "Score"
    STREAK = "Streak"
    SEEN = "Seen"  # which of the face-down cards
    UNSEEN = "Unseen"  # the cards that `??` may be


class Row(NamedTuple):
    line: int
    places: tuple[str, ...]  # `9c`, `9` for a rank alone, `??`, or nothing in a gap
    label: Label = Label.NONE
    spans: tuple[tuple[int, int], ...] = ()  # where each place stands in the line
    is_even: bool = True  # no space between its cards is wide enough to be a gap

    @property
    def cards(self) -> list[Card]:
        return [place.lstrip(DOWN + UP) for place in self.places if place]


class Note(NamedTuple):
    line: int
    label: Label
    words: tuple[str, ...]


class Title(NamedTuple):
    """Words that are no cards. Where a title may not stand, `error` says what is wrong."""

    error: InvalidDeal


_NAMES = {
    Label.NONE: "deck,cards,pyramid,pyramide,row,tableau,peaks",
    Label.COLUMN: ",column,col,colonne",
    Label.STOCK: "talon,stock,stock pile,draw pile,pioche",
    Label.WASTE: "waste,défausse,defausse",
    Label.FOUNDATIONS: "foundations,foundation,founds,found,decks,fondations",
    Label.CELLS: "freecells,freecell,free cells,fc,cells,cellules",
    Label.PASSES: "passes left,tours restants",
    Label.SCORE: "score",
    Label.STREAK: "streak,série,serie",
    Label.SEEN: "seen",
    Label.UNSEEN: "unseen",
}
_LABELS = {name: label for label, names in _NAMES.items() for name in names.split(",")}
_PILES = [*Label][: [*Label].index(Label.PASSES)]
_LABEL = re.compile(r"([^:]*+):|\W*(stock|talon|pioche)\b", re.IGNORECASE)
_LINE_NUMBER = re.compile(r"^\s*\d+\s*[.):](?=\s)")
_NUMBER = re.compile(
    r"[\s,;]*(-?\d{1,3}(?:[, ]?\d{3})?)(?i:\s*(?:(?:of|sur|/)\s*\d+|points?|pts))?\W*"
)
_FOUNDATION = re.compile(r"\b([cdhstkp])-(\w+)", re.IGNORECASE)
_DIVIDER = re.compile(r"[-=]+>|<[-=]+|[|/*^→←⇒]")
_TOKEN = re.compile(rf"[<>]|[^\s{re.escape(SEPARATORS)}]+")
_CELLS_AS_TABS = str.maketrans(",;|", "\t\t\t")
_RUN = re.compile(r"(?:10|[2-9ATJQK-])++", re.IGNORECASE)
_LOST_SUIT = re.compile(r"(?<![\w?])(?:10|[2-9ATJQKVDR])\?{1,2}(?![\w?])")
# A spreadsheet's error in a deck's first cell must not make a comment of the deck.
# Markdown's fences say as little as a comment.
_COMMENT = re.compile(r"#(?!N/A|(?:REF|VALUE|NUM|NULL|DIV/0)!|NAME\?).*|^\s*```\w*\s*$")
_QUOTED = re.compile(r'"([^"]*)"')
_TITLE_WORD = re.compile(r"[^\W\d]{3}|\d{3}|[^\W\d\x00-\x7f]")
_CONTROL = re.compile(r"[\x00-\x08]")
_ABOUT_A_DEAL = re.compile("deal|game|seed|number|date|donne|partie|title|name|level|moves|time")
_LONGEST_TITLE = 30  # words; well short of a deck in some notation that we do not know
_MOST_RANKS_IN_TITLE = 5
_LONGEST_WORD = 51  # letters; more may be a deck run together


def without_comment(text: str) -> str:
    return _COMMENT.sub("", text)


def label_of(text: str) -> Label | None:
    """None for a line that has no label, or one that is not ours."""
    found = _LABEL.match(text)
    return _LABELS.get(_name(found)) if found else None


def parts_of(text: str) -> list[str]:
    """An inner list, or a quoted string of several cards, is a row of its own."""

    def parted(found: re.Match[str]) -> str:
        is_row = sum(map(bool, map(card_in_any_language, words_in(found[1])))) > 1
        return f" {found[1]}]" if is_row else found[0]

    parts = _QUOTED.sub(parted, without_comment(text)).split("]")
    return [part for part in parts if _TOKEN.search(part) or ":" in part]


def spaced(text: str, *, is_expected: bool, in_columns: bool = False) -> list[str]:
    """The rows of a line of ranks with no spaces, one for each word; none if it is no such line.
    Unless ranks are expected, `617` is a title and `TK` a French card."""
    label, colon, rest = text.rpartition(":")
    words = words_in(rest) if not colon or label_of(text) in _PILES else []
    if not all(map(_RUN.fullmatch, words)) or all(map(card_or_rank, words)):
        return []
    if not is_expected and all(word.isdigit() or card_in_any_language(word) for word in words):
        return []
    rows = [spread(word if in_columns else word.replace(GAP, "-")) for word in words]
    return [" ".join([label + colon, *rows])] if colon else rows


def spread(run: str) -> str:
    """Each sign is a place: a rank, or a gap."""
    return "\t".join(GAP if rank in "- " else rank for rank in re.findall("10|.", run))


def row_in(line: int, text: str, deck_size: int) -> Row | Note | Title | None:
    if _CONTROL.search(text):
        message = f"this is not text; if it is a workbook, {RESAVE}"
        raise InvalidDeal("not_text", message, line=line)
    text = _LINE_NUMBER.sub(lambda number: " " * len(number[0]), text)
    label, rest = _label_and_rest(line, text, deck_size)
    if label in (Label.PASSES, Label.SCORE, Label.STREAK):
        if not (number := _NUMBER.fullmatch(rest)):
            raise InvalidDeal("bad_layout", f"write one number after {label}:", line=line)
        return Note(line, label, (re.sub("[, ]", "", number[1]),))
    words = words_in(rest)
    if label is Label.SEEN:
        return Note(line, label, (" ".join(words).lower(),))
    if len(words) == deck_size + 1 and words[0].isdigit() and min(map(len, words[1:])) > 1:
        rest = rest.replace(words.pop(0), "", 1)  # a table's first column numbers its decks
    if stray := next((word for word in words if not card_in_any_language(word)), None):
        error = not_a_card(stray, line)
        if len(lost := _LOST_SUIT.findall(rest)) > len(words) // 2:
            message = f"the suit of '{lost[0]}' was lost when the file was saved; {RESAVE}"
            raise InvalidDeal("suits_lost", message, text=lost[0], line=line)
        if label or not (_is_title(words) or _is_header(words, deck_size)):
            raise error
        return Title(_unknown_label(line, text) or error)
    row = _row(line, rest, label)
    if label is Label.UNSEEN:
        return Note(line, label, (*row.cards,))
    return row if row.places or label else None


def not_a_card(word: object, line: int) -> InvalidDeal:
    message = f"{quoted(word)} is not a card; write a rank and a suit, such as 9c or Th"
    return InvalidDeal("not_a_card", message, text=str(word)[:40], line=line)


def unknown_structure(what: str, name: str, line: int, advice: str) -> InvalidDeal:
    message = f"the {what} {quoted(name)} is not known here; {advice}"
    return InvalidDeal("unknown_structure", message, text=name[:40], line=line)


def _row(line: int, text: str, label: Label) -> Row:
    """A spreadsheet's cells are laid out as tabs are, so that an empty one leaves a gap too."""
    text = text.translate(_CELLS_AS_TABS).expandtabs()
    gaps = (GAP, "-", "*") if label is Label.CELLS else (GAP,)
    places: list[str] = []
    spans, opened, mark = [], None, ""
    for token in _TOKEN.finditer(text):
        if token[0] == DOWN:
            opened = len(places)
        elif token[0] == UP and opened is not None:
            places[opened:] = [card and DOWN + card for card in places[opened:]]
            mark, opened = UP * (opened == len(places)), None
        elif (card := card_in_any_language(token[0])) or token[0] in gaps:
            places.append(mark + card if card else "")
            start, end = token.span()
            spans.append(
                (start - (text[start - 1 : start] == DOWN), end + (text[end : end + 1] == UP))
            )
            mark = ""
    spaces = [*map(len, re.findall(r"(?<=\S)\s+(?=\S)", text))] or [0]
    return Row(line, (*places,), label, (*spans,), max(spaces) - min(spaces) < 2)


def _name(found: re.Match[str]) -> str:
    return " ".join(words_in(found[1] or found[2] or "")).lower().rstrip("0123456789 ")


def _label_and_rest(line: int, text: str, deck_size: int) -> tuple[Label, str]:
    found = _LABEL.match(text)
    if not found:
        return Label.NONE, text
    name, rest = _name(found), text[found.end() :]
    label, tops = _LABELS.get(name), _FOUNDATION.sub(_top, rest)
    if name == "tableau piles":
        raise unknown_structure("key", name, line, "give Solvitaire's JSON whole, with its braces")
    if name in ("deck", "decks"):  # fc-solve's old name for the foundations
        label = Label.FOUNDATIONS if tops != rest else Label.NONE
    if name in ("found", "freecell") and not all(map(card_or_rank, words_in(tops))):
        label = None  # `FreeCell: game 617` is a title
    if label in (Label.SCORE, Label.STREAK) and not _NUMBER.fullmatch(rest):
        label = None  # `Score: my best` is a title
    if label in (Label.STOCK, Label.WASTE):
        _require_one_pile(line, rest)
    is_deck = len(words_in(rest)) >= deck_size
    if label is not None and not (label is Label.CELLS and is_deck):
        return label, tops if label is Label.FOUNDATIONS else rest
    return Label.NONE, rest if is_deck and not card_or_rank(name) else text  # `Monday: 9c …`


def _top(foundation: re.Match[str]) -> str:
    return GAP if foundation[2] == "0" else foundation[2] + foundation[1]


def _require_one_pile(line: int, text: str) -> None:
    """A mark that stands once or twice among the cards may part the waste from the stock."""
    inner = text.strip(" \t|*/")
    marks = _DIVIDER.findall(inner)
    if 1 <= len(marks) <= 2 and len(words_in(inner)) > len(marks) * 2 - 1:
        advice = "write the stock on a Talon: line, and the waste on a Waste: line"
        raise unknown_structure("mark", marks[0], line, advice)


def _unknown_label(line: int, text: str) -> InvalidDeal | None:
    """`Reserve: 9c` or `Redeals: 1` may be a title, or a part of the game."""
    found = _LABEL.match(text)
    words = words_in(text[found.end() :]) if found else []
    if not found or not words or _ABOUT_A_DEAL.fullmatch(_name(found)):
        return None
    if not all(card_or_rank(word) or word.isdigit() for word in words):
        return None
    advice = f"a layout has {listed([str(label) for label in Label if label[:1].isupper()])}"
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
