"""All that a player can read in a language: the catalogues, and the guides."""

from tests.support.catalogues import catalogue
from treize.core.registry import GAMES
from treize.site.pages.guides import wording


def texts_in(value):
    if isinstance(value, str):
        return [value]
    if not isinstance(value, dict | list):
        return []
    parts = value.values() if isinstance(value, dict) else value
    return [text for part in parts for text in texts_in(part)]


def sentences(language):
    guides = [wording.Wording(language).common, *(wording.texts(language, game) for game in GAMES)]
    return texts_in([catalogue(language), guides])
