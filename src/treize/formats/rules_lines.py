"""`Rules: classic`: a line that holds for the deals after it, up to the next such line."""

import re

from treize.core.errors import InvalidDeal
from treize.formats.rows import without_comment
from treize.formats.terms import Terms, known_names

_RULES = re.compile(r"\W*(?:rules|règles)\W*?:(.*?)(?:; ?goal:(.*))?", re.IGNORECASE)
_RULES_IN_CELLS = re.compile(r"\W*(?:rules|règles)\W*?[=,;\t](.*)", re.IGNORECASE)
_AROUND = " \t,;\"'"  # what a spreadsheet leaves around a cell


def rules_line(line: int, text: str) -> Terms | None:
    found = ":" in text and _RULES.fullmatch(without_comment(text))
    if not found:
        return _without_a_colon(line, text)
    return Terms(line, rules=found[1].strip(_AROUND), goal=found[2] and found[2].strip(_AROUND))


def _without_a_colon(line: int, text: str) -> Terms | None:
    """`Rules,classic` names rules, and `Rules, by Hoyle` is a title."""
    found = _RULES_IN_CELLS.fullmatch(without_comment(text))
    rules = found[1].strip(_AROUND) if found else ""
    is_rules = rules.startswith("--") or rules.lower().partition(" ")[0] in known_names()
    return Terms(line, rules=rules) if is_rules else None


class RulesLines:
    """Lines that stand after their deals would each be taken for the next deal's. So if a file
    has any, its first deal must have one, and each must have a deal."""

    def __init__(self) -> None:
        self._terms: Terms | None = None
        self._has_deal = False  # since the latest line, or since the start

    def take(self, terms: Terms, *, in_a_deal: bool) -> None:
        if in_a_deal or (self._has_deal and not self._terms):
            raise _misplaced(terms)
        self.finish()
        self._terms, self._has_deal = terms, False

    @property
    def has_begun(self) -> bool:
        return self._terms is not None

    def for_deal(self, own: Terms | None) -> Terms | None:
        self._has_deal = True
        return own.over(self._terms) if own else self._terms

    def finish(self) -> None:
        if self._terms and not self._has_deal:
            raise _misplaced(self._terms)


def _misplaced(terms: Terms) -> InvalidDeal:
    message = "a Rules line stands before the deals that it is for, and the first before them all"
    return InvalidDeal("misplaced_rules", message, line=terms.line)
