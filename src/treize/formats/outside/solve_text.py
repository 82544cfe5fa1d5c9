"""Reads what `treize solve` prints for a person. Its rules come after its layout."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from treize.core.options import Rules
from treize.formats.deal import OWN, Found
from treize.formats.lines import Lines
from treize.formats.outside import Format
from treize.formats.terms import rules_line

_HEADING = re.compile(r"(?:deal (\w+:)?(\d{1,21})|.*line \d+(?:, deal \d+)?)(?: \(a game in .*)?")
_VERDICT = re.compile(r"\s*(?:winnable|unwinnable|unknown)\b")
_TARGET = re.compile(r"goal \S+ the target of (-?\d{1,20})")
_STEP = re.compile(r"\s*\d+\. \S|(?:[1-9a-i]{2}(?:v\w+)? ?)+$")
_FARTHEST_RULES = 24  # lines from the heading


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    """A heading, with a verdict and rules under it."""
    if not _HEADING.fullmatch(text.strip()):
        return False
    after_verdict = 0
    # A pipe's sender may be waiting for an answer, unless a blank line follows, as it does here.
    goes_on = next(islice(lines.ahead(wait=False), 1, None), None) == ""
    for text in islice(lines.ahead(wait=goes_on), 1, _FARTHEST_RULES):
        if rules_line(0, text):
            return 1 <= after_verdict <= 2  # a goal has a line between them
        if _HEADING.fullmatch(text.strip()):
            break
        after_verdict += bool(after_verdict or _VERDICT.match(text))
    return False


def read(lines: Lines, rules: Rules, app: str) -> Iterator[Found]:
    [(first, text)] = lines.take()
    found = _HEADING.fullmatch(text.strip())
    number = int(found[2]) if found and found[2] else None
    layout = [*takewhile(lambda line: not _VERDICT.match(line[1]), lines)]
    first = next((line for line, text in layout if text.strip()), first)
    target = None
    for line, text in lines:
        if terms := rules_line(line, text):
            yield Found(first, layout, terms=terms._replace(target=target, deal=number))
            break
        target = (found := _TARGET.search(text)) and int(found[1])
    while (ahead := lines.next_line()) and _STEP.match(ahead[1]):
        lines.take()


FORMAT = Format(OWN, "plain cards", recognises, read, None)
