"""The arguments that several commands share.

They are argparse's: loading Typer alone would use up the time allowed for starting.
"""

import os
import sys
from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    HelpFormatter,
    Namespace,
)
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple, NoReturn

from treize.cli.output import complain
from treize.core.deals import MICROSOFT_DEALS_END
from treize.core.errors import InvalidRules, TreizeError, listed, quoted
from treize.core.game import Game, rules_for
from treize.core.options import UNLIMITED, Option, OptionValue, Rules
from treize.core.registry import GAMES, game_named
from treize.formats.deal import OWN, Deal
from treize.formats.numbers import NUMBERS, TREIZE, deal_numbered
from treize.solver.budget import DEFAULT_MEGABYTES

_OPTION_PREFIX = "option "  # keeps rule options apart from other arguments


class Numbers(NamedTuple):
    prefix: str | None  # the program that they belong to
    first: int
    last: int


def _help_formatter(prog: str) -> HelpFormatter:
    """Left to find the width, argparse would import shutil and every compressor at each start."""
    return HelpFormatter(prog, width=78)


class _Once(Action):
    """Stores a value. A second one must not silently replace it."""

    given: tuple[object, ...] = ()

    def __call__(
        self, parser: ArgumentParser, found: Namespace, value: object, flag: str | None = None
    ) -> None:
        # The same moves twice may be meant to be played twice.
        if flag and self.given and (self.given != (value,) or flag == "--moves"):
            first, second = (quoted(_as_typed(each)) for each in (*self.given, value))
            parser.error(f"give {flag} once, not {first} and then {second}")
        self.given = (value,)
        setattr(found, self.dest, value)


def _as_typed(value: object) -> str:
    if isinstance(value, Numbers):
        prefix, first, last = f"{value.prefix}:" * bool(value.prefix), value.first, value.last
        return f"{prefix}{first}" + f"-{last}" * (last > first)
    return UNLIMITED if value is None else str(value)


class _OnOrOff(BooleanOptionalAction):
    def __call__(
        self, parser: ArgumentParser, found: Namespace, value: Any, flag: str | None = None
    ) -> None:
        before = getattr(found, self.dest, None)
        super().__call__(parser, found, value, flag)
        if before not in (None, getattr(found, self.dest)):
            parser.error(f"give {' or '.join(self.option_strings)}, not both")


class Parser(ArgumentParser):
    def __init__(self, games: Iterable[str] = GAMES, **settings: Any) -> None:
        self.games = games  # those whose flags it knows
        # An abbreviation that works today would break when a flag is added.
        settings.setdefault("formatter_class", _help_formatter)
        super().__init__(allow_abbrev=False, **settings)
        self.register("action", None, _Once)  # for every flag that takes a value

    def error(self, message: str) -> NoReturn:
        raise TreizeError("bad_usage", f"{message}; see `{self.prog} --help`")


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number") from None


def seconds(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a number of seconds") from None


def deal_range(text: str) -> Numbers:
    """`7`, `1-1000` or `ms:1-32000`."""
    prefix, _, numbers = text.lower().rpartition(":")
    first, dash, last = numbers[1:].partition("-")
    try:
        start = int(numbers[:1] + first)
        end = int(last) if dash else start
    except ValueError:
        message = f"{quoted(text)} is neither a number, such as 7, nor a range, such as 1-100"
        raise ArgumentTypeError(message) from None
    if prefix and prefix not in NUMBERS:
        choices = listed([f"{name}:" for name in NUMBERS], "or")
        raise ArgumentTypeError(f"{quoted(prefix)} is no program's prefix; write {choices}")
    if end < start:
        raise ArgumentTypeError(f"{start}-{end} runs backwards; write {end}-{start}")
    return Numbers(prefix or None, start, end)


def numbered_deals(numbers: Numbers, rules: Rules) -> range | Iterator[Deal]:
    """A range, if they are Treize's. Any that is in doubt is refused before the first is dealt."""
    prefix, every = numbers.prefix, range(numbers.first, numbers.last + 1)
    for number in {numbers.first, numbers.last, MICROSOFT_DEALS_END}:
        if number in every:
            deal_numbered(rules, number, prefix)

    def dealt(number: int) -> Deal:
        found, place = deal_numbered(rules, number, prefix), f"deal {prefix}:{number}"
        return Deal.numbered(rules, found) if isinstance(found, int) else Deal(found, place)

    return every if prefix in (None, TREIZE) else map(dealt, every)


def declare_game(parser: Parser) -> None:
    text = f"{', '.join(parser.games)}, or a .toml file of your own"
    parser.add_argument("game", metavar="GAME", help=text)


def declare_own_games(parser: Parser) -> None:
    text = "a game of your own, as a .toml file; may be repeated"
    parser.add_argument("--game", action="append", default=[], metavar="FILE", help=text)


def declare_deals(parser: Parser) -> None:
    text = "a file of one deal or many; - or nothing reads standard input"
    parser.add_argument("file", metavar="FILE", nargs="?", help=text)
    text = "numbered deals, instead of a file; ms:, pro: or pysol: before another program's"
    parser.add_argument("--deal", type=deal_range, metavar="N|A-B", help=text)
    declare_format(parser, "read FILE as this format, instead of recognising it")


def declare_format(parser: Parser, purpose: str) -> None:
    if parser.games is GAMES:  # only help needs their names, and it has every game
        from treize.formats.outside import every_format

        purpose += f": {', '.join([OWN, *every_format()])}"
    parser.add_argument("--format", metavar="NAME", help=purpose)


def declare_limits(parser: Parser) -> None:
    parser.add_argument(
        "--time-limit", type=seconds, metavar="SECONDS", help="for each deal (default: none)"
    )
    parser.add_argument(
        "--memory-limit",
        type=whole_number,
        default=DEFAULT_MEGABYTES,
        metavar="MB",
        help="for each search (default: %(default)s)",
    )


def declare_rules(parser: Parser) -> None:
    """`--rules`, and a flag for each option of each game."""
    parser.add_argument("--rules", metavar="PRESET", help="a game's first preset is its default")
    declared = set()
    for name in parser.games:
        kind = GAMES[name]
        group = parser.add_argument_group(f"{name} rules", f"Presets: {', '.join(kind.presets)}.")
        for option in rules_for(kind).OPTIONS:
            if option.name not in declared:  # games may share an option's name
                declared.add(option.name)
                group.add_argument(_flag(option.name), **_flag_settings(option))


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _flag_settings(option: Option) -> dict[str, Any]:
    settings = {"dest": _OPTION_PREFIX + option.name, "default": SUPPRESS, "help": option.help}
    if isinstance(option.choices[0], bool):
        return {**settings, "action": _OnOrOff}
    choices = ["N", UNLIMITED] if option.any_count else map(str, option.choices)
    parse = _count_or_unlimited if option.any_count else _number_or_word
    return {**settings, "type": parse, "metavar": "|".join(choices)}


def _count_or_unlimited(text: str) -> OptionValue:
    return None if text == UNLIMITED else _number_or_word(text)


def _number_or_word(text: str) -> OptionValue:
    try:
        return int(text)
    except ValueError:
        return text


def _options(arguments: Namespace) -> dict[str, OptionValue]:
    return {
        name.removeprefix(_OPTION_PREFIX): value
        for name, value in vars(arguments).items()
        if name.startswith(_OPTION_PREFIX)
    }


def has_rule_flags(arguments: Namespace) -> bool:
    return arguments.rules is not None or bool(_options(arguments))


def game_in(word: str) -> type[Game]:
    """A name or a file. Only the command line takes a file: no request may name one."""
    if not (word.lower().endswith(".toml") or os.sep in word or "/" in word):
        return game_named(word)
    from treize.own.files import load_game

    return load_game(word)


def game_and_rules(arguments: Namespace) -> tuple[type[Game], Rules]:
    """The rules are those of a deal that names none."""
    kind, options = game_in(arguments.game), _options(arguments)
    own = rules_for(kind).as_dict()
    for name in options.keys() - own.keys():
        flags = ", ".join(map(_flag, own)) or "none"
        message = f"{_flag(name)} is not an option of {kind.name}, which has {flags}"
        raise InvalidRules("unknown_option", message, option=name)
    return kind, rules_for(kind, arguments.rules, options)


def chosen_deals(arguments: Namespace, kind: type[Game], rules: Rules) -> range | Iterator[Deal]:
    """The numbers of `--deal`, or the deals of FILE."""
    if arguments.deal is not None:
        if arguments.file is not None:
            message = f"give a FILE ({quoted(arguments.file)}) or --deal, not both"
            raise TreizeError("bad_usage", message)
        if arguments.format is not None:
            raise TreizeError("bad_usage", "--format says how to read a FILE; --deal reads none")
        return numbered_deals(arguments.deal, rules)
    from treize.formats.reader import deals_in

    asked = None if arguments.rules is None else rules  # flags alone leave the rest to the file
    options = _options(arguments)
    say = partial(_say_format, kind)
    read = partial(deals_in, kind, asked, options=options, format=arguments.format, on_format=say)
    if arguments.file not in (None, "-"):
        return _saying_suits(read(arguments.file))
    if sys.stdin is None or (arguments.file is None and sys.stdin.isatty()):
        raise TreizeError("bad_usage", "give a FILE, --deal N, or - to type the cards")
    # Unbuffered: a thread that waits for input must hold no lock when Python exits.
    stdin = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    return _saying_suits(read(stdin, "standard input"))


def _saying_suits(deals: Iterator[Deal]) -> Iterator[Deal]:
    """Answers name the pack's suits, so say where those are not the file's."""
    from treize.formats.packs import suits_text

    said = None
    for deal in deals:
        if deal.renamed and deal.renamed != said:
            complain(f"{deal.place}: read {suits_text(deal.renamed)}")
        said = deal.renamed
        yield deal


def _say_format(kind: type[Game], format: str, place: str) -> None:
    """A script that feeds plain cards, or our own JSON, keeps a quiet standard error."""
    if format not in (OWN, "json") or (sys.stderr and sys.stderr.isatty()):
        from treize.formats.outside import format_named

        title = "plain cards" if format == OWN else format_named(kind, format).title
        complain(f"{place}: read as {title} (--format {format})")
