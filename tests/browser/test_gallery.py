"""Choosing among many games: the gallery, and the tabs of the recent ones."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.player import Player, axe_violations
from treize.core.registry import GAMES

pytestmark = pytest.mark.slow

MOST_BYTES = 115_000  # with the headers of its files, 150 kB
LOADED = "performance.getEntries().map((each) => [each.name, each.encodedBodySize ?? 0])"
SPILLS = """(nodes) => nodes.filter((node) => {
  const {left, right} = node.getBoundingClientRect();
  return node.scrollWidth > node.clientWidth + 1 || left < 0 || right > innerWidth;
}).map((node) => node.textContent)"""


def open_gallery(page):
    page.locator("#switch").click()
    gallery = page.locator("[data-dialog=gallery]")
    expect(gallery).to_be_visible()
    return gallery


def tabs(page):
    return page.locator("#tabs a:visible").evaluate_all("tabs => tabs.map((a) => a.dataset.game)")


def remember(page, *games):
    text = json.dumps(json.dumps({"version": 1, "games": games}))
    page.add_init_script(f"localStorage['treize.recent'] ??= {text}")


def test_first_visit_is_light_and_loads_nothing_of_the_gallery(player):
    loaded = player.open("/").page.evaluate(LOADED)
    assert [url for url, _ in loaded if "gallery" in url or "art/deals" in url] == []
    assert 50_000 < sum(size for _, size in loaded) < MOST_BYTES


def test_gallery_shows_every_game_with_its_picture_and_its_rate(player):
    gallery = open_gallery(page := player.open("/").page)
    expect(gallery.get_by_role("link")).to_have_count(len(GAMES))
    gallery.locator("img").evaluate_all("all => Promise.all(all.map((one) => one.decode()))")
    expect(gallery.locator("[aria-current]")).to_have_accessible_name(
        "Pyramid Pair cards that add up to 13 to take the pyramid apart. 83.15% can be won"
    )
    expect(gallery.locator("[data-rate=freecell]")).to_have_text("99.997% can be won")
    assert axe_violations(page) == []
    for key in ("Tab", "Tab", "Tab", "Enter"):  # past the dialog's body and Pyramid
        page.keyboard.press(key)
    expect(page).to_have_title("TriPeaks Solitaire · Treize")


def test_gallery_claims_no_more_than_is_known(player):
    def entry(game, winnable, rounded=None):
        return {"game": game, "columns": 8, "cells": 1, "winnable": winnable, "rounded": rounded}

    games = [
        entry("golf", [0.618, 0.9], [0.61, 0, True]),
        entry("spider", [0.618, 0.619], [0.62, 0, False]),
        entry("yukon", None),
    ]
    page = player.page
    page.route(
        "**/static/*/gallery.json",
        lambda route: route.fulfill(json=[{"family": "own", "games": games}]),
    )
    rates = open_gallery(player.open("/").page).locator(".rate")
    expect(rates).to_have_text(
        ["At least 61% can be won", "62% can be won", "Win rate not measured"]
    )


def test_a_game_that_was_played_takes_the_last_tab_and_a_link_does_not(player):
    page = player.open("/").page
    usual = tabs(page)
    player.open("/scorpion?deal=1&moves=draw")
    assert tabs(page) == [*usual[:-1], "scorpion"]
    assert tabs(player.open("/").page) == usual
    player.open("/spiderette?deal=1").click("stock")
    assert tabs(player.open("/").page) == [*usual[:-1], "spiderette"]
    page.locator("#tabs").get_by_text("Spiderette").click()
    expect(page.locator("#moves")).to_have_text("1")


@pytest.mark.parametrize("stored", ["gone", 7], ids=["unknown", "damaged"])
def test_recent_games_that_cannot_be_shown_leave_the_usual_tabs(player, stored):
    remember(player.page, stored)
    assert tabs(player.open("/").page) == [*GAMES][:6]


def test_long_names_fit_every_screen_and_the_last_game_stays_near(new_page):
    page = new_page(locale="fr")
    remember(page, "yukon", "seahaven", "beleaguered-castle")
    Player(page).open("/forty-thieves?deal=1")
    gallery = open_gallery(page)
    for width, height in [(320, 568), (390, 844), (844, 390), (800, 600), (1366, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        if height > 500 and width >= 640:
            expect(page.locator("#tabs [data-game=yukon]")).to_be_visible()
        else:
            expect(gallery.locator(".recent a").first).to_have_text("Yukon")
        page.wait_for_function("() => tabs.scrollWidth <= tabs.clientWidth")
        parts = page.locator("#switch, .dialog-body, .dialog-body a")
        assert parts.evaluate_all(SPILLS) == [], (width, height)
