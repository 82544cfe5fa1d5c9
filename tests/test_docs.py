"""The docs against the code: their links, their examples, and the names that they list."""

import ast
import doctest
import re
from importlib import import_module

import pytest

import treize
from tests.support.data import ROOT
from treize.cli import COMMANDS
from treize.cli.arguments import Parser
from treize.core.registry import GAMES
from treize.formats.outside import every_format
from treize.games.columns.notation import _MISFITS
from treize.server.responses import STATUS_OF
from treize.service.routes import ROUTES

DOCS, PACKAGE = ROOT / "docs", ROOT / "src" / "treize"
PAGES = {
    page: page.read_text("utf-8")
    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
}
FENCED = re.compile(r"^```(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)

ERROR_MAKERS = {
    "TreizeError",
    "InvalidDeal",
    "InvalidRules",
    "IllegalMove",
    "BadRequest",
    "_refusal",
}
# No request runs these modules, or gets these errors of the others.
NOT_SERVED = (
    "cli/ gym/ own/ site/ surveys/ server/launch server/limits coach/library solver/library "
    "formats/moves formats/standard_notation"
)
NEVER_ANSWERED = (
    "bad_argument bad_declaration bad_jobs bad_limit nothing_to_undo rules_overridden "
    "unknown_card unreadable_file"
)


def named(page):
    return page.relative_to(ROOT).as_posix()


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", FENCED.sub("", PAGES[page]), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, start):
    path, _, anchor = link.partition("#")
    target = (start.parent / path).resolve() if path else start
    return target.exists() and (not anchor or anchor in anchors_of(target))


def table_rows(page, heading):
    """The cells of each row, from this heading to the next."""
    section = PAGES[DOCS / page].partition(f"\n## {heading}\n")[2].partition("\n#")[0]
    return [row.strip("| ").split(" | ") for row in re.findall(r"^\|.*", section, re.MULTILINE)[2:]]


def quoted_in(cell):
    return set(re.findall(r"`([\w-]+)`", cell))


@pytest.mark.parametrize("page", PAGES, ids=named)
def test_links_lead_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!\w+:)([^)\s]+)\)", FENCED.sub("", PAGES[page]))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_pages_that_comments_name_exist():
    folders = ("src", "tests", "tools", "benchmarks", "fuzz", ".github", ".ci")
    files = [*ROOT.iterdir(), *(file for name in folders for file in (ROOT / name).rglob("*"))]
    kinds = {"", ".py", ".js", ".css", ".html", ".toml", ".yml"}
    lost = [
        (named(file), link)
        for file in files
        if file.suffix in kinds and file.is_file()
        for link in re.findall(r"\bdocs/[\w/-]+\.md(?:#[\w-]+)?", file.read_text("latin-1"))
        if not leads_somewhere(link, ROOT / "README.md")
    ]
    assert lost == []


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in PAGES[page]], ids=named)
def test_the_examples_run_as_written(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_example_layouts_are_read():
    """Each one's fence names its game."""
    blocks = FENCED.findall(PAGES[DOCS / "deal-files.md"])
    games = [treize.read_game(GAMES[name], text) for name, text in blocks if name in GAMES]
    assert games and all(game.legal_moves for game in games)


def test_every_public_name_is_documented():
    manual = "".join(text for page, text in PAGES.items() if page.parent == DOCS)
    assert [name for name in treize.__all__ if not re.search(rf"`{name}\b", manual)] == []


def test_every_route_is_listed_with_the_fields_that_it_takes():
    game = {field for row in table_rows("http-api.md", "A game") for field in quoted_in(row[0])}
    listed = {}
    for route, takes, _ in table_rows("http-api.md", "Routes"):
        fields = quoted_in(takes) | (game if takes.startswith("A game") else set())
        listed[route.strip("`")] = fields - ({"moves"} if "without `moves`" in takes else set())
    assert listed == {name: set(route.takes) for name, route in ROUTES.items()}


def error_codes_in(module):
    """The first argument of each error that it makes, and whatever it assigns to `code`."""
    source = module.read_text("utf-8")
    if not any(f"{maker}(" in source for maker in ERROR_MAKERS):
        return  # parsing every module would take seconds
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(maker), [ast.Constant(code), *_]) if maker in ERROR_MAKERS:
                yield code
            case ast.Assign([ast.Name("code")], ast.IfExp(_, ast.Constant(a), ast.Constant(b))):
                yield from (a, b)


def test_the_listed_errors_are_those_that_a_request_can_get():
    served = [
        module
        for module in PACKAGE.rglob("*.py")
        if not module.relative_to(PACKAGE).as_posix().startswith(tuple(NOT_SERVED.split()))
    ]
    codes = {code for module in served for code in error_codes_in(module)} | {*_MISFITS.values()}
    listed = {
        code: statuses
        for statuses, _, cell in table_rows("http-api.md", "Errors")
        for code in quoted_in(cell)
    }
    assert listed.keys() == codes - {*NEVER_ANSWERED.split()}
    for code, statuses in listed.items():
        assert str(STATUS_OF.get(code, 400)) in statuses or statuses == "200", code


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_documented_with_its_flags(command):
    text = PAGES[DOCS / "command-line.md"]
    assert f"`treize {command}" in text
    text += PAGES[DOCS / "surveys.md"] if command == "survey" else ""
    parser = Parser(GAMES)
    import_module(f"treize.cli.{command.replace('-', '_')}").declare(parser)
    flags = re.compile(r"--[a-z][a-z-]*")
    spelled_out = re.sub(r"--\[no-\]([a-z-]+)", r"--\1 --no-\1", text)
    assert {*flags.findall(parser.format_usage())} - {*flags.findall(spelled_out)} == set()


def test_every_format_is_listed():
    listed = {row[0].strip("`") for row in table_rows("deal-files.md", "Formats")}
    assert listed == {"treize", *every_format()}
