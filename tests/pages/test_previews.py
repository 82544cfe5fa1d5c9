import re
from xml.etree import ElementTree

import pytest

from treize import Klondike
from treize.site.pages.previews import drawing_of, preview
from treize.site.pages.site import Site

POSTERS = Site("http").posters()


def texts_in(poster):
    return [text.text for text in ElementTree.fromstring(drawing_of(poster)).iterfind(".//{*}text")]


def test_no_two_pictures_are_alike():
    assert len({*map(drawing_of, POSTERS.values())}) == len(POSTERS)


@pytest.mark.parametrize(("language", "courts"), [("en", "JQK"), ("fr", "VDR")])
def test_picture_shows_the_face_up_cards_of_a_deal_in_its_language(language, courts):
    drawn = drawing_of(POSTERS[f"previews/{language}/klondike.png"])
    shown = re.findall(r'>(\w+)</text><use href="#([cdhs])"', drawn)
    labels = {"T": "10", **dict(zip("JQK", courts, strict=True))}
    columns = [pile for pile in Klondike.deal(1).position.piles() if pile.kind == "column"]
    tops = [pile.cards[-1] for pile in columns]
    assert shown == [(labels.get(rank, rank), suit) for rank, suit in tops]


def test_words_are_drawn_with_no_font_of_the_system():
    poster = POSTERS["previews/fr/golf.png"]
    assert preview(poster) != preview(poster._replace(heading="Gölf"))


def test_words_stay_text_and_a_long_name_is_cut():
    poster = POSTERS["previews/en/golf.png"]
    assert "<b>&" in texts_in(poster._replace(heading="<b>&"))
    assert max(len(text or "") for text in texts_in(poster._replace(heading="m" * 200))) < 25
