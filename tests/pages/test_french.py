"""The French reads as French, in the catalogues and the guides."""

import re

import pytest

from tests.support.catalogues import catalogue
from treize.core.registry import GAMES
from treize.site.pages.guides import wording

TITLES = "|".join(catalogue("fr")[f"game.{game}"] for game in GAMES)
NAMES = f"Treize|{TITLES}|Microsoft|Vegas|Windows|Safari|Entrée"


def texts_in(value):
    if isinstance(value, str):
        return [value]
    if not isinstance(value, dict | list):
        return []
    parts = value.values() if isinstance(value, dict) else value
    return [text for part in parts for text in texts_in(part)]


GUIDES = [wording.Wording("fr").common, *(wording.texts("fr", game) for game in GAMES)]
FRENCH = texts_in([catalogue("fr"), GUIDES])


@pytest.mark.parametrize(
    "fault",
    [
        rf":\s(?!{NAMES})[A-ZÀÉ][a-zà-ÿ’]",
        r"\b(?i:une|sa|la|cette|aucune|seule|toutes|sa propre) (de )?(ses |les )?partenaire",
        r"\b1\s(janv|févr|mars|avr|mai|juin|juil|août|sept|oct|nov|déc)",
    ],
    ids=["capital after a colon", "feminine partenaire", "first of the month"],
)
def test_french_is_free_of(fault):
    assert [text for text in FRENCH if re.search(fault, text)] == []


def test_no_sentence_shows_an_error_code():
    assert [text for text in texts_in(catalogue("en")) + FRENCH if "{code}" in text] == []
