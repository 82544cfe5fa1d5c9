import json
import re

import pytest

from treize.core.registry import GAMES
from treize.site.pages.assets import compacted, import_graph, joined
from treize.site.pages.site import Site

SITE = Site("http")
HTML = {"accept": "text/html"}
SCRIPT = f"/{SITE.static}js/main.js"


def links_in(response):
    """But for those to the studies that a guide cites."""
    text = re.sub(
        r'<cite lang="en"><a href="https://[^"]+" rel="external noreferrer">', "", response.text
    )
    found = set(re.findall(r'(?:href|src)="([^"#]+)', text))
    return {response.url.join(link).copy_with(query=None) for link in found}


def test_every_link_of_every_page_leads_somewhere_on_this_origin(client):
    links = set().union(*(links_in(client.get(f"/{address}")) for address in SITE.pages))
    assert len(links) > len(SITE.pages)
    for link in links:
        assert str(link).startswith(str(client.base_url))
        assert client.get(link).status_code == 200, link


@pytest.mark.parametrize(("address", "game"), [("", "pyramid"), *zip(GAMES, GAMES, strict=True)])
def test_address_chooses_the_game(client, address, game):
    config = json.loads(re.search(r'id="config">(.*)</script>', client.get(f"/{address}").text)[1])
    assert (config["game"], config["backend"]) == (game, "http")
    assert [*config["games"][game]["presets"]] == [*GAMES[game].presets]


@pytest.mark.parametrize("path", ["/", "/guide/fr/golf", "/nowhere", SCRIPT, "/healthz"])
def test_responses_have_a_strict_policy_and_no_cookie(client, path):
    headers = client.get(path, headers=HTML).headers
    policy = headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "frame-ancestors 'none'" in policy
    assert not re.search(r"unsafe|http|\*", policy)
    assert headers["x-content-type-options"] == "nosniff"
    assert "set-cookie" not in headers


def test_static_files_are_kept_for_ever_and_pages_are_checked_each_time(client):
    script, page = client.get(SCRIPT), client.get("/")
    assert script.headers["content-type"] == "text/javascript; charset=utf-8"
    assert "immutable" in script.headers["cache-control"] and "etag" not in script.headers
    assert page.headers["cache-control"] == "no-cache"
    again = client.get("/", headers={"if-none-match": page.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert client.get("/golf", headers={"if-none-match": page.headers["etag"]}).status_code == 200


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip", "gzip"), ("br, GZIP;q=0.5", "gzip"), ("identity", None), ("gzip;q=0, br", None)],
)
def test_files_are_compressed_for_those_who_ask(client, accepted, encoding):
    response = client.get(SCRIPT, headers={"accept-encoding": accepted})
    assert response.headers.get("content-encoding") == encoding
    assert response.headers["vary"] == "accept-encoding"
    assert response.content == SITE.files["js/main.js"]


def test_files_of_another_version_are_never_served_in_place_of_its_own(client):
    other = Site("http", {**SITE.files, "css/base.css": b""})
    assert other.static != SITE.static
    assert client.get(f"/{other.static}js/main.js").status_code == 404


@pytest.mark.parametrize("path", ["%2e%2e/__init__.py", "..%2f..%2fgame.py", "js", "js/%00.js"])
def test_only_the_files_of_the_site_are_served(client, path):
    assert client.get(f"/{SITE.static}{path}").status_code == 404


@pytest.mark.parametrize("path", ["/no-such-game", "/guide/xx/golf", "/a%2Fb/<script>", "/docs"])
def test_unknown_page_offers_the_way_back(client, path):
    response = client.get(path, headers=HTML)
    assert response.status_code == 404
    assert "Back to the table" in response.text
    assert "<script>" not in response.text
    assert client.base_url.join("/") in links_in(response)


def test_slash_after_an_address_is_forgiven(client):
    response = client.get("/guide/en/golf/?lang=fr", follow_redirects=True)
    assert response.url == client.base_url.join("/guide/en/golf?lang=fr")


def test_only_static_imports_are_preloaded():
    main = b"""import {\n  a,\n} from "./deep/a.js";\nimport "./b.js";
export const later = () => import("./later.js");\n/** @import { T } from "./types.js" */"""
    files = {"main.js": main, "deep/a.js": b'export * from "../c.js";\nimport "../main.js";'}
    files |= dict.fromkeys(["b.js", "c.js", "later.js", "types.js"], b"")
    assert import_graph(files, "main.js") == ["main.js", "deep/a.js", "b.js", "c.js"]


def test_folder_of_styles_is_served_as_one_file():
    styles = {"css/a/z.css": b"z", "css/a/b.css": b"b", "css/a.css": b"a", "js/a/b.js": b""}
    assert joined(styles) == {"css/a.css": b"abz", "js/a/b.js": b""}


def test_folder_of_sentences_is_served_as_one_file_with_those_of_the_games():
    sentences = json.loads(SITE.files["locales/en/play.json"])
    assert {"language", "control.undo", *(f"game.{game}" for game in GAMES)} <= sentences.keys()
    assert not [path for path in SITE.files if path.startswith("locales/en/play/")]


def test_new_folder_of_locales_is_a_new_language():
    site = Site("http", {**SITE.files, "locales/de/play.json": b'{"language": "Deutsch"}'})
    assert next(iter(site.languages)) == "en"
    assert site.languages["de"] == "Deutsch"


def test_a_script_is_served_without_comments_or_indents_and_keeps_its_code_and_lines():
    script = b'/**\n * Doc\n */\n  /** @type {A} */ (a).b("/** c */");\n  // One\nd("//");\n'
    assert compacted(script) == b'\n\n\n/** @type {A} */ (a).b("/** c */");\n\nd("//");\n'
