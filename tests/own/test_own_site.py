"""Games of the operator's own, on a server."""

import os
import subprocess
import sys

import httpx
import pytest

from tests.support.command import treize
from tests.support.markup import Markup
from tests.support.own_games import ROOMY, written
from tests.support.serving import Server
from treize import load_game
from treize.core.game import spec_of
from treize.core.registry import GAMES

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("own")


@pytest.fixture(scope="module")
def site(folder):
    bare = 'name = "bare"\ncolumns = [0, 0]\nstock = "rows"'
    paths = written(folder), written(folder, bare, "bare.toml")
    written(folder, ROOMY.replace("roomy", "private"), "private.toml")
    arguments = ("--workers", "2", "--game", paths[0], "--game", paths[1])
    server = Server(*arguments, cwd=folder, env=os.environ | {"TREIZE_SEARCH_SECONDS": "60"})
    with server, httpx.Client(base_url=server.url, timeout=60) as client:
        paths[1].unlink()  # processes that start later must not need it
        yield client


def test_each_game_has_its_page_its_guide_and_its_place_in_the_api(site):
    for name in "roomy", "bare":
        assert f'"game":"{name}"' in site.get(f"/{name}").text
        assert site.get(f"/guide/fr/{name}").status_code == 200
        assert f'"{name}"' in site.get("/openapi.json").text
    assert '"game":"pyramid"' in site.get("/").text


def test_it_has_a_preview_in_each_language(site):
    page = Markup(site.get("/fr/roomy").text)
    assert page.title == "Roomy (réussite) · Treize"
    assert "Roomy\u00a0: une réussite" in page.meta["description"]
    assert site.get(page.meta["og:image"].removeprefix("..")).content.startswith(b"\x89PNG")


def test_searches_in_other_processes_know_it(site, folder):
    moves = site.post("/api/v1/solution", json={"game": "roomy", "deal": 1}).json()["moves"]
    game = load_game(folder / "mine.toml").deal(1)
    game.play(*moves)
    assert game.won


def test_a_client_can_send_neither_a_declaration_nor_a_path(site, folder):
    private = load_game(folder / "private.toml")
    keys = spec_of(private).declaration
    names = ["private", "private.toml", str(folder / "private.toml"), ROOMY, private.__qualname__]
    bodies = [{"game": name} for name in (*names, keys)]
    bodies += [{"game": "roomy", "rules": rules} for rules in ({"cells": 1}, keys, "private.toml")]
    bodies += [{"game": "freecell", "rules": {"build": "any"}}, {"game": "roomy", **keys}]
    for body in bodies:
        for route in "position", "solution":
            assert site.post(f"/api/v1/{route}", json=body | {"deal": 1}).status_code == 400, body


def test_a_page_from_before_a_change_of_rules_is_told(site, folder):
    now = spec_of(load_game(folder / "mine.toml")).edition
    old = written(folder, ROOMY.replace("cells = 8", "cells = 7"), "old.toml")
    asked = [f"roomy_{edition}" for edition in (now, spec_of(load_game(old)).edition)]
    new, stale = (site.post("/api/v1/position", json={"game": x, "deal": 1}) for x in asked)
    assert new.status_code == 200 and stale.json()["error"]["code"] == "rules_changed"


@pytest.mark.parametrize("command", [("serve", "--port", "-1"), ("export-site", "unwritten")])
@pytest.mark.parametrize(
    "name",
    [
        "golf",
        "yukon",
        "solve",
        "today",
        "puzzles",
        "guide",
        "api",
        "healthz",
        "13",
        "fr",
        "previews",
    ],
)
def test_a_name_that_the_site_has_is_refused(tmp_path, command, name):
    run = treize(*command, "--game", written(tmp_path, ROOMY.replace("roomy", name)))
    assert run.status == 2 and f"mine.toml: the name {name} " in run.err


def test_the_asgi_application_takes_its_games_from_the_environment(tmp_path):
    script = "from treize.server import app; assert '/roomy' in {r.path for r in app.routes}"
    environment = os.environ | {"TREIZE_GAMES": str(written(tmp_path))}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)


def test_two_games_of_one_name_are_refused_and_one_game_twice_is_not(tmp_path):
    first, other = written(tmp_path), written(tmp_path, f"{ROOMY}returns = true", "other.toml")
    serve = ("serve", "--port", "-1", "--game", first, "--game")
    assert "other.toml: the name roomy is that of an earlier file" in treize(*serve, other).err
    assert "the port must be" in treize(*serve, first).err
    assert "roomy" not in GAMES
