"""Finds the deals in a file, one after another, each by the format that recognises it."""

import io
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from itertools import islice
from typing import IO, Any

from treize.core.cards import Deck
from treize.core.errors import InvalidDeal, InvalidRules, TreizeError
from treize.core.game import Game, Start
from treize.core.options import OptionValue, Rules, RulesChoice
from treize.formats.claims import Claims
from treize.formats.deal import OWN, Deal
from treize.formats.deal_rows import DealRows, Row
from treize.formats.lines import Lines
from treize.formats.starts import start_in
from treize.formats.terms import AskedRules, number_in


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
    if format not in (None, OWN):
        from treize.formats.finding import format_named

        format_named(kind, format)  # refuses a name that this game does not have
    asked, met = AskedRules(kind, rules, options), set()
    latest, nth = 0, 0  # the line of the latest deal that shares one, and its rank there
    try:
        with _opened(file) as stream, Claims(Lines(stream), kind, asked, format) as claims:
            splitter, rules_lines = claims.splitter, claims.rules_lines
            for read_as, (line, cards, shares_line, terms) in claims.found():
                place = f"{prefix}line {line}"
                if shares_line or line == latest:
                    latest, nth = line, nth + 1 if line == latest else 1
                    place += f", deal {nth}"
                nth -= 1  # a fault in it is its own, not the next deal's
                terms = rules_lines.for_deal(terms)
                own_rules = asked.agreed_with(terms) if terms else None
                played_under = own_rules or asked.rules
                if own_rules and not isinstance(cards, int):
                    cards = _from_pack(cards, line, own_rules.pack, splitter.rules.pack)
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


def _from_pack(cards: DealRows | Deck, line: int, pack: Deck, expected: Deck) -> DealRows | Deck:
    """A deal's own rules may have another pack than the one that it was read for."""
    if isinstance(cards, DealRows):
        return cards if cards.pack == pack else DealRows(pack, cards.every_row)
    return cards if expected == pack else DealRows(pack, [Row(line, cards)])


def _judged(deal: DealRows, kind: type[Game], rules: Rules, place: str, format: str) -> Deal:
    return Deal(start_in(deal, kind, rules), place, deal.has_suits, format)


def _opened(file: str | os.PathLike[str] | IO[Any]) -> IO[Any] | nullcontext[IO[Any]]:
    if isinstance(file, str | os.PathLike):
        return open(file, "rb", buffering=0)  # noqa: PTH123 - pathlib is slow to import
    return nullcontext(file)
