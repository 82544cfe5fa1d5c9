import os
import random
import subprocess
import sys

from tests.support.data import ROOT
from tests.support.kernels import needs_compiled
from tests.support.small_runs import RULE_SETS, small_position
from tests.support.views import hiding
from treize import solve
from treize.core.game import resumed, spec_of
from treize.solver.budget import Budget


def answers():
    found = []
    for seed, (kind, preset) in enumerate(RULE_SETS * 2):
        position = small_position(random.Random(seed), kind, preset, most_cards=13)
        view = hiding(position, {*position.stock[1:], *position.table()} - {*position.playable()})
        game, player = resumed(kind, position), spec_of(kind).part("fair").PLAYER
        found += [solve(game, goal=goal).moves for goal in ("win", "score", "winning-score")]
        found += [player.forecast(view, Budget()), player.is_hopeless(view, Budget())]
        moves = view.position.legal_moves()
        found += [
            next(player.compare(view, move, moves[-1], Budget())) for move in moves[: seed < 3]
        ]
    return found


@needs_compiled
def test_interpreted_goals_and_forecasts_are_those_of_compiled_kernels():
    code = "from tests.solvers.test_runs_interpreted import *; print(answers())"
    environment = os.environ | {"TREIZE_INTERPRETED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, cwd=ROOT)
    assert printed.decode().strip() == str(answers())
