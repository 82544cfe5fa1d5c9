"""The table of a game that deals rows and sends whole runs home."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.player import Player, axe_violations

pytestmark = pytest.mark.slow

# The 2 of column 2 completes the run of column 1. The Queen of column 4 can leave it empty.
LAYOUT = """Foundations: Ks Ks Ks Ks Ks
Stock: As 2s 3s 4s 5s 6s 7s 8s 9s Ts
: <Js> Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s
: Ks 2s As
: 4s 3s 2s
: Qs
: Js As
: Qs 5s
: 6s
: 7s
: 8s
: Ts 9s Ks"""
LINK = f"/spider?layout={quote(LAYOUT)}"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
AT_REST = "() => !document.querySelector('.undealt, .raised, .points')"
LOOKS = """(cards) => cards.map(({dataset, classList, style}) =>
  [dataset.place, dataset.card, [...classList].sort().join(), style.transform, style.zIndex])"""


def at_rest(player):
    player.wait().page.wait_for_function(AT_REST)
    return sorted(player.page.locator("#table [data-card]").evaluate_all(LOOKS))


def test_moves_and_undos_during_flights_leave_the_table_as_a_reload_draws_it(new_page):
    player = Player(new_page(**PHONE, reduced_motion="no-preference")).open(LINK)
    for keys in ("column-2:1", "uyu", "stock", "u", "column-2:1", "s"):
        if len(keys) > 3:
            player.tap(keys)
        else:
            player.page.keyboard.type(keys)
            player.wait()
    assert player.moves("spider") == ["2:2s-1", "draw"]
    assert at_rest(player) == at_rest(player.reload())


def test_a_refused_row_marks_the_empty_column_and_a_reader_hears_rows_and_runs(new_page):
    player = Player(page := new_page(**PHONE)).open(LINK)
    log = page.locator("#announcements")
    expect(page.locator(".blocked")).to_have_count(5)
    player.tap("column-4:0", "stock")
    expect(player.message).to_have_text("No row is dealt while a column is empty.")
    expect(page.locator(".lacking")).to_have_attribute("data-pile", "column-4")
    page.keyboard.press("p")
    expect(log).to_contain_text("Column 3: 4 of spades down to 2 of spades. Column 4: empty.")
    assert axe_violations(page) == []
    player.press("Undo").tap("column-2:1")
    expect(log).to_contain_text("Runs home: 6 of 8. The jack of spades turns up.")
    expect(player.stock).to_have_text("1 row")
    page.keyboard.press("s")
    expect(log).to_contain_text("the 10 of spades. No row is left to deal.")
