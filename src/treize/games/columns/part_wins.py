"""Goals that ask for part of a win, so that any win meets them on its way."""

from treize.core.cards import RANKS
from treize.games.columns.rules import ColumnRules
from treize.solver.goal import Goal, Measure

# By level, how high the foundations must be built: 5 is every five, or as many cards as that takes.
HEIGHTS = ((3, 4), (5, 6, 7), (8, 9, 10), (11, 12))


def part_of_a_win(rules: ColumnRules, level: int, turn: int) -> Goal:
    rounds, by_rank = divmod(turn, 2)
    height = HEIGHTS[level][rounds % len(HEIGHTS[level])]
    foundations = len(rules.pack) // len(RANKS)
    cards = height * foundations
    if rules.home == "runs":
        return Goal(Measure.CARDS, target=round(cards / len(RANKS)) * len(RANKS))
    return Goal(Measure.RANK, height, foundations) if by_rank else Goal(Measure.CARDS, target=cards)
