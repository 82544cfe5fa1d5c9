import json

import pytest
from playwright.sync_api import expect

from tests.support.data import ROOT
from tests.support.player import Player
from tests.support.saved_games import PAR, figures, fill_storage, resume, storage, store, win
from tests.support.serving import break_down

pytestmark = pytest.mark.slow

STORED = ROOT / "tests" / "stored"
SAMPLE = (STORED / "export-1.json").read_text()


def send(dialog, text, name="treize.json"):
    file = {"name": name, "mimeType": "application/json", "buffer": text.encode()}
    dialog.locator("input[type=file]").set_input_files(file)


def altered(*path, to):
    document = part = json.loads(SAMPLE)
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = to
    return json.dumps(document)


def test_everything_moves_to_another_browser(player, new_page):
    expect(win(player.prefer(theme="wine"), daily="2026-12-01")).to_contain_text(
        "No win is shorter"
    )
    player.open("/golf?deal=3").play("draw")
    player.open("/?deal=2").play("draw", "draw")
    with player.page.expect_download() as download:
        player.menu("Export and import").get_by_role("button", name="Export").click()

    other = Player(new_page()).open()
    dialog = other.menu("Export and import")
    send(dialog, download.value.path().read_text())
    expect(dialog.get_by_role("status")).to_have_text(
        "Imported: 3 new results and 3 new or longer games."
    )
    expect(other.page.locator("html")).to_have_attribute("data-theme", "wine")
    assert other.wait().cards() == player.cards()
    assert other.moves("golf") == ["draw"]
    for name in ("treize.results.pyramid", "treize.results.golf"):
        assert storage(other.page)[name] == storage(player.page)[name]


def test_import_merges_and_a_second_one_changes_nothing(player):
    resume(player.prefer(theme="paper"), [], deal=2).play("draw")
    dialog = player.menu("Export and import")
    send(dialog, SAMPLE)
    expect(dialog).to_contain_text("3 new results and 2 new or longer games")
    merged = storage(player.page)
    send(dialog, SAMPLE)
    expect(dialog).to_contain_text("no new result and no new game")
    assert storage(player.page) == merged

    assert [game["deal"] for game in player.saved()] == [2, 1]
    assert (
        json.loads(merged["treize.settings"]).items() >= {"theme": "paper", "sound": True}.items()
    )
    player.page.keyboard.press("Escape")
    assert figures(player.menu("Statistics")).items() >= {"Played": "3", "Won": "1"}.items()


def test_a_bad_file_changes_nothing(player):
    bad_files = [
        ("", "is not a Treize export"),
        ("null", "is not a Treize export"),
        ('{"version": 1}', "is not a Treize export"),
        (SAMPLE[:-40], "is damaged"),
        (altered("version", to=99), "comes from a newer Treize"),
        (altered("games", to=[]), "is damaged"),
    ]
    dialog = resume(player, PAR[:2]).menu("Export and import")
    before = storage(player.page)
    for number, (text, cause) in enumerate(bad_files):
        name = f"<img src=x>{number}.json"
        send(dialog, text, name)
        expect(dialog.get_by_role("alert")).to_contain_text(f"“{name}” {cause}")
        assert storage(player.page) == before


def test_a_file_that_is_too_large_is_refused(player, tmp_path):
    (file := tmp_path / "large.json").write_text(SAMPLE.ljust(30_000_001))
    dialog = resume(player, PAR[:2]).menu("Export and import")
    before = storage(player.page)
    dialog.locator("input[type=file]").set_input_files(file)
    expect(dialog.get_by_role("alert")).to_contain_text("“large.json” is too large")
    assert storage(player.page) == before


def test_a_bad_record_in_a_file_is_set_aside_and_the_rest_comes_in(player):
    results = ("games", "pyramid", "results")
    bad_files = [
        altered("settings", "sound", to="loud"),
        altered("games", "__proto__", to={}),
        altered(*results, "days", to=["2027-02-30"]),
        altered(*results, "days", to=[None]),
        altered(*results, "sets", 0, "results", 0, "win", to={}),
        altered("games", "golf", "saves", 0, "turns", to=[["Zz"]]),
    ]
    dialog = player.open("/freecell?deal=1").menu("Export and import")
    for text in bad_files:
        player.page.evaluate("localStorage.clear()")
        send(dialog, text)
        expect(dialog.get_by_role("status")).to_contain_text("One damaged record was set aside")
        assert player.saved()[0]["moves"] == PAR[:3]


def test_a_failure_of_the_server_is_no_fault_of_the_file(player):
    dialog = player.open("/?deal=2").menu("Export and import")
    player.page.route("**/api/v1/position", break_down)
    send(dialog, SAMPLE)
    expect(dialog.get_by_role("alert")).to_contain_text("The file is not at fault")
    player.page.unroute("**/api/v1/position")
    dialog.get_by_role("button", name="Try again").click()
    expect(dialog.get_by_role("status")).to_contain_text("3 new results")


def test_a_file_that_storage_has_no_room_for_changes_nothing(player):
    dialog = resume(player, PAR[:2]).menu("Export and import")
    fill_storage(player.page)
    keys = "Object.keys(localStorage).sort()"
    before = player.page.evaluate(keys)
    send(dialog, SAMPLE)
    expect(dialog.get_by_role("alert")).to_contain_text("too full")
    assert player.page.evaluate(keys) == before


def test_stored_results_of_version_1_open_whole(player):
    store(player, "results.pyramid", **json.loads((STORED / "results-1.json").read_text()))
    shown = figures(player.open("/?deal=9").menu("Statistics"))
    assert shown.items() >= {"Played": "2", "Won": "1", "Best time": "3:07"}.items()
