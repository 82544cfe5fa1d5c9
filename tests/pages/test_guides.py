import json
import re
import tomllib
from functools import cache
from html.parser import HTMLParser
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest

from treize import Pyramid, Scorpion, read_game, solve
from treize.core.cards import RANK
from treize.core.registry import GAMES
from treize.site.pages.game_files import file_of
from treize.site.pages.guides import wording
from treize.site.pages.guides.figures import figures_of
from treize.site.pages.guides.rates import quote, rates_of
from treize.site.pages.guides.scenes import scene
from treize.site.pages.site import Site, address_of, root_from
from treize.surveys.totals import Survey

SITE = Site("http")
LANGUAGES = wording.languages()
GUIDED = [game for game, kind in GAMES.items() if wording.languages_of(kind)]
GUIDES = [(language, game) for language in LANGUAGES for game in GUIDED]
FIGURES = {game: figures_of(GAMES[game]) for game in GUIDED}
EVIDENCE = json.loads(file_of(Pyramid, "guide/evidence.json").read_text())


class Page(HTMLParser):
    def __init__(self, address):
        super().__init__()
        self.address, self.tags, self.sources, self.text = address, [], [], ""
        self.feed(SITE.render(address, root_from(address)))

    def handle_starttag(self, tag, attributes):
        is_source = "external" in dict(attributes).get("rel", "")
        (self.sources if is_source else self.tags).append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]

    def target(self, link):
        return urlsplit(urljoin(f"/{self.address}", link))


@cache
def guide(language, game):
    return Page(f"guide/{language}/{game}")


def texts_of(language, name):
    is_common = name == "common"
    return wording.Wording(language).common if is_common else wording.texts(language, name)


def leaves(tree, path=()):
    """Every text of a locale's file, with the keys that lead to it."""
    if isinstance(tree, str):
        yield path, tree
        return
    for key, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield from leaves(branch, (*path, key))


def captions(language, game):
    texts = leaves(texts_of(language, game))
    return {path[-1]: text for path, text in texts if "figures" in path}


def rows(figure):
    return [pile.cards for pile in scene(Pyramid, FIGURES["pyramid"][figure]).bands[0].piles]


def test_english_and_french_have_guides():
    assert {"en", "fr"} <= set(LANGUAGES)


@pytest.mark.parametrize("name", ["common", *GUIDED])
def test_every_language_has_the_same_texts_with_the_same_values(name):
    def outline(language):
        texts = leaves(texts_of(language, name))
        return [(path, sorted(re.findall(r"\{.+?\}", text))) for path, text in texts]

    for language in LANGUAGES:
        assert outline(language) == outline("en")


@pytest.mark.parametrize(("language", "game"), GUIDES)
def test_guide_says_all_of_its_texts_and_shows_no_markup(language, game):
    page = guide(language, game)
    for path, text in leaves(texts_of(language, game)):
        if path != ("description",):
            for words in re.split(r"\*\*|\{.+?\}", text):
                assert words in page.text
    assert not re.search(r"[{}*`]", page.text)


@pytest.mark.parametrize(("language", "game"), GUIDES)
def test_guide_names_its_language_its_subject_and_its_translations(language, game):
    page = guide(language, game)
    assert page.all("html") == [{"lang": language}]
    title = wording.Wording(language).names[f"game.{game}"]
    description = texts_of(language, game)["description"].replace("{game}", title)
    assert {"name": "description", "content": description} in page.all("meta")
    alternates = [link for link in page.all("link") if link["rel"] == "alternate"]
    assert {link["hreflang"]: page.target(link["href"]).path for link in alternates} == {
        "x-default": f"/guide/en/{game}",
        **{other: f"/guide/{other}/{game}" for other in LANGUAGES},
    }


@pytest.mark.parametrize(("language", "game"), GUIDES)
def test_guide_links_to_its_game_the_other_guides_and_the_other_languages(language, game):
    page = guide(language, game)
    assert {page.target(link["href"]).path for link in page.all("a")} == {
        f"/{address_of('', language)}",
        f"/{address_of(game, language)}",
        *(f"/guide/{language}/{other}" for other in GUIDED),
        *(f"/guide/{other}/{game}" for other in LANGUAGES),
    }


@pytest.mark.parametrize(("language", "game"), GUIDES)
def test_every_link_and_drawing_leads_somewhere(language, game):
    page = guide(language, game)
    ids = [attributes.get("id") for _, attributes in page.tags]
    for link in {attributes.get("href") or attributes.get("src") for _, attributes in page.tags}:
        target = page.target(link)
        path = target.path[1:]
        if path.startswith(SITE.static):
            content = SITE.files[path.removeprefix(SITE.static)]
            assert not target.fragment or f'id="{target.fragment}"'.encode() in content
        else:
            assert path in SITE.pages
            assert not target.fragment or target.fragment in ids
            # A French address names its language, and an English one needs the query to.
            named = ["fr"] if path.startswith("fr/") else parse_qs(target.query).get("lang")
            assert not target.query or named == [language]


@pytest.mark.parametrize(("language", "game"), GUIDES)
def test_guide_has_no_inline_style_and_no_card_of_the_table(language, game):
    used = {name for _, attributes in guide(language, game).tags for name in attributes}
    assert not used & {"style", "data-card"}


@pytest.mark.parametrize("game", GUIDED)
def test_every_figure_has_a_caption_that_names_only_cards_in_view(game):
    assert set(captions("en", game)) == set(FIGURES[game])
    for name, caption in captions("en", game).items():
        if named := set(re.findall(r"\{(..)\}", caption)):
            bands = scene(GAMES[game], FIGURES[game][name]).bands
            piles = [pile for band in bands for pile in band.piles]
            places = ((at, card, pile) for pile in piles for at, card in enumerate(pile.cards))
            assert named <= {
                card[:2] for at, card, pile in places if card and at not in pile.hidden
            }


def test_pictured_pairs_are_the_seven_ways_to_make_13():
    sums = [[RANK[card] for card in cards] for cards in FIGURES["pyramid"]["pairs"].sums]
    assert sums == [*([13 - low, low] for low in range(1, 7)), [13]]


def test_covering_pair_is_pictured_before_and_after_it_becomes_legal():
    assert rows("not_covering") == [("Ts",), ("Kd", "3s")]
    assert rows("covering") == [("Ts",), (None, "3s")]
    assert "3s+Ts" not in Pyramid.deal(FIGURES["pyramid"]["not_covering"].deal).legal_moves


def test_pictured_dead_deal_cannot_be_won():
    assert solve(Pyramid.deal(FIGURES["pyramid"]["dead"].deal)).verdict == "unwinnable"


def test_what_the_guide_says_of_each_tip_is_what_was_measured():
    tips = EVIDENCE["tips"]
    assert [tip["id"] for tip in tips] == list(texts_of("en", "pyramid")["tips"])
    gains = {tip["id"]: tip["with"] - tip["without"] for tip in tips}
    assert sorted(gains, key=gains.get)[-2:] == ["undo_twin", "count_stock"]
    assert max(gains["pyramid_pairs"], gains["dig_centre"]) < 0.03
    assert [tip["id"] for tip in tips if not tip["helps"]] == ["waste_king"]
    text = guide("en", "pyramid").text
    assert text.count("No measurable effect") == 1
    assert f"Measured: {100 * gains['count_stock']:+.1f} points" in text


def test_pictured_exception_is_the_one_that_was_measured():
    figure, found = FIGURES["pyramid"]["exception"], EVIDENCE["exception"]
    assert (figure.deal, figure.rules) == (found["deal"], EVIDENCE["rules"])
    assert (figure.moves.split(), figure.next) == (found["moves"], found["better"])
    assert figure.blamed.split() == found["tempting"].split("+")


def test_linked_exception_is_lost_by_the_pyramid_pair_and_kept_by_the_other():
    page = guide("en", "pyramid")
    (link,) = [link["href"] for link in page.all("a") if "deal=" in link["href"]]
    query = {name: value for name, (value,) in parse_qs(page.target(link).query).items()}
    cards = re.findall(r"\{(..)\}", captions("en", "pyramid")["exception"])
    for pair, verdict in [(cards[:2], "unwinnable"), (cards[2:], "winnable")]:
        game = Pyramid.deal(int(query["deal"]), query["rules"])
        game.play(*query["moves"].split(","), "+".join(pair))
        assert solve(game).verdict == verdict


@pytest.mark.parametrize("game", GUIDED)
def test_every_preset_is_described_with_its_win_rate(game):
    described = list(texts_of("en", game)["presets"])
    assert described == list(rates_of(GAMES[game], wording.Wording("en")))
    assert [name for name in described if ":" not in name] == list(GAMES[game].presets)


@pytest.mark.parametrize(
    ("language", "counts", "rate", "sample"),
    [
        ("en", (5, 5, 0), "50%", "10 deals solved; 95% interval: 23.7% to 76.3%"),
        ("en", (8315, 1600, 85), "at least 83.1%", "10,000 deals tried, 85 left undecided"),
        ("en", (8312, 1687, 1), "83.1%", "1 left undecided"),
        ("fr", (83_150_000, 16_850_000, 0), "83,15\u202f%", "100\u202f000\u202f000"),
        ("en", (31_999, 1, 0), "99.997%", "to 99.9994%"),
    ],
)
def test_rate_has_the_digits_that_its_sample_supports(language, counts, rate, sample):
    worded = quote(Survey(*counts), wording.Wording(language))
    assert worded.rate == rate
    assert sample in worded.sample


@pytest.mark.parametrize("name", ["common", *GUIDED])
def test_french_keeps_its_typography(name):
    for path, text in leaves(texts_of("fr", name)):
        assert not re.search(r"""['"]|[\w ][;:?!%»]|«[\w ]""", text), path


def test_french_courts_are_valet_dame_and_roi():
    labels = re.findall(r'class="face-rank">(\D)<', SITE.render("guide/fr/pyramid", "./"))
    assert set(labels) == set("AVDR")


def test_a_guide_sets_the_fair_players_rate_beside_that_of_open_cards():
    rates = rates_of(GAMES["tripeaks"], wording.Wording("en"))
    assert rates["standard"].fair.share < rates["open"].fair.share < rates["open"].share
    assert f"{rates['standard'].fair.rate} won without peeking" in guide("en", "tripeaks").text
    assert "without peeking" not in guide("en", "freecell").text


def test_a_published_rate_keeps_its_digits_and_leads_to_its_source():
    page = guide("fr", "seahaven")
    assert "89,332\u202f% de donnes gagnables" in page.text
    assert "à 0,020 point près" in page.text
    assert [link["href"] for _, link in page.sources] == ["https://doi.org/10.1613/jair.1.17167"]


@pytest.mark.parametrize("game", GUIDED)
def test_a_published_study_agrees_with_what_was_measured_here(game):
    if file := file_of(GAMES[game], "guide/published.toml"):
        surveys = json.loads(file_of(GAMES[game], "guide/rates.json").read_text())
        for name, table in tomllib.loads(file.read_text()).items():
            counts = {key: surveys[name][key] for key in ("winnable", "unwinnable", "unknown")}
            low, high = Survey(**counts).interval
            # Half as wide again, since one 95% interval in twenty misses.
            is_near = abs(table["percent"] / 100 - (low + high) / 2) <= 0.75 * (high - low)
            assert is_near or table["basis"] != "study"


def test_an_estimate_is_not_passed_off_as_a_measurement():
    assert "at least 80% won by a player" in guide("en", "yukon").text
    assert "no count behind it" in guide("en", "yukon").text
    assert "no count behind it" not in guide("en", "seahaven").text


def test_the_knot_that_scorpions_guide_warns_of_is_a_loss():
    done = "Foundations: C-K D-K S-K\nTalon:\n: KH QH JH TH\n: 6H 5H 4H 3H 2H AH\n" + ":\n" * 4
    assert solve(read_game(Scorpion, f"{done}: 9H 7H 8H")).verdict == "unwinnable"
    assert solve(read_game(Scorpion, f"{done}: 7H 9H 8H")).verdict == "winnable"
