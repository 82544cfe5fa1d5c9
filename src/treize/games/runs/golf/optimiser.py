"""Golf's goals. Each card saves a stroke, and a win saves one more for each card not drawn."""

from treize.games.runs.golf.places import OUTLINE
from treize.games.runs.golf.rules import GolfPosition
from treize.games.runs.lines import most_cards
from treize.solver.budget import Budget
from treize.solver.goal import GoalFromHere, GoalLine, Measure

MEASURES: tuple[str, ...] = tuple(Measure)


def optimise(position: GolfPosition, goal: GoalFromHere, budget: Budget) -> GoalLine:
    """The best score is that of the shortest win or, without a win, of the most cards."""
    if goal.measure is Measure.WINNING_SCORE:
        goal = goal._replace(gain=None)
    line = most_cards(OUTLINE, position, goal, budget)
    if goal.measure in (Measure.CARDS, Measure.RANK):
        return line
    won = position.after_all(line.moves or ()).won
    moves = line.moves if won or goal.measure is Measure.SCORE else None
    return GoalLine(moves, line.optimal and line.shortest, line.shortest)
