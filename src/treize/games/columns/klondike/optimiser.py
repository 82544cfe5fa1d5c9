"""The most cards home, of all or of one rank: the search is asked for one more until it fails."""

from collections.abc import Callable
from time import monotonic

from treize.core.cards import RANK, SORTED_DECK, Card
from treize.core.errors import IllegalMove
from treize.core.moves import STOCK_MOVES, Move, words_of
from treize.games.columns.klondike import fewest, solver
from treize.games.columns.klondike._beam import Beam
from treize.games.columns.klondike._search import Search
from treize.games.columns.klondike.loading import BIT, load
from treize.games.columns.klondike.refuting import FIRST_EFFORT, decided
from treize.games.columns.position import ColumnPosition
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.goal import GoalFromHere, GoalLine, Measure
from treize.solver.result import Detail

Missing = Callable[[ColumnPosition], int]  # the moves that the goal needs at least

MEASURES: tuple[str, ...] = (Measure.CARDS, Measure.RANK)

NODES = 3_000_000  # for a budget with no limit of its own
SEARCH_SHARE = 0.8  # of the time; the rest is for a short line
LINE_NODES = 200_000
BEAM_WIDTHS = {False: (1, 8), True: (1, 8, 64)}  # by whether the shortest line is asked for
PROOF_POSITIONS = {False: 300, True: solver.PROOF_POSITIONS}


def optimise(position: ColumnPosition, goal: GoalFromHere, budget: Budget) -> GoalLine:
    deadline = budget.deadline()
    wanted = sum(BIT[card] for card in SORTED_DECK if goal.rank in (None, RANK[card]))
    have = position.cleared(position, goal.rank)
    enough = wanted.bit_count() if goal.gain is None else min(have + goal.gain, wanted.bit_count())
    if budget.seconds is None:
        climbing = budget._replace(nodes=NODES if budget.nodes is None else budget.nodes)
    else:
        climbing = budget._replace(seconds=budget.seconds * SEARCH_SHARE)
    best, plan, optimal = _climbed(position, wanted, have, enough, climbing)
    if best == have:
        return GoalLine([], optimal, shortest=optimal)
    need = min(best, enough)

    def missing(here: ColumnPosition) -> int:
        return _moves_at_least(here, goal.rank, need)

    def may_hold(positions: int) -> bool:
        most = min(PROOF_POSITIONS[goal.shortest], budget.table_bytes // fewest.POSITION_BYTES)
        return positions < most and budget.allowance(0, deadline, 1) > 0

    left = None if budget.seconds is None else max(deadline - monotonic(), 0.0)
    rest = budget._replace(seconds=left, nodes=LINE_NODES)
    lines = [
        _until_met(position, line, missing)
        for line in _lines(position, plan, wanted, need, goal, rest)
    ]
    lines.sort(key=len)
    if need < len(SORTED_DECK):
        lines = [_trimmed(position, line, missing, lambda: may_hold(0)) for line in lines[:2]]
    line = min(lines, key=len)
    shortest = fewest.proven_shortest(position, line, may_hold, missing)
    return GoalLine(words_of(shortest or line), optimal and need == best, shortest is not None)


def _climbed(
    position: ColumnPosition, wanted: int, best: int, enough: int, budget: Budget
) -> tuple[int, solver.Releases, bool]:
    """The most `wanted` cards brought home, a plan for it, and whether that is proven the most."""
    search = Search(Meter(budget), budget.table_bytes)
    waste, plan = load(search, position), solver.Releases()
    if search.wins(waste, FIRST_EFFORT):
        return wanted.bit_count(), search.plan(), True
    while best < enough:
        search.forget()
        search.board.aim_for(wanted, best + 1)
        wins = decided(search, waste)
        if not wins:
            return best, plan, wins is False
        plan = search.plan()
        best = max(best + 1, (plan[-1][1] & wanted).bit_count())
    return best, plan, best == wanted.bit_count()


def _lines(
    position: ColumnPosition,
    plan: solver.Releases,
    wanted: int,
    need: int,
    goal: GoalFromHere,
    budget: Budget,
) -> list[list[Move]]:
    """The line of the plan, and those of some beams."""
    search = Search(Meter(budget), budget.table_bytes * 7 // 8)
    waste, beam = load(search, position), Beam(search, solver.burying_cards(position))
    lines = [solver.moves_of(position, beam.steps(plan))]
    if need == len(SORTED_DECK):
        detail = Detail.SHORTEST if goal.shortest else Detail.WIN
        win = solver.solve(position, detail, budget).moves
        return [*lines, position.checked_all(win)] if win else lines
    search.board.aim_for(wanted, need)
    plans = (beam.plan(waste, width) for width in BEAM_WIDTHS[goal.shortest])
    return lines + [solver.moves_of(position, beam.steps(each)) for each in plans if each]


def _moves_at_least(position: ColumnPosition, rank: int | None, need: int) -> int:
    """0 once the goal is met: each card that it lacks must go home, after those below it."""
    if rank is None:
        whole = need == len(SORTED_DECK)
        return fewest.moves_at_least(position) if whole else max(need - sum(position.heights), 0)
    return sum(sorted(max(rank - top, 0) for top in position.heights)[:need])


def _until_met(position: ColumnPosition, line: list[Move], missing: Missing) -> list[Move]:
    for played, move in enumerate(line):
        if not missing(position):
            return line[:played]
        position = position.apply(move)
    return line


def _trimmed(
    start: ColumnPosition, line: list[Move], missing: Missing, has_time: Callable[[], bool]
) -> list[Move]:
    """The line without each move that the goal can do without, tried from the last to the first."""
    positions, words = [start], _named(start, line)
    for move in line:
        positions.append(positions[-1].apply(move))
    for at in reversed(range(len(line))):
        if at >= len(line) or line[at] in STOCK_MOVES or not has_time():
            continue
        kept = at
        while kept and line[kept - 1] in STOCK_MOVES:
            kept -= 1
        rest = _replayed(positions[kept], words[at + 1 :], missing)
        if rest is not None and kept + len(rest) < len(line):
            line = line[:kept] + rest
            words = words[:kept] + _named(positions[kept], rest)
    return line


def _named(position: ColumnPosition, line: list[Move]) -> list[tuple[str, tuple[Card, ...]]]:
    """Each move's word and card, which hold where its places no longer do."""
    named = []
    for move in line:
        named.append((move.word, position.picked(move)))
        position = position.apply(move)
    return named


def _replayed(
    position: ColumnPosition, line: list[tuple[str, tuple[Card, ...]]], missing: Missing
) -> list[Move] | None:
    """The line's moves of cards with the draws that they need, if they meet the goal."""
    moves: list[Move] = []
    for word, picked in line:
        if not picked:
            continue
        if picked[0] in position.stock or picked[0] in position.waste:
            for here in position.through_stock():
                if here.waste[-1:] == picked or not (turn := here.stock_move()):
                    break
                moves.append(turn)
            position = here
        try:
            moves.append(position.checked(word))
        except IllegalMove:
            return None
        position = position.apply(moves[-1])
        if not missing(position):
            return moves
    return None
