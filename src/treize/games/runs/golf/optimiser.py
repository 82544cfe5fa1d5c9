"""Golf's goals. Each card saves a stroke, and a win saves one more for each card not drawn."""

from treize.games.runs.golf.places import OUTLINE
from treize.games.runs.golf.rules import GolfPosition
from treize.games.runs.lines import most_cards
from treize.solver.budget import Budget
from treize.solver.goal import Aim, Line, Quest

AIMS: tuple[str, ...] = tuple(Aim)


def optimise(position: GolfPosition, quest: Quest, budget: Budget) -> Line:
    """The best score is that of the shortest win or, without a win, of the most cards."""
    if quest.aim is Aim.WINNING_SCORE:
        quest = quest._replace(gain=None)
    line = most_cards(OUTLINE, position, quest, budget)
    if quest.aim in (Aim.CARDS, Aim.RANK):
        return line
    won = position.after_all(line.moves or ()).won
    moves = line.moves if won or quest.aim is Aim.SCORE else None
    return Line(moves, line.optimal and line.shortest, line.shortest)
