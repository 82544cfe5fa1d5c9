"""`treize deal`."""

from argparse import Namespace

from treize.cli.arguments import (
    Parser,
    declare_format,
    declare_game,
    declare_rules,
    game_and_rules,
    whole_number,
)
from treize.cli.output import emit
from treize.core.errors import TreizeError
from treize.formats import layout_of
from treize.formats.deal import OWN


def declare(parser: Parser) -> None:
    declare_game(parser)
    parser.add_argument("number", metavar="N", type=whole_number, help="the deal's number")
    text = "print the cards as they lie, instead of the deck on one line"
    parser.add_argument("--layout", action="store_true", help=text)
    declare_format(parser, "print the deal as another program writes it")
    declare_rules(parser)


def run(arguments: Namespace) -> int:
    kind, rules = game_and_rules(arguments)
    game = kind.deal(arguments.number, rules)
    format = arguments.format
    if format not in (None, OWN):
        from treize.formats.finding import format_named

        if arguments.layout:
            raise TreizeError("bad_usage", "give --layout or --format, not both")
        emit("\n".join(format_named(kind, format).write(game)))
    elif arguments.layout or format:
        emit(layout_of(game))
    else:
        emit(" ".join(game.deck or ()))
    return 0
