"""What a file says of a deal beside its cards, and how that meets what the caller asks for."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from treize.core.cards import Deck
from treize.core.deals import checked_deal_number
from treize.core.errors import InvalidDeal, InvalidRules, TreizeError, quoted
from treize.core.game import Game, rules_for
from treize.core.options import OptionValue, Rules, RulesChoice
from treize.core.registry import GAMES
from treize.formats.rows import without_comment
from treize.formats.rules_text import flag_text, option_value, rules_in, rules_text

KEYS = ("game", "rules", "goal", "target", "deal")  # as `solve --json` names them
_RULES = re.compile(r"\W*(?:rules|r[èé]gles)\W*?:(.*?)(?:; ?goal:(.*))?", re.IGNORECASE)
_RULES_IN_CELLS = re.compile(r"\W*(?:rules|r[èé]gles)\W*?[=,;\t](.*)", re.IGNORECASE)
_AROUND = " \t,;\"'"  # what a spreadsheet leaves around a cell
_WORDS = {"true": True, "false": False, "null": None, "none": None}


class Terms(NamedTuple):
    """Each as the file has it, unchecked; None where the file does not say."""

    line: int
    game: object = None
    rules: object = None
    goal: object = None
    target: object = None
    deal: object = None
    strays: tuple[tuple[str, str], ...] = ()  # other keys or cells that read like a game or rules

    def over(self, wider: "Terms | None") -> "Terms":
        """A deal's own terms, and for the rest those of its list or of a Rules line."""
        if wider is None:
            return self
        own = {key: value for key in KEYS if (value := getattr(self, key)) is not None}
        line = wider.line if self.rules is None and not self.strays else self.line
        return wider._replace(line=line, strays=wider.strays + self.strays, **own)


def terms_in(line: int, fields: Mapping[str, object]) -> Terms | None:
    """Those among a JSON object's keys, or a row's cells."""
    said = {key: fields[key] for key in KEYS if fields.get(key) not in (None, "")}
    others = ((key, value) for key, value in fields.items() if isinstance(value, str | int))
    words = ((key.removeprefix("rules."), str(value).lower()) for key, value in others)
    strays = tuple(
        (key, word)
        for key, word in words
        if key not in KEYS and (word in known_names() or key in _option_names())
    )
    return Terms(line, **said, strays=strays) if said or strays else None


def rules_line(line: int, text: str) -> Terms | None:
    """`Rules: classic` and `Rules,classic` name rules, and `Rules, by Hoyle` is a title."""
    text = without_comment(text)
    if found := _RULES.fullmatch(text):
        return Terms(line, rules=found[1].strip(_AROUND), goal=found[2] and found[2].strip(_AROUND))
    rules = found[1].strip(_AROUND) if (found := _RULES_IN_CELLS.fullmatch(text)) else ""
    is_rules = rules.startswith("--") or (rules and rules.lower().split()[0] in known_names())
    return Terms(line, rules=rules) if is_rules else None


def misplaced_rules(terms: Terms) -> InvalidDeal:
    message = "a Rules line stands before the deals that it is for, and the first before them all"
    return InvalidDeal("misplaced_rules", message, line=terms.line)


@cache
def known_names() -> frozenset[str]:
    """Of every game, and of every preset."""
    return frozenset(name for kind in GAMES.values() for name in (kind.name, *kind.presets))


@cache
def _option_names() -> frozenset[str]:
    presets = (rules for kind in GAMES.values() for rules in kind.presets.values())
    return frozenset(name for rules in presets for name in rules.as_dict())


class AskedRules:
    """The rules that a caller gave. What it left open, a file may settle."""

    def __init__(
        self, kind: type[Game], choice: RulesChoice, options: Mapping[str, OptionValue] | None
    ) -> None:
        self.rules = rules_for(kind, choice, options)  # for a deal that names none
        self._kind, self._options = kind, options or {}
        self._is_whole = choice is not None

    @property
    def is_open(self) -> bool:
        """Nothing was asked for."""
        return not (self._is_whole or self._options)

    def agreed_with(self, terms: Terms) -> Rules | None:
        """The rules that these terms name, if any. A disagreement is refused."""
        try:
            self._require_game(terms.game)
            for _, word in terms.strays if terms.game is None else ():
                self._require_game(word)
            if terms.rules is None:
                for key, word in terms.strays:
                    self._require_no_other_rules(key, word)
                return None
            rules = rules_in(self._kind, terms.rules)
            self._require_rules(rules)
        except InvalidRules as error:
            error.values["line"] = terms.line
            raise
        return rules

    def _require_game(self, game: object) -> None:
        """Other people's files have a `game` that is a number, or a name of their own."""
        name, asked = str(game).lower(), self._kind.name
        if name != asked and name in GAMES:
            message = f"this deal is of {name}, not {asked}; ask for {name}, or give its deck alone"
            raise InvalidRules("game_conflict", message, given=name, asked=asked)

    def _require_no_other_rules(self, key: str, word: str) -> None:
        """A cell that says `classic` may be the deal's rules, or a remark. Neither is assumed."""
        kind, flags = self._kind, f"--rules {word}"
        hinted = kind.presets.get(word, self.rules)
        if key in self.rules.as_dict() and word:
            value = _WORDS.get(word, option_value(word.removesuffix(".0")))
            flags = flag_text(key, value)
            with suppress(InvalidRules):
                hinted = rules_for(kind, self.rules, {key: value})
        if hinted != self.rules:
            given, asked = rules_text(kind, hinted), rules_text(kind, self.rules)
            message = (
                f"{quoted(word)} in {key} reads like other rules than {asked}; if it is, give "
                f"{flags} or name the rules under the heading rules, and if not, take it out"
            )
            raise InvalidRules("rules_conflict", message, given=given, asked=asked)

    def _require_rules(self, rules: Rules) -> None:
        if self._is_whole:
            asked = "" if rules == self.rules else rules_text(self._kind, self.rules)
        else:
            unlike = self._options.items() - rules.as_dict().items()
            asked = " ".join(sorted(flag_text(name, value) for name, value in unlike))
        if asked:
            given = rules_text(self._kind, rules)
            advice = "ask for no rules to use its own, or give its deck alone"
            message = f"this deal's rules are {given}, not {asked}; {advice}"
            raise InvalidRules("rules_conflict", message, given=given, asked=asked)


def number_in(terms: Terms, rules: Rules, deck: Deck | None) -> int | None:
    """The deal's number, unless the file numbers its deals in a way of its own."""
    if type(terms.deal) is int:
        with suppress(TreizeError):
            if rules.numbered_deck(checked_deal_number(terms.deal)) == deck:
                return terms.deal
    return None
