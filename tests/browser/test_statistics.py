import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.saved_games import LOST_DEAL, PAR, STANDARD, figures, resume, store, win
from treize.core.deals import LAST_DEAL

pytestmark = pytest.mark.slow


def statistics(player):
    shown = figures(player.menu("Statistics"))
    player.page.keyboard.press("Escape")
    return shown


def result(deal, moves=None, seconds=60, help=(), par=None, winnable=True):
    return {
        "deal": deal,
        "started": deal,
        "winnable": winnable,
        "help": list(help),
        "win": moves and {"at": deal, "moves": moves, "seconds": seconds},
        "par": par and {"moves": par, "proven": True},
    }


def test_figures_for_each_game_and_rule_set(player):
    results = [
        result(11, 50, seconds=90, par=45),
        result(12, 60, seconds=75, help=["hints"], par=50),
        result(13, winnable=False),
        result(14, 40, seconds=9, help=["shown"], par=40),
        result(15),
        result(16, 48, seconds=20, help=["restarts"], par=48),
    ]
    sets = [
        {"rules": STANDARD, "results": results},
        {"rules": {**STANDARD, "passes": 7}, "results": [result(11)]},
    ]
    dialog = (
        store(player, "results.pyramid", sets=sets, days=[]).open("/?deal=1").menu("Statistics")
    )
    assert figures(dialog) == {
        "Played": "5",
        "Won": "4",
        "Without help": "1",
        "Best time": "1:15",
        "Wins in a row": "1",
        "Most in a row": "3",
        "Extra moves, on average": "+5",
    }
    expect(dialog).to_contain_text("80%")
    expect(dialog).to_contain_text("One deal is left out")
    expect(dialog.get_by_role("listitem").first).to_have_text("Won, 50 moves, can be won in 45")

    dialog.get_by_label("Rules").select_option("Passes through the stock: 7 · Covering pairs")
    assert figures(dialog).items() >= {"Played": "1", "Won": "0"}.items()
    dialog.get_by_label("Game").select_option("Golf")
    assert figures(dialog)["Played"] == "0"


def test_a_game_counts_once_however_it_is_undone_restarted_or_reloaded(player):
    expect(win(player)).to_contain_text("No win is shorter")
    first = statistics(player)
    assert (
        first.items()
        >= {"Played": "1", "Won": "1", "Without help": "1", "Wins in a row": "1"}.items()
    )

    player.press("Undo").press("Redo").reload().press("Restart").play("draw")
    assert statistics(player) == first


def test_the_same_deal_in_two_fresh_tabs_counts_once(player):
    player.open("/?deal=1")
    other = Player(player.page.context.new_page()).open("/?deal=1")
    other.play("draw")
    player.play(PAR[0])
    assert len({game["id"] for game in player.saved()}) == 2
    player.hint()  # by now the deal is proven winnable
    assert statistics(player)["Played"] == "1"


def test_an_unwinnable_deal_does_not_count_against_the_player(player):
    player.open(f"/?deal={LOST_DEAL}").play("draw")
    expect(player.main).to_have_attribute("data-status", "lost")
    dialog = player.menu("Statistics")
    expect(dialog).to_contain_text("One deal is left out")
    assert figures(dialog)["Played"] == "0"


def test_a_streak_ends_when_a_game_is_left_and_not_before(player):
    store(
        player, "results.pyramid", sets=[{"rules": STANDARD, "results": [result(9, 50)]}], days=[]
    )
    resume(player, []).play("draw")
    assert statistics(player)["Wins in a row"] == "1"
    assert statistics(player.press("New game"))["Wins in a row"] == "0"


def test_a_clock_set_back_by_restart_makes_no_best_time(player):
    # Nothing stands, but Redo could race to the win.
    resume(player, []).play("draw")
    player.press("Undo").press("Restart").press("Redo")
    saved = player.page.evaluate("JSON.parse(localStorage['treize.results.pyramid'])")
    assert saved["sets"][0]["results"][0]["help"] == ["undos", "restarts"]


def test_the_last_deal_is_counted_like_any_other(player):
    resume(player, [], deal=LAST_DEAL).play("draw")
    assert statistics(player)["Played"] == "1"


def test_moves_from_a_link_are_help(player):
    player.open(f"/?deal=1&moves={','.join(PAR[:-1])}")
    assert statistics(player)["Played"] == "0"
    player.play(PAR[-1])
    expected = {"Won": "1", "Without help": "0", "Best time": "\N{EN DASH}"}
    assert statistics(player).items() >= expected.items()


def test_a_first_win_asks_the_browser_to_keep_the_storage(player):
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    resume(player, PAR[:-2]).play(PAR[-2])
    assert player.page.evaluate("window.asked") is None
    player.play(PAR[-1])
    assert player.page.evaluate("window.asked")
