from datetime import date, datetime

from playwright.sync_api import expect

from tests.support.player import Player, axe_violations
from tests.support.saved_games import figures, store
from treize import Golf, Spider, daily_deal, solve
from treize.core.game import spec_of
from treize.core.registry import GAMES
from treize.service.routes import answer
from treize.solver.budget import Budget

DAY = "2026-12-25"
PAST = "2024-02-05"
SMALLEST = {"width": 320, "height": 568}


def tasks_on(day):
    specs = [spec for spec in map(spec_of, GAMES.values()) if spec.first_day]
    firsts = [first for spec in specs for first in (spec.first_day, spec.first_challenge)]
    return sum(first <= day for first in firsts if first)


def on_the_day(new_page, **options):
    page = new_page(timezone_id="UTC", **options)
    page.clock.set_fixed_time(datetime.fromisoformat(f"{DAY}T12:00Z"))
    return Player(page)


def test_a_challenge_is_a_tap_from_the_table_and_earns_its_star(new_page):
    player = on_the_day(new_page).open("/golf?deal=1")
    page = player.page
    page.locator("#today").click()
    page.get_by_role("link", name="Clear four aces").click()
    expect(player.wait().notice("challenge")).to_contain_text("Your goal: clear four aces.")
    expect(page.locator("#goal")).to_have_text("0/4")

    found = answer("challenge", {"game": "golf", "date": DAY}, Budget())
    game = Golf.deal(found["deal"], found["rules"])
    player.play(*solve(game, goal=found["goal"], target=found["target"]).moves)
    expect(player.main).to_have_attribute("data-status", "won")
    expect(page.locator("#goal")).to_have_text("4/4")
    expect(page.locator("#announcements")).to_contain_text("Goal: 4 of 4.")
    expect(page.locator("#award")).to_contain_text("You earned a star!")

    page.get_by_role("link", name="Back to Today").click()
    expect(page.get_by_role("link", name="Clear four aces")).to_have_attribute("data-state", "won")
    assert figures(page.locator("#record")) == {
        "Days in a row": "1",
        "Longest streak": "1",
        "Stars": "1",
    }


def test_a_small_phone_fits_a_day_of_eight_tasks_and_opens_any_past_one(new_page):
    player = on_the_day(new_page, viewport=SMALLEST, locale="fr")
    days = [f"2026-12-0{day}" for day in range(1, 8)]
    page = store(player, "results.freecell", sets=[], days=days).page
    page.goto("/today")
    expect(page.locator(".task[data-game]:not([aria-busy])")).to_have_count(tasks_on(DAY))
    expect(page.locator(".task[data-game]").last).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == SMALLEST["width"]
    expect(page.locator("#badge")).to_contain_text("Bronze")
    assert axe_violations(page) == []

    page.get_by_role(
        "button", name=f"mardi 1er décembre 2026, 1 étoile sur {tasks_on('2026-12-01')}"
    ).click()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("1er décembre")
    page.locator(".task[data-state=won]").click()
    player.wait().press("Indice").page.wait_for_selector("[data-hint]")
    assert player.saved("freecell")[0]["daily"] == "2026-12-01"


def test_newer_tasks_are_listed_from_their_first_day_and_not_before(new_page):
    player = Player(page := new_page(timezone_id="UTC"))
    page.clock.set_fixed_time("2027-01-01T12:00:00Z")
    tasks, spider = page.locator(".task[data-game]"), page.locator(".task[data-game=spider]")
    page.goto("/today?date=2026-12-31")
    expect(tasks).to_have_count(8)
    expect(spider).to_have_count(0)
    page.goto("/today")
    expect(tasks).to_have_count(12)
    expect(spider).to_contain_text(["One suit", "Complete four runs"])
    spider.first.click()
    player.wait().play("draw")
    record = player.saved("spider")[0]
    deal = daily_deal(Spider, date(2027, 1, 1)).number
    assert (record["daily"], record["deal"]) == ("2027-01-01", deal)


def test_the_static_site_sets_the_same_challenges(returning_page):
    page = returning_page
    page.goto(f"today/?date={PAST}")
    expect(page.locator(".task[data-game]:not([aria-busy])")).to_have_count(
        tasks_on(PAST), timeout=60_000
    )
    found = answer("challenge", {"game": "golf", "date": PAST}, Budget())
    page.locator("#challenges [data-game=golf]").click()
    player = Player(page).wait()
    assert page.url.endswith(f"/golf/?challenge={PAST}")
    player.play("draw")
    record = player.saved("golf")[0]
    assert (record["deal"], record["challenge"]["target"]) == (found["deal"], found["target"])
