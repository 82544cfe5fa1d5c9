"""Simulated players, who play a puzzle out. As on the page, one losing move fails it."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from random import Random

from tools.puzzle_finding.study import Choice, P, Study

# Each player's rating, which is ours to choose, and the positions it thinks of for a move.
PLAYERS = {600: 1, 900: 2, 1200: 4, 1500: 8, 1800: 16, 2100: 32, 2400: 64}
TRIES = 16
LOWEST, HIGHEST = 600, 2400
MOST_MOVES = 120  # a player who wanders for longer has failed

Chooser = Callable[[list[Choice[P]]], Choice[P] | None]


def naive_share(study: Study[P], start: P, dice: Random) -> float:
    """The share of tries won by a player who takes whatever is on offer."""
    return _share(study, start, lambda choices: dice.choice(study.naive_moves(choices)))


def random_share(study: Study[P], start: P, dice: Random) -> float:
    """The same for one who plays any move at all, and draws only when there is no other."""
    return _share(study, start, lambda choices: dice.choice(Study.naive_moves(study, choices)))


def _share(study: Study[P], start: P, choose: Chooser[P]) -> float:
    return sum(_solves(study, start, choose) for _ in range(TRIES)) / TRIES


def thinking_share(study: Study[P], start: P, dice: Random, sight: float) -> float:
    """The same for one who plays the most tempting move that it does not see to lose."""
    return sum(_solves(study, start, _thinker(study, dice, sight)) for _ in range(TRIES)) / TRIES


def _thinker(study: Study[P], dice: Random, sight: float) -> Chooser[P]:
    """For one try. A move that comes round again is judged as it was before."""
    thought_of: dict[Hashable, float] = defaultdict(lambda: dice.expovariate(1 / sight))

    def is_seen_to_lose(choice: Choice[P]) -> bool:
        after = choice.after
        return not study.is_winnable(after) and study.effort(after) <= thought_of[study.key(after)]

    def choose(choices: list[Choice[P]]) -> Choice[P] | None:
        by_urge = sorted(choices, key=lambda choice: -choice.urge * dice.uniform(0.5, 1.5))
        return next((choice for choice in by_urge if not is_seen_to_lose(choice)), None)

    return choose


def _solves(study: Study[P], position: P, choose: Chooser[P]) -> bool:
    seen = {position.essence()}
    for _ in range(MOST_MOVES):
        if study.is_solved(position):
            return True
        choices = study.choices(position)
        fresh = [choice for choice in choices if choice.after.essence() not in seen]
        # Nobody goes round in circles while something else looks playable.
        choice = (choose(fresh) if fresh else None) or choose(choices)
        if choice is None or not study.is_winnable(choice.after):
            return False
        position = choice.after
        seen.add(position.essence())
    return False


def rating_of(study: Study[P], start: P, dice: Random) -> int:
    return rating_for(sum(thinking_share(study, start, dice, each) for each in PLAYERS.values()))


def rating_for(shares: float) -> int:
    """The rating against which Elo's formula expects the players' shares to add up to this."""

    def expected(rating: int) -> float:
        return sum(1 / (1 + 10 ** ((rating - player) / 400)) for player in PLAYERS)

    return min(range(LOWEST, HIGHEST + 1, 10), key=lambda rating: abs(expected(rating) - shares))
