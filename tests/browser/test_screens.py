"""Every screen at every size, in both languages and every theme."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.catalogues import catalogue
from tests.support.games import first_losing_move, quickly_won, winnable
from tests.support.player import COLOUR_RULES, PHONE, SIZES, WCAG, Player, axe_violations
from treize import FreeCell, Klondike, Pyramid, solve
from treize.core.registry import GAMES

pytestmark = pytest.mark.slow

THEMES = ["felt", "midnight", "wine", "paper"]
ZOOMED = [(683, 384), (320, 568)]  # a laptop at 200%, and the narrowest phone

FAULTS = """() => {
  const faults = [];
  const name = (node) => node.dataset.card ?? node.dataset.pile ?? (node.id || node.textContent);
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  const felt = document.querySelector("#table").getBoundingClientRect();
  for (const node of document.querySelectorAll(".card, .spot:not([hidden])")) {
    const box = node.getBoundingClientRect();
    const out = Math.max(felt.left - box.left, box.right - felt.right, box.bottom - felt.bottom);
    if (box.width && out > 1) faults.push(`${name(node)} is off the table`);
  }
  const cards = [...document.querySelectorAll(".card")].map((card) => card.getBoundingClientRect());
  for (const node of document.querySelectorAll("#pairs li")) {
    const {left, top, right, bottom} = node.getBoundingClientRect();
    const meets = (box) =>
      left < box.right && right > box.left && top < box.bottom && bottom > box.top;
    if (left < 0 || right > innerWidth || cards.some(meets)) faults.push(`${name(node)} is hidden`);
  }
  for (const node of document.querySelectorAll("main button, #tabs a")) {
    if (!node.checkVisibility()) continue;
    const {left, top, right, bottom, width, height} = node.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.push(`${name(node)} is small`);
    const clipped = node.scrollWidth > node.clientWidth + 1;
    if (clipped || left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
      faults.push(`${name(node)} is clipped`);
    }
  }
  for (const node of document.querySelectorAll("[data-card], [data-pile=stock]")) {
    const box = node.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width * 0.2, box.y + box.height * 0.22);
    if (hit !== node) faults.push(`the index of ${name(node)} is hidden`);
  }
  return faults;
}"""
NEXT_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def longest_column(kind, rules):
    """A link to the position with the longest column in a few solved games."""
    best = (0, "")
    for first in range(1, 12):
        game = winnable(kind, rules, first)
        for move in solve(game).moves:
            game.play(move)
            length = max(len(cards) for pile, cards in game.piles.items() if "column" in pile)
            link = f"/{kind.name}?deal={game.number}&rules={rules}&moves={','.join(game.moves)}"
            best = max(best, (length, link))
    assert best[0] >= 12
    return best[1]


# A language changes the controls and notices, which the games share.
@pytest.mark.parametrize(
    ("language", "kind", "rules"), [("en", FreeCell, "standard"), ("fr", Klondike, "draw-3")]
)
def test_nothing_overflows_or_is_clipped_at_any_size(new_page, language, kind, rules):
    player = Player(new_page(locale=language)).prefer(countStock=language == "fr")
    game, loser = first_losing_move(Pyramid, "three-passes")
    for address in [
        f"/pyramid?deal={winnable(Pyramid).number}" if language == "fr" else "/golf?deal=1",
        f"/pyramid?deal={game.number}&rules=three-passes&moves={','.join([*game.moves, loser])}",
        longest_column(kind, rules),
    ]:
        player.open(address)
        if "three-passes" in address:
            expect(player.notice("dead-end")).to_be_visible()
        for width, height in SIZES + ZOOMED:
            player.page.set_viewport_size({"width": width, "height": height})
            player.page.evaluate(NEXT_FRAMES)
            assert player.page.evaluate(FAULTS) == [], (address[:30], width, height)


def test_pyramid_is_won_by_touch_on_a_small_phone(new_page):
    player = Player(new_page(viewport=PHONE, has_touch=True, is_mobile=True))
    game = quickly_won(Pyramid)
    player.open(f"/?deal={game.number}").play(*solve(game).moves, by=player.tap)
    expect(player.main).to_have_attribute("data-status", "won")


# A theme changes only colours and a language only words, so they need not be crossed.
@pytest.mark.parametrize(("theme", "language"), [*zip(THEMES, cycle(["en", "fr"]))])
def test_axe_finds_nothing_on_the_table_or_in_its_dialogs(new_page, language, theme):
    player = Player(new_page(locale=language))
    player.prefer(theme=theme, countStock=True, showValues=True, dimCovered=True)
    page = player.open("/?deal=1&moves=draw").open("/?deal=7").page
    expect(player.notice("dead-end")).to_be_visible()
    rules = WCAG if theme in THEMES[:2] else COLOUR_RULES
    assert axe_violations(page, rules) == []
    for name in ["deal", "saved", "settings", "shortcuts"]:
        page.locator("#menu").click()
        if name == "deal":
            expect(page.locator("[data-dialog=menu]")).to_be_visible()
            assert axe_violations(page, rules) == []
        title = catalogue(language)[f"{name}.title"]
        page.locator("[data-dialog=menu]").get_by_role("button", name=title).click()
        expect(page.locator(f"[data-dialog={name}]")).to_be_visible()
        assert axe_violations(page, rules) == [], name
        page.keyboard.press("Escape")
    other = [*GAMES][-1 - THEMES.index(theme)]
    assert axe_violations(player.open(f"/{other}?deal=1").page) == []


def test_the_browsers_language_is_used_and_a_switch_is_remembered(new_page):
    player = Player(new_page(locale="fr-CA")).open("/?deal=7")
    expect(player.page.locator("html")).to_have_attribute("lang", "fr")
    expect(player.card("Kd")).to_contain_text("R")
    expect(player.card("Kd")).to_have_accessible_name("roi de carreau, rangée 7, place 4, jouable")
    expect(player.notice("dead-end")).to_contain_text("Le 6 de trèfle a besoin d’un 7")
    player.menu("Réglages").get_by_label("English").click()
    expect(player.card("Kd")).to_contain_text("K")
    expect(player.notice("dead-end")).to_contain_text("cannot be won")
    expect(player.reload().page.locator("html")).to_have_attribute("lang", "en")
    expect(player.open("/?lang=fr").page.locator("#undo")).to_have_text("Annuler")


@pytest.mark.parametrize(("motion", "animated"), [("no-preference", True), ("reduce", False)])
def test_cards_move_by_transforms_alone_unless_motion_is_reduced(new_page, motion, animated):
    player = Player(new_page(reduced_motion=motion))
    player.page.add_init_script(
        """window.animated = new Set();
        const real = Element.prototype.animate;
        Element.prototype.animate = function (frames, options) {
          for (const frame of frames) for (const name in frame) animated.add(name);
          return real.call(this, frames, options);
        }"""
    )
    player.open("/?deal=7").click("Kd", "stock")
    properties = set(player.press("Undo").page.evaluate("[...animated]")) - {"offset", "easing"}
    assert properties == ({"transform"} if animated else set())


def test_nothing_is_loaded_from_another_origin_and_no_cookie_is_set(player, server_url):
    addresses = []
    player.page.on("request", lambda request: addresses.append(request.url))
    player.open("/").hint()
    assert addresses
    assert [address for address in addresses if not address.startswith(server_url)] == []
    assert player.page.context.cookies() == []
