"""The page speaks the player's words, and never the solver's."""

import re

import pytest

from tests.support.catalogues import LANGUAGES
from tests.support.sentences import sentences

SOLVERS_WORDS = {
    "en": r"\b(par|(un)?proven?|proofs?|solver|search\w*|budget|optimal|nodes?|strokes?)\b"
    r"|\b(this|that|one|every|best|winning|other|the) lines?\b(?! (are|may))",
    "fr": r"\b((le|au|du) par|prouv\w+|preuves?|solveur|budget|optimale?|verdict)\b",
}


def written(language):
    """Without the names of values, and of the program Klondike-Solver."""
    return [re.sub(r"\{\w+\}|Klondike-Solver", "", text) for text in sentences(language)]


@pytest.mark.parametrize("language", SOLVERS_WORDS)
def test_no_sentence_has_the_solvers_words(language):
    jargon = re.compile(f"{SOLVERS_WORDS[language]}|[≤≥≈]", re.IGNORECASE)
    assert [text for text in written(language) if jargon.search(text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_shows_an_error_code(language):
    assert [text for text in sentences(language) if "{code}" in text] == []
