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


def test_served_site_installs_as_an_app(page, server_url):
    found = (
        Player(page).open("/golf").page.context.new_cdp_session(page).send("Page.getAppManifest")
    )
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == f"{server_url}/"
    assert all(page.request.get(icon["url"]).ok for icon in found["manifest"]["icons"])
    assert len(found["manifest"]["icons"]) == 4
