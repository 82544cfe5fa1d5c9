"""A game whose folder holds nothing but its declaration."""

import json
import re
import sys
from xml.etree import ElementTree

import pytest

from treize.core import registry
from treize.core.errors import InvalidRules
from treize.site.export.openings import opening_files
from treize.site.pages.site import Site

NAME = "mini-golf-2"
DECLARATION = f"""
from treize.core.game import Game
from treize.core.spec import GameSpec
from treize.games.runs.golf.rules import GolfPosition, GolfRules

class MiniRules(GolfRules):
    pass

class MiniGolf2(Game, spec=GameSpec("{NAME}", GolfPosition, {{"no-kings": MiniRules("stop")}})):
    pass
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / tmp_path.name
    folder.mkdir()
    (folder / "__init__.py").write_text(DECLARATION)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(registry.game_folders(), NAME, folder.name)
    yield folder
    sys.modules.pop(folder.name, None)


def words(site, language):
    return json.loads(site.files[f"locales/{language}/play.json"])


def test_it_has_a_page_a_name_an_icon_and_a_place_in_the_gallery(folder):
    site = Site("http")
    assert f'data-text="game.{NAME}"' in site.render(NAME, "./")
    entry = {"game": NAME, "columns": 7, "cells": 0, "winnable": None}
    assert json.loads(site.files["gallery.json"])[-1] == {"family": "own", "games": [entry]}
    assert f'"{NAME}"' in site.render("solve", "./")
    for language in site.languages:
        assert words(site, language)[f"game.{NAME}"] == "Mini Golf 2"
        assert words(site, language)["preset.no-kings"] == "No kings"
    assert len(ElementTree.fromstring(site.files[f"art/games/{NAME}.svg"])) > 10


def test_nothing_leads_to_what_it_lacks(folder):
    site = Site("workers")
    config = site.games[NAME]
    assert (config["guides"], config["hasLesson"], config["firstDay"]) == ([], False, None)
    assert [
        page for page in site.pages if re.search(f"guide/../{NAME}", site.render(page, "/"))
    ] == []
    (written,) = map(json.loads, opening_files(registry.GAMES[NAME]).values())
    assert (written["daily"], written["challengeYears"]) == (None, [])


def test_what_it_has_only_in_english_serves_every_language(folder):
    for name, text in {
        "words/en.json": json.dumps({"play": {f"game.{NAME}": "Putting"}}),
        "guide/en.toml": 'title = "Putting"\n[sections.moves]\nheading = "Your moves"',
    }.items():
        (folder / name).parent.mkdir()
        (folder / name).write_text(text)
    site = Site("http")
    assert words(site, "fr")[f"game.{NAME}"] == "Putting"
    assert site.games[NAME]["guides"] == ["en"]
    assert "Your moves" in site.render(f"guide/en/{NAME}", "/")
    assert f"guide/fr/{NAME}" not in "".join(site.render(page, "/") for page in site.pages)


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        (DECLARATION, "", 'must declare `class MiniGolf2(Game, spec=GameSpec("mini-golf-2"'),
        ("class MiniGolf2", "class Mini", "must declare"),
        (NAME, "golf", "must declare"),
        ('"stop"', '"halt"', ": kings must be"),
    ],
    ids=["empty", "class", "name", "value"],
)
def test_a_faulty_declaration_is_named_with_its_folder(folder, right, wrong, said):
    (folder / "__init__.py").write_text(DECLARATION.replace(right, wrong))
    with pytest.raises(InvalidRules, match=f"^{folder.name}.*{re.escape(said)}"):
        registry.GAMES[NAME]
