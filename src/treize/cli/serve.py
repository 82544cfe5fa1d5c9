"""`treize serve`."""

from argparse import Namespace

from treize.cli.arguments import Parser, declare_own_games, whole_number
from treize.cli.output import complain
from treize.solver.kernel_imports import is_compiled


def declare(parser: Parser) -> None:
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    add("--port", type=whole_number, default=1313, help="the port (default: %(default)s)")
    add("--workers", type=whole_number, default=1, metavar="N", help="processes (default: 1)")
    add("--no-browser", action="store_true", help="do not open the game in a browser")
    text = "the site's public address, which link previews and a sitemap need"
    add("--base-url", metavar="URL", help=text)
    text = "a site that may show the game in a frame, such as https://example.org; may be repeated"
    add("--embed-origin", action="append", default=[], metavar="ORIGIN", help=text)
    declare_own_games(parser)


def run(arguments: Namespace) -> int:
    from treize.server import serve  # --help and mistakes need not wait for the web framework
    from treize.site.pages.offering import offering_files

    if not is_compiled():  # pip and uv hide the build's own warning
        advice = "docs/installing.md says what to install"
        complain(f"the solvers are not compiled, so hints are slow; {advice}")
    with offering_files(arguments.game):
        serve(
            arguments.host,
            arguments.port,
            arguments.workers,
            not arguments.no_browser,
            base_url=arguments.base_url,
            embed_origins=arguments.embed_origin,
        )
    return 0
