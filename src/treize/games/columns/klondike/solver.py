"""Klondike's solver: one search for the verdict, then others for a short win."""

from treize.core.cards import Card
from treize.core.moves import Move, words_of
from treize.games.columns.klondike import _beam, fewest
from treize.games.columns.klondike._search import Search
from treize.games.columns.klondike.loading import BIT, CARD, load, recycles_in
from treize.games.columns.klondike.refuting import decided
from treize.games.columns.klondike.spelling import Step, spelled
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.result import VERDICT_IF, Detail, Result, Tally, Verdict, tallied

Releases = list[tuple[int, int]]  # for each release, the card and what is home after it

# The narrow beams come first, so that a fair line is at hand if the budget ends.
BEAM_WIDTHS = {Detail.WIN: (1, 8), Detail.SHORTEST: (1, 8, 64, 512)}
SECOND_LOOKS = 2
# A proof of the fewest moves is tried only this close to the lower bound, and only this long.
PROOF_GAP = 12
PROOF_POSITIONS = 50_000


def solve(position: ColumnPosition, detail: Detail, budget: Budget) -> Result:
    deadline = budget.deadline()
    meter = Meter(budget)
    verdict, moves = _searched(position, detail, meter, budget.table_bytes)
    if moves is None:
        return Result(verdict)
    if detail is not Detail.SHORTEST or len(moves) - fewest.moves_at_least(position) > PROOF_GAP:
        return Result(verdict, words_of(moves))
    most = min(PROOF_POSITIONS, budget.table_bytes // fewest.POSITION_BYTES)

    def may_hold(positions: int) -> bool:
        return positions < most and budget.allowance(meter.nodes() + positions, deadline, 1) > 0

    shortest = fewest.proven_shortest(position, moves, may_hold)
    return Result(verdict, words_of(shortest or moves), shortest is not None)


def line_to_unknown(position: ColumnPosition, unknown: list[Card], budget: Budget) -> Result:
    """A line that turns up one of these cards, or brings it within reach of the draws. If there
    is none, no order of them can be won."""
    search = _search(Meter(budget), budget.table_bytes)
    waste = load(search, position)
    search.unknown = sum(map(BIT.__getitem__, unknown))
    if not (found := search.wins(waste)):
        return Result(VERDICT_IF[found])
    steps = _beam.Beam(search, 0).steps(search.plan())
    return Result(Verdict.WINNABLE, words_of(moves_of(position, steps)))


def tally(
    rules: ColumnRules, deals: range, budget: Budget, verdicts: list[Verdict] | None = None
) -> Tally:
    search = _search(Meter(budget), budget.table_bytes)
    recycles = recycles_in(rules.passes)

    def verdict(number: int) -> Verdict:
        search.deal(number, rules.draw, recycles)
        return VERDICT_IF[decided(search, 0)]

    return tallied(map(verdict, deals), verdicts)


def _search(meter: Meter, table_bytes: int) -> Search:
    return Search(meter, table_bytes * 7 // 8)  # the rest is for a beam


def _searched(
    position: ColumnPosition, detail: Detail, meter: Meter, table_bytes: int
) -> tuple[Verdict, list[Move] | None]:
    search = _search(meter, table_bytes)
    waste = load(search, position)
    wins = decided(search, waste)
    if not wins or detail is Detail.VERDICT:
        return VERDICT_IF[wins], None
    plans, beam = [search.plan()], _beam.Beam(search, burying_cards(position))
    widths = [
        width for width in BEAM_WIDTHS[detail] if _beam.table_bytes(width) <= table_bytes // 8
    ]
    plans += [plan for width in widths if (plan := beam.plan(waste, width)) is not None]
    if detail is Detail.WIN:
        plans = [_without_regrets(beam, waste, plans[-1])]
    lines = (moves_of(position, beam.steps(plan)) for plan in plans)
    return Verdict.WINNABLE, min(lines, key=len)


def _without_regrets(beam: _beam.Beam, waste: int, plan: Releases) -> Releases:
    """Few wins need a card back from a foundation, so look again for one that takes fewer."""
    regrets = beam.regret(plan)
    for _ in range(SECOND_LOOKS):
        if not regrets or (other := beam.plan(waste, BEAM_WIDTHS[Detail.WIN][-1])) is None:
            break
        if (fewer := beam.regret(other)) < regrets:
            plan, regrets = other, fewer
    return plan


def burying_cards(position: ColumnPosition) -> int:
    return sum(
        BIT[card]
        for column in position.columns
        for at, card in enumerate(column)
        if fewest.buries_its_own(card, column[:at])
    )


def moves_of(position: ColumnPosition, steps: list[tuple[int, bool]]) -> list[Move]:
    return spelled(position, [Step(CARD[bit], goes_home) for bit, goes_home in steps])
