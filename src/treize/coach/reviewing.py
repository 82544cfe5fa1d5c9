"""The review of a game: what is proven of it and, if asked for, a judgement of each move."""

from dataclasses import dataclass, replace

from treize.coach.judging import Judgement, hides_from, judgements_of
from treize.coach.losing import Better, Proof, proof_of
from treize.coach.luck import LuckStep, steps_of
from treize.core.game import Game
from treize.games.parts import Reason
from treize.solver.deadline import Searcher
from treize.solver.goal import Goal
from treize.solver.result import Verdict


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
    judgements: list[Judgement] | None = None
    """In a fair review, each move's chances beside what is proven of it."""


def review_game(game: Game, goal: Goal, searcher: Searcher, *, fair: bool = False) -> Review:
    proof = proof_of(game, goal, searcher)
    if not fair:
        return _summed_up(proof)
    steps = [*steps_of(game, searcher)]
    judgements = [*judgements_of(game, goal, proof, steps if goal.is_win else None, searcher)]
    return replace(_summed_up(proof), steps=steps, judgements=judgements)


def review_from(
    game: Game, goal: Goal, prover: Searcher, weigher: Searcher, first: int = 1
) -> Review:
    """For a page. It has no `steps`, so chances are worked out only where cards are hidden."""
    proof = proof_of(game, goal, prover)
    steps = steps_of(game, weigher, first) if goal.is_win and hides_from(game, goal) else None
    return replace(
        _summed_up(proof), judgements=[*judgements_of(game, goal, proof, steps, weigher, first)]
    )


def _summed_up(proof: Proof) -> Review:
    verdict = proof.verdict_after(0)
    return Review(verdict, proof.losing_move, proof.last_winnable, proof.better, proof.reason)
