"""Each day's challenges: a deal, a goal, and a target that a proof has shown to be in reach.

A target lies between what careless play gets and the optimum, the nearer to the optimum the higher
its level. Nothing depends on the clock or on which best line is found, so all machines agree.
The search can take seconds, so each game's folder has a table of what it finds for some years.

Where optima are seldom proven, a challenge asks instead for part of the win of a winnable deal.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import permutations
from pkgutil import get_data
from random import Random
from typing import NamedTuple

from treize.coach.levels import Level
from treize.coach.tables import LEVELS_FILE, tables_of
from treize.core.cards import RANKS
from treize.core.errors import TreizeError, listed
from treize.core.game import Game, rules_for, spec_of
from treize.core.moves import RECYCLE
from treize.core.position import Position
from treize.core.registry import GAMES
from treize.core.score import Score
from treize.games.parts import part_wins_of
from treize.solver.budget import DEFAULT_MEGABYTES
from treize.solver.deadline import Searcher
from treize.solver.goal import Goal, Measure
from treize.solver.goal_search import find_line

# By year, a word for each day: the deal's place among the day's, the goal's rank if it has one,
# the target and the optimum. `8,26,28` and `0:A,4,4` are two. The rest follows from the date.
CHALLENGES_FILE = "challenges.json"

MEASURES = (Measure.RANK, Measure.SCORE, Measure.CARDS)
RANK_TARGETS = (4, 3)
WEEKDAY_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)
SUNDAY_LEVELS = (Level.EASY, Level.MEDIUM, Level.EXPERT)
DEALS_A_DAY = 1000  # the numbers from which a day's challenge is taken
PROOF_NODES = 2_000_000  # a deal whose optimum takes more is passed over
MOST_REMEMBERED = 256
STRIDE = 7919  # a prime, so that the days take every winnable deal of a level, out of order

TRIES = 16  # careless games of each deal
MOST_RECYCLES = 2  # in one of those
# How far a target is from the careless games' median to the optimum, in hundredths.
REACH = {Level.EASY: 10, Level.MEDIUM: 30, Level.HARD: 55, Level.EXPERT: 85}
# How many of the careless games may meet it.
MET_BY = {
    Level.EASY: range(3, 10),
    Level.MEDIUM: range(1, 4),
    Level.HARD: range(2),
    Level.EXPERT: range(1),
}


@dataclass(frozen=True)
class Challenge:
    deal: int
    rules: str
    goal: str
    target: int
    best: int
    """The proven optimum."""
    level: Level


class Assignment(NamedTuple):
    """What the date alone settles about a game's challenge."""

    deals: range
    preset: str
    measure: Measure
    level: Level


class Ending(NamedTuple):
    position: Position
    score: Score


_recent: dict[tuple[type[Game], date], Challenge] = {}  # every player asks for the same few


def games_with_challenges() -> list[str]:
    return [name for name, kind in GAMES.items() if spec_of(kind).challenge_presets]


def games_with_searched_challenges() -> list[str]:
    return [name for name in games_with_challenges() if not part_wins_of(rules_for(GAMES[name]))]


def challenge_of_the_day(day: date, searcher: Searcher) -> Challenge:
    """The day's challenge in the searcher's game. Those of two seats differ in goal and level."""
    if ready := ready_challenge(searcher.kind, day):
        return ready
    key = searcher.kind, day
    if len(_recent) >= MOST_REMEMBERED:
        _recent.clear()
    found = _recent[key] = _recent.get(key) or searched_challenge(day, searcher)
    return found


def assignment(kind: type[Game], day: date) -> Assignment:
    spec, ordinal = spec_of(kind), day.toordinal()
    if not spec.challenge_presets:
        names = games_with_challenges()
        message = f"{spec.name} has no challenges; choose {listed(names, 'or')}"
        raise TreizeError("no_challenge", message, choices=names)
    seat = spec.challenge_seat
    first = (ordinal * len(MEASURES) + seat) * DEALS_A_DAY
    orders = [*permutations(SUNDAY_LEVELS if day.isoweekday() == 7 else WEEKDAY_LEVELS)]
    return Assignment(
        deals=range(first, first + DEALS_A_DAY),
        preset=spec.challenge_presets[ordinal // len(MEASURES) % len(spec.challenge_presets)],
        measure=MEASURES[(ordinal + seat) % len(MEASURES)],
        level=orders[_below(len(orders), Random(ordinal))][seat],
    )


def ready_challenge(kind: type[Game], day: date) -> Challenge | None:
    """The day's challenge, if it takes no search."""
    return part_win_challenge(kind, day) or stored_challenge(kind, day)


def part_win_challenge(kind: type[Game], day: date) -> Challenge | None:
    """None in a game whose challenges are searched for."""
    _, preset, _, level = assignment(kind, day)
    rules, ordinal = rules_for(kind, preset), day.toordinal()
    if not (part_wins := part_wins_of(rules)):
        return None
    number, _ = tables_of(kind, LEVELS_FILE)[rules].pick(ordinal * STRIDE, level)
    turn = ordinal + spec_of(kind).challenge_seat
    part = part_wins.part_of_a_win(rules, [*Level].index(level), turn)
    whole = part.ceiling(kind)
    assert part.target and whole
    return Challenge(number, preset, str(part), part.target, whole, level)


def stored_challenge(kind: type[Game], day: date) -> Challenge | None:
    """None for a day that the game's table lacks."""
    deals, preset, measure, level = assignment(kind, day)
    year = _stored_years(spec_of(kind).folder).get(str(day.year))
    if year is None:
        return None
    word = year.split()[day.timetuple().tm_yday - 1]
    deal, target, best = word.split(",")
    place, colon, rank = deal.partition(":")
    goal = f"{measure}{colon}{rank}"
    return Challenge(deals[int(place)], preset, goal, int(target), int(best), level)


@cache
def _stored_years(package: str) -> dict[str, str]:
    years: dict[str, str] = json.loads(get_data(package, CHALLENGES_FILE) or b"")["years"]
    return years


def searched_challenge(day: date, searcher: Searcher) -> Challenge:
    deals, preset, measure, level = assignment(searcher.kind, day)
    for number in deals:
        found = next(
            _challenges_on(searcher.kind.deal(number, preset), measure, level, searcher), None
        )
        # Passing over a deal that the clock cut short would give another machine another deal.
        if searcher.spent:
            break
        if found:
            goal, best = found
            assert goal.target is not None
            return Challenge(number, preset, str(goal), goal.target, best, level)
    raise TreizeError("no_deal_found", "the day's challenge was not found in time; try again")


def _challenges_on(
    game: Game, measure: Measure, level: Level, searcher: Searcher
) -> Iterator[tuple[Goal, int]]:
    """The goals with a target of this level that a deal has, each with its optimum."""
    chance = Random(game.number)
    endings = [careless_ending(game, chance) for _ in range(TRIES)]
    goals = [Goal(measure)]
    if measure is Measure.RANK:
        ranks = sorted(range(1, len(RANKS) + 1), key=lambda _: chance.random())
        goals = [Goal(measure, rank, target) for target in RANK_TARGETS for rank in ranks]
    for goal in goals:
        values = sorted(value_of(ending, game, goal) for ending in endings)
        if goal.target and sum(value >= goal.target for value in values) not in MET_BY[level]:
            continue
        # The nodes bound the memory too. A host's lower limit would pass over other deals.
        budget = searcher.budget(nodes=PROOF_NODES)._replace(megabytes=DEFAULT_MEGABYTES)
        found = find_line(game, goal._replace(target=None), budget)
        if not found.optimal or found.value is None:
            continue
        target = goal.target or _target(game, goal, level, values[TRIES // 2], found.value)
        if target is None or goal.gain(game, target, found.value) < 0:
            continue
        if sum(goal.gain(game, target, value) >= 0 for value in values) in MET_BY[level]:
            yield goal._replace(target=target), found.value


def _target(game: Game, goal: Goal, level: Level, usual: int, best: int) -> int | None:
    """None where skill adds too little to make a challenge."""
    room = goal.gain(game, usual, best)
    if room <= 0 or (goal.is_about_score and 2 * room < usual):
        return None
    target = _rounded(usual + goal.gain(game, 0, -(-room * REACH[level] // 100)))
    # To clear every card, or to be left with no stroke, is only the win by another name.
    return None if target <= 0 or target == goal.ceiling(type(game)) else target


def _rounded(value: int) -> int:
    """Down to two figures."""
    unit: int = 10 ** max(0, len(str(abs(value))) - 2)
    return value // unit * unit


def careless_ending(game: Game, chance: Random) -> Ending:
    """Takes any card that it can, and turns the stock only when it must."""
    scoring, here, recycles = spec_of(game).scoring, game.position, 0
    assert scoring is not None
    score = scoring.opening(here)
    while moves := here.legal_moves():
        turn = here.stock_move()
        takes = sorted(move for move in moves if move != turn) or moves
        move = takes[_below(len(takes), chance)]
        recycles += move == RECYCLE
        if recycles > MOST_RECYCLES:
            break
        before, here = here, here.apply(move)
        score = scoring.after(score, before, move, here)
    return Ending(here, score)


def value_of(ending: Ending, game: Game, goal: Goal) -> int:
    if goal.is_about_score:
        return ending.score.points
    return ending.position.cleared(game.position, goal.rank)


def _below(count: int, chance: Random) -> int:
    """Of Random's methods, only `random` is promised the same in every version of Python."""
    return int(chance.random() * count)
