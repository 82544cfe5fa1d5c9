"""What a game declares, and how its parts are found."""

from collections.abc import Collection, Mapping
from functools import cache, cached_property, lru_cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from treize.core.ending import Ending
from treize.core.options import OptionValue, Rules
from treize.core.position import Position
from treize.core.score import Scoring

GAMES_PACKAGE = "treize.games"

_BY_RULES: dict[type[Rules], "GameSpec"] = {}


class GameSpec:
    """One game. Code outside its folder knows it by this, its rules and its parts."""

    folder: str  # the module that declares it, which also holds its words and tables of deals
    # Only a game of your own has these: its keys, and a mark that changes whenever they do.
    declaration: Mapping[str, Any] | None = None
    edition: str | None = None
    kind: Any  # its class; games know their spec and their views, so neither can name that type

    def __init__(
        self,
        name: str,
        position_type: type[Position],
        presets: Mapping[str, Rules],
        *,
        order: int = 100,
        first_day: str | None = None,
        first_challenge: str | None = None,
        challenge_presets: tuple[str, ...] = (),
        challenge_seat: int = 0,
        microsoft_presets: tuple[str, ...] = (),
        microsoft_plays_home: bool = False,
        plans_ahead: bool = False,
        own_kernels: Mapping[str, Collection[OptionValue]] | None = None,
    ) -> None:
        if not presets or not all(isinstance(rules, Rules) for rules in presets.values()):
            raise TypeError('presets must name rule sets, as in {"standard": MyRules()}')
        self.name = name
        self.position_type = position_type
        self.presets = presets  # the first is the default
        self.order = order  # in menus and lists; equals go by name
        # The day, as YYYY-MM-DD, from which Today counts it. Without one it has no daily deal.
        self.first_day = first_day
        self.first_challenge = first_challenge  # the same for its challenges
        # The rules that its daily challenges take in turn.
        self.challenge_presets = challenge_presets
        # 0, 1 or 2, which picks each day's goal, level and deals. These three may never change.
        self.challenge_seat = challenge_seat
        self.microsoft_presets = microsoft_presets  # as Microsoft Solitaire Collection plays
        self.microsoft_plays_home = microsoft_plays_home  # it makes the safe moves by itself
        # Its solver may take seconds, so the page looks for a win before a hint is asked for.
        self.plans_ahead = plans_ahead
        # Where its own kernels know only some values of an option, those values.
        self.own_kernels = own_kernels or {}
        owner = _BY_RULES.setdefault(type(next(iter(presets.values()))), self)
        if owner is not self:
            raise TypeError(f"{name} needs a class of rules of its own, not that of {owner.name}")

    def kernels_hold(self, rules: Rules) -> bool:
        return all(getattr(rules, name) in known for name, known in self.own_kernels.items())

    @cache  # noqa: B019 (a game lasts as long as the program)
    def part(self, name: str, *, own: bool = True) -> Any:
        """The nearest module of this name, or None: the game's, its family's or the default."""
        folders, family = [self.folder] if own else [], self.position_type.__module__
        while (family := family.rpartition(".")[0]).startswith(GAMES_PACKAGE):
            folders.append(family)
        for folder in folders:
            if hasattr(import_module(folder), "__path__") and find_spec(f"{folder}.{name}"):
                return import_module(f"{folder}.{name}")
        return None

    @cached_property
    def scoring(self) -> Scoring | None:
        scoring: Scoring | None = self.part("scoring")
        return scoring

    @cached_property
    def ending(self) -> Ending:
        ending: Ending = self.part("ending")
        return ending


def spec_with(rules: Rules) -> GameSpec:
    """The game that these rules belong to."""
    return _BY_RULES[type(rules)]


def part_for(rules: Rules, name: str) -> Any:
    """A part that searches or plays. A kernel would misjudge rules that it does not know, and
    say nothing, so under those the game's own parts are passed over."""
    spec = spec_with(rules)
    return spec.part(name, own=spec.kernels_hold(rules))


@lru_cache
def blank_deal(rules: Rules) -> Position:
    """The pack dealt out unshuffled, which shows the shape of every fresh deal."""
    return spec_with(rules).position_type.dealt(rules.pack, rules)
