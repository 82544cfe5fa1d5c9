"""A position as text, or as a picture for a notebook. Neither shows a face-down card."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from treize.core.cards import UNKNOWN, Card, is_red
from treize.core.position import Pile, Position
from treize.display.plan import Plan, plan_for

BACK, EMPTY = "##", "--"
_LANE = 4  # characters

_WIDTH, _HEIGHT, _PITCH, _MARGIN = 44, 60, 50, 10  # pixels
_ROW, _FACE_UP, _FACE_DOWN, _FAN = 30, 20, 8, 22
_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


class _Laid(NamedTuple):
    face: str
    x: float
    y: float
    zoom: float = 1


def _faces(pile: Pile) -> list[Card | None]:
    return [BACK if at in pile.hidden else card for at, card in enumerate(pile.cards)]


def _stacks(position: Position, plan: Plan) -> list[Pile]:
    spreads = ((pile, plan.piles[pile.id]) for pile in position.piles() if pile.id in plan.piles)
    return [pile for pile, spread in spreads if spread.lane is None and not spread.places]


def _tops(pile: Pile, plan: Plan) -> list[str]:
    return [*filter(None, _faces(pile)[-plan.piles[pile.id].shown :])] or [EMPTY]


def _field(position: Position, plan: Plan, row: int, up: int, down: int) -> Iterator[_Laid]:
    """Across in lanes; down in the steps given for a row, a face-up card and a face-down one."""
    for pile in position.piles():
        if spread := plan.piles.get(pile.id):
            for face, (lane, depth) in zip(_faces(pile), spread.places, strict=False):
                if face:
                    yield _Laid(face, lane, depth * row)
            if spread.lane is not None:
                y = 0
                for face in _faces(pile) or [EMPTY]:
                    yield _Laid(face or EMPTY, spread.lane, y)
                    y += down if face == BACK else up


def as_text(position: Position) -> str:
    plan = plan_for(position.rules)
    groups = []
    for kind, group in groupby(_stacks(position, plan), key=lambda pile: pile.kind):
        piles = [*group]
        words = [kind + "s" * (len(piles) > 1), *(top for p in piles for top in _tops(p, plan))]
        words += [f"({len(p.cards)})" for p in piles if plan.piles[p.id].counted and p.cards]
        groups.append(" ".join(words))
    if (passes := position.passes_left()) is not None:
        groups.append(f"passes left {passes}")
    laid = [*_field(position, plan, 1, 1, 1)]
    for pile in position.piles():  # moves name a column by its number
        if pile.target and (lane := plan.piles[pile.id].lane) is not None:
            laid.append(_Laid(f"{pile.target:>2}", lane, -1))
    rows: dict[float, str] = {}
    for face, x, y, _ in sorted(laid, key=lambda card: (card.y, card.x)):
        rows[y] = rows.get(y, "").ljust(round(x * _LANE)) + face
    return "\n".join(["   ".join(groups), "", *rows.values()]).rstrip()


def as_svg(position: Position) -> str:
    plan = plan_for(position.rules)
    table = plan.wide
    cards = [
        _Laid(face, (table.field + lane) * _PITCH, table.above * _HEIGHT + y)
        for face, lane, y, _ in _field(position, plan, _ROW, _FACE_UP, _FACE_DOWN)
    ]
    lowest = max([table.above * _HEIGHT + (plan.depth - 1) * _FACE_DOWN, *(c.y for c in cards)])
    lowest = max(lowest + table.below * _HEIGHT, (table.height - 1) * _HEIGHT)
    for pile in _stacks(position, plan):
        seat = table.seats[pile.id]
        for at, face in enumerate(_tops(pile, plan)):
            shift = (at - (plan.piles[pile.id].shown - 1) / 2) * _FAN
            zoom = min(seat.zoom, 1)
            x = seat.lane * _PITCH + shift + (1 - zoom) * _WIDTH / 2
            cards.append(_Laid(face, x, seat.down * lowest + seat.drop * _HEIGHT, zoom))
    width = (table.lanes - 1) * _PITCH + _WIDTH + 2 * _MARGIN
    height = lowest + _HEIGHT + 2 * _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" role="img" font-family="sans-serif" '
        f'font-weight="bold"><title>{as_text(position)}</title>'
        f'<rect width="{width:g}" height="{height:g}" rx="8" fill="#0d5536"/>'
        f"{''.join(map(_drawn, cards))}</svg>"
    )


def _drawn(card: _Laid) -> str:
    face = card.face
    paint = {
        EMPTY: 'fill="none" stroke="#5c9478"',
        BACK: 'fill="#2b4c8c" stroke="#fff"',
    }.get(face, 'fill="#fff" stroke="#888"')
    shapes = f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="4" {paint}/>'
    if face == UNKNOWN:
        shapes += '<text x="3" y="16" font-size="15" fill="#666">?</text>'
    elif face not in (EMPTY, BACK):
        ink, suit = "#c1121f" if is_red(face) else "#111", _SUITS[face[1]]
        shapes += (
            f'<g fill="{ink}"><text x="3" y="16" font-size="14">{face[0].replace("T", "10")}{suit}'
            f'</text><text x="22" y="48" font-size="26" text-anchor="middle">{suit}</text></g>'
        )
    place = f"translate({card.x + _MARGIN:g} {card.y + _MARGIN:g})"
    size = f" scale({card.zoom:g})" if card.zoom != 1 else ""
    return f'<g transform="{place}{size}">{shapes}</g>'
