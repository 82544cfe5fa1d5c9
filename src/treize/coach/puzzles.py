"""Puzzles: late positions where the tempting move loses. All is stored, so nothing is searched."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Self

from treize.coach.dealing import DAY_ZERO
from treize.coach.move_codes import choice_at, line_of, unpacked
from treize.core.errors import TreizeError, bad_argument, listed, quoted
from treize.core.game import Game, spec_of
from treize.core.options import OptionValue
from treize.core.registry import GAMES

PUZZLES_FILE = "puzzles.json"


@dataclass(frozen=True)
class Puzzle:
    number: int
    deal: int
    """The number of the deal that it comes from."""
    deck: str
    """The cards in dealing order, parted by spaces."""
    rules: dict[str, OptionValue]
    moves: list[str]
    """From the deal to the puzzle."""
    keeps: list[str]
    """The legal moves there that are proven to keep the win."""
    loses: list[str]
    """All the other legal moves, each proven to lose."""
    line: list[str]
    """A win from there."""
    rating: int
    """How hard simulated players found it, on a scale like Elo's."""
    themes: list[str]
    """The codes of the ideas that it teaches, the most telling first."""


class Entry(NamedTuple):
    """A puzzle as it is stored: six words, the last four in the letters of `move_codes`."""

    deal: int
    rating: int
    themes: str  # indices into the table's themes
    moves: str
    keeps: str
    line: str

    @classmethod
    def read(cls, text: str) -> Self:
        deal, rating, *codes = text.split()
        return cls(int(deal), int(rating), *codes)

    def __str__(self) -> str:
        return " ".join(map(str, self))


class PuzzleTable:
    def __init__(self, kind: type[Game], stored: dict[str, Any]) -> None:
        self.kind = kind
        self.preset: str = stored["rules"]
        self.themes: list[str] = stored["themes"]
        self.entries = [*map(Entry.read, stored["puzzles"])]
        # Only this many puzzles can be a day's, so those that are appended change no day.
        self._first_count: int = stored["first_count"]

    def puzzle(self, number: int) -> Puzzle:
        entry = self.entries[self._checked(number) - 1]
        game = self.kind.deal(entry.deal, self.preset)
        game.play(*line_of(game.position, entry.moves))
        keeps = {choice_at(game.position, index).word for index in unpacked(entry.keeps)}
        return Puzzle(
            number=number,
            deal=entry.deal,
            deck=" ".join(game.deck or ()),
            rules=game.rules.as_dict(),
            moves=game.moves,
            keeps=sorted(keeps),
            loses=sorted({*game.legal_moves} - keeps),
            line=line_of(game.position, entry.line),
            rating=entry.rating,
            themes=[self.themes[index] for index in unpacked(entry.themes)],
        )

    def _checked(self, number: object) -> int:
        if type(number) is not int:
            raise bad_argument("number", "a whole number", number)
        last = len(self.entries)
        if not 1 <= number <= last:
            message = f"{self.kind.name} has puzzles 1 to {last}, not {quoted(number)}"
            raise TreizeError("bad_puzzle_number", message, last=last)
        return number

    def numbers_by_theme(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {theme: [] for theme in self.themes}
        for number, entry in enumerate(self.entries, 1):
            for index in unpacked(entry.themes):
                numbers[self.themes[index]].append(number)
        return numbers

    def number_of_the_day(self, day: date) -> int:
        """One a day, round and round in both directions."""
        return self._middling[(day.toordinal() - DAY_ZERO.toordinal()) % len(self._middling)]

    @cached_property
    def _middling(self) -> list[int]:
        """The numbers of the first puzzles, less their easiest and their hardest quarter."""
        count = self._first_count
        by_rating = sorted(range(1, count + 1), key=lambda number: self.entries[number - 1].rating)
        return sorted(by_rating[count // 4 : count - count // 4])


def puzzles_path(kind: type[Game]) -> Path:
    return Path(import_module(spec_of(kind).folder).__file__ or "").with_name(PUZZLES_FILE)


def has_puzzles(kind: type[Game]) -> bool:
    return puzzles_path(kind).is_file()


def puzzles_of(kind: type[Game]) -> PuzzleTable:
    if not has_puzzles(kind):
        # In a browser, a game's tables arrive only once it is asked for, so this may be short.
        names = [name for name, other in GAMES.items() if has_puzzles(other)]
        advice = f"; choose {listed(names, 'or')}" if names else ""
        raise TreizeError("no_puzzles", f"{kind.name} has no puzzles{advice}", choices=names)
    return _table(kind.name)


@cache
def _table(name: str) -> PuzzleTable:
    kind = GAMES[name]
    return PuzzleTable(kind, json.loads(puzzles_path(kind).read_bytes()))
