"""Finds the games by looking in their folders. A game is imported only when it is asked for."""

import os
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import cast

from treize.core.errors import InvalidRules, listed, quoted
from treize.core.game import Game, spec_of
from treize.core.spec import GAMES_PACKAGE


class _Games(Mapping[str, type[Game]]):
    """By name, in the order of the menu. To list them in that order, it imports them all."""

    def __getitem__(self, name: str) -> type[Game]:
        return _declared_in(game_folders()[name], name)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name in game_folders()

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(game_folders(), key=lambda name: (spec_of(self[name]).order, name)))

    def __len__(self) -> int:
        return len(game_folders())


GAMES = _Games()


def game_named(name: object) -> type[Game]:
    if not isinstance(name, str) or name not in GAMES:
        message = f"there is no game {quoted(name)}; choose {listed([*GAMES], 'or')}"
        raise InvalidRules("unknown_game", message, game=quoted(name))
    return GAMES[name]


@cache
def game_folders() -> dict[str, str]:
    """Each game's package, by its name. A folder that holds packages is a family of games."""
    found = {}
    (root,) = import_module(GAMES_PACKAGE).__path__
    for outer in _packages_in(root):
        for path in [f"{outer.name}.{game.name}" for game in _packages_in(outer)] or [outer.name]:
            found[path.rpartition(".")[2].replace("_", "-")] = f"{GAMES_PACKAGE}.{path}"
    return found


def _packages_in(folder: "str | os.DirEntry[str]") -> "list[os.DirEntry[str]]":
    # pathlib and pkgutil would each take longer to import than a deal takes to solve.
    folders = [entry for entry in os.scandir(folder) if entry.is_dir()]
    return [entry for entry in folders if os.access(f"{entry.path}/__init__.py", os.F_OK)]


@cache
def _declared_in(folder: str, name: str) -> type[Game]:
    try:
        found = vars(import_module(folder)).values()
    except InvalidRules as error:
        raise error.within(folder) from error
    for kind in found:
        is_game = isinstance(kind, type) and issubclass(kind, Game) and hasattr(kind, "name")
        if is_game and (kind.name, kind.__name__.lower()) == (name, name.replace("-", "")):
            return cast(type[Game], kind)
    title = name.title().replace("-", "")
    message = f'{folder} must declare `class {title}(Game, spec=GameSpec("{name}", …))`'
    raise InvalidRules("bad_declaration", message)
