"""What the gallery is told of the games."""

import json
from xml.etree import ElementTree

import pytest

from tests.support.catalogues import catalogue
from treize import EightOff, FortyThieves, FreeCell, Golf, Klondike, Scorpion, TriPeaks, Yukon
from treize.core.registry import GAMES
from treize.site.pages.gallery import family_of, gallery
from treize.site.pages.guides.rates import rates_of
from treize.site.pages.guides.wording import Wording
from treize.site.pages.icons import picture_of

FAMILIES = json.loads(gallery())
ENTRIES = {entry["game"]: entry for family in FAMILIES for entry in family["games"]}


@pytest.mark.parametrize(
    ("family", "kinds"),
    [
        ("runs", (Golf, TriPeaks)),
        ("open_cards", (FreeCell, EightOff)),
        ("hidden_cards", (Klondike, Yukon, FortyThieves)),
        ("whole_runs", (Scorpion,)),
    ],
)
def test_a_family_follows_from_the_package_and_the_keys(family, kinds):
    assert {family_of(kind) for kind in kinds} == {family}


def test_every_game_has_a_line_and_a_family_with_a_name():
    assert ENTRIES.keys() == GAMES.keys()
    wanted = {f"gallery.about.{name}" for name in GAMES}
    wanted |= {f"gallery.family.{family['family']}" for family in FAMILIES}
    assert wanted - catalogue("en").keys() == set()


def test_the_rate_is_that_of_the_usual_rules():
    assert ENTRIES["golf"]["winnable"] == pytest.approx([0.45, 0.45], abs=0.01)


def test_a_picture_has_every_card_and_pile():
    shapes = ElementTree.fromstring(picture_of(EightOff)).findall("{*}use")
    assert len(shapes) == 52 + 4 + 4  # the empty cells and the foundations


@pytest.mark.parametrize("game", [game for game in ENTRIES if ENTRIES[game]["winnable"]])
def test_the_gallery_gives_the_guides_figure(game):
    share, decimals, is_floor = ENTRIES[game]["rounded"]
    usual, *_ = rates_of(GAMES[game], Wording("en")).values()
    assert usual.rate == f"{'at least ' * is_floor}{share:.{decimals}%}"
