"""Hints and reviews for a goal with a target. Here `winnable` says that the target can be met."""

from contextlib import suppress
from dataclasses import replace

from treize.coach.hints import Analysis, wanted_by
from treize.coach.plans import LONGEST_PLAN
from treize.coach.reviewing import Better, Review, bisected
from treize.core.errors import IllegalMove, TreizeError
from treize.core.game import Game, game_after
from treize.core.position import Move
from treize.solver.deadline import Searcher
from treize.solver.goal import Goal, goal_named
from treize.solver.pursuit import line_for
from treize.solver.result import Verdict
from treize.solver.search import require_known

_VERDICTS = {True: Verdict.WINNABLE, False: Verdict.UNWINNABLE, None: Verdict.UNKNOWN}


def targeted_goal(kind: type[Game], name: object, target: object) -> Goal | None:
    goal = goal_named(kind, name, target)
    if goal and goal.target is None:
        raise TreizeError("bad_target", f"the coach needs a target for the goal {goal}")
    return goal


def goal_analysis(
    game: Game, goal: Goal, searcher: Searcher, plan: list[Move], *, verdict_only: bool = False
) -> Analysis:
    require_known(game)
    verdict, line = Verdict.WINNABLE, _as_far_as_the_target(game, goal, plan)
    if line is None:
        found = line_for(game, goal, searcher.budget())
        verdict, line = _VERDICTS[found.reached], found.moves
    if verdict is Verdict.UNWINNABLE:
        return Analysis(verdict, stuck=game.position.is_stuck())
    if verdict_only or line is None:
        return Analysis(verdict)
    hint = next(iter(line), None)
    if verdict is Verdict.UNKNOWN:
        return Analysis(verdict, hint)
    return Analysis(verdict, hint, line, hint is not None, wanted_by(game.position, line))


def _as_far_as_the_target(game: Game, goal: Goal, plan: list[Move]) -> list[Move] | None:
    ended, played = game.copy(), len(game.moves)
    with suppress(IllegalMove):
        ended.play(*plan[:LONGEST_PLAN])
    met = goal.met_after(ended)[played:]
    return ended.moves[played : played + met.index(True)] if any(met) else None


def goal_review(game: Game, goal: Goal, searcher: Searcher) -> Review:
    require_known(game)

    def verdict(index: int, share: float) -> Verdict:
        return _VERDICTS[line_for(game_after(game, index), goal, searcher.budget(share)).reached]

    found = bisected(len(game.moves) + 1, verdict, searcher)
    if found.losing_move is None:
        return found
    hint = goal_analysis(game_after(game, found.losing_move - 1), goal, searcher, [])
    return replace(found, better=Better(hint.hint) if hint.hint and hint.proven else None)
