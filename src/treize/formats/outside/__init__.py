"""The formats that several games share. docs/deal-files.md shows them.

A format that only one game has is in that game's part `formats`.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from treize.core.game import Game
from treize.core.options import Rules
from treize.formats.deal import Found
from treize.formats.lines import Lines


class Format(NamedTuple):
    name: str
    title: str  # what a person is told was read
    # Whether a deal of this format begins at the given text, which is the next line. It takes no
    # line. The last argument says that the format was asked for by name.
    recognises: Callable[[str, Lines, Rules, bool], bool]
    read: Callable[[Lines, Rules], Iterator[Found]]  # takes the lines it recognised, and no others
    write: Callable[[Game], list[str]]  # a numbered deal, before its first move
    is_output: bool = False  # a solver prints it among sentences, which are skipped
    is_plain_too: bool = False  # some of its texts are plain layouts, left to that reader
    has_own_marks: bool = True  # so it can be told from a faulty layout of another game
