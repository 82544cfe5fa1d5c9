"""Every language says everything, and nothing is said that no one asks for."""

import ast
import json
import re

import pytest

from tests.support.catalogues import LANGUAGES, WEB, catalogue
from treize.core.cards import RANKS, SUITS
from treize.core.game import rules_for
from treize.core.registry import GAMES
from treize.site.pages.game_files import LESSON, file_of, themes_of, words_of

PACKAGE = WEB.parents[1]
SCRIPTS = "\n".join(path.read_text() for path in (WEB / "js").rglob("*.js"))
SETTINGS = (WEB / "js/storage/settings.js").read_text()
TEMPLATES = "\n".join(path.read_text() for path in (WEB.parent / "pages").rglob("*.html"))
ENGLISH = catalogue("en")

# Codes that no page can bring about, or that it words by other keys.
NEVER_SHOWN = {
    "bad_declaration",
    "nothing_to_undo",
    "unknown_game",
    "bad_limit",
    "wrong_cards",
    "rules_overridden",
}

# They are true, but would not tell a player why the move is good.
UNSAID_PURPOSES = {"digs_towards", "makes_way", "thins_stock"}


def forms(text):
    return [text] if isinstance(text, str) else list(text.values())


def placeholders(text):
    return {name for form in forms(text) for name in re.findall(r"\{(\w+)\}", form)}


def codes_raised(*makers, within):
    """The first argument of every call to one of these classes."""
    return {
        call.args[0].value
        for pattern in within
        for path in PACKAGE.glob(pattern)
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in makers
        if call.args and isinstance(call.args[0], ast.Constant)
    }


def written(language):
    """Each key with its text, as often as a file has it. The site's defaults are not among them."""
    shared = [json.loads(path.read_text()) for path in (WEB / "locales" / language).rglob("*.json")]
    own = [part for kind in GAMES.values() for part in words_of(kind, language).values()]
    return [entry for part in shared + own for entry in part.items()]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_key_has_one_text_wherever_it_is_written(language):
    texts = dict(written(language))
    assert [key for key, text in written(language) if text != texts[key]] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_the_same_keys_and_placeholders(language):
    texts = catalogue(language)
    assert dict(written(language)).keys() == dict(written("en")).keys()
    for key, text in texts.items():
        assert placeholders(text) - {"count"} == placeholders(ENGLISH[key]) - {"count"}, key
        assert isinstance(text, str) or "other" in text, key


def test_no_key_that_the_page_names_is_missing():
    groups = "|".join({key.split(".")[0] for key in ENGLISH})
    named = set(re.findall(rf'"((?:{groups})\.[\w.-]+)"', SCRIPTS))
    named |= set(re.findall(r'\b(?:t|sentence)\(\s*"([^"]+)"', SCRIPTS))
    named |= set(re.findall(r'data-(?:text|label|words)="([^"{]+)"', TEMPLATES))
    assert {key for key in named if not key.endswith((".js", ".json"))} - ENGLISH.keys() == set()


def test_no_key_is_unused():
    """A key is used if it is written out, or if a template string and its words make it."""
    stems = set(re.findall(r"`([a-z][\w.]*\.)\$\{", SCRIPTS)) | {"played.", "advice.", "listing."}
    stems |= {f"{look}." for look in re.findall(r"^  (\w+): \[", SETTINGS, re.M)}
    python = "\n".join(path.read_text() for path in PACKAGE.rglob("*.py"))
    words = set(re.findall(r"[\w-]+", SCRIPTS + python)) | {*RANKS, *SUITS, *GAMES}
    lessons = (file_of(kind, LESSON) for kind in GAMES.values())
    words |= {word for file in lessons if file for word in re.findall(r"\w+", file.read_text())}

    words |= {"name", "text", *(code for kind in GAMES.values() for code in themes_of(kind, "en"))}

    def is_used(key):
        if f'"{key}"' in SCRIPTS + TEMPLATES or key == "language":
            return True
        endings = [key.removeprefix(stem) for stem in stems if key.startswith(stem)]
        return any(set(ending.split(".")) <= words for ending in endings)

    assert [key for key in ENGLISH if not is_used(key)] == []


def test_every_refusal_and_proof_has_a_sentence():
    errors = codes_raised(
        "IllegalMove",
        "InvalidDeal",
        "InvalidRules",
        within=[
            "core/*.py",
            "games/*.py",
            "games/**/rules.py",
            "games/**/notation.py",
            "display/*.py",
        ],
    )
    purposes = codes_raised("Reason", within=["coach/purposes.py"])
    reasons = codes_raised("Reason", within=["**/*.py"]) - purposes
    assert len(errors) > 20
    assert reasons
    wanted = {f"error.{code}" for code in errors - NEVER_SHOWN}
    wanted |= {f"purpose.{code}" for code in purposes - UNSAID_PURPOSES}
    assert (wanted | {f"reason.{code}" for code in reasons}) - ENGLISH.keys() == set()


def test_a_game_with_words_names_itself_its_presets_and_its_options():
    for name, kind in GAMES.items():
        keys = {f"game.{name}", *(f"preset.{preset}" for preset in kind.presets)}
        for option in rules_for(kind).OPTIONS:
            worded = [c for c in option.choices if c is None or isinstance(c, str)]
            keys |= {f"option.{option.name}"}
            keys |= {f"choice.{option.name}.{choice or 'null'}" for choice in worded}
        assert not words_of(kind, "en") or keys <= dict(written("en")).keys()


def test_french_keeps_its_typography():
    for key, text in catalogue("fr").items():
        for form in forms(text):
            assert not re.search(r"""['"]|[\w ][;!?»]| :|\w: |«[\w ]|\.\.\.""", form), key
