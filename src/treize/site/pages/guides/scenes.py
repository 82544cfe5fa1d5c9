"""A guide's picture: a position that the real rules have played out, as rows of piles."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from treize.core.cards import Card
from treize.core.game import Game
from treize.core.position import Pile, Position
from treize.display.plan import plan_for
from treize.site.pages.guides.figures import Figure


class Ring(NamedTuple):
    kind: str  # playable, next or blamed
    number: int | None = None


class Band(NamedTuple):
    """Piles that lie side by side: rows of cards, the columns, or the places around them."""

    kind: str
    piles: list[Pile]


class Scene(NamedTuple):
    bands: list[Band]
    rings: dict[Card, Ring]
    across: int  # how many cards wide it is


def scene(kind: type[Game], figure: Figure) -> Scene:
    game = kind.deal(figure.deal, figure.rules)
    game.play(*figure.moves.split())
    here = game.position.with_ids()  # so that a ring is on one twin
    piles = [pile for pile in here.piles() if not figure.piles or pile.id in figure.piles.split()]
    bands = [Band(name, [*group]) for name, group in groupby(piles, _band_kind)]
    spreads = plan_for(game.rules).piles
    for at, band in enumerate(bands):
        if band.piles[0].rows:
            (pile,) = band.piles
            bands[at] = Band(band.kind, [*_rows(pile, spreads[pile.id].places, figure)])
    rows = (len(pile.cards) for band in bands for pile in band.piles if pile.rows)
    return Scene(
        bands, _rings(game.position, figure), max(*rows, *(len(band.piles) for band in bands), 1)
    )


def _band_kind(pile: Pile) -> str:
    if pile.rows:
        return "rows"
    return "column" if pile.kind == "column" else "places"


def _rows(pile: Pile, places: Sequence[tuple[float, int]], figure: Figure) -> Iterator[Pile]:
    """A pile for each row that the figure shows, with a gap in each lane that has no card."""
    shown = {place: at for at, place in enumerate(places)}
    if figure.rows:
        middle, top = places[figure.apex]
        shown = {
            (lane, row): at
            for (lane, row), at in shown.items()
            if 2 * abs(lane - middle) <= row - top < figure.rows
        }
    for row, group in groupby(shown, itemgetter(1)):
        lanes = [lane for lane, _ in group]
        spots = [shown.get((lanes[0] + n, row)) for n in range(int(lanes[-1] - lanes[0]) + 1)]
        cards = tuple(None if at is None else pile.cards[at] for at in spots)
        hidden = [n for n, at in enumerate(spots) if at is not None and at in pile.hidden]
        yield pile._replace(cards=cards, hidden=hidden)


def _rings(plain: Position, figure: Figure) -> dict[Card, Ring]:
    here = plain.with_ids()
    rings = dict.fromkeys(here.playable() if figure.playable else (), Ring("playable"))
    rings |= dict.fromkeys(figure.blamed.split(), Ring("blamed"))
    moves = figure.next.split()
    for number, move in enumerate(plain.checked_all(moves), 1):
        ring = Ring("next", number if len(moves) > 1 else None)
        rings |= dict.fromkeys(here.transfers(move)[0].cards, ring)
        here = here.apply(move)
    return rings
