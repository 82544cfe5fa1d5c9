"""Finds the deals in a file, one after another, each by the format that recognises it."""

import io
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from itertools import islice
from typing import IO, TYPE_CHECKING, Any

from treize.core.cards import Deck
from treize.core.errors import InvalidDeal, InvalidRules, TreizeError
from treize.core.game import Game, Start
from treize.core.options import OptionValue, Rules, RulesChoice
from treize.formats import solve_text
from treize.formats.deal import Deal
from treize.formats.deal_rows import DealRows, Layout, text_layout_of
from treize.formats.lines import Lines
from treize.formats.names import OWN, TITLES, formats_of, require_format
from treize.formats.rows import Title, rows_in
from treize.formats.rules_lines import RulesLines, rules_line
from treize.formats.splitter import Splitter
from treize.formats.starts import start_in
from treize.formats.terms import AskedRules, Terms, number_in
from treize.formats.words import plain_deck

if TYPE_CHECKING:
    from treize.formats.outside import Format


def deals_in(
    kind: type[Game],
    rules: RulesChoice,
    file: str | os.PathLike[str] | IO[Any],
    name: str = "",
    *,
    options: Mapping[str, OptionValue] | None = None,
    format: str | None = None,
    on_format: Callable[[str, str], None] | None = None,
) -> Iterator[Deal]:
    """The deals of a path or an open file. Errors begin with the file's name and the line.

    `rules` and `options` are only what was asked for: a deal that names its own must agree.
    `on_format` is told the name of each format that is met, and the place of its first deal.
    """
    name = name or (os.fspath(file) if isinstance(file, str | os.PathLike) else "")
    prefix = f"{name}, " if name else ""
    layout, met = text_layout_of(kind), set()
    if format is not None:
        require_format(format, kind.name, layout)
    asked, splitter, rules_lines = AskedRules(kind, rules, options), Splitter(layout), RulesLines()
    latest, nth = 0, 0  # the line of the latest deal that shares one, and its rank there
    try:
        with _opened(file) as stream:
            for read_as, (line, cards, shares_line, terms) in _found(
                Lines(stream), splitter, rules_lines, kind, format
            ):
                place = f"{prefix}line {line}"
                if shares_line or line == latest:
                    latest, nth = line, nth + 1 if line == latest else 1
                    place += f", deal {nth}"
                nth -= 1  # a fault in it is its own, not the next deal's
                terms = rules_lines.for_deal(terms)
                own_rules = asked.agreed_with(terms) if terms else None
                played_under = own_rules or asked.rules
                if isinstance(cards, tuple):
                    deal = Deal(cards, place, True, read_as)
                elif isinstance(cards, int):
                    deal = Deal.numbered(played_under, cards)
                else:
                    deal = _judged(cards, kind, played_under, place, read_as)
                nth += 1
                if isinstance(deal.cards, Start) and splitter.doubt:
                    raise splitter.doubt
                if terms:
                    number = deal.number or number_in(terms, played_under, deal.deck)
                    deal = deal._replace(
                        number=number, rules=own_rules, goal=terms.goal, target=terms.target
                    )
                if read_as not in met:
                    met.add(read_as)
                    if on_format:
                        on_format(read_as, place)
                yield deal
            rules_lines.finish()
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


def deal_in(
    kind: type[Game],
    rules: RulesChoice,
    text: str,
    format: str | None = None,
    options: Mapping[str, OptionValue] | None = None,
) -> Deal:
    """The one deal of a text. A solver's output may give it twice, in two formats."""
    deals = deals_in(kind, rules, io.StringIO(text), options=options, format=format)
    deal, *others = islice(deals, 3)
    for other in others:
        if (other.cards, other.rules) != (deal.cards, deal.rules) or other.format == deal.format:
            raise InvalidDeal("many_deals", f"{other.place}: a second deal begins; give only one")
    return deal


def _judged(deal: DealRows, kind: type[Game], rules: Rules, place: str, format: str) -> Deal:
    return Deal(start_in(deal, kind, rules), place, deal.has_suits, format)


def _opened(file: str | os.PathLike[str] | IO[Any]) -> IO[Any] | nullcontext[IO[Any]]:
    if isinstance(file, str | os.PathLike):
        return open(file, "rb", buffering=0)  # noqa: PTH123 - pathlib is slow to import
    return nullcontext(file)


def _found(
    lines: Lines, splitter: Splitter, rules_lines: RulesLines, kind: type[Game], forced: str | None
) -> Iterator[tuple[str, tuple[int, DealRows | Deck | int, bool, Terms | None]]]:
    """Each deal with the name of its format. What no format claims is plain cards, or a fault."""
    own, layout = forced or OWN, text_layout_of(kind)
    takes_plain = forced is None or forced == OWN or _formats()[forced].IS_PLAIN_TOO
    after_deck = False  # nothing has reached the splitter since it last gave way
    after_answer = False  # only then is a pipe known to send the rules that follow a layout
    for line, text in lines:
        if takes_plain and (after_deck or splitter.is_between_deals) and (deck := plain_deck(text)):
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
                yield from ((own, found) for found in solve_text.read(lines))
                after_answer = True
                continue
            lines.take()
        if forced != OWN and splitter.is_between_deals and text.strip():
            lines.put_back((line, text))
            if format := _recognised(lines, text, layout, forced):
                if format.NAME not in formats_of(layout):
                    message = f"this is {TITLES[format.NAME]}, which holds no {kind.name} deal"
                    raise InvalidDeal("other_game", message, line=line, format=format.NAME)
                yield from ((own, found) for found in splitter.give_way(to_output=format.IS_OUTPUT))
                yield from ((format.NAME, found) for found in format.read(lines, layout))
                continue
            lines.take()
        if terms := rules_line(line, text):
            if rules_lines.has_begun:  # otherwise a deal that waits would be read without them
                yield from ((own, found) for found in splitter.part())
            rules_lines.take(terms, in_a_deal=splitter.holds_cards)
            continue
        is_foreign = not takes_plain and splitter.is_between_deals
        if is_foreign and not all(isinstance(row, Title) for row in rows_in(line, text)):
            raise InvalidDeal("other_format", f"this is not {TITLES[own]}", line=line)
        try:
            yield from ((own, found) for found in splitter.take(line, text))
        except InvalidDeal as error:
            if error.code != "unknown_structure":
                yield from ((own, found) for found in splitter.pause())
            raise
        if lines.may_wait:
            yield from ((own, found) for found in splitter.pause())
    yield from ((own, found) for found in splitter.finish())


def _formats() -> "dict[str, Format]":
    from treize.formats.outside import FORMATS  # a file of plain decks does not pay for them

    return FORMATS


def _recognised(lines: Lines, text: str, layout: Layout, forced: str | None) -> "Format | None":
    formats = [_formats()[forced]] if forced else _formats().values()
    return next((f for f in formats if f.recognises(text, lines, layout, bool(forced))), None)
