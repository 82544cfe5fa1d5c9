"""Plays the page as a person does, through its documented hooks."""

import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.support.data import ROOT

DESKTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 640}
SIZES = [(360, 640), (390, 844), (844, 390), (768, 1024), (1366, 768), (1920, 1080)]
IS_IDLE = "() => document.querySelector('main[data-status]:not([data-busy])') !== null"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]  # all that a second theme can change
AUDIT = """async (runOnly) => (await axe.run({runOnly, resultTypes: ["violations"]})).violations"""


def axe_violations(page, only=WCAG):
    """`only` names axe's tags, or its rules."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text())
    found = page.evaluate(AUDIT, only)
    return [(v["id"], node["html"], node["failureSummary"]) for v in found for node in v["nodes"]]


def standing(record):
    """Reads a stored tree as docs/stored-data.md describes it."""
    lines = [[]]
    for parent, words in record["tree"]:
        for word in words.split():
            lines.append([*lines[parent], word.lstrip("?!@#*")])
            parent = len(lines) - 1
    return lines[record.get("at", 0)]


class Player:
    def __init__(self, page):
        self.page = page
        self.main = page.locator("main")
        self.message = page.locator("#message")
        self.stock = self.pile("stock")

    def open(self, address="/"):
        self.page.goto(address)
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        """Until every click made so far has had its effect."""
        self.page.wait_for_function(IS_IDLE)
        return self

    def prefer(self, **settings):
        """Settings that are there before the first page loads."""
        text = json.dumps(json.dumps({"version": 1, **settings}))
        self.page.add_init_script(f"localStorage['treize.settings'] ??= {text}")
        return self

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def notice(self, name):
        return self.page.locator(f'[data-notice="{name}"]')

    def cards(self, mark=""):
        found = self.page.locator(f"[data-card]{mark}")
        return set(found.evaluate_all("cards => cards.map(card => card.dataset.card)"))

    def expect_marked(self, mark, *cards):
        """Marks follow their click by a turn of the browser, so this waits for them."""
        expect(self.page.locator(f"[data-card]{mark}")).to_have_count(len(cards))
        for card in cards:
            expect(self.page.locator(f'[data-card="{card}"]{mark}')).to_have_count(1)

    def saved(self, game="pyramid"):
        """The stored games, the one last played first, each with the `moves` that stand."""
        stored = self.page.evaluate("({...localStorage})")
        last = json.loads(stored.get(f"treize.last.{game}", "{}")).get("id")
        keys = [key for key in stored if re.fullmatch(rf"treize\.saves\.{game}\.[^.]+", key)]
        games = [json.loads(stored[key])["games"][0] for key in keys]
        games.sort(key=lambda game: (game["id"] == last, game["playedAt"]), reverse=True)
        return [{**game, "moves": standing(game)} for game in games]

    def moves(self, game="pyramid"):
        """Those that stand: of the game last saved, or of the link that the table shows."""
        watched = self.wait().page.evaluate("history.state?.played")
        if watched is not None:
            return (
                parse_qs(urlsplit(self.page.url).query).get("moves", [""])[0].split(",")[:watched]
            )
        return self.saved(game)[0]["moves"]

    def point(self, name):
        """A point near the top of a card, a pile or a place, which nothing overlaps."""
        selector = f'[data-card="{name}"], [data-pile="{name}"], [data-place="{name}"]'
        measure = "selector => document.querySelector(selector).getBoundingClientRect().toJSON()"
        box = self.page.evaluate(measure, selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.12

    def click(self, *names):
        for name in names:
            self.page.mouse.click(*self.point(name))
            self.wait()

    def tap(self, *names):
        for name in names:
            self.page.touchscreen.tap(*self.point(name))
            self.wait()

    def drag(self, card, onto):
        start, end = self.point(card), self.point(onto)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()
        self.wait()

    def play(self, *moves, by=None):
        """Pyramid or Golf moves."""
        for move in moves:
            (by or self.click)(*(["stock"] if move in ("draw", "recycle") else move.split("+")))

    def press(self, name, within="#controls"):
        self.page.locator(within).get_by_role("button", name=re.compile(f"^{name}")).click()
        return self.wait()

    def menu(self, name):
        self.page.locator("#menu").click()
        self.page.locator("[data-dialog=menu]").get_by_role("button", name=name).click()
        return self.page.locator("dialog:modal:not([data-dialog=menu])")

    def hint(self):
        """Asks for a hint, and returns the cards and piles that it marks."""
        self.press("Hint")
        self.page.wait_for_selector(".hinted")
        marked = self.page.locator(".hinted")
        return marked.evaluate_all("nodes => nodes.map(n => n.dataset.card ?? n.dataset.pile)")
