"""The How to play pages. Their words are in web/locales/LANG/guide/, their pictures here."""

from functools import partial
from typing import Any

from treize.core.cards import RANK
from treize.core.registry import GAMES
from treize.site.pages.guides.evidence import effects_of
from treize.site.pages.guides.figures import COURT_SUITS, FIGURES
from treize.site.pages.guides.odds import odds_of
from treize.site.pages.guides.scenes import scene
from treize.site.pages.guides.wording import Wording, languages, pieces, texts


def guide_context(language: str, game: str) -> dict[str, Any]:
    """What templates/guide.html needs for one game's guide in one language."""
    wording = Wording(language)
    rates = odds_of(game, wording)
    values = {name: each.rate for name, each in rates.items()}
    values |= {f"fair-{name}": each.fair.rate for name, each in rates.items() if each.fair}
    return {
        "language": language,
        "languages": {code: Wording(code).names["language"] for code in languages()},
        "game": game,
        "guides": {name: texts(language, name) for name in GAMES},
        "figures": FIGURES[game],
        "court_suits": COURT_SUITS,
        "scene": partial(scene, GAMES[game]),
        "wording": wording,
        "pieces": partial(pieces, values=values),
        "odds": rates,
        "effects": effects_of(game, wording),
        "rank_of": RANK,
        "has_stock": "stock" in GAMES[game].deal(1).piles,
    }
