"""The forgiving reader: where each plain list or layout begins and ends."""

from collections.abc import Iterator

from treize.core.cards import UNKNOWN
from treize.core.errors import InvalidDeal
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.deal_rows import DealRows, Label, Layout, Row, is_rank, nearly_whole
from treize.formats.rows import Title, rows_in

_MOST_ROWS = 128  # room for two decks at a card a line
_MOST_TITLE_LINES = 8  # more would let a deal that is spelled out in words pass unseen


class Splitter:
    """A whole deal waits for the next line, which may still give its score or its passes."""

    def __init__(self, layout: Layout, rules: Rules) -> None:
        self._layout = layout
        self.rules = rules  # those that the coming deals are expected to have
        self._open = DealRows(self.rules.pack)
        self._whole: DealRows | None = None
        self._titles: list[Title] = []  # since the latest deal
        self._takes_titles: bool | None = None  # later deals may have one if the first has
        self._ends_in_words = False
        self._list_line = 0  # the latest line that holds several deals
        self._doubt: InvalidDeal | None = None
        # A label before the deal last handed out, which may be part of a game in progress.
        self.doubt: InvalidDeal | None = None

    @property
    def is_between_deals(self) -> bool:
        return not self._open.rows and not self._open.notes

    @property
    def holds_cards(self) -> bool:
        """Of a deal that it has not handed out."""
        return bool(self._whole or self._open.rows)

    def take(self, line: int, text: str) -> Iterator[Found]:
        rows, pack = [], self.rules.pack
        try:
            for row in rows_in(line, text, pack):
                rows.append(row)  # those before a fault still count
        finally:
            if sum(len(row.cards) for row in rows if isinstance(row, Row)) >= 2 * nearly_whole(
                pack
            ):
                self._list_line = line
            if not rows and not text.strip():
                yield from self.flush()
            for row in rows:
                yield from self._take_title(row) if isinstance(row, Title) else self._take_row(row)

    def flush(self) -> Iterator[Found]:
        """Hands out the deal that is whole, with the lines without cards that end it."""
        if whole := self._whole:
            if not self._open.cards:
                for row in self._open.every_row:
                    if row.label:
                        whole.add(row)
                self._open = DealRows(self.rules.pack)
            yield from self._release()

    def pause(self) -> Iterator[Found]:
        """Nothing more has been sent, and the sender may be waiting for an answer."""
        if self.is_between_deals:
            yield from self._release()

    def part(self) -> Iterator[Found]:
        """What follows is another deal's, and so are the notes since the last card."""
        yield from self._release()

    def give_way(self, *, to_output: bool = False) -> Iterator[Found]:
        """Another reader takes the next deal. A solver's output has words between its deals."""
        yield from self._release()
        self._open = DealRows(self.rules.pack)
        self._begin_deal()
        self._ends_in_words = to_output
        self._takes_titles = self._takes_titles or to_output

    def finish(self) -> Iterator[Found]:
        yield from self.flush()
        if self._open.cards or (self._open.labels and self._open.table_rows):
            yield from self._close()
        elif self._open.notes:
            note = next(iter(self._open.notes.values()))
            message = f"this {note.label} line belongs to no layout; put it first in its own"
            raise InvalidDeal("bad_layout", message, line=note.line)
        if self._titles and not self._ends_in_words:
            raise self._titles[0].error

    def _take_title(self, title: Title) -> Iterator[Found]:
        if title.error.code == "unknown_structure" and not self._takes_titles and self._whole:
            raise title.error  # the deal that it ends is not what it seems
        yield from self.flush()
        if self._takes_titles and self._is_nearly_whole():
            yield from self._close()  # the fault is the short deal's, not the next title's
        if self._open.rows or self._takes_titles is False:
            raise title.error
        self._titles.append(title)
        if len(self._titles) > _MOST_TITLE_LINES:
            raise self._titles[0].error

    def _take_row(self, row: Row) -> Iterator[Found]:
        if row.cards or len(self._open.every_row) >= _MOST_TITLE_LINES:
            yield from self._release()
        if self._open.cards and self._opens_another_deal(row):
            yield from self._close()
        if not self._open.cards and row.cards:
            self._begin_deal()
            self._ends_in_words = False
        self._open.add(row)
        if len(self._open.every_row) > _MOST_ROWS:
            yield from self._close()
        elif self._layout.is_complete(self._open, self.rules):
            yield from self._release()
            self._whole, self._open = self._open, DealRows(self.rules.pack)

    def _opens_another_deal(self, row: Row) -> bool:
        """A deal that is short of cards must not borrow them from the next."""
        deal, pack = self._open, self.rules.pack
        if row.label in deal.labels - {Label.COLUMN} or row.label in deal.notes:
            return True
        lacking = len(pack) - len(deal.cards)
        if len(row.cards) >= len(pack) or len(row.cards) > 2 * lacking + 1:
            return True
        if row.line <= deal.rows[-1].line + 1 or not self._is_nearly_whole():
            return False
        named = (card for card in row.cards if not is_rank(card) and card != UNKNOWN)
        used_up = sum(deal.cards.count(card) >= (pack.count(card) or 1) for card in named)
        return 2 * used_up > len(row.cards)

    def _is_nearly_whole(self) -> bool:
        return len(self._open.cards) >= nearly_whole(self.rules.pack)

    def _begin_deal(self) -> None:
        if self._takes_titles is None:
            self._takes_titles = bool(self._titles)
        errors = (title.error for title in self._titles)
        self._doubt = next((e for e in errors if e.code == "unknown_structure"), None)
        self._titles.clear()

    def _close(self) -> Iterator[Found]:
        yield from self._release()
        self._whole, self._open = self._open, DealRows(self.rules.pack)
        yield from self._release()

    def _release(self) -> Iterator[Found]:
        deal, self._whole = self._whole, None
        if deal and deal.rows:
            self.doubt = self._doubt
            yield Found(deal.line, deal, deal.line == self._list_line)
