"""`treize serve`."""

from argparse import ArgumentTypeError, Namespace

from treize.cli.arguments import Parser, whole_number
from treize.parallel.workers import MOST_JOBS

LAST_PORT = 65535


def declare(parser: Parser) -> None:
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    add("--port", type=_port, default=1313, help="the port (default: %(default)s)")
    add("--workers", type=_workers, default=1, metavar="N", help="processes (default: 1)")
    add("--no-browser", action="store_true", help="do not open the game in a browser")


def run(arguments: Namespace) -> int:
    from treize.server import serve  # --help and mistakes need not wait for the web framework

    serve(arguments.host, arguments.port, arguments.workers, not arguments.no_browser)
    return 0


def _port(text: str) -> int:
    return _between(0, LAST_PORT, text)


def _workers(text: str) -> int:
    return _between(1, MOST_JOBS, text)


def _between(low: int, high: int, text: str) -> int:
    number = whole_number(text)
    if not low <= number <= high:
        raise ArgumentTypeError(f"{text[:20]} is not from {low} to {high}")
    return number
