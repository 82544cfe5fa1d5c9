"""The How to play pages, each made from the guide/ of a game's folder or from its declaration."""

from functools import partial
from typing import Any

from treize.core.cards import RANK
from treize.core.registry import GAMES
from treize.site.pages.guides.evidence import effects_of
from treize.site.pages.guides.figures import court_suit, figures_of
from treize.site.pages.guides.published import published_for
from treize.site.pages.guides.rates import rates_of
from treize.site.pages.guides.scenes import scene
from treize.site.pages.guides.wording import Wording, languages_of, pieces, texts


def guide_context(language: str, game: str) -> dict[str, Any]:
    """What templates/guide.html needs for one game's guide in one language."""
    kind, wording = GAMES[game], Wording(language)
    guides = {name: guide for name in GAMES if (guide := texts(language, name))}
    rates = rates_of(kind, wording)
    values = {name: each.rate for name, each in rates.items()}
    values |= {f"fair-{name}": each.fair.rate for name, each in rates.items() if each.fair}
    return {
        "languages": languages_of(kind),
        "game": game,
        "guides": guides,
        "figures": figures_of(kind),
        "court_suits": {name: court_suit(GAMES[name]) for name in guides},
        "scene": partial(scene, kind),
        "wording": wording,
        "pieces": partial(pieces, values=values),
        "rates": rates,
        "published": published_for(kind, wording),
        "effects": effects_of(kind, wording),
        "rank_of": RANK,
        "hides": any(pile.hidden for pile in kind.deal(1).position.piles()),
        "has_stock": "stock" in kind.deal(1).piles,
    }
