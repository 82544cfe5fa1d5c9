"""A guide's pictures, from the game's guide/figures.toml. Each language captions them by name."""

import tomllib
from typing import Any, NamedTuple

from treize.core.cards import Card
from treize.core.game import Game
from treize.site.pages.game_files import file_of


class Figure(NamedTuple):
    """A position of a game. Lists of moves, cards and piles are words."""

    deal: int
    moves: str = ""
    piles: str = ""  # all of them, if none is named
    apex: int = 0  # of cards in rows, show only the triangle from this place down…
    rows: int | None = None  # …for this many rows
    playable: bool = False  # ring the playable cards
    next: str = ""  # ring the cards of these moves, numbered if there are several
    blamed: str = ""  # ring these cards as the cause of trouble
    rules: str | None = None  # a preset's name makes the figure a link to play it


class Sums(NamedTuple):
    """Groups of cards, each over its values."""

    sums: list[list[Card]]


def figures_of(kind: type[Game]) -> dict[str, Figure | Sums]:
    file = file_of(kind, "guide/figures.toml")
    tables = tomllib.loads(file.read_text("utf-8")) if file else {}
    return {name: _figure(fields) for name, fields in tables.items()}


def _figure(fields: dict[str, Any]) -> Figure | Sums:
    if "sums" in fields:
        return Sums([cards.split() for cards in fields["sums"]])
    return Figure(**fields)


def court_suit(kind: type[Game]) -> str:
    """The suit of the three courts that stand for a game: that of its first playable card."""
    return kind.deal(1).position.playable()[0][1]
