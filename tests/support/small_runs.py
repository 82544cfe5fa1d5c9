"""Positions of Golf and TriPeaks that are small enough for brute force."""

from treize import Golf, TriPeaks
from treize.core.cards import RANK, SORTED_DECK
from treize.games.runs.golf.rules import GolfPosition
from treize.games.runs.tripeaks.rules import PLACES, TriPeaksPosition

RULE_SETS = [(kind, preset) for kind in (Golf, TriPeaks) for preset in kind.presets]


def small_position(dice, kind, preset, most_cards=8, most_stock=5):
    """Five neighbouring ranks, so that runs are common; some lie around the King and Ace."""
    lowest, rules = dice.choice((0, 4, 8, 10, 11)), kind.presets[preset]
    cards = [card for card in SORTED_DECK if (RANK[card] - 1 - lowest) % 13 < 5]
    dice.shuffle(cards)
    count = dice.randint(most_cards // 2, most_cards)
    stock = tuple(cards.pop() for _ in range(dice.randint(0, most_stock)))
    waste = (cards.pop(),)
    if kind is Golf:
        places = dice.sample([*range(7)] * 5, count)
        columns = tuple(tuple(cards.pop() for _ in range(places.count(at))) for at in range(7))
        return GolfPosition(rules, columns, stock, waste)
    # Sometimes one side goes first, which leaves the other deep.
    lean, table = dice.choice((0, -1, None)), TriPeaksPosition(rules, SORTED_DECK[:PLACES], (), ())
    while len(table.table()) > count:
        free = sorted(table.playable(), key=lambda card: _LANES[table.peaks.index(card)])
        table = table.apply(table.play(dice.choice(free) if lean is None else free[lean]))
    return TriPeaksPosition(
        rules, tuple(card and cards.pop() for card in table.peaks), stock, waste
    )


_LANES = (3, 9, 15, 2, 4, 8, 10, 14, 16, *range(1, 18, 2), *range(0, 20, 2))
