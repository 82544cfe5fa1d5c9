"""The rows that a text gives for one deal, which each game's layout turns into a position."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from treize.core.cards import RANKS, UNKNOWN, Card, Deck, require_pack
from treize.core.errors import InvalidDeal, counted, listed
from treize.core.game import Game, spec_of
from treize.core.options import Rules
from treize.core.position import Position
from treize.core.spec import GameSpec

GAP = "--"
_WIDER_THAN_COLUMNS = 12
_MOST_LOST = 12  # cards, of what is still taken for a deck


class Label(StrEnum):
    NONE = ""
    COLUMN = "column"
    STOCK = "Talon"  # the next card first
    WASTE = "Waste"  # the top card last
    FOUNDATIONS = "Foundations"
    CELLS = "Freecells"
    # These are notes: they hold a number.
    PASSES = "Passes left"
    SCORE = "Score"
    STREAK = "Streak"
    # These notes hold words, on what the player knows.
    SEEN = "Seen"  # which of the face-down cards
    UNSEEN = "Unseen"  # the cards that `??` may be


class Row(NamedTuple):
    line: int
    cards: tuple[str, ...]  # `9c`, `9` for a rank alone, or `??`
    label: Label = Label.NONE
    gaps: tuple[int, ...] = ()  # the places, cards and gaps counted together, that are empty
    face_down: tuple[int, ...] = ()  # the cards that are marked so
    number: int | None = None
    words: tuple[str, ...] = ()
    face_up_from: int | None = None  # the card that follows an empty mark, `<>`

    @property
    def places(self) -> tuple[str | None, ...]:
        cards = iter(self.cards)
        width = len(self.cards) + len(self.gaps)
        return tuple(None if at in self.gaps else next(cards) for at in range(width))


def row_of(line: int, places: Sequence[str | None], label: Label = Label.NONE) -> Row:
    gaps = tuple(at for at, card in enumerate(places) if not card)
    return Row(line, tuple(filter(None, places)), label, gaps)


def is_rank(card: str) -> bool:
    return len(card) == 1


def nearly_whole(pack: Deck) -> int:
    """So many cards are a deck with a fault, rather than a pile."""
    return len(pack) - _MOST_LOST


def are_wrapped(widths: Sequence[int]) -> bool:
    """Whether lines of so many cards look like a deck broken into lines, rather than piles."""
    *full, last = widths
    return not full or min(full) >= _WIDER_THAN_COLUMNS or min(full) == max(full) >= last


class DealRows:
    """Rows that belong to one deal, and the pack that its cards must come from."""

    def __init__(self, pack: Deck, rows: Iterable[Row] = ()) -> None:
        self.pack = pack
        self.every_row: list[Row] = []
        self.rows: list[Row] = []  # without the notes, and the rows that are all gaps
        self.notes: dict[Label, Row] = {}
        self.cards: list[Card] = []
        self.labels: set[Label] = set()
        for row in rows:
            self.add(row)

    def add(self, row: Row) -> None:
        self.every_row.append(row)
        if row.number is not None or row.words:
            if self.notes.setdefault(row.label, row) is not row:
                message = f"the layout has two {row.label} lines"
                raise InvalidDeal("bad_layout", message, line=row.line)
        elif row.cards or row.label:
            self.rows.append(row)
            self.cards += row.cards
            if row.label:
                self.labels.add(row.label)

    @property
    def line(self) -> int:
        return (self.rows or self.every_row)[0].line

    @property
    def columns(self) -> list[Row]:
        return [row for row in self.rows if row.label in (Label.NONE, Label.COLUMN)]

    @property
    def table_rows(self) -> list[Row]:
        """The rows of a pyramid or of peaks, which may be all gaps."""
        return [row for row in self.every_row if row.label in (Label.NONE, Label.COLUMN)]

    @property
    def widths(self) -> list[int]:
        return [len(row.cards) for row in self.rows]

    @property
    def has_suits(self) -> bool:
        return 1 not in map(len, self.cards)

    def pile(self, *labels: Label) -> tuple[Card, ...]:
        return tuple(card for row in self.rows if row.label in labels for card in row.cards)

    def line_of(self, label: Label) -> int:
        return next((row.line for row in self.every_row if row.label is label), self.line)

    def is_wrapped(self) -> bool:
        return not self.labels and are_wrapped(self.widths)

    def deck(self) -> Deck:
        """The cards in reading order, if they are a whole deck."""
        self.require_whole(self.cards)
        return tuple(self.cards)

    def require_whole(self, cards: Sequence[Card]) -> None:
        if error := self._wrong_cards(cards):
            raise error

    def unnamed(self) -> list[Card]:
        """The cards, or the ranks, that appear nowhere: those gone, and those not known."""
        spellings = self.pack if self.has_suits else [card[0] for card in self.pack]
        left = [*(Counter(spellings) - Counter(self.cards)).elements()]
        named = [card for card in self.cards if card != UNKNOWN]
        if len(named) + len(left) > len(self.pack):
            raise self._wrong_cards(named + left, counts=False) or AssertionError
        if len(self.cards) > len(self.pack):
            self.require_whole(self.cards)
        return left

    def require_labels(self, *allowed: Label) -> None:
        for row in self.rows:
            if row.cards and row.label and row.label not in allowed:
                raise no_such_line(row)

    def require_columns(self, count: int) -> tuple[tuple[Card, ...], ...]:
        if len(self.columns) != count:
            message = (
                f"the layout has {counted(len(self.columns), 'column')}, not {count}; "
                "write a line for each, and a lone colon for an empty one"
            )
            found = len(self.columns)
            raise InvalidDeal("bad_layout", message, line=self.line, columns=found, wanted=count)
        return tuple(row.cards for row in self.columns)

    def misshapen(self, message: str, row: Row | None = None) -> InvalidDeal:
        """A fault of shape. If cards are doubled or missing too, they are its likely cause."""
        if error := self._wrong_cards(self.cards):
            return error.within(message, line=row.line) if row else error
        return InvalidDeal("bad_layout", message, line=row.line if row else self.line)

    def second_sighting(self) -> Row | None:
        """The first row that holds a card, or a rank, once too often."""
        seen: Counter[str] = Counter()
        most = Counter([*self.pack, *(card[0] for card in self.pack)])
        for row in self.rows:
            seen.update(card for card in row.cards if card != UNKNOWN)
            if any(seen[card] > most[card] for card in row.cards):
                return row
        return None

    def _wrong_cards(self, cards: Sequence[Card], *, counts: bool = True) -> InvalidDeal | None:
        try:
            if self.has_suits:
                require_pack(tuple(cards), self.pack)
            else:
                _require_ranks(cards, self.pack)
        except InvalidDeal as error:
            row = self.second_sighting()
            error.values["line"] = row.line if row else self.line
            if len(cards) == len(self.pack) or not counts:
                return error
            if UNKNOWN in cards:
                return type(error)(error.code, error.message, **error.values, places=len(cards))
            return error.within(f"{counted(len(cards), 'card')} instead of {len(self.pack)}")
        return None


def no_such_line(row: Row) -> InvalidDeal:
    message = f"this game's layout has no {row.label} line"
    return InvalidDeal("bad_layout", message, line=row.line, label=str(row.label))


class Layout(NamedTuple):
    """How one game is written in a file. Its part `text_layout` makes this in `layout_for`."""

    RANKS_SUFFICE: bool  # suits play no part, so a file may leave them out
    NOTES: tuple[Label, ...]
    # Whether the next row of cards belongs to another deal.
    is_complete: Callable[[DealRows, Rules], bool]
    # The deck of a fresh deal, or the position of a game in progress.
    read: Callable[[DealRows, Rules], Deck | Position]
    write: Callable[[Position], list[str]]  # lines that `read` takes back


def text_layout_of(game: Game | type[Game]) -> Layout:
    return _layout_for(spec_of(game))


@cache
def _layout_for(spec: GameSpec) -> Layout:
    layout: Layout = spec.part("text_layout").layout_for(spec)
    return layout


def _require_ranks(ranks: Sequence[str], pack: Deck) -> None:
    counts, each = Counter(ranks), len(pack) // len(RANKS)
    extra = [rank for rank in RANKS if counts[rank] > each]
    missing = [rank for rank in RANKS if counts[rank] < each and not counts[UNKNOWN]]
    if extra or missing:
        wrong = [rank for rank in RANKS if rank in extra + missing]
        faults = listed([f"{rank} appears {counted(counts[rank], 'time')}" for rank in wrong])
        message = f"{faults}, but a deck has {each} of each rank"
        raise InvalidDeal("wrong_ranks", message, extra=extra, missing=missing)
    if len(ranks) != len(pack):
        message = f"the deck has {len(ranks)} places, not {len(pack)}"
        raise InvalidDeal("wrong_ranks", message, extra=[], missing=[])
