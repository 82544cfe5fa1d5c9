"""A declaration as a TOML file. docs/own-games.md is the manual."""

import json
import os
import tomllib
from pathlib import Path
from typing import Any

from treize.core.errors import InvalidRules, bad_argument, listed
from treize.core.game import Game
from treize.core.options import UNLIMITED, Rules
from treize.games.columns.rules import CHOICES
from treize.own import declared_game
from treize.own.keys import DEFAULTS, as_written, keys_of

MOST_BYTES = 16_384

_NOTES = {
    "columns": "the cards dealt to each",
    "face_down": "how many in each",
    "passes": f'a number, or "{UNLIMITED}"',
}


def load_game(path: str | os.PathLike[str]) -> type[Game]:
    """The game that a TOML file declares, as a class like FreeCell."""
    if not isinstance(path, str | os.PathLike) or path == "":
        raise bad_argument("path", "a file's path", path)
    try:
        return declared_game(_written_in(Path(path)))
    except InvalidRules as error:
        raise error.within(os.fspath(path)) from None


def _written_in(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise _unreadable(f"cannot be read: {getattr(error, 'strerror', error)}") from None
    if len(content) > MOST_BYTES:
        raise _unreadable(f"is too large for a declaration, which has at most {MOST_BYTES:,} bytes")
    try:
        # As for deals: `>` in Windows PowerShell writes UTF-16.
        return tomllib.loads(content.decode(json.detect_encoding(content)))
    except UnicodeDecodeError:
        raise _unreadable("is not UTF-8 text, as TOML must be") from None
    except tomllib.TOMLDecodeError as error:
        raise _unreadable(f"is not TOML: {str(error)[-200:]}") from None
    except (RecursionError, ValueError):
        raise _unreadable("nests its values too deeply, or has too long a number") from None


def _unreadable(fault: str) -> InvalidRules:
    return InvalidRules("bad_declaration", f"the file {fault}")


def declaration_lines(name: str, rules: Rules) -> list[str]:
    """Every key with its choices. One that is at its default is a comment."""
    keys, lines = keys_of(name, rules), {}
    for key, default in DEFAULTS.items():
        line = f"{key} = {json.dumps(keys.get(key, as_written(default)))}"
        lines[line if key in keys else f"# {line}"] = _NOTES.get(key) or _choices(key)
    width = max(map(len, lines))
    return [f'name = "{name}"', *(f"{line:<{width}}  # {note}" for line, note in lines.items())]


def _choices(key: str) -> str:
    words = [*map(json.dumps, CHOICES[key])]
    is_range = CHOICES[key] == (*range(len(words)),) and words[0] == "0"
    return f"0 to {words[-1]}" if is_range else listed(words, "or")
