"""The guides, and the deck and themes that they share with the table."""

import json
import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.player import COLOUR_RULES, axe_violations
from tests.support.samples import FEW_GAMES
from treize.core.registry import GAMES
from treize.site.pages.assets import WEB
from treize.site.pages.guides.wording import languages_of

pytestmark = pytest.mark.slow

PHONE = {"width": 360, "height": 640}
THEMES = re.findall(r'data-theme="(\w+)"', (WEB / "css/themes.css").read_text())
GUIDED = [game for game, kind in GAMES.items() if languages_of(kind)]

IMPORT = "name => import(new URL(name, document.querySelector('script').src))"
SURFACES = ["--surface", "--surface-raised"]
TABLES = ["--table", "--table-light", "--table-shade"]
LEAST_CONTRAST = [
    (4.5, ["--on-surface", "--on-surface-muted", "--accent"], SURFACES),
    (4.5, ["--on-table", "--on-table-muted"], TABLES),
    (4.5, ["--on-accent"], ["--accent"]),
    (4.5, ["--clubs", "--diamonds", "--hearts", "--spades"], ["--card-paper"]),
    (3, ["--select", "--held", "--hint", "--danger", "--focus"], TABLES),
]


def open_guide(page, address, **settings):
    stored = json.dumps({"version": 1, **settings})
    page.add_init_script(f"localStorage.setItem('treize.settings', {stored!r})")
    page.goto(address)


def luminance(page, name):
    colour = page.evaluate("name => getComputedStyle(document.body).getPropertyValue(name)", name)
    levels = [level / 255 for level in bytes.fromhex(colour.removeprefix("#"))]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], page.url
    overflowing = "all => all.filter(node => node.scrollWidth > node.clientWidth).length"
    assert page.locator(".felt, .panel").evaluate_all(overflowing) == 0, page.url


def test_the_other_guides_fit_a_phone_in_french_whose_words_are_longer(new_page):
    page = new_page(viewport=PHONE)
    for game in (game for game in GUIDED if game not in FEW_GAMES):
        assert page.goto(f"/guide/fr/{game}").ok
        assert_fits(page)


@pytest.mark.parametrize(("game", "theme"), [*zip(FEW_GAMES, cycle(THEMES))])
def test_guide_fits_a_phone_and_passes_axe(new_page, game, theme):
    page = new_page(viewport=PHONE)
    # A language changes only words, so the games take turns at the one that is audited.
    for code in sorted(languages_of(GAMES[game]), reverse=bool(GUIDED.index(game) % 2)):
        open_guide(page, f"/guide/{code}/{game}", theme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert_fits(page)
    # A card's parts are hidden from readers and slow to audit; their contrast is tested below.
    page.locator(".face").evaluate_all("all => all.forEach(face => face.replaceChildren())")
    assert axe_violations(page) == []
    for other in THEMES[1:] if game == GUIDED[0] else ():  # it has every kind of element
        page.evaluate("theme => { document.documentElement.dataset.theme = theme }", other)
        assert axe_violations(page, COLOUR_RULES) == [], other


def test_every_theme_keeps_its_contrast(page):
    open_guide(page, "/guide/en/golf")
    for theme, colours in zip(THEMES, cycle(["two", "four"])):
        dress = "data => Object.assign(document.documentElement.dataset, data) && null"
        page.evaluate(dress, {"theme": theme, "colours": colours})
        for least, inks, grounds in LEAST_CONTRAST:
            light = {name: luminance(page, name) + 0.05 for name in inks + grounds}
            for ink in inks:
                for ground in grounds:
                    dark, bright = sorted([light[ink], light[ground]])
                    assert bright / dark >= least, (theme, ink, ground)


def test_guide_shows_its_cards_and_leads_on_without_javascript(new_page):
    page = new_page(java_script_enabled=False, viewport=PHONE)
    page.goto("/guide/en/golf")
    king = page.locator(".hero .face.rank-K")
    expect(king).to_have_css("background-image", re.compile(r"data:image/svg\+xml.*%23K[cdhs]"))
    page.get_by_role("link", name="Français").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Comment jouer Golf")


def test_links_open_the_exception_and_the_rules_that_they_name(page):
    page.goto("/guide/fr/pyramid")
    page.get_by_role("link", name="Jouer cette position").click()
    expect(page.locator("[data-card='9c']")).to_have_accessible_name(re.compile("défausse"))
    page.goto("/guide/en/pyramid")
    with page.expect_request(lambda asked: '"covering":false' in (asked.post_data or "")):
        page.get_by_role("link", name="without covering pairs").click()


def test_guide_follows_the_four_colour_deck(page):
    open_guide(page, "/guide/en/freecell", fourColours=True)
    colours = "all => new Set(all.map(card => getComputedStyle(card).color)).size"
    assert page.locator(".face-front").evaluate_all(colours) == 4


def test_guide_leaves_damaged_settings_alone(page):
    page.add_init_script("localStorage.setItem('treize.settings', '{broken')")
    page.goto("/guide/en/golf")
    expect(page.locator("figure .felt").first).to_have_attribute("data-faces", "full")
    assert page.evaluate("({...localStorage})") == {"treize.settings": "{broken"}


def test_table_and_guide_draw_the_same_52_cards_and_every_picture_loads(page):
    page.goto("/guide/en/freecell")
    cards = page.evaluate(
        f"""async () => {{
          const {{ drawFace }} = await ({IMPORT})("table/face.js");
          document.querySelector("#layout .felt").dataset.faces = "full";
          const faces = [...document.querySelectorAll("#layout .face-front")];
          return Promise.all(faces.map(async (face) => {{
            const [, suit, rank] = face.className.match(/suit-(.) rank-(.)/);
            const drawn = Object.assign(document.createElement("span"), {{className: "face"}});
            drawFace(drawn, rank + suit, face.textContent);
            const [, , src] = getComputedStyle(face).backgroundImage.match(/data:[^"]+/g);
            await Object.assign(new Image(), {{src}}).decode();
            return [src, drawn.isEqualNode(face)];
          }}));
        }}"""
    )
    assert len({picture for picture, _ in cards}) == 52
    assert all(alike for _, alike in cards)


@pytest.mark.parametrize(("motion", "cards"), [("no-preference", 28), ("reduce", 0)])
def test_celebration_moves_by_transforms_alone_and_leaves_nothing(new_page, motion, cards):
    page = new_page(reduced_motion=motion)
    page.goto("/guide/en/golf")
    page.evaluate(
        f"""async () => {{
          const {{ celebrate }} = await ({IMPORT})("table/celebration.js");
          document.body.replaceChildren();
          window.setTimeout = () => 0;
          window.end = celebrate(document.body, "Won", () => document.createElement("i"));
          await new Promise(requestAnimationFrame);
        }}"""
    )
    expect(page.locator("i")).to_have_count(cards)
    frames = page.evaluate("document.getAnimations().flatMap(each => each.effect.getKeyframes())")
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert {name for frame in frames for name in frame} - timing <= {"transform", "opacity"}
    page.evaluate("end()")
    assert page.evaluate("document.getAnimations().length") == page.locator("i").count() == 0


def test_every_sound_is_heard_and_quiet(page):
    page.goto("/guide/en/golf")
    page.get_by_role("heading", level=1).click()
    peaks = page.evaluate(
        f"""async (names) => {{
          const peaks = [];
          for (const name of names) {{
            const audio = new OfflineAudioContext(1, 3 * 22050, 22050);
            window.AudioContext = function () {{ return audio; }};
            (await ({IMPORT})(`table/sound.js?${{name}}`)).play(name);
            const samples = (await audio.startRendering()).getChannelData(0);
            peaks.push(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample))));
          }}
          return peaks;
        }}""",
        ["deal", "draw", "select", "pair", "place", "undo", "refuse", "lost", "win"],
    )
    assert all(0.02 < peak < 0.35 for peak in peaks), peaks
