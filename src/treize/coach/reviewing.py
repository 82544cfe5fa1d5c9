"""Finds the move that lost a game or its goal, and what would have kept it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from treize.coach.hints import proof_of_loss
from treize.coach.luck import LuckStep
from treize.core.cards import RANK, Card
from treize.core.game import Game, game_after, moves_of
from treize.core.moves import STOCK_MOVES, Move
from treize.core.position import Position
from treize.games.parts import Reason
from treize.solver.deadline import Searcher
from treize.solver.goal import Goal
from treize.solver.goal_search import try_to_meet
from treize.solver.result import Detail, Verdict
from treize.solver.search import require_known

# Of the time left, what one search may take: a hard position must not starve its neighbours.
SHARE = 1 / 3
MOST_UNDECIDED = 8

Judge = Callable[[int, float], Verdict]  # of the position after so many moves, in a share of time


@dataclass(frozen=True)
class Better:
    move: str
    twin: Card | None = None
    """The same move with this card, the other of its rank, keeps the win."""


@dataclass(frozen=True)
class Review:
    verdict: Verdict
    """Of the deal."""
    losing_move: int | None = None
    """Counted from 1; winnable before it and lost after it."""
    last_winnable: int | None = None
    """Moves played in the latest position proven winnable."""
    better: Better | None = None
    reason: Reason | None = None
    """For the position after the losing move, or for the deal."""
    steps: list[LuckStep] | None = None
    """In a fair review, the chance through the game."""


def review_game(game: Game, goal: Goal, searcher: Searcher) -> Review:
    require_known(game)
    positions = len(game.moves) + 1

    def verdict(played: int, share: float) -> Verdict:
        earlier = game_after(game, played)
        if proof_of_loss(earlier, goal):
            return Verdict.UNWINNABLE
        return try_to_meet(earlier, goal, searcher, Detail.VERDICT, share).verdict

    winnable, lost = _frontier(positions, verdict, searcher)
    if lost == 0:
        return Review(Verdict.UNWINNABLE, reason=proof_of_loss(game_after(game, 0), goal))
    if winnable < 0:
        return Review(Verdict.UNKNOWN)
    if not winnable + 1 == lost < positions:
        return Review(Verdict.WINNABLE, None, winnable)
    better = _better(game_after(game, winnable), moves_of(game)[winnable], goal, searcher)
    reason = proof_of_loss(game_after(game, lost), goal)
    return Review(Verdict.WINNABLE, lost, winnable, better, reason)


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


def _better(game: Game, played: Move, goal: Goal, searcher: Searcher) -> Better | None:
    for twin in _same_rank(game.position, played):
        tried = game.copy()
        tried.play(twin.move)
        if try_to_meet(tried, goal, searcher, Detail.VERDICT, SHARE).verdict is Verdict.WINNABLE:
            return twin
    found = try_to_meet(game, goal, searcher, Detail.WIN)
    return Better(found.moves[0]) if found.moves and found.verdict is Verdict.WINNABLE else None


def _same_rank(here: Position, played: Move) -> Iterator[Better]:
    """The moves that differ from the one played by one card of the same rank."""
    if played in STOCK_MOVES:
        return
    cards = here.transfers(played)[0].cards
    for move in here.legal_moves():
        if move.to == played.to and len(others := here.transfers(move)[0].cards) == len(cards):
            match [(a, b) for a, b in zip(cards, others, strict=True) if a != b]:
                case [(card, twin)] if RANK[card] == RANK[twin]:
                    yield Better(move.word, twin)
