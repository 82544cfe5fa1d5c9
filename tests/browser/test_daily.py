from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.saved_games import PAR, figures, resume, store, win
from treize.service.routes import answer
from treize.solver.budget import Budget

pytestmark = pytest.mark.slow


def player_at(new_page, zone, instant, days=()):
    player = Player(new_page(timezone_id=zone))
    player.page.clock.set_fixed_time(datetime.fromisoformat(instant))
    return store(player, "results.pyramid", sets=[], days=list(days))


def deal_of(game, date):
    return answer("daily", {"game": game, "date": date}, Budget())["deal"]


STREAKS = [
    # The clocks go forward, and a day has 23 hours.
    ("Europe/Paris", "2027-03-29T00:30+02:00", "03-29", ["03-26", "03-27", "03-28"], 3),
    # They go back, and one has 25.
    ("America/New_York", "2027-11-07T23:30-05:00", "11-07", ["11-05", "11-06"], 2),
    # They skip midnight itself.
    ("America/Santiago", "2027-09-05T01:10-03:00", "09-05", ["09-03", "09-04", "09-05"], 3),
    # One instant, on either side of the date line: a flight west keeps a day won "tomorrow".
    ("Pacific/Kiritimati", "2027-06-10T10:30Z", "06-11", ["06-09", "06-10", "06-11"], 3),
    ("Pacific/Pago_Pago", "2027-06-10T10:30Z", "06-09", ["06-09", "06-10", "06-11"], 3),
    # A whole day missed.
    ("Asia/Tokyo", "2027-03-01T00:01+09:00", "03-01", ["02-26", "02-27"], 0),
]


def test_streaks_follow_calendar_dates(player):
    page = player.page
    page.clock.set_fixed_time(0)
    page.route("**/api/v1/*", lambda route: None)  # the record asks the service nothing
    page.goto("/today")
    devtools = page.context.new_cdp_session(page)
    for zone, instant, today, days, streak in STREAKS:
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        page.clock.set_fixed_time(datetime.fromisoformat(instant))
        ledger = {"version": 1, "sets": [], "days": [f"2027-{day}" for day in days]}
        page.evaluate("all => localStorage['treize.results.pyramid'] = JSON.stringify(all)", ledger)
        page.evaluate("dispatchEvent(new Event('focus'))")
        expect(page.locator("[aria-current=date]")).to_have_attribute("data-date", f"2027-{today}")
        expect(page.locator("#streaks dd")).to_have_text([f"{streak}", *[f"{len(days)}"] * 2])


def test_a_past_day_is_chosen_by_keyboard_marked_when_begun_and_resumed(new_page):
    player = player_at(new_page, "Pacific/Auckland", "2027-02-01T12:00Z").open("/?deal=1")
    page = player.page
    page.locator("#menu").click()
    page.locator("[data-dialog=menu]").get_by_role("link", name="Today").click()
    expect(page.get_by_role("button", name="February 3, 2027")).to_be_disabled()
    page.locator("[aria-current=date]").focus()
    for key in ("ArrowRight", "ArrowUp", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    page.locator("#deals [data-game=pyramid]").click()
    player.wait().play("draw")
    assert player.saved()[0]["deal"] == deal_of("pyramid", "2027-01-25")

    page.go_back()
    expect(page.get_by_role("button", name="January 25, 2027, in progress")).to_be_visible()
    page.locator("[data-state=begun]").click()
    assert player.moves() == ["draw"]


def test_a_missed_days_star_mends_the_streak_and_leads_back_to_that_day(new_page):
    days = [f"2027-02-0{day}" for day in (1, 3, 4, 5, 6, 7)]
    player = player_at(new_page, "UTC", "2027-02-08T12:00Z", days)
    panel = win(player, daily="2027-02-02")
    expect(panel.locator("#award p")).to_have_text(
        ["You earned a star! 1 of 12 for Feb 2 7 days in a row", "Bronze badge for February!"]
    )
    panel.get_by_role("link", name="Back to Feb 2").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("February 2")
    assert figures(player.page.locator("#streaks"))["Days in a row"] == "7"


def test_show_me_earns_no_star_and_the_panel_leads_to_it(new_page):
    player = player_at(new_page, "UTC", "2027-02-08T12:00Z")
    tree = [[0, f"{' '.join(PAR[:-1])} !{PAR[-1]}"]]
    award = resume(player, PAR, tree=tree, daily="2027-02-08").page.locator("#award")
    expect(award).to_contain_text("No star yet Show me made the last move.")
    award.get_by_role("button", name="Undo the last move").click()
    player.wait().play(PAR[-1])
    expect(award).to_contain_text("You earned a star! 1 of 12 today")
