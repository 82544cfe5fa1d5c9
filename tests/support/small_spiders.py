"""Spider positions that are small enough for brute force."""

import random
from itertools import pairwise

from treize import Spider
from treize.core.cards import RANKS
from treize.games.columns.position import ColumnPosition

RULES = Spider.presets["four-suits"]


def laid(columns, down, stock):
    """The runs whose cards are missing are home."""
    cards = [*stock, *(card for column in columns for card in column)]
    heights = [13 * (cards.count(f"A{suit}") < n) for suit in "cdhs" for n in (2, 1)]
    spare = 10 - len(columns)
    return ColumnPosition.laid(
        RULES, [*columns, *[()] * spare], [*down, *[0] * spare], stock=stock, heights=heights
    )


def endgame(columns, stock=""):
    """Commas part the columns, and <9s> is face down. The stock's first card is dealt first."""
    words = [column.split() for column in columns.split(",")]
    down = [sum(word[0] == "<" for word in column) for column in words]
    cards = [tuple(word.strip("<>") for word in column) for column in words]
    return laid(cards, down, tuple(stock.split()[::-1]))


def random_endgame(seed):
    """A few runs are left, in short pieces over ten columns; with an odd seed, a row too.

    In most, Kings and Aces lie near the ends of the columns, which leaves few moves.
    """
    dice, pieces = random.Random(seed), []
    for suit in dice.sample("cdhscdhs", dice.choice([3, 4, 5])):
        cuts = sorted({0, 13, *dice.sample(range(13), 10)})
        pieces += [[rank + suit for rank in RANKS[::-1][a:b]] for a, b in pairwise(cuts)]
    blocking = dice.choice([0, 1, 2, 4])
    pieces.sort(key=lambda piece: dice.random() + blocking * (piece[-1][0] in "KA7"))
    stock = []
    while seed % 2 and len(stock) < 10:
        at = -dice.randint(1, 10)
        stock.append(pieces[at].pop())
        pieces = [piece for piece in pieces if piece]
    columns = [tuple(card for piece in pieces[at::10] for card in piece) for at in range(10)]
    return laid(columns, [dice.randrange(min(len(cards), 5)) for cards in columns], tuple(stock))


def positions_from(start):
    """Each once, whatever the order of its columns where that cannot matter."""
    met, positions = {start.essence()}, [start]
    for here in positions:
        for after in map(here.apply, here.legal_moves()):
            if after.essence() not in met:
                met.add(after.essence())
                positions.append(after)
    return positions
