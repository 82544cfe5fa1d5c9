"""TriPeaks' solver. Every win plays each card once, so the shortest has the fewest draws."""

from treize.core.cards import SORTED_DECK
from treize.core.deals import shuffled_deck
from treize.games.runs._sweep import Sweep
from treize.games.runs.lines import moves_of
from treize.games.runs.tripeaks._survey import Survey
from treize.games.runs.tripeaks.places import OUTLINE, PLACE_OF_BIT
from treize.games.runs.tripeaks.rules import TriPeaksPosition, TriPeaksRules
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.kernel_imports import is_compiled
from treize.solver.result import Detail, Result, Tally, Verdict, tallied

TRIES = 120  # games at random, before a verdict is sought by a sweep
AMPLE_SECONDS = 0.01
SURVEY_BYTES = 6 * 2**20
FEW_DEALS = 100  # fewer are solved sooner one by one


def solve(position: TriPeaksPosition, detail: Detail, budget: Budget) -> Result:
    meter = Meter(budget)
    sweep = Sweep(OUTLINE, position, meter)
    if detail is Detail.VERDICT and sweep.wins_by_luck(TRIES):
        return Result(Verdict.WINNABLE)
    sweep.run(budget.table_bytes)
    complete = not meter.spent
    if not sweep.wins():
        return Result(Verdict.UNWINNABLE if complete else Verdict.UNKNOWN)
    if detail is Detail.VERDICT:
        return Result(Verdict.WINNABLE)
    moves = moves_of(OUTLINE.cards(position), sweep.line_to(0))
    return Result(Verdict.WINNABLE, moves, detail is Detail.SHORTEST and complete)


def tally(
    rules: TriPeaksRules, deals: range, budget: Budget, verdicts: list[Verdict] | None = None
) -> Tally:
    if _is_ample(budget, len(deals)):
        lost = {*_survey(rules, budget).losses_among(deals, TRIES)}
        if verdicts is not None:
            verdicts += [Verdict.UNWINNABLE if deal in lost else Verdict.WINNABLE for deal in deals]
        return Tally(len(deals) - len(lost), len(lost))
    starts = (TriPeaksPosition.dealt(shuffled_deck(number), rules) for number in deals)
    return tallied((solve(start, Detail.VERDICT, budget).verdict for start in starts), verdicts)


def _is_ample(budget: Budget, deals: int) -> bool:
    """A survey side by side cannot stop for one deal, so it needs limits that none can reach."""
    timely = budget.seconds is None or budget.seconds >= AMPLE_SECONDS
    roomy = budget.table_bytes >= SURVEY_BYTES
    return is_compiled() and deals >= FEW_DEALS and budget.nodes is None and timely and roomy


def _survey(rules: TriPeaksRules, budget: Budget) -> Survey:
    survey = Survey(OUTLINE, TriPeaksPosition.dealt(SORTED_DECK, rules), Meter(budget))
    survey.prepare(PLACE_OF_BIT)
    return survey
