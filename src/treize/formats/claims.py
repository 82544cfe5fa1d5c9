"""Which format each line of a file belongs to."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from treize.core.cards import Deck
from treize.core.errors import InvalidDeal, InvalidRules
from treize.core.game import Game
from treize.formats import solve_text
from treize.formats.deal import OWN
from treize.formats.deal_rows import DealRows, text_layout_of
from treize.formats.lines import Line, Lines
from treize.formats.rows import Title, rows_in
from treize.formats.rules_lines import RulesLines, rules_line
from treize.formats.splitter import Splitter
from treize.formats.terms import AskedRules, Terms
from treize.formats.words import plain_deck

if TYPE_CHECKING:
    from treize.formats.outside import Format

_LINES_RECALLED = 32  # more than any format's deal has


class Claims:
    """Hands each line to the format that claims it. What none claims is plain cards, or a fault."""

    def __init__(
        self, lines: Lines, kind: type[Game], asked: AskedRules, format: str | None
    ) -> None:
        self.splitter = Splitter(text_layout_of(kind), asked.rules)
        self.rules_lines = RulesLines()
        self._lines, self._kind, self._asked, self._forced = lines, kind, asked, format
        self._unclaimed: deque[tuple[Line, bool]] = deque(maxlen=_LINES_RECALLED)

    def __enter__(self) -> "Claims":
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        """Only a fault makes it worth loading the other games, to ask if the text is theirs."""
        if not isinstance(error, InvalidDeal) or self._forced or not self._unclaimed:
            return
        from treize.formats.finding import every_format

        lines, own = self._lines, self._own_names
        others = [f for f in every_format().values() if f.name not in own and f.has_own_marks]
        lines.put_back(*(line for line, _ in self._unclaimed))
        for (line, text), is_between_deals in self._unclaimed:
            for format in others if is_between_deals and text.strip() else ():
                if format.recognises(text, lines, self.splitter.rules, False):
                    raise self._other_game(format, line) from None
            lines.take()

    def found(self) -> Iterator[tuple[str, tuple[int, DealRows | Deck | int, bool, Terms | None]]]:
        """Each deal with the name of its format."""
        lines, splitter, rules_lines = self._lines, self.splitter, self.rules_lines
        own, rules = self._forced or OWN, splitter.rules
        takes_plain = own == OWN or self._formats[0].is_plain_too
        after_deck = False  # nothing has reached the splitter since it last gave way
        after_answer = False  # only then is a pipe known to send the rules that follow a layout
        for line, text in lines:
            may_be_deck = takes_plain and (after_deck or splitter.is_between_deals)
            if may_be_deck and (deck := plain_deck(text, rules)):
                if not after_deck:
                    yield from ((own, found) for found in splitter.give_way())
                    after_deck = True
                yield own, (line, deck, False, None)  # a Found, made at less cost
                continue
            after_deck = False
            if own == OWN and splitter.is_between_deals and solve_text.is_heading(text):
                lines.put_back((line, text))
                if solve_text.recognises(lines, wait=after_answer):
                    yield from ((own, found) for found in splitter.give_way())
                    yield from ((own, found) for found in solve_text.read(lines, rules.pack))
                    after_answer = True
                    continue
                lines.take()
            if self._forced != OWN and splitter.is_between_deals and text.strip():
                lines.put_back((line, text))
                if format := self._recognised(line, text):
                    waiting = splitter.give_way(to_output=format.is_output)
                    yield from ((own, found) for found in waiting)
                    yield from ((format.name, found) for found in format.read(lines, rules))
                    continue
                lines.take()
            self._unclaimed.append(((line, text), splitter.is_between_deals))
            if terms := rules_line(line, text):
                if rules_lines.has_begun:  # otherwise a deal that waits would be read without them
                    yield from ((own, found) for found in splitter.part())
                rules_lines.take(terms, in_a_deal=splitter.holds_cards)
                with suppress(InvalidRules):  # the first deal under them reports it
                    rules = splitter.rules = self._asked.agreed_with(terms) or rules
                continue
            if not takes_plain and splitter.is_between_deals:
                self._require_title(line, text)
            try:
                yield from ((own, found) for found in splitter.take(line, text))
            except InvalidDeal as error:
                if error.code != "unknown_structure":
                    yield from ((own, found) for found in splitter.pause())
                raise
            if lines.may_wait:
                yield from ((own, found) for found in splitter.pause())
        yield from ((own, found) for found in splitter.finish())

    @cached_property
    def _formats(self) -> "list[Format]":
        from treize.formats import finding  # a file of plain decks does not pay for the formats

        if self._forced:
            return [finding.format_named(self._kind, self._forced)]
        return finding.formats_to_ask(self._kind)

    def _recognised(self, line: int, text: str) -> "Format | None":
        for format in self._formats:
            if format.recognises(text, self._lines, self.splitter.rules, bool(self._forced)):
                if format.name not in self._own_names:
                    raise self._other_game(format, line)
                return format
        return None

    @cached_property
    def _own_names(self) -> set[str]:
        from treize.formats.finding import formats_of

        return {*formats_of(self._kind)}

    def _require_title(self, line: int, text: str) -> None:
        if not all(isinstance(row, Title) for row in rows_in(line, text, self.splitter.rules.pack)):
            raise InvalidDeal("other_format", f"this is not {self._formats[0].title}", line=line)

    def _other_game(self, format: "Format", line: int) -> InvalidDeal:
        message = f"this is {format.title}, which holds no {self._kind.name} deal"
        return InvalidDeal("other_game", message, line=line, format=format.name)
