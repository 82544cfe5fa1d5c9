"""A deal number on each line: `11982`, `11,982`, `#11982`, `Game 11982` or `ms:11982`."""

import re
from collections.abc import Iterator
from itertools import islice

from treize.core.cards import KING
from treize.core.errors import InvalidDeal, quoted
from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.lines import Lines
from treize.formats.numbers import PREFIX, TREIZE, app_in, deal_numbered
from treize.formats.outside import Format
from treize.formats.rows import without_comment

_NUMBER = re.compile(
    r"""[\s"]*(?P<words>(?:[a-z]+ ){0,4}?(?:deal|game|donne|partie|freecell|pro|pysol\w*|ms"""
    r"""|kpat|[a-z]+(?=\s*\#))"""
    rf"""\s*:?\s*)??{PREFIX}(?P<sign>(?:n[o°º]\.?|number)\s*|#)?"""
    r"""(?P<digits>[0-9]{1,3}(?:[, ][0-9]{3}){1,6}|[0-9]{1,30})[\s",;]*(?:\s#.*|\([a-z ]+\)\s*)?""",
    re.IGNORECASE,
)


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    """A number may also be the title of some cards, or the first of a deck's ranks."""
    first = _NUMBER.fullmatch(text)
    if not first or forced:
        return bool(first)
    ranks: list[int] = []
    ahead = lines.ahead(wait=not first["digits"][2:] or bool(first["words"] or first["sign"]))
    for text in islice(filter(_says_something, ahead), len(rules.pack)):
        if not (found := _NUMBER.fullmatch(text)):
            # A slip further down a list of numbers is reported when it is reached.
            return len(ranks) > 2 and min(ranks) > KING
        is_worded = found["words"] or found["sign"] or found["prefix"]
        ranks.append(KING + 1 if is_worded else _value(found))
    small = [rank for rank in ranks if rank <= KING]
    return len(small) == len({*small}) or len(small) < len(rules.pack) // 2


def _says_something(text: str) -> bool:
    return bool(without_comment(text).strip(' \t,;"') or _NUMBER.fullmatch(text))


def _value(found: re.Match[str]) -> int:
    return int(re.sub("[, ]", "", found["digits"]))


def read(lines: Lines, rules: Rules, app: str) -> Iterator[Found]:
    """An app that a title or a comment names holds for the numbers after it."""
    for line, text in lines:
        named = "" if text.isdecimal() else app_in(text)
        if found := _NUMBER.fullmatch(text):
            prefix = found["prefix"] and found["prefix"].lower()
            try:
                yield Found(line, deal_numbered(rules, _value(found), prefix, named or app))
            except InvalidDeal as error:
                error.values["line"] = line
                raise
        elif _says_something(text):
            message = f"{quoted(text.strip())} is not a deal number; write one on each line"
            raise InvalidDeal("not_a_number", message, text=text.strip()[:40], line=line)
        else:
            app = named or app


def write(game: Game) -> list[str]:
    if game.number is None:
        raise InvalidDeal("no_number", "Treize has no number for this deal")
    try:
        return [str(deal_numbered(game.rules, game.number, None))]
    except InvalidDeal:
        return [f"{TREIZE}:{game.number}"]


FORMAT = Format("numbers", "deal numbers", recognises, read, write)
