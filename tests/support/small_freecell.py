"""FreeCell endgames small enough for brute force. Few columns keep them tight."""

import random

from treize.core.cards import RANK, SORTED_DECK, SUIT, SUITS
from treize.games.columns.freecell import FreeCellRules
from treize.games.columns.position import ColumnPosition


def endgame(columns, cells=()):
    """Columns such as "Kc Qd / Kd / ", and each cell's card or None. The other cards are home."""
    piles = tuple(tuple(column.split()) for column in columns.split("/"))
    cards = [card for pile in (*piles, cells) for card in pile if card]
    foundations = tuple(13 - sum(card[1] == suit for card in cards) for suit in SUITS)
    assert all(RANK[card] > foundations[SUIT[card]] for card in cards)
    return ColumnPosition.laid(FreeCellRules(len(cells)), piles, cells=cells, heights=foundations)


def random_endgame(seed, size):
    chance = random.Random(seed)
    suits = chance.sample(list(range(4)) * (size // 2 + 1), size)
    cards = [card for card in SORTED_DECK if RANK[card] > 13 - suits.count(SUIT[card])]
    chance.shuffle(cards)
    cells = [cards.pop() if chance.random() < 0.3 else None for _ in range(chance.randrange(3))]
    count = chance.choice((2, 3, 3, 4)) - len(cells) // 2
    return endgame("/".join(" ".join(cards[at::count]) for at in range(count)), cells)


def run_over_the_rest(length, free_cells, empty_columns, *, onto_king):
    """A run buries all the clubs and diamonds left, in order. Moving it whole wins at once."""
    first = 12 if onto_king else 13
    ranks = range(13, first - length - 1, -1)
    cards = [card for rank in ranks for card in SORTED_DECK[4 * rank - 4 : 4 * rank - 2]]
    run = [card for card in cards[:-2] if (RANK[card] + SUIT[card]) % 2]
    buried = [card for card in cards if card not in run]
    target = run.pop(0) if onto_king else ""
    columns = [" ".join(buried + run), target, *[""] * empty_columns]
    return endgame("/".join(columns), [None] * free_cells)
