"""`treize deal`."""

from argparse import Namespace

from treize.cli.arguments import (
    Parser,
    deal_range,
    declare_format,
    declare_game,
    declare_rules,
    game_and_rules,
    numbered_deals,
)
from treize.cli.output import emit
from treize.core.errors import TreizeError
from treize.formats import layout_of
from treize.formats.deal import OWN


def declare(parser: Parser) -> None:
    declare_game(parser)
    parser.add_argument("number", metavar="N", type=deal_range, help="such as 7 or pysol:7")
    text = "print the cards as they lie, instead of the deck on one line"
    parser.add_argument("--layout", action="store_true", help=text)
    declare_format(parser, "print the deal as another program writes it")
    declare_rules(parser)


def run(arguments: Namespace) -> int:
    kind, rules = game_and_rules(arguments)
    if arguments.number.first != arguments.number.last:
        raise TreizeError("bad_usage", "give one deal's number, not a range")
    (deal,) = numbered_deals(arguments.number, rules)
    game = kind.deal(deal, rules) if isinstance(deal, int) else deal.game(kind, rules)
    format = arguments.format
    if format not in (None, OWN):
        from treize.formats.outside import format_named

        if arguments.layout:
            raise TreizeError("bad_usage", "give --layout or --format, not both")
        if (write := format_named(kind, format).write) is None:
            raise TreizeError("bad_usage", f"the format {format} is read, but not written")
        emit("\n".join(write(game)))
    elif arguments.layout or format:
        emit(layout_of(game))
    else:
        emit(" ".join(game.deck or ()))
    return 0
