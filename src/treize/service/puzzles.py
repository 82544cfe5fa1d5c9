"""The routes that give puzzles."""

from dataclasses import dataclass
from typing import Required

from treize.coach.puzzles import Puzzle, puzzles_of
from treize.core.registry import game_named
from treize.service.dealing import checked_date
from treize.service.request import TypedDict
from treize.solver.budget import Budget


class PuzzleRequest(TypedDict):
    game: str
    number: int
    """From 1. A number's puzzle never changes."""


def puzzle(body: PuzzleRequest, budget: Budget) -> Puzzle:
    """A puzzle, with its answer"""
    return puzzles_of(game_named(body["game"])).puzzle(body["number"])


class PuzzlesRequest(TypedDict, total=False):
    game: Required[str]
    date: str | None


@dataclass(frozen=True)
class PuzzleIndex:
    ratings: list[int]
    """Of each puzzle, from number 1."""
    themes: dict[str, list[int]]
    """The numbers of each theme's puzzles."""
    daily: int | None
    """The number of the puzzle of `date`, if one is given."""


def puzzles(body: PuzzlesRequest, budget: Budget) -> PuzzleIndex:
    """The ratings and themes of a game's puzzles, and the puzzle of a day"""
    table, date = puzzles_of(game_named(body["game"])), body.get("date")
    daily = None if date is None else table.number_of_the_day(checked_date(date))
    return PuzzleIndex([entry.rating for entry in table.entries], table.numbers_by_theme(), daily)
