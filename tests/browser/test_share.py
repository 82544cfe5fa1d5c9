import pytest
from playwright.sync_api import expect

from tests.support.player import Player
from tests.support.saved_games import PAR, STANDARD, resume, win
from treize import Pyramid


def shared(dialog, kind):
    dialog.get_by_role("radio", name=kind).check()
    return dialog.get_by_role("textbox").input_value()


def test_links_open_the_deal_the_position_and_the_replay(player, new_page):
    deck, rules = " ".join(Pyramid.deal(1).deck), {**STANDARD, "passes": 5}
    dialog = resume(player, PAR[:4], deal=None, deck=deck, rules=rules).menu("Share")

    friend = Player(new_page()).open(shared(dialog, "Deal"))
    friend.play("draw")
    assert friend.saved()[0].items() >= {"deck": deck, "rules": rules, "moves": ["draw"]}.items()
    assert friend.open(shared(dialog, "Position")).cards() == player.cards()

    assert friend.open(shared(dialog, "Replay")).moves() == []
    controls = friend.notice("playback")
    controls.get_by_role("button", name="Next move").click()
    assert friend.moves() == friend.reload().moves() == PAR[:1]
    for name in ("Speed", "Speed", "Play"):
        controls.get_by_role("button", name=name).click()
    expect(controls).to_have_count(0)
    assert friend.moves() == PAR[:4]
    assert [game["tree"] for game in friend.saved()] == [[[0, "draw"]]]


def test_a_result_is_copied(new_page, server_url):
    player = Player(new_page(permissions=["clipboard-read", "clipboard-write"]))
    dialog = win(player)
    expect(dialog).to_contain_text("On par")
    time = dialog.locator("dd").nth(2).inner_text()
    dialog.get_by_role("button", name="Share").click()
    player.page.get_by_role("button", name="Copy").click()
    expect(player.page.get_by_text("Copied.")).to_be_visible()
    assert player.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Treize · Pyramid · Deal 1 · Standard",
        f"Won in 42 moves, {time} · score 1,245 · par 42 · Easy",
        "Won without help.",
        f"{server_url.rstrip('/')}/pyramid?deal=1&rules=standard",
    ]


@pytest.mark.parametrize(("copies", "told"), [("true", "Copied."), ("false", "copy it yourself")])
def test_without_a_clipboard_the_link_is_selected(player, copies, told):
    player.page.add_init_script(
        f"delete Navigator.prototype.clipboard; document.execCommand = () => {copies}"
    )
    dialog = player.open("/?deal=1").menu("Share")
    dialog.get_by_role("button", name="Copy").click()
    expect(dialog.get_by_role("status")).to_contain_text(told)
    assert player.page.evaluate("`${getSelection()}`").endswith("deal=1&rules=standard")


def test_the_device_shares_where_it_can(player):
    player.page.add_init_script("navigator.share = async (what) => { window.sent = what }")
    player.open("/golf?deal=5").menu("Share").get_by_role("button", name="Send").click()
    assert player.page.evaluate("sent.url").endswith("/golf?deal=5&rules=queens")
