"""The command line. Each command is a module with `declare` and `run`, loaded only when used."""

import errno
import os
import sys
from argparse import Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterable
from importlib import import_module
from typing import Protocol

from treize import __version__
from treize.cli.arguments import Parser
from treize.cli.output import complain
from treize.core.errors import TreizeError, listed, quoted
from treize.core.registry import GAMES
from treize.solver.kernel_imports import is_compiled

COMMANDS = {
    "serve": "Play in the browser. This is what `treize` alone does.",
    "games": "List the games, or print one's declaration to make your own.",
    "deal": "Print a numbered deal.",
    "solve": "Say whether deals can be won, and how.",
    "odds": "Give the chance of a win without peeking, for each move.",
    "check": "Play moves on a deal, and say whether they win.",
    "puzzle": "Print a puzzle, and then its answer.",
    "survey": "Measure the share of deals that can be won.",
    "export-site": "Write the game as a static site that needs no server.",
}

BAD_INPUT = 2
INTERRUPTED = 130  # 128 + SIGINT, as shells report it
PIPE_CLOSED = 141  # 128 + SIGPIPE


class Command(Protocol):
    def declare(self, parser: Parser, /) -> None: ...

    def run(self, arguments: Namespace, /) -> int: ...


def main(arguments: list[str] | None = None) -> int:
    """Run a command and return its exit status."""
    if sys.stdout is None or sys.stderr is None:  # closed, as by `2>&-`, or under pythonw
        nowhere = open(os.devnull, "w")  # noqa: PTH123, SIM115
        sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except TreizeError as error:
        complain(error.message)
        return BAD_INPUT
    except SystemExit as done:  # argparse's, after --help
        if done.code:
            raise
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would try to flush the output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        complain(str(error))
        return BAD_INPUT
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument, as it does a file's name that it cannot take."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)


def _run(arguments: list[str]) -> int:
    first = arguments[0] if arguments else "serve"
    if first == "--version":
        print(f"treize {__version__} ({'compiled' if is_compiled() else 'interpreted'} kernels)")
        return 0
    if first in ("-h", "--help", "help"):
        if arguments[1:] and arguments[1] in COMMANDS:
            return _run([arguments[1], "--help"])
        _overview().print_help()
        return 0
    if first.startswith("-") and (late := next((w for w in arguments if w in COMMANDS), None)):
        raise TreizeError("bad_usage", f"the command comes before its flags: treize {late} …")
    name, rest = ("serve", arguments) if first.startswith("-") else (first, arguments[1:])
    if name not in COMMANDS:
        message = f"there is no command {quoted(name)}; choose {listed([*COMMANDS], 'or')}"
        raise TreizeError("unknown_command", message)
    command: Command = import_module(f"treize.cli.{name.replace('-', '_')}")

    def parsed(games: Iterable[str]) -> Namespace:
        parser = Parser(games, prog=f"treize {name}", description=COMMANDS[name])
        command.declare(parser)
        return parser.parse_intermixed_args(rest)

    # Only help and errors need the flags of the other games, which take time to load.
    named = [] if {"-h", "--help"} & {*rest} else [word for word in rest if word in GAMES]
    try:
        found = parsed(named or GAMES)
    except TreizeError:
        found = parsed(GAMES)
    return command.run(found)


def _overview() -> Parser:
    commands = "\n".join(f"  {name:<13}{summary}" for name, summary in COMMANDS.items())
    parser = Parser(
        prog="treize",
        usage="treize [COMMAND] ...",
        description=f"Solitaire, with exact solvers.\n\ncommands:\n{commands}",
        epilog="`treize COMMAND --help` lists a command's options.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    version = "show the version, and whether the kernels are compiled"
    parser.add_argument("--version", action="store_true", help=version)
    return parser
