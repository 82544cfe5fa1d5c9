"""Finds the move that lost a game, and what would have kept the win."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from treize.coach.luck import Step
from treize.core.cards import RANK, Card
from treize.core.game import Game, history_of
from treize.core.position import STOCK_MOVES, Move, Position
from treize.games.parts import Reason, advice_of
from treize.solver.deadline import Searcher
from treize.solver.result import Detail, Verdict
from treize.solver.search import require_known

# Of the time left, what one search may take: a hard position must not starve its neighbours.
SHARE = 1 / 3
MOST_UNDECIDED = 8

Judge = Callable[[int, float], Verdict]  # of the position after so many moves, in a share of time


@dataclass(frozen=True)
class Better:
    move: Move
    twin: Card | None = None  # "the other 6": the same move with this card keeps the win


@dataclass(frozen=True)
class Review:
    verdict: Verdict  # of the deal
    losing_move: int | None = None  # counted from 1; winnable before it and lost after it
    last_winnable: int | None = None  # moves played in the latest position proven winnable
    better: Better | None = None
    reason: Reason | None = None  # for the position after the losing move, or for the deal
    steps: list[Step] | None = None  # in a fair review, the chance through the game


def reviewed(game: Game, searcher: Searcher) -> Review:
    require_known(game)
    positions, why_lost = history_of(game), advice_of(game).why_lost

    def verdict(index: int, share: float) -> Verdict:
        here = positions[index]
        return Verdict.UNWINNABLE if why_lost(here) else searcher.verdict(here, share)

    found = bisected(len(positions), verdict, searcher)
    if found.verdict is Verdict.UNWINNABLE:
        return replace(found, reason=why_lost(positions[0]))
    if (lost := found.losing_move) is None:
        return found
    better = _better(positions[lost - 1], game.moves[lost - 1], searcher)
    return replace(found, better=better, reason=why_lost(positions[lost]))


def bisected(positions: int, verdict: Judge, searcher: Searcher) -> Review:
    """Where the verdict turns, with neither `better` nor `reason`."""
    winnable, lost = _frontier(positions, verdict, searcher)
    if lost == 0:
        return Review(Verdict.UNWINNABLE)
    if winnable < 0:
        return Review(Verdict.UNKNOWN)
    return Review(Verdict.WINNABLE, lost if winnable + 1 == lost < positions else None, winnable)


def _frontier(positions: int, judge: Judge, searcher: Searcher) -> tuple[int, int]:
    """The last position proven winnable (or -1) and the first proven lost (or one past the end).

    What precedes a winnable position is winnable and what follows a lost one is lost, so this
    bisects. Around undecided positions it tries the middle of the widest stretch.
    """
    winnable, lost = -1, positions
    undecided: list[int] = []
    ends = [0, lost - 1]  # most reviews are settled by the last position or by the deal
    while len(undecided) < MOST_UNDECIDED:
        marks = sorted([winnable, lost, *(i for i in undecided if winnable < i < lost)])
        low, high = max(pairwise(marks), key=lambda gap: gap[1] - gap[0])
        if high - low == 1 or (len(ends) < 2 and searcher.spent):
            break
        index = ends.pop() if ends else (low + high) // 2
        verdict = judge(index, SHARE if positions > 1 else 1)
        if verdict is Verdict.WINNABLE:
            winnable = index
        elif verdict is Verdict.UNWINNABLE:
            lost = index
        else:
            undecided.append(index)
    return winnable, lost


def _better(here: Position, played: Move, searcher: Searcher) -> Better | None:
    for twin in _twins(here, played):
        if searcher.verdict(here.apply(twin.move), SHARE) is Verdict.WINNABLE:
            return twin
    line = searcher.search(here, Detail.WIN).moves
    return Better(line[0]) if line else None


def _twins(here: Position, played: Move) -> Iterator[Better]:
    """The moves that differ from the one played by one card of the same rank."""
    if played in STOCK_MOVES:
        return
    cards, to, _ = here.transfer(played)
    for move in here.legal_moves():
        others, other_to, _ = here.transfer(move)
        if move not in STOCK_MOVES and other_to == to and len(others) == len(cards):
            match [(a, b) for a, b in zip(cards, others, strict=True) if a != b]:
                case [(card, twin)] if RANK[card] == RANK[twin]:
                    yield Better(move, twin)
