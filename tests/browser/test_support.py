"""Browsers that cannot play are told so, and those that can may install the game."""

import pytest
from playwright.sync_api import expect

from tests.support.player import Player

pytestmark = pytest.mark.slow

NO_WEBASSEMBLY = "delete globalThis.WebAssembly"


def turned_away(page, address, lack):
    """What the page says in each language. It must ask nothing of the service."""
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.add_init_script(f"{lack}; addEventListener('error', (event) => event.preventDefault())")
    page.goto(address, wait_until="networkidle")
    assert not [url for url in requested if "/api/" in url or "/pyodide/" in url]
    expect(page.get_by_role("button")).to_have_count(0)
    return [page.locator(f"p[lang={language}]").inner_text() for language in ("en", "fr")]


@pytest.mark.parametrize(
    ("address", "lack"),
    [
        ("/golf", "delete Array.prototype.toSorted"),
        ("/solve", "CSS.supports = (test) => !test.includes(':has')"),
    ],
)
def test_old_browser_is_told_which_ones_can_play(page, address, lack):
    english, french = turned_away(page, address, lack)
    assert "too old" in english
    assert "trop ancien" in french


def test_only_the_static_site_needs_webassembly(static_page, player):
    assert all("WebAssembly" in text for text in turned_away(static_page, "golf/", NO_WEBASSEMBLY))
    player.page.add_init_script(NO_WEBASSEMBLY)
    assert player.open().cards()


def cut_off(page, address, file):
    """Opens a page that cannot fetch this file, and then brings the connection back."""
    page.route(f"**/{file}", lambda route: route.abort())
    page.goto(address)
    expect(page.locator("p[lang=en]")).to_contain_text("Check the connection")
    expect(page.locator("p[lang=fr]")).to_contain_text("Vérifiez la connexion")
    page.unroute(f"**/{file}")
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("button").first).to_be_visible()


@pytest.mark.parametrize(
    ("address", "file"),
    [
        ("/golf", "session.js"),
        ("/golf", "play.json"),
        ("/golf?s=z8evh&deal=1", "short-link.js"),
        ("/solve", "solve.json"),
        ("/puzzles", "puzzles.json"),
        ("/today", "dialogs.json"),
    ],
)
def test_page_that_loses_the_connection_as_it_loads_says_so_and_starts_again(page, address, file):
    cut_off(page, address, file)


@pytest.mark.parametrize("file", ["lane.js", "progress.js", "first-table.js"])
def test_so_does_the_static_site(static_page, file):
    cut_off(static_page, "golf/?deal=7", file)
    expect(static_page.locator("#deal-name")).to_have_text("Deal 7")


def test_served_site_installs_as_an_app(page, server_url):
    found = (
        Player(page).open("/golf").page.context.new_cdp_session(page).send("Page.getAppManifest")
    )
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == f"{server_url}/"
    assert all(page.request.get(icon["url"]).ok for icon in found["manifest"]["icons"])
    assert len(found["manifest"]["icons"]) == 4
