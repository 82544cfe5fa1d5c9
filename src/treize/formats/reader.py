"""Finds the deals in a file, one after another, each by the format that recognises it."""

import io
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext, suppress
from functools import cached_property
from itertools import islice
from typing import IO, Any

from treize.core.cards import Deck
from treize.core.errors import InvalidDeal, InvalidRules, TreizeError
from treize.core.game import Game, Start
from treize.core.options import OptionValue, RulesChoice
from treize.formats import outside, plain
from treize.formats.deal import OWN, Deal, Found
from treize.formats.lines import Line, Lines
from treize.formats.numbers import app_in
from treize.formats.outside import Format
from treize.formats.packs import Suits, fitted, suits_text
from treize.formats.rows import Label, Note, Row, Title, label_of, spaced
from treize.formats.starts import start_in
from treize.formats.table import Table
from treize.formats.terms import AskedRules, Terms, misplaced_rules, number_in, rules_line
from treize.formats.words import card_or_rank, plain_deck, words_in

_MOST_TITLE_LINES = 8  # more would let a deal that is spelled out in words pass unseen
_LONGEST_DIAGRAM = 24  # lines that it takes to recognise one
_NOTES = (Label.PASSES, Label.SEEN, Label.UNSEEN)  # no solver prints these


def deals_in(
    kind: type[Game],
    rules: RulesChoice,
    file: str | os.PathLike[str] | IO[Any],
    name: str = "",
    *,
    options: Mapping[str, OptionValue] | None = None,
    format: str | None = None,
    on_format: Callable[[str, str], None] | None = None,
    app: str = "",
    is_stored: bool = False,
) -> Iterator[Deal]:
    """The deals of a path or an open file. Errors begin with the file's name and the line.

    `rules` and `options` are only what was asked for: a deal that names its own must agree.
    `on_format` is told the name of each format that is met, and the place of its first deal.
    `app` is where the player says that the game is played. For `is_stored`, see `start_in`.
    """
    name = name or (os.fspath(file) if isinstance(file, str | os.PathLike) else "")
    prefix = f"{name}, " if name else ""
    forced = None if format in (None, OWN) else outside.format_named(kind, format)
    asked, met = AskedRules(kind, rules, options), set()
    latest, nth = 0, 0  # the line of the latest deal that shares one, and its rank there
    try:
        with _opened(file) as stream:
            reader = _Reader(Lines(stream), kind, asked, forced or format, app)
            with reader:
                for read_as, found in reader.found():
                    place, rank = f"{prefix}line {found.line}", nth * (found.line == latest) + 1
                    if found.shares_line or found.line == latest:
                        latest, nth = found.line, rank - 1  # a fault in it is its own
                        place += f", deal {rank}"
                    deal = reader.judged(found, place, read_as, is_stored)
                    nth = rank
                    if read_as not in met and on_format:
                        on_format(read_as, place)
                    met.add(read_as)
                    yield deal
    except (InvalidDeal, InvalidRules) as error:
        which = f", deal {nth + 1}" * (error.values["line"] == latest)
        raise error.within(f"{prefix}line {error.values['line']}{which}") from None
    except OSError as error:
        message = f"cannot read {name or 'the file'}: {error.strerror or error}"
        raise TreizeError("unreadable_file", message) from error
    except UnicodeDecodeError as error:
        message = f'the file is not {error.encoding} text; give its path, or open it with "rb"'
        raise TreizeError("unreadable_file", message) from error
    if not met:
        raise InvalidDeal("empty_deck", f"{name or 'the text'} holds no deal")


def deal_in(kind: type[Game], rules: RulesChoice, text: str, **how: Any) -> Deal:
    """The one deal of a text. A solver's output may give it twice, in two formats."""
    deal, *others = islice(deals_in(kind, rules, io.StringIO(text), **how), 3)
    for other in others:
        if (other.cards, other.rules) != (deal.cards, deal.rules) or other.format == deal.format:
            raise InvalidDeal("many_deals", f"{other.place}: a second deal begins; give only one")
    return deal


class _Reader:
    """Hands each line to the format that claims it. What none claims is plain cards, or a fault."""

    def __init__(
        self,
        lines: Lines,
        kind: type[Game],
        asked: AskedRules,
        forced: Format | str | None,
        app: str,
    ) -> None:
        self._lines, self._kind, self._asked, self._forced = lines, kind, asked, forced
        self._rules = asked.rules  # those that the coming deals are to have
        self._app = app and (app_in(app) or "other")  # whose a bare deal number may be
        self._rules_line: Terms | None = None
        self._has_deal = False  # since that line, or since the start
        self._titles: list[InvalidDeal] = []  # since the latest deal, as are the notes
        self._notes: list[Note] = []
        self._opening: list[Line] = []  # the lines of the plain deal that is being read
        self._takes_titles: bool | None = None  # later deals may have one if the first has

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        """Only a fault makes it worth loading the other games, to ask if the text is theirs."""
        if isinstance(error, InvalidDeal) and not self._forced and self._opening:
            self._lines.put_back(*self._opening)
            others = [f for f in outside.every_format().values() if f.name not in self._own_names]
            for line, _ in self._opening[:_MOST_TITLE_LINES]:
                for format in others:
                    if format.has_own_marks and self._claims(format):
                        raise self._other_game(format, line) from None
                self._lines.take()

    def found(self) -> Iterator[tuple[str, Found]]:
        """Each deal with the name of its format."""
        lines, forced = self._lines, self._forced
        own = forced.name if isinstance(forced, Format) else OWN
        takes_plain = not isinstance(forced, Format) or forced.is_plain_too
        is_in_output, taken_apart = False, 0
        for line, text in lines:
            if takes_plain and not self._notes and (deck := plain_deck(text, self._rules)):
                yield own, Found(line, deck, line == taken_apart)
                continue
            if not text.strip():
                continue
            lines.put_back((line, text))
            if line != taken_apart and (format := self._format_at(line)):
                for found in format.read(lines, self._rules, self._app):
                    yield format.name, found
                is_in_output = format.is_output
            elif terms := rules_line(line, text):
                lines.take()
                self._take_rules(terms)
            elif is_in_output and _is_prose(text):
                lines.take()
            else:
                self._opening, taken_apart = self._opening or lines.at_hand(_LONGEST_DIAGRAM), line
                if table := self._table_at(line, takes_plain):
                    shares_line = any(line == table.line for line, _ in lines.at_hand(1))
                    yield own, Found(table.line, table, shares_line)
                    taken_apart = table.rows[-1].line
        if self._titles:
            raise self._titles[0]
        if self._notes:
            message = f"this {self._notes[0].label} line belongs to no layout; put it first"
            raise InvalidDeal("bad_layout", message, line=self._notes[0].line)
        if self._rules_line and not self._has_deal:
            raise misplaced_rules(self._rules_line)

    def judged(self, found: Found, place: str, format: str, is_stored: bool) -> Deal:
        cards, terms = found.cards, found.terms
        terms = terms.over(self._rules_line) if terms else self._rules_line
        own_rules = self._asked.agreed_with(terms) if terms else None
        rules, self._has_deal = own_rules or self._asked.rules, True
        if isinstance(cards, list):
            deck = len(cards) == 1 and not self._notes and plain_deck(cards[0][1], rules)
            cards = deck or plain.table_of(cards, rules, self._notes)
            self._notes = []
        if isinstance(cards, Table):
            if not cards.rows:
                raise InvalidDeal("empty_deck", "the deck holds no cards", line=found.line)
            is_asked = is_stored or bool(own_rules) or not self._asked.is_open
            table, renamed = fitted(cards, self._kind.presets, is_asked=is_asked)
            own_rules = own_rules if table.rules == rules else table.rules
            if is_stored:  # its moves name its cards as they are written
                table, renamed = cards, {}
            start = self._start_in(table, renamed, is_stored)
            has_suits = table.has_suits or table.shape.keeps_cards  # one suit is not made up
            deal = Deal(start, place, has_suits, format, rules=own_rules, renamed=renamed or None)
        elif isinstance(cards, int):
            deal = Deal.numbered(rules, cards)
        else:
            deal = Deal(cards, place, True, format)
        self._opening = []
        if self._titles or self._takes_titles is None:
            self._takes_titles = self._takes_titles or bool(self._titles)
            self._titles = []
        if terms:
            number = deal.number or number_in(terms, own_rules or rules, deal.deck)
            return deal._replace(
                number=number, rules=own_rules, goal=terms.goal, target=terms.target
            )
        return deal

    def _start_in(self, table: Table, renamed: Suits, is_stored: bool) -> Deck | Start:
        try:
            for title in self._titles:
                if title.code == "unknown_structure" and isinstance(
                    start_in(table, is_stored=True), Start
                ):
                    raise title  # the label before it may be part of the game
            return start_in(table, is_stored=is_stored)
        except InvalidDeal as error:
            if renamed:
                raise error.within(f"reading {suits_text(renamed)}") from None
            raise

    def _table_at(self, line: int, takes_plain: bool) -> Table | None:
        """None for a title or a note, which is kept for the deal to come."""
        lines, table = self._lines, Table(self._rules, self._notes)
        whole = next(lines.ahead())
        row = plain.row_ahead(lines, table)
        if isinstance(row, Title) and self._is_first_row(whole):
            lines.take()
            lines.put_back((line, " ".join(whole.strip())))
            row = plain.row_ahead(lines, table)
        if not isinstance(row, Row):
            self._app = app_in(whole) or self._app
        if isinstance(row, Title):
            self._titles.append(row.error)
            if self._takes_titles is False or len(self._titles) > _MOST_TITLE_LINES:
                raise self._titles[0]
        elif isinstance(row, Note):
            table.add(row)  # refuses a second one
            self._notes.append(row)
        elif row:
            if isinstance(self._forced, Format) and not takes_plain:
                raise InvalidDeal("other_format", f"this is not {self._forced.title}", line=line)
            self._notes = []
            takes_titles = bool(self._takes_titles or self._titles)
            plain.fill(table, lines, takes_titles=takes_titles, has_rules=bool(self._rules_line))
            return table if table.cards or table.field else None
        lines.take()
        return None

    def _is_first_row(self, text: str) -> bool:
        """Digits, such as `787`, over a short row of ranks without spaces."""
        following = next(islice(self._lines.ahead(), 1, None), "").strip()
        is_row = not self._rules.needs_suits and spaced(text, is_expected=True)
        return bool(is_row and len(following) < 12 and spaced(following, is_expected=True))

    def _take_rules(self, terms: Terms) -> None:
        """Lines that stand after their deals would each be taken for the next deal's. So if a file
        has any, its first deal must have one, and each must have a deal."""
        if self._has_deal != bool(self._rules_line):
            raise misplaced_rules(terms if self._has_deal else self._rules_line or terms)
        self._rules_line, self._has_deal = terms, False
        with suppress(InvalidRules):  # the first deal under them reports it
            self._rules = self._asked.agreed_with(terms) or self._rules

    @cached_property
    def _formats(self) -> list[Format]:
        if self._forced:
            return [self._forced] if isinstance(self._forced, Format) else outside.own_formats()
        return outside.formats_to_ask(self._kind)

    @cached_property
    def _own_names(self) -> set[str]:
        return {OWN, *outside.formats_of(self._kind)}

    def _claims(self, format: Format) -> bool:
        text = next(self._lines.ahead(), "")
        return format.recognises(text, self._lines, self._rules, bool(self._forced))

    def _format_at(self, line: int) -> Format | None:
        format = next(filter(self._claims, self._formats), None)
        if format and format.name not in self._own_names:
            raise self._other_game(format, line)
        return format

    def _other_game(self, format: Format, line: int) -> InvalidDeal:
        message = f"this is {format.title}, which holds no {self._kind.name} deal"
        return InvalidDeal("other_game", message, line=line, format=format.name)


def _opened(file: str | os.PathLike[str] | IO[Any]) -> IO[Any] | nullcontext[IO[Any]]:
    if isinstance(file, str | os.PathLike):
        return open(file, "rb", buffering=0)  # noqa: PTH123 - pathlib is slow to import
    return nullcontext(file)


def _is_prose(text: str) -> bool:
    """What a solver prints between its boards: sentences, figures and lists of moves."""
    words = words_in(text)
    cards = sum(len(card_or_rank(word) or "") > 1 for word in words)
    return 3 * cards <= 2 * len(words) and label_of(text) not in _NOTES
