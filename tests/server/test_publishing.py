"""What crawlers and other sites get of a served site."""

import struct
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

from tests.support.command import treize
from tests.support.markup import Markup
from treize import TreizeError
from treize.server.application import create_app
from treize.server.publishing import Publishing
from treize.server.scheduler import Scheduler
from treize.site.pages.addresses import checked_base_url, checked_origin
from treize.site.pages.site import Site
from treize.site.pages.sitemap import crawler_files

BASE = "https://example.org/cards&co/"
ORIGINS = "https://blog.example.org http://localhost:8000"
ADDRESSES = [*Site("http").pages]


@pytest.fixture(scope="module")
def public(served):
    with Publishing.of(BASE, ORIGINS.split()).in_environment():
        app = create_app()
    with served(app) as client:
        yield client


@pytest.fixture(scope="module")
def pages(public):
    return {BASE + address: Markup(public.get(f"/{address}").text) for address in ADDRESSES}


def test_each_page_has_a_title_and_a_description_of_its_own(pages):
    assert len({(page.language, page.title) for page in pages.values()}) == len(pages)
    assert len({page.meta["description"] for page in pages.values()}) == len(pages)
    for page in pages.values():
        assert page.meta["og:title"] == page.title
        assert page.meta["og:description"] == page.meta["description"]
        assert page.meta["og:image"].startswith(f"{BASE}previews/{page.language}")
        assert (page.meta["og:image:width"], page.meta["og:image:height"]) == ("1200", "630")
        assert "{" not in page.title + page.meta["description"] + page.meta["og:image:alt"]


@pytest.mark.parametrize(
    ("address", "title", "words"),
    [
        ("pyramid", "Pyramid Solitaire · Treize", "pairs that add up to 13"),
        ("fr/pyramid", "Pyramide (réussite) · Treize", "paires qui font 13"),
        ("fr/solve", "Résoudre ma donne · Treize", "Saisissez vos cartes"),
        ("today", "Today · Treize", "challenges"),
        ("fr", "Réussites · Treize", "navigateur"),
    ],
)
def test_a_page_speaks_its_language_before_any_script_runs(pages, address, title, words):
    assert pages[BASE + address].title == title
    assert words in pages[BASE + address].meta["description"]


def test_each_page_names_itself_and_its_translations_which_name_it_back(pages):
    for address, page in pages.items():
        assert page.canonical == page.meta["og:url"] == page.alternates[page.language] == address
        assert page.alternates.keys() == {"en", "fr", "x-default"}
        assert all(pages[other].alternates == page.alternates for other in page.alternates.values())


def test_sitemap_lists_every_page(public, pages):
    listed = ElementTree.fromstring(public.get("/sitemap.xml").content)
    assert [entry.text for entry in listed.iterfind("{*}url/{*}loc")] == [*pages]


def test_robots_file_is_only_for_a_site_at_the_root_of_its_host(public):
    assert public.get("/robots.txt").status_code == 404
    files = crawler_files(Site("http", base_url="https://example.org/"))
    assert b"Sitemap: https://example.org/sitemap.xml" in files["robots.txt"]


def test_without_a_base_url_no_address_is_invented_or_taken_from_the_request(client):
    response = client.get("/fr/golf", headers={"host": "other.example"})
    page = Markup(response.text)
    assert "other.example" not in response.text
    assert (page.canonical, page.meta["og:image"]) == (None, "../previews/fr/golf.png")
    assert client.get("/sitemap.xml").status_code == 404


def test_a_preview_is_drawn_once_however_many_ask(public, monkeypatch):
    jobs, replay = [], Scheduler.replay
    monkeypatch.setattr(Scheduler, "replay", lambda *job: jobs.append(job) or replay(*job))
    with ThreadPoolExecutor(4) as crowd:
        answers = [*crowd.map(public.get, (f"/previews/fr/golf.png?{n}" for n in range(8)))]
    assert len(jobs) == 1
    for answer in answers:
        assert answer.headers["content-type"] == "image/png"
        assert answer.headers["cross-origin-resource-policy"] == "cross-origin"
        assert struct.unpack(">II", answer.content[16:24]) == (1200, 630)
    assert public.get("/previews/fr/chess.png").status_code == 404


@pytest.mark.parametrize("path", ["/golf?embed", "/nowhere"])
def test_only_the_origins_named_may_frame_a_page(client, public, path):
    closed, opened = (
        x.get(path, headers={"accept": "text/html"}).headers for x in (client, public)
    )
    assert closed["content-security-policy"].endswith("; frame-ancestors 'none'")
    assert closed["x-frame-options"] == "DENY"
    assert opened["content-security-policy"].endswith(f"; frame-ancestors {ORIGINS}")
    assert "x-frame-options" not in opened


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://example.org", "https://example.org/"),
        ("HTTPS://Example.org:443/Cards", "https://example.org/Cards/"),
        ("http://[::1]:8000/a/b/", "http://[::1]:8000/a/b/"),
        ("https://réussite.example/été", "https://xn--russite-bya.example/%C3%A9t%C3%A9/"),
    ],
)
def test_base_url_is_spelled_as_browsers_spell_it(typed, meant):
    assert checked_base_url(typed) == meant


WRONG = [
    "",
    "example.org",
    "ftp://example.org",
    "https:///example.org",
    "https://example.org:port",
    "https://me:secret@example.org",
    "https://example.org/?a=1",
    "https://example.org/#top",
    "https://example.org/index.html",
    "https://example.org;sandbox",
    "https://a.example https://b.example",
    "https://example.org\n",
    "https://*.example.org",
    "*",
]


@pytest.mark.parametrize("text", WRONG)
def test_wrong_base_url_is_refused(text):
    with pytest.raises(TreizeError, match="such as https://example"):
        checked_base_url(text)


@pytest.mark.parametrize("text", [*WRONG, "https://example.org/blog", "http://[::1]"])
def test_wrong_origin_is_refused(text):
    with pytest.raises(TreizeError, match="a scheme and one host"):
        checked_origin(text)


def test_commands_refuse_a_wrong_address_before_they_do_anything(tmp_path, monkeypatch):
    run = treize("export-site", tmp_path / "site", "--base-url", "example.org")
    assert (run.status, [*tmp_path.iterdir()]) == (2, [])
    assert "the base URL must be" in run.err
    assert "an origin must be" in treize("serve", "--port", "-1", "--embed-origin", "*").err
    monkeypatch.setenv("TREIZE_BASE_URL", "example.org")
    assert "TREIZE_BASE_URL must be" in treize("serve", "--port", "-1").err
    monkeypatch.delenv("TREIZE_BASE_URL")
    monkeypatch.setenv("TREIZE_SEARCH_SLOTS", "many")
    assert "TREIZE_SEARCH_SLOTS must be" in treize("serve", "--port", "-1").err


def test_flags_replace_the_environment(monkeypatch):
    monkeypatch.setenv("TREIZE_EMBED_ORIGINS", "https://a.example/, https://b.example")
    assert Publishing.of().embed_origins == ("https://a.example", "https://b.example")
    assert Publishing.of(None, ["https://c.example"]).embed_origins == ("https://c.example",)
