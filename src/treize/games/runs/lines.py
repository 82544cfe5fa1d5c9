"""Lines of play that clear the most cards, or clear them soonest."""

from collections.abc import Iterable, Sequence

from treize.core.cards import RANK, Card
from treize.core.moves import DRAW
from treize.games.runs._sweep import Sweep
from treize.games.runs.outline import Outline, P
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.goal import GoalFromHere, GoalLine


def moves_of(cards: Sequence[Card | None], line: list[tuple[int, int]]) -> list[str]:
    """A kernel's line gives, for each card, the draws made before it and its place."""
    return with_draws((draws, str(cards[place])) for draws, place in line)


def with_draws(line: Iterable[tuple[int, Card]]) -> list[str]:
    moves: list[str] = []
    drawn = 0
    for draws, card in line:
        moves += [DRAW.word] * (draws - drawn) + [card]
        drawn = draws
    return moves


def most_cards(outline: Outline[P], position: P, goal: GoalFromHere, budget: Budget) -> GoalLine:
    """The line for the goal `cards`, or for a rank."""
    cards = outline.cards(position)
    wanted = {at for at, card in enumerate(cards) if card and goal.rank in (None, RANK[card])}
    enough = len(wanted) if goal.gain is None else min(goal.gain, len(wanted))
    meter = Meter(budget)
    sweep = Sweep(outline, position, meter)
    sweep.run(budget.table_bytes)
    complete = not meter.spent
    most, shape = sweep.best(sum(1 << place for place in wanted), enough)
    optimal = most <= enough and (complete or most == len(wanted))
    return GoalLine(moves_of(cards, sweep.line_to(shape)), optimal, complete)
