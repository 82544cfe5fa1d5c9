"""Every screen of the coach passes axe and fits, in both languages. The themes take turns."""

import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.data import ROOT
from tests.support.player import Player, axe_violations
from tests.support.saved_games import LOSS, LOST_DEAL, PAR, resume, store
from tests.support.solve_page import MICROSOFT, settled, visit
from treize import Pyramid

pytestmark = pytest.mark.slow

CLIPPED = """() => [...(document.querySelector(":modal") ?? document).querySelectorAll(
    "dialog, .dialog-body, .panel, .button, .choice, .key, .place, .tiles > *, #sheet"
)].filter((node) => {
    const {left, right, width} = node.getBoundingClientRect();
    return width && (left < 0 || right > innerWidth || node.scrollWidth > node.clientWidth + 2);
}).map((node) => node.outerHTML.slice(0, 120))"""

VIEWS = [("fr", 360, 640, ["felt", "wine"]), ("en", 844, 390, ["paper", "midnight"])]
DESKTOP = ("en", 1366, 768, ["felt", "midnight"])


@pytest.fixture(params=VIEWS, ids=["fr-upright", "en-sideways"])
def view(request, new_page):
    language, width, height, themes = request.param
    page = new_page(viewport={"width": width, "height": height}, locale=language)
    turns = cycle(themes)

    def check(selector):
        expect(page.locator(selector).first).to_be_visible()
        assert page.evaluate(CLIPPED) == [], selector
        theme = next(turns)
        page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
        assert axe_violations(page) == [], (selector, theme)

    return Player(page), check


def choose(page, entry):
    page.keyboard.press("Escape")
    page.locator("#menu").click()
    page.locator(f"[data-entry={entry}]").click()


def test_dialogs(view):
    player, check = view
    page = player.page
    page.clock.set_fixed_time("2026-12-25T12:00:00Z")
    store(
        player, "results.pyramid", **json.loads((ROOT / "tests/stored/results-1.json").read_text())
    )
    resume(player, LOSS)
    page.locator("#menu").click()
    check(".entries")
    parts = {"review": ".card.hinted", "statistics": ".bar", "share": "input"}
    for entry, part in {**parts, "backup": ".primary"}.items():
        choose(page, entry)
        check(f"[data-dialog={entry}] {part}")


def test_notices_and_the_win(view):
    player, check = view
    player.open()
    check("[data-notice=welcome]")
    choose(player.page, "tutorial")
    check("[data-notice=tutorial]")
    player.open("/?deal=2&moves=draw&replay")
    check("[data-notice=playback]")
    player.open(f"/?deal=1&moves={','.join(PAR[:-1])}").play(PAR[-1])
    check("[data-dialog=win] .tiles > :nth-child(4)")


def test_solve_page(view):
    player, check = view
    page = player.page
    visit(page, "/solve?game=freecell", None)
    check("#where")
    visit(page, "/solve?game=freecell", MICROSOFT)
    page.keyboard.type("9c8c9")
    check(".key.used")
    for deal, part in ((1, "#large"), (LOST_DEAL, ".proof")):
        visit(page, "/solve?game=pyramid&rules=standard&deal=2")
        page.locator("#paste").click()
        page.get_by_role("textbox").fill(" ".join(card[0] for card in Pyramid.deal(deal).deck))
        if deal == 1:
            check("[data-dialog=paste]")
        page.locator("[data-dialog=paste] .primary").click()
        page.locator("#solve").click()
        check(part)
    visit(page, "/solve?game=tripeaks", MICROSOFT).keyboard.type("-23456789TJ\n")
    check(".numbers")
    page.locator(".numbers button").last.press("Enter")
    page.locator("#choices .primary").press("Enter")
    while settled(page) and not page.locator("#naming").is_visible():
        page.locator("#choices .primary").press("Enter")
    check("#naming")
    page.go_back()
    check("#facts")


@pytest.mark.parametrize("view", [DESKTOP], ids=["en-desktop"], indirect=True)
def test_parts_that_only_a_large_screen_shows(view):
    player, check = view
    choose(resume(player, LOSS).page, "review")
    check(".move-list .flagged")
    player.page.goto("/solve")
    player.page.get_by_role("button", name="Microsoft Solitaire Collection").click()
    check("#help")
