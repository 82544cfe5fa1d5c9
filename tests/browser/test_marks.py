"""How cards and hints look: what is drawn, where, and whether it can be read."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.decks import deck_with
from tests.support.player import Player

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 320, "height": 568}
# Columns 1 to 3 end in 8s-7h, 9d and 9h.
FREECELL = "/freecell?deck=" + ",".join(deck_with(at40="8s", at44="Kc Kd Kh Ks 7h 9d 9h Ac"))
TEXT_BOX = """(node) => {
  const text = new Range();
  text.selectNode(node);
  return text.getBoundingClientRect();
}"""
CONTRASTS = """(faces) => faces.map((face) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const light = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((level) => level / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const [paper, rank] = [face, face.firstChild].map((node) => getComputedStyle(node));
  return light(paper.backgroundColor) / light(rank.color);
})"""
GLIDE = """(group) => [0, 300, 600, 900, 1200].map((time) => {
  for (const one of group.getAnimations({ subtree: true })) one.currentTime = time;
  return [+getComputedStyle(group).opacity, group.lastChild.getBoundingClientRect().bottom];
})"""
CROWDED_NAMES = f"""(scenes) => scenes.flatMap((scene) => {{
  const words = [...scene.querySelectorAll(".places")].map((places) => places.lastChild);
  const names = words.map({TEXT_BOX});
  const cards = [...scene.querySelectorAll(".spot")].map((spot) => spot.getBoundingClientRect());
  const meet = (a, b) => a !== b && a.left < b.right + 4 && b.left < a.right + 4 &&
    a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return words.filter((_, at) => [...names, ...cards].some((box) => meet(names[at], box)))
    .map((word) => word.textContent.trim());
}})"""


def hinted(page):
    advice = {"verdict": "winnable", "hint": "8s-3", "line": None, "proven": True}
    answer = {**advice, "wanted": None, "reason": None, "stuck": False}
    page.route("**/analysis", lambda route: route.fulfill(json=answer))
    player = Player(page).prefer(autoFoundation=False).open(FREECELL)
    player.hint()
    return player


def test_a_hint_names_its_destination_points_to_it_and_is_played_from_it(page):
    player = hinted(page)
    expect(player.message).to_have_text("Move the 8 of spades onto the 9 of hearts.")
    player.expect_marked("[data-hint]", "8s")
    player.expect_marked("[data-hint-to]", "9h")
    arrow, target = page.locator(".preview path").bounding_box(), player.card("9h").bounding_box()
    assert target["x"] < arrow["x"] + arrow["width"] < target["x"] + target["width"]
    expect(page.locator(".ghost")).to_have_count(0)  # motion is reduced
    expect(player.pile("column-3").get_by_text("3")).to_be_visible()
    player.click("9h")
    assert player.moves("freecell") == ["8s-3"]
    expect(page.locator(".preview, [data-hint-to]")).to_have_count(0)


def test_escape_takes_a_hint_away_with_its_words(page):
    player = hinted(page)
    page.keyboard.press("Escape")
    expect(page.locator(".hinted, .preview")).to_have_count(0)
    expect(player.message).to_be_empty()


def test_a_ghost_of_the_hinted_run_glides_and_takes_no_tap(new_page):
    player = hinted(new_page(reduced_motion="no-preference"))
    expect(player.page.locator(".ghost")).to_have_text(["8", "7"])
    player.page.evaluate("document.getAnimations().forEach((one) => one.pause())")
    player.click("8s")
    assert player.moves("freecell") == ["8s-3"]


def test_the_ghost_of_a_long_run_is_see_through_and_stays_on_the_felt(new_page):
    page = new_page(viewport=SMALL_PHONE, reduced_motion="no-preference")
    advice = {"verdict": "winnable", "hint": "7c-3", "line": None, "proven": True}
    answer = {**advice, "wanted": None, "reason": None, "stuck": False}
    page.route("**/analysis", lambda route: route.fulfill(json=answer))
    Player(page).open("/yukon?deal=7").hint()
    expect(page.locator(".ghost")).to_have_count(5)
    opacities, feet = zip(*page.locator(".ghosts").evaluate(GLIDE), strict=True)
    table = page.locator("#table").bounding_box()
    assert 0.3 < max(opacities) < 0.6
    assert max(feet) <= table["y"] + table["height"]


def test_a_buried_card_that_is_to_blame_stays_in_the_shade(player):
    page = player.open("/pyramid?deal=7").page
    expect(page.locator(".covered.proof")).to_have_count(4)
    papers = "(faces) => faces.map((face) => getComputedStyle(face).backgroundColor)"
    assert len(set(page.locator(".covered .face").evaluate_all(papers))) == 1


@pytest.mark.parametrize("colours", ["two", "four"])
def test_ranks_in_the_shade_keep_their_contrast(player, colours):
    page = player.open("/?deal=1").page
    page.evaluate("(colours) => { document.documentElement.dataset.colours = colours }", colours)
    shaded = page.locator(".covered .face").evaluate_all(CONTRASTS)
    assert len(shaded) == 21
    assert min(shaded) >= 4.5


def test_ranks_keep_clear_of_the_edge_and_of_their_suit(new_page):
    page = Player(new_page(viewport=SMALL_PHONE)).open("/freecell?deal=1").page
    spans = page.locator("[data-card] .face").evaluate_all(f"""(faces) => faces.map((face) => {{
      const [card, rank] = [face.getBoundingClientRect(), ({TEXT_BOX})(face.firstChild.firstChild)];
      return [rank.left, rank.right].map((x) => (x - card.left) / card.width);
    }})""")
    assert min(left for left, _ in spans) > 0.05
    assert max(right for _, right in spans) < 0.57  # the suit starts at 0.63


def test_only_the_stock_is_counted(player):
    expect(player.open("/golf?deal=1").stock).to_have_text("16")
    expect(player.pile("waste")).to_have_text("")


def test_the_names_in_a_guides_figures_keep_apart(new_page):
    page = new_page(viewport=SMALL_PHONE)
    for game in ("pyramid", "golf", "forty-thieves"):  # by the apex, below, and on a full shelf
        page.goto(f"/guide/fr/{game}")
        assert page.locator(".scene").evaluate_all(CROWDED_NAMES) == [], game


def test_a_change_of_text_restyles_no_card(browser, player):
    """A rule that ends in a bare `span` or `div` after `:has()` would restyle them all."""
    player.open("/freecell?deal=1").menu("Review").wait_for()  # with the dialogs' styles
    player.page.keyboard.press("Escape")
    change = """() => {
      document.getElementById("message").innerHTML = "<span data-notice>Words</span>";
      return document.body.offsetTop;
    }"""
    player.page.evaluate(change)
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    player.page.evaluate(change)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [e["args"]["elementCount"] for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < 52
