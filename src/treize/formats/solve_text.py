"""Reads what `treize solve` prints for a person. Its rules come after its layout."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from treize.core.cards import Deck
from treize.core.errors import InvalidDeal
from treize.formats.deal import Found
from treize.formats.lines import Lines
from treize.formats.rows import deal_rows_in
from treize.formats.rules_lines import rules_line
from treize.formats.words import plain

_HEADING = re.compile(r"(?:deal \d+|.*line \d+(?:, deal \d+)?)(?: \(a game in progress\))?")
_NUMBER = re.compile(r"deal (\d{1,20})$")
_VERDICT = re.compile(r"(?:winnable|unwinnable|unknown)\b")
_TARGET = re.compile(r"goal \S+ the target of (-?\d{1,20})")
_STEP = re.compile(r"\s*\d+\. \S")
_FARTHEST_RULES = 24  # lines from the heading


def is_heading(text: str) -> bool:
    return bool(_HEADING.fullmatch(plain(text).strip()))


def recognises(lines: Lines, *, wait: bool) -> bool:
    """Whether the heading that comes next has a verdict and rules under it. It takes no line."""
    after_verdict = 0
    for text in islice(lines.ahead(wait=wait), 1, _FARTHEST_RULES):
        if rules_line(0, text):
            return 1 <= after_verdict <= 2  # a goal has a line between them
        if is_heading(text):
            break
        after_verdict += bool(after_verdict or _VERDICT.match(plain(text).strip()))
    return False


def read(lines: Lines, pack: Deck) -> Iterator[Found]:
    [(first, text)] = lines.take()
    number = _NUMBER.match(plain(text).strip())
    layout = takewhile(lambda line: not _VERDICT.match(plain(line[1]).strip()), lines)
    deal = deal_rows_in(layout, pack)
    if not deal.rows:
        raise InvalidDeal("empty_deck", "this answer has lost its layout", line=first)
    target = None
    for line, text in lines:
        if terms := rules_line(line, text):
            terms = terms._replace(target=target, deal=number and int(number[1]))
            yield Found(deal.line, deal, terms=terms)
            break
        target = (found := _TARGET.search(plain(text))) and int(found[1])
    for line, text in lines:
        if not _STEP.match(plain(text)):
            lines.put_back((line, text))
            return
