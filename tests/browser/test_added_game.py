"""A game of two packs, added to a copy of the package as one file, and played by every way in."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

import treize
from tests.support.player import PHONE, Player, axe_violations
from tests.support.serving import Server
from tests.support.solve_page import choose, settled, visit

pytestmark = pytest.mark.slow

DECLARATION = """
from treize.core.game import Game
from treize.core.spec import GameSpec
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules


class TwoPacksRules(ColumnRules):
    decks, suits = 2, 2
    columns = (3, 3, *[11] * 8)
    face_down = (2, 2, *[0] * 8)
    build, move, stock, home = "any", "suit-run", "rows", "runs"


class TwoPacks(Game, spec=GameSpec("two-packs", ColumnPosition, {"standard": TwoPacksRules()})):
    pass
"""
# The row brings two more Aces, and a 2 for each run. Each Ace then sends a run home.
COLUMNS = [
    ["Ah"] * 3,
    ["As"] * 3,
    *([rank + suit for rank in "KQJT9876543"] for suit in "hhhhssss"),
]
ROW = ["Ah", "As", *["2h"] * 4, *["2s"] * 4]
DECK = [column[row] for row in range(11) for column in COLUMNS if row < len(column)] + ROW
WIN = ["draw", *(f"2:As-{n}" for n in (10, 9, 8, 7)), *(f"1:Ah-{n}" for n in (6, 5, 4, 3))]
GAME = {"game": "two-packs", "deck": " ".join(DECK)}


@pytest.fixture(scope="module")
def added(tmp_path_factory):
    """The environment of a process that finds the copy."""
    root = tmp_path_factory.mktemp("added")
    shutil.copytree(Path(treize.__file__).parent, root / "treize", copy_function=os.symlink)
    (folder := root / "treize/games/columns/two_packs").mkdir()
    (folder / "__init__.py").write_text(DECLARATION)
    return {**os.environ, "PYTHONPATH": str(root), "PYTHONDONTWRITEBYTECODE": "1"}


@pytest.fixture(scope="module")
def url(added):
    with Server(env=added) as server:
        yield server.url


def python(env, *arguments, stdin=""):
    command = [sys.executable, *arguments]
    run = subprocess.run(command, env=env, input=stdin, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_library_plays_and_solves_it(added):
    script = f"""
from treize import TwoPacks, layout_of, read_game, solve
game = TwoPacks({DECK})
game.play(*{WIN[:3]})
game = read_game(TwoPacks, layout_of(game))
game.play(*solve(game).moves)
print(game.won, len(game.moves))
"""
    assert python(added, "-c", script) == "True 6\n"


def test_the_command_line_checks_its_moves(added):
    check = ["-m", "treize", "check", "two-packs", "-", "--moves", " ".join(WIN)]
    assert "won in 9 moves" in python(added, *check, stdin=" ".join(DECK))


def test_the_service_tells_twins_apart_and_sends_every_transfer(url):
    def ask(route, moves):
        return httpx.post(f"{url}/api/v1/{route}", json={**GAME, "moves": moves}).json()

    dealt = ask("position", [])
    assert len({card for pile in dealt["piles"] for card in pile["cards"]}) == 104
    row = dealt["legal_moves"][-1]
    assert [each["to"] for each in (row, *row["then"])] == [f"column-{n}" for n in range(1, 11)]
    (ace,) = (step for step in ask("position", WIN[:1])["legal_moves"] if step["move"] == WIN[1])
    assert [(len(each["cards"]), each["to"]) for each in ace["then"]] == [(13, "foundation-s")]
    assert ask("position", WIN[:1] + ask("analysis", WIN[:1])["line"])["won"]


def test_the_page_plays_it_to_a_win_that_is_kept(new_page, url):
    player = Player(page := new_page(base_url=url, viewport=PHONE))
    player.open(f"/two-packs?deck={','.join(DECK)}").click("stock")
    assert axe_violations(page) == []
    for number, move in enumerate(WIN[1:], 1):
        if number == 3:
            cards = player.cards()
            assert player.reload().cards() == cards
        source, target = re.findall(r"\d+", move)
        player.drag(f"column-{source}:{-number % 4}", f"column-{target}")
    expect(player.main).to_have_attribute("data-status", "won")
    expect(page.locator("[data-dialog=win]")).to_be_visible()
    assert player.reload().moves("two-packs") == WIN
    stored = page.evaluate("({...localStorage})")
    (kept,) = json.loads(stored["treize.results.two-packs"])["sets"]
    assert [result["deal"] for result in kept["results"]] == [GAME["deck"]]
    assert [key for key in stored if "aside" in key] == []


def test_without_a_proven_deal_the_page_deals_any_and_promises_nothing(new_page, url):
    player = Player(page := new_page(base_url=url))
    error = {"code": "no_deal_found", "message": "", "values": {}}
    page.route("**/api/v1/deal", lambda route: route.fulfill(status=400, json={"error": error}))
    player.open("/two-packs")
    assert page.locator("[data-card]").count() == 90
    expect(page.locator("#facts")).not_to_contain_text("Winnable")
    expect(page.locator("[data-notice]")).to_have_count(0)
    assert player.menu("Choose a deal").get_by_text("Rules").count() == 0


def test_the_review_offers_no_chances(new_page, url):
    player = Player(new_page(base_url=url)).open(f"/two-packs?deck={','.join(DECK)}")
    player.click("stock")
    review = player.menu("Review")
    expect(review.locator(".verdict")).to_contain_text("You can still win")
    assert review.locator(".viewpoint").count() == 0


def test_solve_my_deal_takes_twins_and_asks_for_a_dealt_row(new_page, url):
    page = visit(new_page(base_url=url), "/solve?game=two-packs")
    for column in (COLUMNS[0][-1:], COLUMNS[1][-1:], *COLUMNS[2:]):
        page.keyboard.type("".join(column) + "\n")
    page.keyboard.type("\n\n")
    choose(page, "Yes")
    choose(page, "Yes")
    while "Deal a row" not in page.locator("#large").text_content():
        choose(page, "Next move")
    for column, card in enumerate(ROW[:3], 1):
        expect(settled(page)).to_contain_text(f"Which card is dealt to column {column}?")
        page.keyboard.type(card)
