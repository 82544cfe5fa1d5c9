"""A deal number on each line: `11982`, `11,982`, `#11982` or `Game 11982`."""

import re
from collections.abc import Iterator
from itertools import islice

from treize.core.cards import KING
from treize.core.deals import checked_deal_number
from treize.core.errors import InvalidDeal, quoted
from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.lines import Lines
from treize.formats.outside import Format
from treize.formats.rows import without_comment
from treize.formats.words import plain

_NUMBER = re.compile(
    r"""[\s"]*(?P<words>(?:(?:[a-z]+ )?(?:deal|game|donne|partie)|freecell)\s*:?\s*)?"""
    r"""(?P<sign>(?:n[o°]\.?|number)\s*|#)?"""
    r"""(?P<digits>[0-9]{1,3}(?:[, ][0-9]{3}){1,5}|[0-9]{1,30})[\s",;]*(?:\s#.*)?""",
    re.IGNORECASE,
)


def recognises(text: str, lines: Lines, rules: Rules, forced: bool) -> bool:
    """A number may also be the title of some cards, or the first of a deck's ranks."""
    first = _NUMBER.fullmatch(plain(text))
    if not first or forced:
        return bool(first)
    ranks: list[int] = []
    ahead = lines.ahead(wait=not first["digits"][2:] or bool(first["words"] or first["sign"]))
    for text in islice(filter(_says_something, ahead), len(rules.pack)):
        if not (found := _NUMBER.fullmatch(plain(text))):
            # A slip further down a list of numbers is reported when it is reached.
            return len(ranks) > 2 and min(ranks) > KING
        ranks.append(KING + 1 if found["words"] or found["sign"] else _value(found))
    small = [rank for rank in ranks if rank <= KING]
    return len(small) == len({*small}) or len(small) < len(rules.pack) // 2


def _says_something(text: str) -> bool:
    return bool(without_comment(text).strip(' \t,;"') or _NUMBER.fullmatch(plain(text)))


def _value(found: re.Match[str]) -> int:
    return int(re.sub("[, ]", "", found["digits"]))


def read(lines: Lines, rules: Rules) -> Iterator[Found]:
    for line, text in lines:
        if found := _NUMBER.fullmatch(plain(text)):
            try:
                number = checked_deal_number(_value(found))
            except InvalidDeal as error:
                error.values["line"] = line
                raise
            yield Found(line, number)
        elif _says_something(text):
            message = f"{quoted(text.strip())} is not a deal number; write one on each line"
            raise InvalidDeal("not_a_number", message, text=text.strip()[:40], line=line)


def write(game: Game) -> list[str]:
    return [str(game.number)]


FORMAT = Format("numbers", "deal numbers", recognises, read, write)
