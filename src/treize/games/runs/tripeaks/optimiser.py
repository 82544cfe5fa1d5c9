"""TriPeaks' goals, each with a proven optimum."""

from treize.games.runs.lines import most_cards, moves_of
from treize.games.runs.tripeaks._score import ScoreSearch
from treize.games.runs.tripeaks.places import OUTLINE
from treize.games.runs.tripeaks.rules import TriPeaksPosition
from treize.games.runs.tripeaks.scoring import CARD, PEAK_BONUSES
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.goal import GoalFromHere, GoalLine, Measure

MEASURES: tuple[str, ...] = tuple(Measure)


def optimise(position: TriPeaksPosition, goal: GoalFromHere, budget: Budget) -> GoalLine:
    if goal.measure in (Measure.CARDS, Measure.RANK):
        return most_cards(OUTLINE, position, goal, budget)
    meter = Meter(budget)
    if goal.measure is Measure.WINNING_SCORE and goal.gain is None:
        # The best score is found sooner, and is most often that of a win.
        line = _scored(position, goal._replace(measure=Measure.SCORE), meter, budget)
        if {*position.table()} <= {*(line.moves or ())}:
            return line
    return _scored(position, goal, meter, budget)


def _scored(
    position: TriPeaksPosition, goal: GoalFromHere, meter: Meter, budget: Budget
) -> GoalLine:
    search = ScoreSearch(OUTLINE, position, meter)
    bonuses = [bonus // CARD for bonus in PEAK_BONUSES]
    search.prepare(bonuses, goal.measure is Measure.WINNING_SCORE, budget.table_bytes)
    most = search.maximise(goal.streak)
    if search.line() is None:
        return GoalLine(None, optimal=not meter.spent)
    enough = most if goal.gain is None else max(1, -(-goal.gain // CARD))
    optimal = enough >= most and not meter.spent
    if enough < most:
        search.hasten(goal.streak, enough)
    return GoalLine(
        moves_of(OUTLINE.cards(position), search.line() or []), optimal, not meter.spent
    )
