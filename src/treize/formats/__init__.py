"""Deal files in, text out. docs/deal-files.md says what is read."""

from collections.abc import Iterator
from os import PathLike
from typing import IO, Any

from treize.core.errors import bad_argument
from treize.core.game import G, Game, require_game, require_kind, rules_for
from treize.core.options import OptionValue, RulesChoice

# `import treize` does not pay for the reader: each function imports it.


def read_deals(
    kind: type[G],
    file: str | PathLike[str] | IO[Any],
    rules: RulesChoice = None,
    *,
    format: str | None = None,
    **options: OptionValue,
) -> Iterator[G]:
    """A game for each deal of a file, as it is read: `read_deals(Pyramid, "deals.txt")`.

    `file` is a path or an open file, binary or text. Its format is recognised, unless `format`
    names it. A faulty deal raises InvalidDeal, with its line, once the deals before it have been
    handed out. A deal that names its rules is played under them, and InvalidRules is raised if
    `rules` or an option disagrees.
    """
    from treize.formats.reader import deals_in

    require_kind(kind)
    if not isinstance(file, str | PathLike) and not hasattr(file, "read"):
        raise bad_argument("file", "a path or an open file", file)
    chosen = rules_for(kind, rules, options)
    deals = deals_in(kind, rules, file, options=options, format=format)
    return (deal.game(kind, chosen) for deal in deals)


def read_game(
    kind: type[G],
    text: str,
    rules: RulesChoice = None,
    *,
    format: str | None = None,
    **options: OptionValue,
) -> G:
    """The one game that a text holds: a layout of any moment, a deck or a deal number."""
    from treize.formats.reader import deal_in

    require_kind(kind)
    if not isinstance(text, str):
        raise bad_argument("text", "a string", text)
    chosen = rules_for(kind, rules, options)
    return deal_in(kind, rules, text, format=format, options=options).game(kind, chosen)


def layout_of(game: Game) -> str:
    """The game as it stands, face-down cards too, in the text that `read_game` takes back."""
    from treize.formats.writing import layout_lines

    require_game(game)
    return "\n".join(layout_lines(game))
