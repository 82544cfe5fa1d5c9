"""Plays a deal to its end, with one of Treize's players or with the user's own."""

import pkgutil
import sys
import traceback
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from treize.coach.odds import fair_move
from treize.core.errors import IllegalMove, TreizeError, bad_argument, quoted
from treize.core.game import Game, history_of
from treize.core.options import Rules
from treize.core.position import Position
from treize.games.parts import players_of
from treize.solver.budget import Budget
from treize.surveys import Strategy
from treize.surveys.watchdog import Overdue, Watchdog

CASUAL, FAIR = "casual", "fair"
MOVE_SECONDS = 30  # for the user's player, unless the survey has a time limit
MOST_VISITS = 200  # to one position; a player that moves at random comes back too
MOST_MOVES = 20_000


class Player(NamedTuple):
    source: str  # casual, fair, or where its function is
    strategy: Strategy | bytes | None = None  # the user's own; pickled on its way to a worker
    label: str = ""  # what a comparison calls it, if not by its source

    @property
    def name(self) -> str:
        return self.label or self.source


class Played(NamedTuple):
    """The casual player tells only whether it won."""

    deal: int
    won: bool
    moves: int | None = None
    cards: int | None = None
    score: int | None = None


def player_from(choice: object) -> Player:
    if callable(choice):
        named: Any = choice if hasattr(choice, "__qualname__") else type(choice)
        return Player(f"{named.__module__}:{named.__qualname__}", choice)
    if not isinstance(choice, str):
        raise bad_argument("player", "a name, or a function from a view to a move", choice)
    if choice in (CASUAL, FAIR):
        return Player(choice)
    if ":" not in choice or ".py:" in choice:
        message = f"there is no player {quoted(choice)}; choose casual, fair or MODULE:FUNCTION"
        raise TreizeError("unknown_player", f"{message}, such as mine:choose for mine.py")
    try:
        strategy = pkgutil.resolve_name(choice)
    except Exception as error:
        message = f"cannot load the player {quoted(choice)}: {_described(error)}"
        raise TreizeError("unknown_player", message) from error
    if not callable(strategy):
        raise TreizeError("unknown_player", f"the player {quoted(choice)} is not a function")
    return Player(choice, strategy)


def players_from(choices: Any) -> tuple[Player, ...]:
    """From a list, or from a dict by name. Namesakes in a list, such as lambdas, are numbered."""
    if not choices:
        raise bad_argument("player", "a player, or a list of at least one", choices)
    if isinstance(choices, Mapping):
        for name in choices:
            if not (isinstance(name, str) and name and name.isprintable()):
                raise bad_argument("a player's name", "text on one line", name)
        return tuple(player_from(choice)._replace(label=name) for name, choice in choices.items())
    players, namesakes = [], Counter[str]()
    for player in map(player_from, choices):
        namesakes[player.source] += 1
        nth = namesakes[player.source]
        players.append(player._replace(label=f"{player.source}#{nth}") if nth > 1 else player)
    return tuple(players)


def packed(player: Player, *, for_a_cluster: bool) -> Player:
    """The player, ready for another process. To another machine its own module goes with it."""
    if player.strategy is None:
        return player
    import cloudpickle  # type: ignore[import-untyped]

    module = sys.modules.get(player.strategy.__module__)
    if (
        for_a_cluster
        and module
        and module.__name__ not in cloudpickle.list_registry_pickle_by_value()
    ):
        cloudpickle.register_pickle_by_value(module)
        try:
            with suppress(Exception):  # then the workers must be able to import it
                return player._replace(strategy=cloudpickle.dumps(player.strategy))
        finally:
            cloudpickle.unregister_pickle_by_value(module)
    try:
        return player._replace(strategy=cloudpickle.dumps(player.strategy))
    except Exception as error:
        message = f"the player cannot be sent to another process ({error}); use one job"
        raise TreizeError("player_failed", message) from error


@lru_cache(32)  # for each player of a comparison
def _unpacked(pickled: bytes) -> Strategy:
    import pickle

    try:
        strategy: Strategy = pickle.loads(pickled)
    except Exception as error:
        message = f"a worker cannot load the player: {_described(error)}"
        raise TreizeError("player_failed", message) from error
    return strategy


def games_of(
    player: Player, kind: type[Game], rules: Rules, deals: range, budget: Budget
) -> list[Played]:
    if player.source == CASUAL:
        if (players := players_of(rules)) is None:
            raise TreizeError("unknown_player", f"{kind.name} has no casual player")
        if rules.hides and players.PEEKS:
            message = f"the player that rates these deals of {kind.name} peeks; choose fair"
            raise TreizeError("unknown_player", message)
        rater = players.CasualPlayer(rules)
        return [Played(deal, rater.wins(rules.numbered_deck(deal), 1) > 0) for deal in deals]
    games = (kind.deal(deal, rules) for deal in deals)
    if player.strategy is None:
        return [_outcome(_played_fairly(game, budget)) for game in games]
    own = _unpacked(player.strategy) if isinstance(player.strategy, bytes) else player.strategy
    with Watchdog(budget.seconds or MOVE_SECONDS) as watchdog:
        return [_outcome(_played_by(own, game, watchdog)) for game in games]


def _outcome(game: Game) -> Played:
    cards = game.position.cleared(history_of(game)[0])
    return Played(game.number or 0, game.won, len(game.moves), cards, game.score)


def _played_fairly(game: Game, budget: Budget) -> Game:
    while move := fair_move(type(game), game.view, budget):
        game.play(move.word)
    return game


def _played_by(strategy: Strategy, game: Game, watchdog: Watchdog) -> Game:
    visits: Counter[Position] = Counter()
    for number in range(1, MOST_MOVES + 1):
        view = game.view
        visits[game.position] += 1
        if visits[game.position] == 1 and view.over:
            return game
        if visits[game.position] > MOST_VISITS:
            cause = f"goes round in a circle, and has met one position {MOST_VISITS} times"
            raise _failure(game, number, f"{cause}; it should return None to give up")
        try:
            move = watchdog.call(strategy, view)
        except Overdue:
            cause = (
                f"gave no move in {watchdog.seconds:g} s; if it needs longer, raise the time limit"
            )
            raise _failure(game, number, cause) from None
        except (Exception, SystemExit) as error:
            raise _failure(game, number, f"raised {_described(error)}") from error
        if move is None:
            return game
        try:
            game.play(game.position.checked(move).word)
        except IllegalMove as error:
            cause = f"chose {quoted(move)}, which is illegal: {error.message}"
            raise _failure(game, number, cause) from None
    cause = "goes on without end; it should return None to give up"
    raise _failure(game, MOST_MOVES, cause)


def _failure(game: Game, move: int, cause: str) -> TreizeError:
    message = f"deal {game.number}, move {move}: the player {cause}"
    return TreizeError("player_failed", message, deal=game.number, number=move)


def _described(error: BaseException) -> str:
    """`KeyError: 'stock' (mine.py, line 3)`: a traceback does not cross to another process."""
    text = f"{type(error).__name__}: {str(error)[:200]}".removesuffix(": ")
    last = traceback.extract_tb(error.__traceback__)[-1]
    if last.filename in (__file__, pkgutil.__file__) or last.filename.startswith("<frozen"):
        return text
    return f"{text} ({last.filename}, line {last.lineno})"
