"""What a page says of itself to search engines, and in the preview of a link to it."""

from collections.abc import Mapping
from typing import NamedTuple

from treize.core.registry import GAMES
from treize.site.pages.guides.wording import languages_of, texts

PREVIEWS = "previews"  # outside the hashed folder, as other sites keep a picture's address
WIDTH, HEIGHT = 1200, 630  # of a picture

Words = Mapping[str, str]  # a language's catalogues, as one


class Poster(NamedTuple):
    """What a preview picture shows."""

    game: str
    heading: str
    caption: str
    ranks: Mapping[str, str]  # as the language prints them


class Listing(NamedTuple):
    title: str
    description: str
    picture: str  # its path from the site's root
    alt: str  # the picture in words
    poster: Poster


def listing_of(subject: str, language: str, words: Words) -> Listing:
    """`subject` is a game, another page's name, or empty for the site's root."""
    if subject in GAMES:
        heading, caption = words[f"game.{subject}"], words["listing.game.caption"]
        description = words["listing.game.description"].format(game=heading)
        if language in languages_of(GAMES[subject]):
            description = f"{texts(language, subject).get('summary', '')} {description}".strip()
    else:
        heading = words[f"{subject}.title" if subject else "listing.home.title"]
        caption = words[f"listing.{subject or 'home'}.caption"]
        description = words[f"listing.{subject or 'home'}.description"].format(count=len(GAMES))
    title = words["page.gameTitle" if subject in GAMES else "page.title"].format(game=heading)
    stem = "rank.label."
    ranks = {key.removeprefix(stem): text for key, text in words.items() if key.startswith(stem)}
    game = subject if subject in GAMES else next(iter(GAMES))
    alt = words["listing.picture"].format(game=words[f"game.{game}"])
    picture = f"{PREVIEWS}/{language}/{subject}.png" if subject else f"{PREVIEWS}/{language}.png"
    return Listing(title, description, picture, alt, Poster(game, heading, caption, ranks))


def guide_listing(game: str, language: str, words: Words) -> Listing:
    """A guide has its game's picture."""
    guide, name = texts(language, game), words[f"game.{game}"]
    return listing_of(game, language, words)._replace(
        title=words["page.title"].format(game=guide["title"].replace("{game}", name)),
        description=guide.get("description", "").replace("{game}", name),
    )
