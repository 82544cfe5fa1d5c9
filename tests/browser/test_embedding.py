"""`?embed`, and the addresses of each language."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.player import Player, axe_violations

pytestmark = pytest.mark.slow


def shared_link(player):
    return player.menu(re.compile("Partager|Share")).get_by_role("textbox").input_value()


def test_embedded_game_has_no_welcome_and_no_way_round_the_site(new_page):
    page = new_page(viewport={"width": 640, "height": 400})
    player = Player(page).open("/pyramid?embed&deal=7")
    player.press("New game").reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pyramid")
    expect(page.locator("a:visible, #switch:visible, [data-notice=welcome]")).to_have_count(0)
    assert axe_violations(page) == []

    page.locator("#menu").click()
    with page.context.expect_page() as opened:
        page.locator("[data-dialog=menu] a").click()  # its only link
    expect(opened.value).to_have_url(re.compile("/guide/en/pyramid$"))
    page.keyboard.press("Escape")
    assert "embed" in page.url
    assert "embed" not in shared_link(player)


def test_french_players_link_is_to_the_french_page(new_page, server_url):
    player = Player(new_page(locale="fr-FR")).open("/golf?deal=7")
    assert shared_link(player).startswith(f"{server_url}/fr/golf?")


@pytest.mark.parametrize(
    ("chosen", "title", "today"),
    [
        (None, "Pyramide (réussite) · Treize", "/fr/today"),
        ("en", "Pyramid Solitaire · Treize", "/today"),
    ],
)
def test_french_address_gives_way_only_to_the_players_choice(
    player, server_url, chosen, title, today
):
    page = player.prefer(language=chosen).open("/fr/pyramid").page
    expect(page).to_have_title(title)
    expect(page.locator("#today")).to_have_attribute("href", f"{server_url}{today}?game=pyramid")


def test_title_follows_a_change_of_language(player):
    player.open("/pyramid").menu("Settings").get_by_label("Français").click()
    expect(player.page).to_have_title("Pyramide (réussite) · Treize")
