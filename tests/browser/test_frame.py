"""What surrounds the table: the header, the dock, the celebration and the page for a bad link."""

import pytest
from playwright.sync_api import expect

from tests.support.clipping import clipped_labels
from tests.support.player import Player
from tests.support.saved_games import LOSS, PAR, resume, win
from tests.support.serving import break_down
from treize.core.deals import LAST_DEAL
from treize.core.registry import GAMES

pytestmark = pytest.mark.slow

SCREENS = [(320, 568), (390, 844), (844, 390), (1366, 768)]
COVERED = """() => {
  const notice = document.querySelector(".notice:not([hidden]), #message > span");
  const kept = "#table .card, #scoreboard, main button, main a";
  const over = notice.getBoundingClientRect();
  return [...document.querySelectorAll(kept)].filter((node) => {
    const {left, right, top, bottom} = node.getBoundingClientRect();
    const meets = left < over.right && right > over.left && top < over.bottom && bottom > over.top;
    return meets && !notice.contains(node);
  }).map((node) => node.id || node.className);
}"""
ARE_IN_SIGHT = """(nodes) => nodes.every((node) => {
  const {x, y, width, height} = node.getBoundingClientRect();
  const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2) === node;
  return isOnTop && node.checkVisibility({opacityProperty: true});
})"""
IS_CUT = """(node) => {
  const text = document.createRange();
  text.selectNodeContents(node);
  const [inner, outer] = [text, node.parentNode].map((each) => each.getBoundingClientRect());
  return inner.left < outer.left || inner.right > outer.right || outer.right > innerWidth;
}"""


def at_each_size(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height


def test_first_screen_shows_the_games_and_what_is_known_of_the_deal(player):
    page = player.page
    page.clock.set_fixed_time("2026-12-25T12:00:00Z")
    resume(player, [], daily="2026-12-25")
    for _ in at_each_size(page):
        expect(page.locator("#facts li:visible")).to_have_text(["Winnable", "Easy", "Daily deal"])
        expect(page.locator("#switch:visible")).to_contain_text(f"{len(GAMES)} games")
    page.locator("#menu").click()
    pictures = page.locator("[data-dialog=menu] nav img")
    expect(pictures).to_have_count(4)
    pictures.evaluate_all("pictures => Promise.all(pictures.map((picture) => picture.decode()))")


def test_level_of_a_linked_deal_is_estimated_and_its_number_is_never_cut(new_page):
    player = Player(new_page(locale="fr")).open("/?deal=1")
    expect(player.page.locator("#facts li")).to_have_text(["Gagnable", "Difficile"])
    player.open(f"/freecell?deal={LAST_DEAL}")
    for size in at_each_size(player.page):
        assert not player.page.locator("#deal-name").evaluate(IS_CUT), size


def test_notice_covers_nothing_and_moves_no_card(new_page):
    player = resume(Player(new_page(locale="fr")), LOSS)
    page, table = player.page, player.page.locator("#table")
    expect(player.notice("dead-end")).to_be_visible()
    boxes = []
    for size in at_each_size(page):
        assert page.evaluate(COVERED) == [], size
        boxes.append(table.bounding_box())
    player.press("Continuer", within="#notices")
    assert [table.bounding_box() for _ in at_each_size(page)] == boxes


def test_scoreboard_stays_in_sight_and_high_on_a_phone_while_a_hint_shows(new_page):
    player = Player(new_page(locale="fr")).prefer(showChance=True)
    page = player.open("/klondike?deal=1&rules=vegas-1").press("Indice").page
    expect(player.message.locator(".icon")).to_be_visible()
    figures = page.locator("#scoreboard dd:visible")
    expect(figures).to_have_count(5)
    for width, height in at_each_size(page):
        assert page.evaluate(COVERED) == [], width
        assert figures.evaluate_all(ARE_IN_SIGHT), width
        assert clipped_labels(page.locator("#scoreboard")) == [], width
        if height > width:
            assert page.locator("#table").bounding_box()["y"] < height / 7


def test_new_game_says_that_the_old_one_is_kept_and_a_hint_hides_the_whole_offer(player):
    offer = resume(player, PAR[:3]).press("New game").press("New game").notice("link")
    expect(offer).to_contain_text("is kept")
    player.hint()
    expect(offer.get_by_role("button", name="Go back to it")).to_be_hidden()
    player.message.locator("span").click()
    assert player.press("Go back to it", within="#notices").moves() == PAR[:3]
    expect(offer).to_have_count(0)


def test_new_game_keeps_quiet_when_there_was_nothing_to_keep(player):
    expect(resume(player, []).press("New game").notice("link")).to_have_count(0)


def test_facts_never_call_a_lost_game_winnable(player):
    facts = resume(player, LOSS).page.locator("#facts li")
    expect(facts).to_have_text(["Dead end"])
    player.press("Keep playing", within="#notices").press("Undo")
    expect(facts).to_have_text(["Dead end"])
    player.press("Undo").press("Undo")
    expect(facts).to_have_text(["Winnable deal", "Easy"])


def test_notices_wait_their_turn_follow_the_language_and_show_no_code(player):
    page = resume(player, LOSS).page
    expect(player.notice("dead-end")).to_be_visible()
    page.route("**/api/v1/position", break_down)
    player.stock.click()
    shown = page.locator(".notice:visible")
    expect(shown.locator("p")).to_have_text("Treize could not answer. Your game is kept.")
    player.menu("Settings").get_by_label("Français").click()
    expect(shown).to_contain_text("Treize n’a pas pu répondre.")
    page.keyboard.press("Escape")
    player.press("Renoncer", within="#notices")
    expect(shown).to_contain_text("Impasse.")


def test_win_follows_the_language_with_french_dates_and_colons(player):
    dialog = win(player, daily="2025-12-01")
    expect(dialog).to_contain_text("No win is shorter")
    player.menu("Settings").get_by_label("Français").click()
    expect(dialog).to_contain_text("Niveau : facile.")
    expect(player.page.locator("#facts")).to_contain_text("1er déc.")
    expect(player.page.locator(".celebration")).to_have_count(0)


@pytest.mark.parametrize("how", ["key", "tap"])
def test_key_or_tap_in_the_celebration_shows_the_result_and_keeps_it(new_page, how):
    player = Player(new_page(reduced_motion="no-preference"))
    page = player.page
    page.clock.install()
    resume(player, PAR[:-1], tree=[[0, " ".join(PAR)]])
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    page.keyboard.press("y")
    dialog = page.locator("[data-dialog=win]")
    expect(page.locator(".celebration")).to_be_attached()
    expect(dialog).to_have_count(0)
    if how == "key":
        page.keyboard.press("Space")
    else:
        page.mouse.click(600, 400)
    expect(dialog).to_be_focused()
    page.keyboard.press("Space")
    assert player.moves() == PAR


def test_reload_shows_the_result_without_the_celebration(new_page):
    player = Player(new_page(reduced_motion="no-preference"))
    dialog = win(player)
    expect(player.page.locator(".celebration")).to_be_attached()
    player.reload()
    expect(dialog).to_be_visible(timeout=2000)
    assert player.page.locator(".celebration").count() == 0


@pytest.mark.parametrize(
    ("locale", "chosen", "address", "expected"),
    [
        ("fr", None, "/guide/en/golf", "en"),
        ("en", None, "/guide/fr/golf", "fr"),
        ("en", "fr", "/guide/en/golf", "fr"),
        ("fr", "en", "/guide/fr/golf", "en"),
        ("en", "fr", "/guide/en/nowhere", "fr"),
    ],
)
def test_the_way_to_the_table_keeps_the_pages_language_unless_one_was_chosen(
    new_page, locale, chosen, address, expected
):
    player = Player(new_page(locale=locale)).prefer(language=chosen)
    player.page.goto(address)
    player.page.locator("a.button, section a:visible").first.click()
    expect(player.wait().page.locator("html")).to_have_attribute("lang", expected)


def test_missing_page_speaks_the_readers_language(new_page):
    page = new_page(locale="fr")
    page.goto("/nowhere")
    expect(page.locator("h2:visible")).to_have_text("Cette page n’existe pas")
    expect(page).to_have_title("Cette page n’existe pas · Treize")
    page.goto("/nowhere?lang=en")
    expect(page.locator("a:visible")).to_have_text("Back to the table")
