"""What a file says of a deal beside its cards, and how that meets what the caller asks for."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from treize.core.cards import Deck
from treize.core.deals import checked_deal_number
from treize.core.errors import InvalidRules, TreizeError
from treize.core.game import Game, rules_for, spec_of
from treize.core.options import OptionValue, Rules, RulesChoice
from treize.core.view import SPECS
from treize.formats.rules_text import flag_text, rules_in, rules_text

KEYS = ("game", "rules", "goal", "target", "deal")  # as `solve --json` names them


class Terms(NamedTuple):
    """Each as the file has it, unchecked; None where the file does not say."""

    line: int
    game: object = None
    rules: object = None
    goal: object = None
    target: object = None
    deal: object = None

    def over(self, wider: "Terms | None") -> "Terms":
        """A deal's own terms, and for the rest those of its list or of a Rules line."""
        if wider is None:
            return self
        own = {key: value for key in KEYS if (value := getattr(self, key)) is not None}
        return wider._replace(line=wider.line if self.rules is None else self.line, **own)


def terms_in(line: int, fields: Mapping[str, object]) -> Terms | None:
    """Those among a JSON object's keys, or a row's cells."""
    said = {key: fields[key] for key in KEYS if fields.get(key) not in (None, "")}
    return Terms(line, **said) if said else None


class AskedRules:
    """The rules that a caller gave. What it left open, a file may settle."""

    def __init__(
        self, kind: type[Game], choice: RulesChoice, options: Mapping[str, OptionValue] | None
    ) -> None:
        self.rules = rules_for(kind, choice, options)  # for a deal that names none
        self._kind, self._options = kind, options or {}
        self._is_whole = choice is not None

    def agreed_with(self, terms: Terms) -> Rules | None:
        """The rules that these terms name, if any. A disagreement is refused."""
        try:
            self._require_game(terms.game)
            if terms.rules is None:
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
        if name != asked and any(name == spec.name for spec in SPECS.values()):
            message = f"this deal is of {name}, not {asked}; ask for {name}, or give its deck alone"
            raise InvalidRules("game_conflict", message, given=name, asked=asked)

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


def number_in(terms: Terms, kind: type[Game], deck: Deck | None) -> int | None:
    """The deal's number, unless the file numbers its deals in a way of its own."""
    if type(terms.deal) is int:
        with suppress(TreizeError):
            if spec_of(kind).numbered_deck(checked_deal_number(terms.deal)) == deck:
                return terms.deal
    return None
