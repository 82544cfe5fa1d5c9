"""Klondike endgames small enough for brute force. Fewer than seven columns keep them tight."""

import random
from collections import defaultdict

from treize.core.cards import RANK, SORTED_DECK, SUIT
from treize.games.columns.klondike import KlondikeRules
from treize.games.columns.position import ColumnPosition


def endgame(draw, columns, talon="", passes=None):
    """`columns` is like "<Kd> Qs Jh | | Kc", and `talon` is the waste, "/", then the stock in the
    order of drawing. Every other card is on its foundation."""
    piles = [column.split() for column in columns.split("|")]
    waste, _, stock = (part.split() for part in talon.rpartition("/"))
    cards = [card.strip("<>") for pile in (*piles, waste, stock) for card in pile]
    foundations = tuple(13 - sum(SUIT[card] == suit for card in cards) for suit in range(4))
    assert sorted(cards) == sorted(cards_left(foundations))
    return ColumnPosition.laid(
        KlondikeRules(draw, passes),
        tuple(tuple(card.strip("<>") for card in pile) for pile in piles),
        tuple(sum(card.startswith("<") for card in pile) for pile in piles),
        stock=tuple(reversed(stock)),
        waste=tuple(waste),
        heights=foundations,
        recycles_left=passes and passes - 1,
    )


def cards_left(foundations):
    return [card for card in SORTED_DECK if RANK[card] > foundations[SUIT[card]]]


def random_endgame(seed, draw, cards, columns, passes=None):
    chance = random.Random(seed)
    foundations = [13] * 4
    for suit in chance.choices(range(4), [chance.random() for _ in range(4)], k=cards):
        foundations[suit] = max(0, foundations[suit] - 1)
    left = cards_left(foundations)
    chance.shuffle(left)
    talon = [left.pop() for _ in range(chance.randint(0, len(left) * 2 // 3))]
    piles = [[] for _ in range(columns)]
    for card in left:
        chance.choice(piles).append(card)
    drawn = chance.randint(0, len(talon))
    return ColumnPosition.laid(
        KlondikeRules(draw, passes),
        tuple(map(tuple, piles)),
        tuple(max(0, len(pile) - 1) for pile in piles),
        stock=tuple(talon[drawn:]),
        waste=tuple(talon[:drawn]),
        heights=foundations,
        recycles_left=passes and passes - 1,
    )


def winnability(start, allowed=lambda position, move: True, limit=None):
    """Whether each position that `allowed` moves reach can be won by such moves.

    None if there are more than `limit` of them.
    """
    sources, waiting = defaultdict(list, {start: []}), [start]
    while waiting:
        here = waiting.pop()
        for move in here.legal_moves():
            if allowed(here, move):
                if (there := here.apply(move)) not in sources:
                    waiting.append(there)
                sources[there].append(here)
        if limit and len(sources) > limit:
            return None
    wins = dict.fromkeys(sources, False)
    waiting = [position for position in sources if position.won]
    while waiting:
        if not wins[here := waiting.pop()]:
            wins[here] = True
            waiting += sources[here]
    return wins


def distances(start, limit):
    """The fewest moves to each position that can be reached; None if there are over `limit`."""
    found, waiting = {start: 0}, [start]
    for here in waiting:
        for there in map(here.apply, here.legal_moves()):
            if there not in found:
                found[there] = found[here] + 1
                waiting.append(there)
        if len(found) > limit:
            return None
    return found
