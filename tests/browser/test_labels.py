"""No label is cut on the narrowest phone, in the language with the longest words."""

import pytest
from playwright.sync_api import expect

from tests.support.clipping import clipped_labels
from tests.support.player import Player
from tests.support.saved_games import LOSS, resume

pytestmark = pytest.mark.slow

ON_THE_TABLE = {"show-me", "tutorial"}  # these entries open no dialog


@pytest.fixture
def player(new_page):
    return Player(new_page(locale="fr", viewport={"width": 320, "height": 568}))


def test_no_label_is_cut_on_the_table_or_in_a_dialog_of_the_menu(player):
    page = resume(player, LOSS).page
    expect(player.notice("dead-end")).to_be_visible()
    assert clipped_labels(player.main) == []
    page.locator("#menu").click()
    assert clipped_labels(page.locator("[data-dialog=menu]")) == []
    entries = page.locator("[data-entry]").evaluate_all("all => all.map((e) => e.dataset.entry)")
    assert "deal" in entries
    for name in sorted({*entries} - ON_THE_TABLE):
        page.locator(f"[data-entry={name}]").click()
        dialog = page.locator(f"[data-dialog={name}]")
        expect(dialog).to_be_visible()
        expect(dialog.locator(".panel > progress")).to_have_count(0)
        assert clipped_labels(dialog) == [], name
        page.keyboard.press("Escape")
        page.locator("#menu").click()


def test_a_list_of_choices_keeps_its_width_beside_a_long_label(player):
    player.open("/klondike?deal=999999").page.locator("#deal").click()
    dialog = player.page.locator("[data-dialog=deal]")
    assert clipped_labels(dialog) == []
    assert clipped_labels(player.page.locator("#deal-name").locator("..")) == []
    dialog.locator("select").last.evaluate("list => { list.style.maxWidth = '80px' }")
    assert "Illimités" in "".join(clipped_labels(dialog))
