"""One judgement for each move: what the player could see, beside what is proven."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import repeat

from treize.coach.losing import SHARE, Better, Proof
from treize.coach.luck import LuckStep
from treize.coach.purposes import purpose_of
from treize.core.game import Game, history_of, view_at
from treize.games.parts import Reason
from treize.solver.deadline import Searcher
from treize.solver.goal import Goal
from treize.solver.result import Verdict

_CHANCE = {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0, Verdict.UNKNOWN: None}


@dataclass(frozen=True)
class Judgement(LuckStep):
    """Where no unseen card matters, the chances are the verdicts, and a mistake is a lost win."""

    hidden: bool
    """Unseen cards mattered to the move."""
    verdict: Verdict
    """After the move, with every card known."""
    loses: bool
    """It is proven that the game could be won before the move, and not after."""
    keeps: Better | None
    """If it loses, what would have kept the win."""
    reason: Reason | None
    """If it loses, why."""
    purpose: Reason | None
    """For a mistake, what the better move is for."""


def hides_from(game: Game, goal: Goal) -> bool:
    return game.rules.hides if goal.is_win else game.rules.hides_from_goals


def judgements_of(
    game: Game,
    goal: Goal,
    proof: Proof,
    steps: Iterable[LuckStep] | None,
    searcher: Searcher,
    first: int = 1,
) -> Iterator[Judgement]:
    """From move `first` on, as far as `steps` go. Without steps, a hidden move has no chances."""
    words = game.moves[first - 1 :]
    seen: Iterable[LuckStep | None] = repeat(None) if steps is None else steps
    for number, (word, step) in enumerate(zip(words, seen, strict=False), first):
        view, loses = view_at(game, number - 1), number == proof.losing_move
        hidden = hides_from(game, goal) and bool(view.unseen)
        keeps, line = (proof.better, proof.line) if loses else (None, None)
        step = step or LuckStep(number, word, None, None, None, [], None, False, False)
        if not hidden:
            step = _proven(step, proof, keeps)
        elif keeps and step.better and step.better != keeps.move:
            # One move to learn is enough, if the better odds would have won too.
            tried = history_of(game)[number - 1].after(step.better)
            keeps = (
                Better(step.better) if searcher.verdict(tried, SHARE) is Verdict.WINNABLE else keeps
            )
        better = view.position.checked(step.better) if step.better else None
        yield Judgement(
            **vars(step),
            hidden=hidden,
            verdict=proof.verdict_after(number),
            loses=loses,
            keeps=keeps,
            reason=proof.reason if loses else None,
            purpose=better and purpose_of(view.position, better, () if hidden else line or ()),
        )


def _proven(step: LuckStep, proof: Proof, keeps: Better | None) -> LuckStep:
    before, after = (_CHANCE[proof.verdict_after(step.number - back)] for back in (1, 0))
    exact, better = None not in (before, after), keeps.move if keeps else None
    return replace(step, before=before, played=after, after=after, better=better, exact=exact)
