"""From the pairs that a search found to every move of the win."""

from treize.cards import KING, RANK
from treize.position import DRAW, RECYCLE, Move
from treize.pyramid.places import COVERERS, PYRAMID, cards_by_place, stock_places
from treize.pyramid.rules import PyramidPosition, pair
from treize.search.bits import highest_bit, lowest_bit


def spell(position: PyramidPosition, pairs: list[int], doomed: int | None) -> list[Move]:
    """Play `pairs` (sets of two places) in turn, with the Kings and draws that they call for.

    The talon Kings in `doomed` leave as soon as they show. With None, a talon King leaves only
    when it is in the way of the next pair, or when the rules want the whole talon gone.
    """
    names = [card or "" for card in cards_by_place(position)]
    cards = sum(1 << place for place, card in enumerate(names) if card)
    kings = sum(1 << place for place, card in enumerate(names) if RANK.get(card) == KING)
    pyramid_kings = [slot for slot in range(len(COVERERS)) if kings >> slot & 1]
    stock = stock_places(position)
    goal = cards if position.rules.clear_all else PYRAMID
    waiting = pairs[::-1]
    moves = []
    while cards & goal:
        wanted = waiting[-1] if waiting else 0
        waste = cards & ~PYRAMID & ~stock
        waste_top = waste and 1 << highest_bit(waste)
        tops = waste_top | (stock & -stock if position.rules.stock_top else 0)
        free_kings = (1 << s for s in pyramid_kings if cards >> s & 1 and not COVERERS[s] & cards)
        if wanted and wanted <= PYRAMID and _is_uncovered(wanted, cards):
            leaving = waiting.pop()
        elif king := next(free_kings, 0):
            leaving = king
        elif wanted and not wanted & ~PYRAMID & ~tops:
            leaving = waiting.pop()
        else:
            unwanted = _in_the_way(wanted, cards & ~kings, waste) if doomed is None else doomed
            leaving = tops & kings & (unwanted | goal)
            leaving &= -leaving
        if leaving:
            first, last = names[lowest_bit(leaving)], names[highest_bit(leaving)]
            moves.append(first if first == last else pair(first, last))
            cards, stock = cards ^ leaving, stock & ~leaving
        else:
            moves.append(DRAW if stock else RECYCLE)
            stock = stock & (stock - 1) if stock else waste
    return moves


def _is_uncovered(slots: int, cards: int) -> bool:
    return not (COVERERS[lowest_bit(slots)] | COVERERS[highest_bit(slots)]) & cards & ~slots


def _in_the_way(wanted: int, plain_cards: int, waste: int) -> int:
    """The talon places that part a pair from being played, if only Kings lie there."""
    talon_cards = wanted & ~PYRAMID
    first = talon_cards & -talon_cards
    if not first & waste:
        return 0
    between = (waste if first == talon_cards else (talon_cards ^ first) - 1) & -(first << 1)
    return 0 if between & plain_cards else between
