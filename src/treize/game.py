"""A game is its deck, its rules and its moves."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from types import ModuleType
from typing import ClassVar, Self

from treize.cards import Deck, parse_deck
from treize.deals import checked_deal_number, shuffled_deck
from treize.errors import IllegalMove, bad_argument, quoted
from treize.options import OptionValue, Rules, RulesChoice, choose_rules
from treize.position import Move, Position


class Game:
    """One game, from its deal to its latest move. Each kind of game is a small subclass."""

    name: ClassVar[str]
    presets: ClassVar[Mapping[str, Rules]]  # the first is the default
    _position_type: ClassVar[type[Position]]
    _numbered_deck: Callable[[int], Deck] = staticmethod(shuffled_deck)

    def __init__(
        self, deck: str | Iterable[str], rules: RulesChoice = None, **options: OptionValue
    ) -> None:
        """A game on these 52 cards, under a preset's name, with options that override it."""
        self._deal_out(parse_deck(deck), self._rules_for(rules, options), None)

    @classmethod
    def deal(cls, number: int, rules: RulesChoice = None, **options: OptionValue) -> Self:
        """The game with this deal number."""
        game = cls.__new__(cls)
        number = checked_deal_number(number)
        deck = cls._numbered_deck(number)
        game._deal_out(deck, cls._rules_for(rules, options), number)
        return game

    @classmethod
    def _set_up(cls, position: Position) -> Self:
        """A game that starts in mid-play, and so has no deck."""
        game = cls.__new__(cls)
        game._begin(position, None, None)
        return game

    @classmethod
    def _rules_for(cls, choice: object, options: Mapping[str, OptionValue] | None = None) -> Rules:
        require_kind(cls)
        return choose_rules(cls.name, cls.presets, choice, options or {})

    @classmethod
    def _part(cls, module: str) -> ModuleType:
        """A module of this game's folder, loaded when first needed."""
        return import_module(f"treize.{cls.name}.{module}")

    def _deal_out(self, deck: Deck, rules: Rules, number: int | None) -> None:
        self._begin(self._position_type.dealt(deck, rules), deck, number)

    def _begin(self, start: Position, deck: Deck | None, number: int | None) -> None:
        self._deck = deck
        self._number = number
        self._positions = [start]  # one more than there are moves
        self._moves: list[Move] = []

    @property
    def deck(self) -> Deck | None:
        """The cards in dealing order; None for a game read from a layout in mid-play."""
        return self._deck

    @property
    def number(self) -> int | None:
        """The deal number, for a game that was dealt by number."""
        return self._number

    @property
    def rules(self) -> Rules:
        return self._position.rules

    @property
    def preset(self) -> str | None:
        """The name of these rules, if they have one."""
        return next((name for name, rules in self.presets.items() if rules == self.rules), None)

    @property
    def moves(self) -> list[Move]:
        """The moves played so far."""
        return list(self._moves)

    @property
    def legal_moves(self) -> list[Move]:
        return self._position.legal_moves()

    @property
    def won(self) -> bool:
        return self._position.won

    @property
    def piles(self) -> dict[str, tuple[str | None, ...]]:
        """The cards of each pile, from the bottom up."""
        return {pile.id: pile.cards for pile in self._position.piles()}

    @property
    def _position(self) -> Position:
        return self._positions[-1]

    def play(self, *moves: str) -> None:
        """Play moves in turn. If one is illegal, IllegalMove is raised and none is played."""
        position, positions, played = self._position, [], []
        for number, text in enumerate(moves, len(self._moves) + 1):
            try:
                move = position.checked(text)
            except IllegalMove as error:
                name = quoted(text).strip("'")
                raise error.within(f"move {number}, {name}", number=number, move=name) from None
            position = position.apply(move)
            positions.append(position)
            played.append(move)
        self._positions += positions
        self._moves += played

    def undo(self) -> Move:
        """Take back the last move, and return it."""
        if not self._moves:
            raise IllegalMove("nothing_to_undo", "there is no move to take back")
        self._positions.pop()
        return self._moves.pop()

    def restart(self) -> None:
        """Take back every move."""
        self._begin(self._positions[0], self._deck, self._number)

    def copy(self) -> Self:
        twin = type(self).__new__(type(self))
        twin._begin(self._positions[0], self._deck, self._number)
        twin._positions, twin._moves = list(self._positions), self.moves
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        deal = f" deal {self._number}" if self._number else ""
        rules = self.preset or self.rules.as_dict()
        return f"<{type(self).__name__}{deal}, {rules}, moves played: {len(self._moves)}>"


def require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise bad_argument("game", "a dealt game, such as Pyramid.deal(1)", game)


def require_kind(kind: object) -> None:
    if not (isinstance(kind, type) and issubclass(kind, Game)) or kind is Game:
        raise bad_argument("kind", "the class of one game, such as Pyramid", kind)
