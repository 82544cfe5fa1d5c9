"""`treize export-site`."""

import sys
from argparse import Namespace
from pathlib import Path

from treize.cli.arguments import Parser, declare_own_games
from treize.cli.output import complain
from treize.formats.phrases import printable


def declare(parser: Parser) -> None:
    parser.add_argument("directory", metavar="DIR", type=Path, help="where to write the site")
    text = "the address that the site will have, which link previews and a sitemap need"
    parser.add_argument("--base-url", metavar="URL", help=text)
    text = "a local copy of Pyodide (default: npm fetches one)"
    parser.add_argument("--pyodide", metavar="DIR", type=Path, help=text)
    declare_own_games(parser)


def run(arguments: Namespace) -> int:
    from treize.site.export import export_site

    obstacle = export_site(
        arguments.directory,
        arguments.pyodide,
        games=arguments.game,
        base_url=arguments.base_url,
        progress=_show_progress,
    )
    if obstacle:
        complain(f"the site's solvers will run interpreted, far more slowly: {obstacle}")
    print(f"The site is in {printable(str(arguments.directory))}.", file=sys.stderr)
    if arguments.base_url is None:
        print("For a sitemap, and pictures in link previews, add --base-url.", file=sys.stderr)
    return 0


def _show_progress(done: int, total: int) -> None:
    end = "\r" if sys.stderr.isatty() and done < total else "\n"
    print(f"Compiling the solvers to WebAssembly: {done} of {total}", end=end, file=sys.stderr)
