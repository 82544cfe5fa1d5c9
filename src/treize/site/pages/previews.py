"""The picture in a link's preview: a game's first deal, beside a few words."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from functools import cache
from xml.sax.saxutils import escape

import font_caladea
import resvg_py

from treize.core.registry import GAMES
from treize.display import picture
from treize.site.pages.assets import WEB
from treize.site.pages.faces import Deck, colours_in, suit_colours
from treize.site.pages.listing import HEIGHT, WIDTH, Poster

_MARGIN, _WORDS = 40, 340  # the words take a band on the left, so wide
_LARGEST_HEADING, _CAPTION = 72, 32
_LETTER = 0.55  # the width of an average letter, for its size

# The deck is drawn for a card of 100 by 140 about its centre; the table is in picture.py's pixels.
_CARD = '<rect x="-50" y="-68" width="100" height="136" rx="9" {}/>'
_TO_TABLE = f"translate({picture.WIDTH / 2} {picture.HEIGHT / 2}) scale({picture.WIDTH / 100})"


def preview(poster: Poster) -> bytes:
    """A PNG, the same on every machine."""
    return _png(drawing_of(poster))


@cache
def _png(svg: str) -> bytes:
    return resvg_py.svg_to_bytes(
        svg,
        skip_system_fonts=True,
        font_files=[font_caladea.CaladeaBold],
        font_family="Caladea",
    )


@cache
def _art() -> tuple[Deck, Mapping[str, str], str]:
    """The table's own cards, colours and icon."""
    deck, cards, themes, icon = (
        (WEB / path).read_text("utf-8")
        for path in ("art/deck.svg", "css/cards.css", "css/themes.css", "art/icon.svg")
    )
    colours = colours_in(cards, ":root") | colours_in(themes, '[data-theme="felt"]')
    return Deck(deck), colours, icon


def drawing_of(poster: Poster) -> str:
    deck, colours, icon = _art()
    table = _table(poster, colours)
    icon = re.sub("<svg ", f'<svg x="{_MARGIN}" y="{_MARGIN}" width="64" height="64" ', icon)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'font-weight="bold"><defs>{deck.used_by(table)}</defs>'
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{colours["table"]}"/>'
        f'<rect width="{_WORDS + _MARGIN}" height="{HEIGHT}" fill="{colours["table-shade"]}"/>'
        f"{icon}{''.join(_words(poster, colours))}{table}</svg>"
    )


def _words(poster: Poster, colours: Mapping[str, str]) -> Iterator[str]:
    def text(words: str, x: float, y: float, size: float, colour: str) -> str:
        place = f'x="{x}" y="{y:.0f}" font-size="{size:.0f}"'
        return f'<text {place} fill="{colours[colour]}">{escape(words)}</text>'

    def lines(words: str, size: float) -> list[str]:
        return textwrap.wrap(words, int(room / _LETTER / size), max_lines=4, placeholder="…")

    room = _WORDS - _MARGIN / 2
    longest = max(map(len, poster.heading.split()))
    size: float = max(_CAPTION, min(_LARGEST_HEADING, int(room / _LETTER / (longest + 0.1))))
    rows = [(line, size, "gold") for line in lines(poster.heading, size)]
    rows += [("", _CAPTION / 3, "gold")]
    rows += [(line, _CAPTION, "on-table") for line in lines(poster.caption, _CAPTION * 0.9)]
    yield text("Treize", _MARGIN + 80, _MARGIN + 47, 44, "on-table")
    y = (HEIGHT + _MARGIN - sum(1.2 * row[1] for row in rows)) / 2
    for line, size, colour in rows:
        y += 1.2 * size
        yield text(line, _MARGIN, y, size, colour)


def _table(poster: Poster, colours: Mapping[str, str]) -> str:
    cards = picture.laid_out(GAMES[poster.game].deal(1).position).cards
    left, top = min(card.x for card in cards), min(card.y for card in cards)
    width = max(card.x + picture.WIDTH * card.zoom for card in cards) - left
    height = max(card.y + picture.HEIGHT * card.zoom for card in cards) - top

    def is_covered(at: int) -> bool:
        x, y = cards[at].x, cards[at].y
        gaps = ((abs(card.x - x), abs(card.y - y)) for card in cards[at + 1 :])
        return any(across < picture.WIDTH and down < picture.HEIGHT for across, down in gaps)

    drawn = (
        f'<g transform="translate({card.x:g} {card.y:g}) scale({card.zoom:g}) {_TO_TABLE}">'
        f"{_card(card.face, is_covered(at), poster.ranks, colours)}</g>"
        for at, card in enumerate(cards)
    )
    x = _WORDS + 2 * _MARGIN
    return (
        f'<svg x="{x}" y="{_MARGIN}" width="{WIDTH - x - _MARGIN}" height="{HEIGHT - 2 * _MARGIN}" '
        f'viewBox="{left:g} {top:g} {width:g} {height:g}" overflow="visible">{"".join(drawn)}</svg>'
    )


def _card(face: str, is_covered: bool, ranks: Mapping[str, str], colours: Mapping[str, str]) -> str:
    """A covered card goes without its middle, of which only slivers would show."""
    if face == picture.EMPTY:
        paint = f'fill="none" stroke="{colours["on-table-muted"]}" stroke-width="3" opacity=".5"'
        return _CARD.format(paint)
    paper = _CARD.format(
        f'fill="{colours["card-paper"]}" stroke="{colours["card-edge"]}" stroke-width="2"'
    )
    if face == picture.BACK:
        ground = f'<rect x="-45" y="-63" width="90" height="126" rx="5" fill="{colours["back"]}"/>'
        return paper + ground + ("" if is_covered else '<use href="#seal" transform="scale(.9)"/>')
    rank, suit = face[0], face[1]
    ink, robe = suit_colours(suit, colours)
    middle = "" if is_covered else f'<use href="#{suit}" transform="translate(0 22) scale(3.2)"/>'
    return (
        f'{paper}<g fill="{ink}" color="{robe}">'
        f'<text x="-43" y="-30" font-size="44">{escape(ranks[rank])}</text>'
        f'<use href="#{suit}" transform="translate(28 -46) scale(1.45)"/>{middle}</g>'
    )
