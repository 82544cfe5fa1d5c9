"""The cards' pictures, cut from art/deck.svg and written into the stylesheet as backgrounds.

A card is then one element with no drawing inside it, which the browser need not style or lay out,
and a card that turns up needs no request. css/cards.css sizes and places the layers.
"""

import re
from collections.abc import Iterator, Mapping
from xml.etree import ElementTree

from treize.core.cards import RANKS, SUITS

_SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_CARD, _PIP, _BACK = "-50 -70 100 140", "-10 -10 20 20", "-50 -80 100 160"
_COURTS = "JQK"

# For each rank: the pips' size, those that have a twin turned about the centre, and the others.
_CORNERS = ((-15, -48), (15, -48))
_SIDES = ((-15, 0), (15, 0))
_WAIST = ((-15, -16), (15, -16))
_PIPS = {
    "2": (1.25, ((0, -45),), ()),
    "3": (1.25, ((0, -45),), ((0, 0),)),
    "4": (1, _CORNERS, ()),
    "5": (1, _CORNERS, ((0, 0),)),
    "6": (1, _CORNERS, _SIDES),
    "7": (1, _CORNERS, (*_SIDES, (0, -24))),
    "8": (1, (*_CORNERS, (0, -24)), _SIDES),
    "9": (0.9, _CORNERS + _WAIST, ((0, 0),)),
    "T": (0.9, (*_CORNERS, *_WAIST, (0, -32)), ()),
}


class Deck:
    def __init__(self, svg: str) -> None:
        root = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", svg))
        self.drawings = {
            drawing.attrib["id"]: re.sub(r"\s*\n\s*", "", ElementTree.tostring(drawing, "unicode"))
            for drawing in root.iterfind("defs/*")
        }

    def used_by(self, body: str) -> str:
        """Every drawing that the body refers to, and that those do."""
        parts = [body]
        for part in parts:
            for name in re.findall(r'(?:href="|url\()#([\w-]+)', part):
                if self.drawings[name] not in parts:
                    parts.append(self.drawings[name])
        return "".join(parts[1:])

    def picture(self, box: str, body: str, ink: str = "#000", robe: str = "#000") -> str:
        """A CSS image."""
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" fill="{ink}" color="{robe}">'
            f"<defs>{self.used_by(body)}</defs>{body}</svg>"
        )
        escaped = svg.replace('"', "'").replace("#", "%23").replace(" />", "/>")
        return f'url("data:image/svg+xml,{escaped}")'


def _use(name: str, transform: str = "") -> str:
    return (
        f'<use href="#{name}" transform="{transform}"/>' if transform else f'<use href="#{name}"/>'
    )


def middle_of(rank: str, suit: str) -> str:
    """What lies between a card's corners."""
    if rank == "A":
        return _use(rank + suit)
    if rank in _COURTS:
        return _use(rank + suit) + _use(rank + suit, "rotate(180)")
    size, twins, others = _PIPS[rank]
    upright = [f"translate({x} {y}) scale({size})" for x, y in twins + others]
    turned = [f"rotate(180) {place}" for place in upright[: len(twins)]]
    return "".join(_use(suit, place) for place in upright + turned)


def suit_colours(suit: str, colours: Mapping[str, str]) -> tuple[str, str]:
    """Its ink, and its courts' robes."""
    return colours[_SUIT_NAMES[suit]], colours[f"{_SUIT_NAMES[suit]}-robe"]


def _suit_rules(deck: Deck, suit: str, colours: Mapping[str, str], within: str) -> Iterator[str]:
    ink, robe = suit_colours(suit, colours)
    # Two addresses for one pip: a picture is laid out again whenever it is drawn at another size.
    pip, twin = (deck.picture(_PIP, _use(suit, same), ink) for same in ("", "scale(1)"))
    for rank in RANKS:
        middle = deck.picture(_CARD, middle_of(rank, suit), ink, robe)
        yield f"{within}.face.suit-{suit}.rank-{rank}{{background-image:{pip},{twin},{middle}}}"
    courts = ",".join(f".rank-{rank}" for rank in _COURTS)
    plain = f'[data-faces="large"] .face.suit-{suit}:not({courts})'
    yield f"{within}.pip.suit-{suit}{{background-image:{pip}}}"
    # The page's root may be the one element that has both attributes.
    yield f"{within}:is({plain}){{background-image:{pip},{twin}}}"


def colours_in(css: str, selector: str) -> dict[str, str]:
    block = css.partition(f"{selector} {{")[2].partition("}")[0]
    return dict(re.findall(r"--([\w-]+): (#\w+);", block))


def with_faces(css: str, deck_svg: str) -> str:
    """css/cards.css, followed by the pictures in the colours that it gives."""
    deck, four = Deck(deck_svg), ':root[data-colours="four"]'
    usual, changed = colours_in(css, ":root"), colours_in(css, four)
    rules: list[str] = []
    for suit, name in _SUIT_NAMES.items():
        rules += _suit_rules(deck, suit, usual, "")
        if name in changed:
            rules += _suit_rules(deck, suit, usual | changed, f":where({four}) ")
        rules.append(f'[data-sign="A{suit}"]{{--sign:{deck.picture(_PIP, _use(suit))}}}')
    backs = [name.removeprefix("back-") for name in deck.drawings if name.startswith("back-")]
    for back in backs:
        wearer = ".face-back" if back == backs[0] else f'[data-back="{back}"] .face-back'
        picture = deck.picture(_BACK, _use(f"back-{back}"))
        rules.append(f'{wearer},.swatch[data-back="{back}"]{{background-image:{picture}}}')
    return css + "\n".join(rules) + "\n"
