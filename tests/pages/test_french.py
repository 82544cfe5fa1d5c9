"""The French reads as French, in the catalogues and the guides."""

import re

import pytest

from tests.support.catalogues import catalogue
from tests.support.sentences import sentences, texts_in
from treize.core.registry import GAMES

TITLES = "|".join(catalogue("fr")[f"game.{game}"] for game in GAMES)
NAMES = f"Treize|{TITLES}|Microsoft|Vegas|Windows|Safari|Entrée"
FRENCH = sentences("fr")


@pytest.mark.parametrize(
    "fault",
    [
        rf":\s(?!{NAMES})[A-ZÀÉ][a-zà-ÿ’]",
        r"\b(?i:une|sa|la|cette|aucune|seule|toutes|sa propre) (de )?(ses |les )?partenaire",
        r"\b1\s(janv|févr|mars|avr|mai|juin|juil|août|sept|oct|nov|déc)",
        r"\b(?i:tu|toi|ton|ta|tes)\b",
        r"\b(?i:de|à) (les?) (?![a-zé]+(?:er|ir|re)\b)",
        r"(?<![\w-])(?i:de|le|la|que|ne|se) (?!onz)[aeiouéèê]\w",
        r"\b(?i:de|à) \{(?:cards?|onto|any_card)\}",
        r"\benseignes?\b",
    ],
    ids=[
        "capital after a colon",
        "feminine partenaire",
        "first of the month",
        "tu",
        "missing contraction",
        "missing elision",
        "contraction that a card would need",
        "second word for a suit",
    ],
)
def test_french_is_free_of(fault):
    assert [text for text in FRENCH if re.search(fault, text)] == []


def test_no_statement_reads_as_an_order_in_tu():
    """As "Libère le roi" would. A verb is told by its infinitive or its form in vous."""
    plain = str.maketrans("èé", "ee")
    words = set(re.findall(r"\w+", " ".join(FRENCH).lower().translate(plain)))
    opening = r"(?:^|[.!?] )(\w+e|Fait) (?:l[ea’]|les |une? |des |vers |\{cards?\})"

    def is_verb(word):
        stem = word.lower().translate(plain)
        return bool({f"{stem}r", f"{stem}z", f"{stem}es"} & words - {"entrer", "entrez"})

    assert [text for text in FRENCH if any(map(is_verb, re.findall(opening, text)))] == []


def test_every_hint_is_an_order_in_vous_and_every_purpose_a_statement():
    texts = catalogue("fr")

    def under(stem):
        return texts_in([text for key, text in texts.items() if key.startswith(stem)])

    assert [text for text in under("advice.") if not re.match(r"\w+ez\b", text)] == []
    assert [text for text in under("purpose.") if not re.match(r"Cela|Vous|Il|Aucun", text)] == []


def test_the_steps_of_solve_my_deal_have_one_mood():
    names = ["restart", "goBack", "look", "drawTimes", "dealRows", "turnOver"]
    steps = texts_in([catalogue("fr")[f"solve.{name}"] for name in names])
    assert [step for step in steps if not re.match(r"\w+ez\b", step)] == []
