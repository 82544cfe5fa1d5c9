"""Finds the move that lost a game or its goal, and what would have kept it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from treize.coach.hints import proof_of_loss, reason_for_loss
from treize.coach.overdrawing import passed_over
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
FOG, MOST_UNDECIDED = 2, 8

Judge = Callable[[int, float], Verdict]  # of the position after so many moves, in a share of time


@dataclass(frozen=True)
class Better:
    move: str
    twin: Card | None = None
    """The same move with this card, the other of its rank, keeps the win."""


class Proof(NamedTuple):
    """What is proven of a game, with every card known. Positions go by the moves before them."""

    last_winnable: int | None
    first_lost: int | None
    reason: Reason | None = None  # of the first lost position, if it is the deal or follows a win
    better: Better | None = None
    line: list[str] | None = None  # that meets the goal, from the better move on

    @property
    def losing_move(self) -> int | None:
        is_proven = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.first_lost if is_proven else None

    def verdict_after(self, played: int) -> Verdict:
        if self.last_winnable is not None and played <= self.last_winnable:
            return Verdict.WINNABLE
        is_lost = self.first_lost is not None and played >= self.first_lost
        return Verdict.UNWINNABLE if is_lost else Verdict.UNKNOWN


def proof_of(game: Game, goal: Goal, searcher: Searcher) -> Proof:
    require_known(game)
    positions = len(game.moves) + 1

    def verdict(played: int, share: float) -> Verdict:
        earlier = game_after(game, played)
        if proof_of_loss(earlier, goal):
            return Verdict.UNWINNABLE
        return try_to_meet(earlier, goal, searcher, Detail.VERDICT, share).verdict

    winnable, lost = _frontier(positions, verdict, searcher)
    found = Proof(winnable if winnable >= 0 else None, lost if lost < positions else None)
    if not winnable + 1 == lost < positions:
        return found
    found = found._replace(reason=reason_for_loss(game_after(game, lost), goal))
    if lost == 0:
        return found
    before, played = game_after(game, winnable), moves_of(game)[winnable]
    better, line = _better(before, played, goal, searcher)
    reason = found.reason
    if reason is None and better and played in STOCK_MOVES:
        reason = passed_over(before.position, before.position.checked(better.move))
    return found._replace(reason=reason, better=better, line=line)


def _frontier(positions: int, judge: Judge, searcher: Searcher) -> tuple[int, int]:
    """The last position proven winnable (or -1) and the first proven lost (or one past the end).

    What precedes a winnable position is winnable and what follows a lost one is lost, so this
    bisects. Around undecided positions it tries the middle of the widest stretch; once they
    are many, of the first, since a player can go back to a win but not to a loss.
    """
    winnable, lost = -1, positions
    undecided: list[int] = []
    ends = [0, lost - 1]  # most reviews are settled by the last position or by the deal
    while len(undecided) < MOST_UNDECIDED:
        marks = sorted([winnable, lost, *(i for i in undecided if winnable < i < lost)])
        gaps = [*pairwise(marks)]
        low, high = max(gaps, key=lambda gap: gap[1] - gap[0])
        if len(undecided) >= FOG and marks[1] - winnable > 1:
            low, high = gaps[0]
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


def _better(
    game: Game, played: Move, goal: Goal, searcher: Searcher
) -> tuple[Better | None, list[str] | None]:
    for twin in _same_rank(game.position, played):
        tried = game.copy()
        tried.play(twin.move)
        found = try_to_meet(tried, goal, searcher, Detail.WIN, SHARE)
        if found.verdict is Verdict.WINNABLE:
            return twin, [twin.move, *(found.moves or ())]
    found = try_to_meet(game, goal, searcher, Detail.WIN)
    if found.moves and found.verdict is Verdict.WINNABLE:
        return Better(found.moves[0]), found.moves
    return None, None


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
