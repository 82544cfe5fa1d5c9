"""Spider's solver: ever wider beams to find a win, and between them a search to prove a loss."""

from collections.abc import Iterator, Sequence

from treize.core.moves import words_of
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules
from treize.games.columns.spider import _search
from treize.games.columns.spider._beam import WIDTH_BYTES, Beam
from treize.games.columns.spider._tables import Tables
from treize.games.columns.spider.loading import Packed, moves_of, packed
from treize.games.columns.spider.weights import DEEP, SHORT, TIDY, Weights
from treize.games.solver import tally_one_by_one
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.result import VERDICT_IF, Detail, Result, Tally, Verdict

FIRST_WIDTH = {1: 4, 2: 8, 4: 64}  # by the suits in the pack
SECOND_OPINION = 4  # from so many times the first width, each is tried with other weights too
AGAIN = (1, 2, 4, 8, 32, 128)  # times the first width, for another line than the one found
DEPTH_BYTES = 300 * 64  # the tables that a beam leaves behind, for each position of its width
MOST_AVOIDED = 200
ENDLESS = 2**62


def solve(position: ColumnPosition, detail: Detail, budget: Budget) -> Result:
    solving = _Solving(position, budget)
    found = solving.decided()
    if not isinstance(found, list) or detail is Detail.VERDICT:
        return Result(VERDICT_IF[None if found is None else bool(found)])
    if detail is Detail.WIN:
        return Result(Verdict.WINNABLE, words_of(moves_of(position, found)))
    least = moves_at_least(position)
    for times in AGAIN:
        if len(found) > least and (line := solving.beam(SHORT, times * solving.first_width)):
            found = min(found, line, key=len)
    return Result(Verdict.WINNABLE, words_of(moves_of(position, found)), len(found) == least)


def line_avoiding(
    position: ColumnPosition, visited: Sequence[ColumnPosition], budget: Budget
) -> list[str] | None:
    solving = _Solving(position, budget)
    near = [each for each in visited if (each.down, each.stock) == (position.down, position.stock)]
    solving.avoid(near[-MOST_AVOIDED:])
    lines = (solving.beam(SHORT, times * solving.first_width) for times in AGAIN)
    for moves in (moves_of(position, line) for line in lines if line):
        if position.apply(moves[0]) not in near:  # a beam may forget one
            return words_of(moves)
    return None


def tally(
    rules: ColumnRules, deals: range, budget: Budget, verdicts: list[Verdict] | None = None
) -> Tally:
    return tally_one_by_one(solve, rules, deals, budget, verdicts)


def moves_at_least(position: ColumnPosition) -> int:
    """Each row is dealt. And each card but a King is picked up at least once, unless it lies on
    the next of its suit, face up."""
    heads = sum(
        card[0] != "K" and (at <= down or not position.rules.moves_with(card, cards[at - 1]))
        for cards, down in zip(position.columns, position.face_down, strict=True)
        for at, card in enumerate(cards)
    )
    return heads + -(-len(position.stock) // len(position.columns))


class _Solving:
    def __init__(self, position: ColumnPosition, budget: Budget) -> None:
        self.first_width = FIRST_WIDTH[position.rules.suits]
        self._start: Packed = packed(position)
        self._rows = len(position.stock) // len(position.columns)
        self._meter, self._bytes = Meter(budget), budget.table_bytes
        self._widest = max(self._bytes * 3 // 4 // (DEPTH_BYTES + WIDTH_BYTES), 1)
        self._is_crowded = True  # the last beam had to leave positions out
        self._avoided: list[int] = []

    def avoid(self, positions: Sequence[ColumnPosition]) -> None:
        tables = Tables(self._bytes)
        self._avoided = [tables.load(*packed(position), TIDY) for position in positions]

    def decided(self) -> list[int] | bool | None:
        for weights, width in self._beams():
            before = self._meter.nodes()
            if line := self.beam(weights, width):
                return line
            if not self._is_crowded or self._meter.spent:
                break
            # With each row to come, a proof is less likely to be within reach.
            found = self._searched((self._meter.nodes() - before) >> self._rows + 1)
            if found is not None:
                return found
        return self._searched(ENDLESS)

    def beam(self, weights: Weights, width: int) -> list[int] | None:
        width = min(width, self._widest)
        tables = self._tables(weights, self._bytes - width * WIDTH_BYTES)
        beam = Beam(tables, self._meter, width, weights)
        line: list[int] | None = beam.line(self._avoided)
        self._is_crowded = beam.crowded
        return line

    def _beams(self) -> Iterator[tuple[Weights, int]]:
        width = self.first_width
        while width < 2 * self._widest:
            yield SHORT, width
            if width >= min(SECOND_OPINION * self.first_width, self._widest):
                yield from ((weights, width) for weights in DEEP)
            width *= 2

    def _searched(self, nodes: int) -> list[int] | bool | None:
        tables = self._tables(TIDY, self._bytes * 4 // 7)  # the rest is for the frontier
        return _search.wins(tables, self._meter, nodes)

    def _tables(self, weights: Weights, max_bytes: int) -> Tables:
        tables = Tables(max_bytes)
        tables.load(*self._start, weights)
        return tables
