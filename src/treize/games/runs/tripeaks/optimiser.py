"""TriPeaks' goals, each with a proven optimum."""

from treize.games.runs.lines import most_cards, moves_of
from treize.games.runs.tripeaks._score import ScoreSearch
from treize.games.runs.tripeaks.places import OUTLINE
from treize.games.runs.tripeaks.rules import TriPeaksPosition
from treize.games.runs.tripeaks.scoring import CARD, PEAK_BONUSES
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.goal import Aim, Line, Quest

AIMS: tuple[str, ...] = tuple(Aim)


def optimise(position: TriPeaksPosition, quest: Quest, budget: Budget) -> Line:
    if quest.aim in (Aim.CARDS, Aim.RANK):
        return most_cards(OUTLINE, position, quest, budget)
    meter = Meter(budget)
    if quest.aim is Aim.WINNING_SCORE and quest.gain is None:
        # The best score is found sooner, and is most often that of a win.
        line = _scored(position, quest._replace(aim=Aim.SCORE), meter, budget)
        if {*position.table()} <= {*(line.moves or ())}:
            return line
    return _scored(position, quest, meter, budget)


def _scored(position: TriPeaksPosition, quest: Quest, meter: Meter, budget: Budget) -> Line:
    search = ScoreSearch(OUTLINE, position, meter)
    bonuses = [bonus // CARD for bonus in PEAK_BONUSES]
    search.prepare(bonuses, quest.aim is Aim.WINNING_SCORE, budget.table_bytes)
    most = search.maximise(quest.streak)
    if search.line() is None:
        return Line(None, optimal=not meter.spent)
    enough = most if quest.gain is None else max(1, -(-quest.gain // CARD))
    optimal = enough >= most and not meter.spent
    if enough < most:
        search.hasten(quest.streak, enough)
    return Line(moves_of(OUTLINE.cards(position), search.line() or []), optimal, not meter.spent)
