# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return"
"""From the pairs that a search found to every move of the win."""

import cython
from cython.cimports.treize.games.pyramid._bag import COVER, ONE, PYRAMID, TALON
from cython.cimports.treize.games.pyramid._forecast import free_slots
from cython.cimports.treize.solver.bits import highest_bit, lowest_bit

from treize.core.cards import KING, RANK
from treize.core.moves import DRAW, RECYCLE
from treize.games.pyramid.places import cards_by_place, stock_places
from treize.games.pyramid.rules import PyramidPosition, word_for


def spell(position: PyramidPosition, pairs: list[int], doomed: int | None) -> list[str]:
    """Play `pairs` (sets of two places) in turn, with the Kings and draws that they call for.

    The talon Kings in `doomed` leave as soon as they show. With None, a talon King leaves only
    when it is in the way of the next pair, or when the rules want the whole talon gone.
    """
    names = cards_by_place(position)
    stock_top: cython.bint = position.rules.stock_top
    stock: cython.ulonglong = stock_places(position)
    cards: cython.ulonglong = 0
    kings: cython.ulonglong = 0
    place: cython.int
    for place, card in enumerate(names):
        if card:
            cards |= ONE << place
            if RANK[card] == KING:
                kings |= ONE << place

    goal: cython.ulonglong = cards if position.rules.clear_all else PYRAMID
    waiting = pairs[::-1]
    moves = []
    while cards & goal:
        wanted: cython.ulonglong = waiting[len(waiting) - 1] if waiting else 0
        waste: cython.ulonglong = cards & TALON & ~stock
        tops: cython.ulonglong = ONE << highest_bit(waste) if waste else 0
        if stock_top:
            tops |= first_of(stock)
        leaving: cython.ulonglong = first_of(free_slots(cards) & kings)
        if wanted and is_next(wanted, cards, tops, leaving):
            leaving = waiting.pop()
        elif not leaving:
            unwanted: cython.ulonglong = (
                in_the_way(wanted, cards & ~kings, waste) if doomed is None else doomed
            )
            leaving = first_of(tops & kings & (unwanted | goal))
        if leaving:
            first, last = names[lowest_bit(leaving)], names[highest_bit(leaving)]
            assert first and last
            moves.append(first if first == last else word_for(first, last))
            cards, stock = cards ^ leaving, stock & ~leaving
        else:
            moves.append(DRAW.word if stock else RECYCLE.word)
            stock = stock & (stock - 1) if stock else waste
    return moves


@cython.cfunc
@cython.exceptval(check=False)
def first_of(places: cython.ulonglong) -> cython.ulonglong:
    return places & ~(places - 1)


@cython.cfunc
@cython.exceptval(check=False)
def is_next(
    wanted: cython.ulonglong,
    cards: cython.ulonglong,
    tops: cython.ulonglong,
    free_king: cython.ulonglong,
) -> cython.bint:
    """A pair inside the pyramid goes before a free King, and any other after it."""
    if wanted <= PYRAMID:
        return not (COVER[lowest_bit(wanted)] | COVER[highest_bit(wanted)]) & cards & ~wanted
    return not free_king and not wanted & TALON & ~tops


@cython.cfunc
@cython.exceptval(check=False)
def in_the_way(
    wanted: cython.ulonglong, plain_cards: cython.ulonglong, waste: cython.ulonglong
) -> cython.ulonglong:
    """The talon places that part a pair from being played, if only Kings lie there."""
    talon_cards: cython.ulonglong = wanted & TALON
    first: cython.ulonglong = first_of(talon_cards)
    if not first & waste:
        return 0
    between: cython.ulonglong = waste if first == talon_cards else (talon_cards ^ first) - 1
    between &= ~((first << 1) - 1)
    return 0 if between & plain_cards else between
