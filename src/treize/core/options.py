"""Rule sets: a game's options, and its presets of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple

from treize.core.cards import SORTED_DECK, Card, Deck
from treize.core.deals import shuffled_deck
from treize.core.errors import InvalidDeal, InvalidRules, listed, quoted

OptionValue = bool | int | str | None

UNLIMITED = "unlimited"  # how the command line spells None


class Option(NamedTuple):
    """One thing that rule sets differ in. `None` among the choices means unlimited."""

    name: str
    help: str
    choices: tuple[OptionValue, ...] = (False, True)
    any_count: bool = False  # every whole number from 1 is taken too

    def require(self, value: object) -> None:
        if self.any_count and type(value) is int and value >= 1:
            return
        # Types are compared because True == 1.
        if not any(type(value) is type(choice) and value == choice for choice in self.choices):
            message = f"{self.name} must be {self._expected()}, not {quoted(value)}"
            if self.any_count and value == UNLIMITED:
                message = f"for unlimited {self.name}, give None in Python or null in JSON"
            raise InvalidRules("bad_option", message, option=self.name)

    def _expected(self) -> str:
        if self.any_count:
            return "a whole number from 1, or unlimited"
        return listed([str(choice).lower() for choice in self.choices], "or")


@dataclass(frozen=True)
class Rules:
    """A value for each of a game's options. Each game adds a field for each of its OPTIONS."""

    OPTIONS: ClassVar[tuple[Option, ...]] = ()

    def __post_init__(self) -> None:
        for option in self.OPTIONS:
            if option.name not in self.__dataclass_fields__:
                message = f"the option {option.name} must be a field of a frozen dataclass"
                raise InvalidRules("bad_option", message, option=option.name)
            option.require(getattr(self, option.name))

    def as_dict(self) -> dict[str, OptionValue]:
        return {option.name: getattr(self, option.name) for option in self.OPTIONS}

    @property
    def pack(self) -> Deck:
        """The game's cards, sorted. It may repeat them."""
        return SORTED_DECK

    @cached_property
    def repeats(self) -> bool:
        return len({*self.pack}) < len(self.pack)

    def numbered_deck(self, number: int) -> Deck:
        return shuffled_deck(number, self.pack)

    @property
    def cards_to_clear(self) -> int:
        """The value of the goal `cards` in a won game."""
        return len(self.pack)

    @property
    def needs_suits(self) -> bool:
        """If not, ranks alone say all that a verdict depends on."""
        return True

    def may_lie_on(self, card: Card, under: Card) -> bool:
        """Whether play can put this card on that one in a column."""
        return False

    @property
    def hides(self) -> bool:
        """Whether it can matter to a player where the unseen cards lie."""
        return True

    @property
    def hides_from_goals(self) -> bool:
        """The same, for a player with a goal other than the win."""
        return self.hides


RulesChoice = str | Mapping[str, Any] | Rules | None


def choose_rules(
    game: str, presets: Mapping[str, Rules], choice: object, overrides: Mapping[str, Any]
) -> Rules:
    """The rules that a preset's name, or options over the default preset, stand for."""
    rules = next(iter(presets.values()))
    if isinstance(choice, Mapping):
        overrides = {**choice, **overrides}
    elif isinstance(choice, type(rules)):
        if type(choice) is not type(rules):  # the solvers would not call what it overrides
            options = [*rules.as_dict()]
            message = (
                f"{type(choice).__name__} is a subclass of a rule set, which the solvers cannot "
                f"follow; vary {game} by its options: {', '.join(options)}"
            )
            raise InvalidRules("rules_overridden", message, members=[], options=options)
        rules = choice
    elif isinstance(choice, str) and choice in presets:
        rules = presets[choice]
    elif choice is not None:
        message = f"{game} has no rules {quoted(choice)}; choose {listed([*presets], 'or')}"
        raise InvalidRules("unknown_preset", message, rules=quoted(choice), presets=[*presets])
    if not overrides:
        return rules
    known = [*rules.as_dict()]
    for name in overrides:
        if name not in known:
            message = f"{game} has no option {quoted(name)}; it has {listed(known) or 'none'}"
            raise InvalidRules("unknown_option", message, option=str(name)[:40])
    return _shared(replace(rules, **overrides))


@lru_cache(maxsize=64)
def _shared(rules: Rules) -> Rules:
    """The first of equal rule sets, which keeps what it has worked out from its options."""
    return rules


def other_pack(presets: list[str]) -> InvalidDeal:
    """For cards that are not those of the rules in force, but fit these presets."""
    cause = "are the pack of" if len(presets) == 1 else "may be the pack of"
    message = f"these cards {cause} {listed(presets, 'or')}; name {{}} as the rules"
    which = presets[0] if len(presets) == 1 else "one of those"
    return InvalidDeal("other_pack", message.format(which), presets=presets)


def preset_name(presets: Mapping[str, Rules], rules: Rules) -> str | None:
    return next((name for name, preset in presets.items() if preset == rules), None)
