"""A game is its deck, its rules and its moves."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from treize.core.cards import UNKNOWN, Deck, id_giver, missing_from, parse_deck
from treize.core.deals import checked_deal_number
from treize.core.errors import IllegalMove, InvalidDeal, bad_argument, counted, quoted
from treize.core.moves import RECYCLE, Move, words_of
from treize.core.options import (
    OptionValue,
    Rules,
    RulesChoice,
    choose_rules,
    other_pack,
    preset_name,
)
from treize.core.position import Pile, Position
from treize.core.score import Score
from treize.core.spec import GameSpec
from treize.core.view import Places, View, checked_among_unknown, view_of

G = TypeVar("G", bound="Game")

_NEVER = 2**30
_NO_WAY = (-1, 0)


class Start(NamedTuple):
    """Where a game's moves begin: at a deal, or at a layout in mid-play."""

    position: Position
    deck: Deck | None = None
    number: int | None = None
    score: Score | None = None  # what a layout has earned already
    # For input that holds `??`, the cards that these may be; all that it names are then known.
    unnamed: Deck | None = None
    seen: frozenset[str] = frozenset()  # a layout's piles whose face-down cards have been seen
    unseen: Places | None = None  # instead of `seen`, for a sample: the places not yet seen


class _Unseen(NamedTuple):
    """What has not been seen at the start."""

    places: Places
    deepest_in_stock: int


class Game:
    """One game, from its deal to its latest move. Each kind of game is a small subclass."""

    name: ClassVar[str]
    presets: ClassVar[Mapping[str, Rules]]  # the first is the default
    _spec: ClassVar[GameSpec]

    def __init_subclass__(cls, spec: GameSpec | None = None, **others: Any) -> None:
        super().__init_subclass__(**others)
        if spec is not None:
            cls._spec, cls.name, cls.presets = spec, spec.name, spec.presets
            spec.folder, spec.kind = cls.__module__, cls

    def __init__(
        self, deck: str | Iterable[str], rules: RulesChoice = None, **options: OptionValue
    ) -> None:
        """A game on these cards, under a preset's name, with options that override it."""
        chosen = rules_for(type(self), rules, options)
        try:
            cards = parse_deck(deck, chosen.pack)
        except InvalidDeal as error:
            raise _of_another_pack(deck, self.presets) or error from None
        self._deal_out(cards, chosen, None)

    @classmethod
    def deal(cls, number: int, rules: RulesChoice = None, **options: OptionValue) -> Self:
        """The game with this deal number."""
        game = cls.__new__(cls)
        number = checked_deal_number(number)
        chosen = rules_for(cls, rules, options)
        game._deal_out(chosen.numbered_deck(number), chosen, number)
        return game

    def _deal_out(self, deck: Deck, rules: Rules, number: int | None) -> None:
        unnamed = missing_from(deck, rules.pack) if UNKNOWN in deck else None
        if unnamed and len(unnamed) == 1:  # the last unknown card is deduced
            deck, unnamed = tuple(unnamed[0] if c == UNKNOWN else c for c in deck), ()
        self._begin(Start(self._spec.position_type.dealt(deck, rules), deck, number, None, unnamed))

    @classmethod
    def _sampled(cls, position: Position, unseen: Places) -> Self:
        return resumed(cls, Start(position, unseen=unseen))

    def _begin(self, start: Start) -> None:
        self._start = start
        self._positions = [start.position]  # one more than there are moves
        self._moves: list[Move] = []
        self._recycle = _NEVER  # the number of the first recycle, by when the stock has been seen
        self._unseen: _Unseen | None = None  # worked out when first asked for
        self._scores: Sequence[Score] = ()  # as far as they were asked for
        self._way = _NO_WAY  # the moves played when `over` was last asked, and the way on then

    def _go_back(self, moves_played: int) -> None:
        del self._positions[moves_played + 1 :], self._moves[moves_played:]
        self._recycle = self._recycle if self._recycle <= moves_played else _NEVER
        self._scores, self._way = self._scores[: moves_played + 1], _NO_WAY

    @property
    def deck(self) -> Deck | None:
        """The cards in dealing order; None for a game read from a layout in mid-play."""
        return self._start.deck

    @property
    def number(self) -> int | None:
        """The deal number, for a game that was dealt by number."""
        return self._start.number

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def preset(self) -> str | None:
        """The name of these rules, if they have one."""
        return preset_name(self.presets, self.rules)

    @property
    def moves(self) -> list[str]:
        """The moves played so far."""
        return words_of(self._moves)

    @property
    def legal_moves(self) -> list[str]:
        return words_of(self.position.legal_moves())

    @property
    def won(self) -> bool:
        return self.position.won

    @property
    def piles(self) -> dict[str, tuple[str | None, ...]]:
        """The cards of each pile, from the bottom up."""
        return {pile.id: pile.cards for pile in self.position.piles()}

    @property
    def position(self) -> Position:
        """How the cards lie now. It is immutable and hashable; equal ones play alike."""
        return self._positions[-1]

    @property
    def score(self) -> int | None:
        """The points earned by the moves so far; None in a game that has no score."""
        scores = scores_of(self)
        return scores[-1].points if scores else None

    @property
    def view(self) -> View:
        """The position as a player who remembers every card seen so far knows it."""
        return view_at(self, len(self._moves))

    @property
    def over(self) -> bool:
        """Won, or nothing more can be gained or seen. This never looks at an unseen card."""
        here, played, ending = self._positions[-1], len(self._moves), self._spec.ending
        if self._start.unnamed:
            return self.view.over
        if here.won:
            return True
        # Making the view would cost several moves. Turning up a card of the table is a gain
        # whatever it is, so only the stock could tell more than the view does.
        if played < self._recycle:
            deepest = (self._unseen or _unseen_at_start(self)).deepest_in_stock
            if deepest < ending.face_down_in_stock(here) and here.stock_move():
                return False
        asked_at, way = self._way
        if asked_at != played:
            if way and asked_at == played - 1:
                way = ending.way_after(way, self._positions[-2], self._moves[-1], here)
                way = way or ending.way_on(here)
            else:
                way = ending.way_on(here)
            self._way = played, way
        return not way

    def play(self, *moves: str) -> None:
        """Play moves in turn. If one is illegal, IllegalMove is raised and none is played."""
        position, positions, played, recycle = self.position, [], [], self._recycle
        for number, text in enumerate(moves, len(self._moves) + 1):
            try:
                move = checked_move(self, position, text)
            except IllegalMove as error:
                name = quoted(text).strip("'")
                raise error.within(f"move {number}, {name}", number=number, move=name) from None
            position = position.apply(move)
            positions.append(position)
            played.append(move)
            if move is RECYCLE:
                recycle = min(recycle, number)
        self._positions += positions
        self._moves += played
        self._recycle = recycle

    def undo(self) -> str:
        """Take back the last move, and return it."""
        if not self._moves:
            raise IllegalMove("nothing_to_undo", "there is no move to take back")
        move = self._moves[-1]
        self._go_back(len(self._moves) - 1)
        return move.word

    def restart(self) -> None:
        """Take back every move."""
        self._begin(self._start)

    def copy(self) -> Self:
        twin = type(self).__new__(type(self))
        twin._begin(self._start)
        twin._positions, twin._moves = list(self._positions), list(self._moves)
        twin._recycle, twin._unseen = self._recycle, self._unseen
        twin._scores, twin._way = self._scores, self._way
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        deal = f" deal {self.number}" if self.number else ""
        rules = self.preset or self.rules.as_dict()
        return f"<{type(self).__name__}{deal}, {rules}, moves played: {len(self._moves)}>"

    def __str__(self) -> str:
        deal = f" deal {self.number}" if self.number else ""
        rules = self.preset or " ".join(f"{k}={v}" for k, v in self.rules.as_dict().items())
        played = "won in " * self.won + counted(len(self._moves), "move")
        score = "" if self.score is None else f", score {self.score}"
        return f"{type(self).__name__}{deal}, {rules}: {played}{score}\n{self.view}"

    def _repr_svg_(self) -> str:
        return self.view._repr_svg_()


def spec_of(game: Game | type[Game]) -> GameSpec:
    return game._spec


def history_of(game: Game) -> Sequence[Position]:
    """Every position so far, from the first."""
    return game._positions


def moves_of(game: Game) -> Sequence[Move]:
    return game._moves


def position_with_ids(game: Game) -> Position:
    """The game's position, where each twin keeps the id of its place in the deck or the layout."""
    if not game.rules.repeats:
        return game.position
    start, deck = game._start.position, game._start.deck
    position = start.dealt((*map(id_giver(), deck),), game.rules) if deck else start.with_ids()
    for move in game._moves:
        position = position.apply(move)
    return position


def _of_another_pack(deck: str | Iterable[str], presets: Mapping[str, Rules]) -> InvalidDeal | None:
    fitting = []
    for name, rules in presets.items():
        with suppress(InvalidDeal):
            parse_deck(deck, rules.pack)
            fitting.append(name)
    return other_pack(fitting) if fitting else None


def rules_for(
    kind: type[Game], choice: object = None, options: Mapping[str, OptionValue] | None = None
) -> Rules:
    require_kind(kind)
    return choose_rules(kind.name, kind.presets, choice, options or {})


def start_of(game: Game) -> Start:
    return game._start


def resumed(kind: type[G], start: Start | Position) -> G:
    """A game that starts from a table, which may be in mid-play."""
    game = kind.__new__(kind)
    game._begin(start if isinstance(start, Start) else Start(start))
    return game


def game_after(game: G, moves_played: int) -> G:
    """A copy of the game as it stood earlier."""
    earlier = game.copy()
    earlier._go_back(moves_played)
    return earlier


def checked_move(game: Game, position: Position, text: str) -> Move:
    """The legal move that `text` names in a position of this game."""
    if unnamed := game._start.unnamed:
        return checked_among_unknown(position, unnamed, text)
    return position.checked(text)


def scores_of(game: Game) -> Sequence[Score]:
    """The score in each position so far; none in a game that has no score."""
    scoring = game._spec.scoring
    if scoring is None:
        return []
    scores = [*game._scores] or [game._start.score or scoring.opening(game._start.position)]
    positions, moves = game._positions, game._moves
    for at in range(len(scores) - 1, len(moves)):
        scores.append(scoring.after(scores[-1], positions[at], moves[at], positions[at + 1]))
    game._scores = scores
    return scores


def view_at(game: Game, moves_played: int) -> View:
    position = game._positions[moves_played]
    if game._start.unnamed is not None:
        return View(position, game._start.unnamed)
    piles = position.piles() if (game._unseen or _unseen_at_start(game)).places else ()
    return view_of(position, _unseen_among(piles, game, moves_played), piles)


def has_unseen(game: Game) -> bool:
    """Whether its view has unseen cards, without the work of making that view."""
    if game._start.unnamed is not None:
        return bool(game._start.unnamed)
    at_first = (game._unseen or _unseen_at_start(game)).places
    return bool(at_first and (not game._moves or unseen_places(game, len(game._moves))))


def unseen_places(game: Game, moves_played: int) -> Places:
    return _unseen_among(game._positions[moves_played].piles(), game, moves_played)


def _unseen_among(piles: Sequence[Pile], game: Game, moves_played: int) -> Places:
    """A face-down card never changes its place, and only a recycle turns one down again."""
    at_first = (game._unseen or _unseen_at_start(game)).places
    seen = "stock" if moves_played >= game._recycle else None
    return {
        pile.id: left
        for pile in piles
        if pile.hidden and pile.id in at_first and pile.kind != seen
        if (left := at_first[pile.id].intersection(pile.hidden))
    }


def _unseen_at_start(game: Game) -> _Unseen:
    start, places = game._start, game._start.unseen
    if places is None:
        piles = start.position.piles() if start.unnamed != () else ()
        places = {p.id: frozenset(p.hidden) for p in piles if p.hidden and p.id not in start.seen}
    game._unseen = _Unseen(places, min(places.get("stock", ()), default=_NEVER))
    return game._unseen


def require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise bad_argument("game", "a dealt game, such as Pyramid.deal(1)", game)


def require_kind(kind: object) -> None:
    if not (isinstance(kind, type) and issubclass(kind, Game)) or not hasattr(kind, "_spec"):
        raise bad_argument("kind", "the class of one game, such as Pyramid", kind)
