import re

import pytest
from playwright.sync_api import expect

from tests.support.player import Player, axe_violations
from tests.support.saved_games import LOSS, PAR, STANDARD, resume, storage, win
from treize import Pyramid

RIVAL = {"moves": 47, "seconds": 185, "score": 1300, "helped": True, "at": 1}


def shared(dialog, kind):
    dialog.get_by_role("radio", name=kind).check()
    return dialog.get_by_role("textbox").input_value()


def test_links_open_the_deal_and_the_position(player, new_page):
    deck, rules = " ".join(Pyramid.deal(1).deck), {**STANDARD, "passes": 5}
    dialog = resume(player, PAR[:4], deal=None, deck=deck, rules=rules).menu("Share")

    friend = Player(new_page()).open(shared(dialog, "Deal"))
    friend.play("draw")
    assert friend.saved()[0].items() >= {"deck": deck, "rules": rules, "moves": ["draw"]}.items()
    assert friend.open(shared(dialog, "Position")).cards() == player.cards()
    friend.open(shared(dialog, "Position")[:-1])
    expect(friend.notice("fault")).to_contain_text("This link is cut short or damaged.")


def test_a_replay_steps_both_ways_and_ends_with_its_deal_to_try(player, new_page):
    win(player).get_by_role("button", name="Share").click()
    friend = Player(new_page()).open(shared(player.page.locator(":modal"), "Replay"))
    page, controls, dealt = friend.page, friend.notice("playback"), friend.cards()
    controls.get_by_role("button", name="Next move").click()
    expect(controls).to_contain_text("Move 2 of 42")
    controls.get_by_role("button", name="Previous move").click()
    assert friend.wait().cards() == dealt

    page.evaluate("history.replaceState({played: 40}, '')")
    friend.reload()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(controls).to_contain_text("This game was won in 42 moves.")
    page.keyboard.press("ArrowLeft")
    expect(controls).to_contain_text("Move 42 of 42")
    controls.get_by_role("button", name="Take over").click()
    friend.press("Redo")
    try_deal = controls.get_by_role("button", name="Try this deal")
    expect(try_deal).to_be_visible()
    expect(page.locator(".triumph, [data-dialog=win]")).to_have_count(0)
    assert not [key for key in storage(page) if re.match(r"treize\.(results|saves)", key)]

    try_deal.click()
    expect(controls).to_have_count(0)
    assert friend.reload().cards() == dealt


def test_a_friend_plays_against_a_copied_result(new_page):
    player = Player(new_page(permissions=["clipboard-read", "clipboard-write"]))
    win(player).get_by_role("button", name="Share").click()
    player.page.get_by_role("button", name="Copy").click()
    expect(player.page.get_by_text("Copied.")).to_be_visible()
    game, figures, dare, link = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert game == "Treize · Pyramid · Deal 1 · Standard"
    time = re.fullmatch(r"Won in 42 moves, (1:4\d) · score 1,245 · Easy", figures)[1]
    assert dare == "Won without help. Can you do better?"
    assert re.search(r"/pyramid\?s=\w{5}&deal=1&result=42m10\ds1245p$", link)

    friend = Player(new_page()).open(link)
    dialog = friend.page.get_by_role("dialog", name="A result to beat")
    expect(dialog.locator("dd")).to_have_text(["1,245", "42", time])
    dialog.get_by_role("button", name="Play").click()
    friend.play(PAR[0])
    expect(friend.reload().page.locator("#rival")).to_have_text("1,245")
    expect(friend.page.locator("#facts")).to_have_text(f"To beat: score 1,245, 42 moves, {time}")
    expect(dialog).to_have_count(0)


def test_a_win_stands_beside_the_friends(player):
    results = win(player, rival=RIVAL).get_by_role("table")
    expect(results).to_have_accessible_name("Your friend did better, with a higher score.")
    rows = [re.compile(r"You\s*1,245421:4\d"), "Your friend with help1,300473:05"]
    expect(results.locator("tbody tr")).to_have_text(rows)


def test_a_loss_stands_beside_it_once(player):
    resume(player, LOSS[:16], rival=RIVAL).play(LOSS[16])
    dialog = player.page.locator("[data-dialog=rival]")
    expect(dialog.get_by_role("rowheader")).to_have_text(["You not won", "Your friend with help"])
    assert axe_violations(player.page) == []
    dialog.get_by_role("button", name="Back to the cards").click()
    player.press("Undo").play(LOSS[16])
    expect(player.notice("dead-end")).to_be_visible()
    expect(dialog).to_have_count(0)


def test_show_me_steps_back_and_stops_short_of_a_star(player):
    player.page.clock.install()
    resume(player, PAR[:-2], daily="2026-12-01").menu("Show me")
    controls = player.notice("playback")
    expect(controls).to_contain_text("Play the last move yourself")
    player.page.clock.fast_forward(5000)
    assert len(player.moves()) == len(PAR) - 1

    for key in ("ArrowLeft", "ArrowLeft"):
        player.page.keyboard.press(key)
    assert player.moves() == PAR[:-2]
    player.page.keyboard.press("ArrowRight")
    player.wait().play(PAR[-1])
    expect(player.main).to_have_attribute("data-status", "won")
    assert player.saved()[0]["help"] == {"shown": 1}
    assert "2026-12-01" in storage(player.page)["treize.results.pyramid"]


def test_a_step_back_pauses_the_best_line(player):
    player.page.clock.install()
    player.open("/?deal=4").notice("dead-end").get_by_role("button", name="See how far").click()
    dialog = player.page.locator("[data-dialog=best-line]")
    dialog.get_by_role("button", name="Play", exact=True).click()
    player.page.clock.fast_forward(1200)
    expect(dialog.get_by_role("button", name="Pause")).to_be_visible()
    player.page.keyboard.press("ArrowLeft")
    expect(dialog.get_by_role("button", name="Play", exact=True)).to_be_visible()


@pytest.mark.parametrize(("copies", "told"), [("true", "Copied."), ("false", "copy it yourself")])
def test_without_a_clipboard_the_link_is_selected(player, copies, told):
    player.page.add_init_script(
        f"delete Navigator.prototype.clipboard; document.execCommand = () => {copies}"
    )
    dialog = player.open("/?deal=1").menu("Share")
    dialog.get_by_role("button", name="Copy").click()
    expect(dialog.get_by_role("status")).to_contain_text(told)
    assert (
        player.page.evaluate("`${getSelection()}`") == dialog.get_by_role("textbox").input_value()
    )


def test_the_device_shares_where_it_can(player):
    player.page.add_init_script("navigator.share = async (what) => { window.sent = what }")
    player.open("/golf?deal=5").menu("Share").get_by_role("button", name="Send").click()
    sent = player.page.evaluate("sent.url")
    expect(player.open(sent).page.locator("#deal-name")).to_have_text("Deal 5")
