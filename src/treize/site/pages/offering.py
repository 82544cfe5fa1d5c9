"""Games of the operator's own, on a served or exported site."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from treize.core.errors import InvalidRules, bad_argument
from treize.core.game import Game
from treize.core.registry import game_folders, offering
from treize.own.files import load_game
from treize.site.pages.guides.wording import languages
from treize.site.pages.listing import PREVIEWS
from treize.site.pages.site import OTHER_PAGES

Paths = Iterable[str | os.PathLike[str]]

_ADDRESSES = {*OTHER_PAGES, PREVIEWS, "guide", "static", "api", "healthz", "pyodide"}


@contextmanager
def offering_files(paths: Paths) -> Iterator[None]:
    """Each file is read now, and never again."""
    if isinstance(paths, str | os.PathLike):
        raise bad_argument("games", "a list of paths", paths)
    kinds: dict[str, type[Game]] = {}
    for path in paths:
        kind = load_game(path)
        if fault := _fault_of(kind, kinds.setdefault(kind.name, kind)):
            message = f"{os.fspath(path)}: the name {kind.name} {fault}; give the game another"
            raise InvalidRules("name_taken", message, name=kind.name)
    with offering(kinds.values()):
        yield


def _fault_of(kind: type[Game], first: type[Game]) -> str | None:
    if kind.name in game_folders():
        return "is that of one of Treize's games"
    if kind.name in _ADDRESSES or kind.name in languages():
        return "is an address of the site"
    # JavaScript's objects put a number before their other keys, and all have a `constructor`.
    if kind.name.isdecimal() or kind.name == "constructor":
        return "cannot be that of a page"
    return None if kind is first else "is that of an earlier file"
