import os
import subprocess
import sys

import pytest

from tests.support.data import ROOT
from tests.support.kernels import needs_compiled
from treize import FreeCell, Golf
from treize.solver.budget import Budget
from treize.solver.result import Detail
from treize.solver.search import search


def answers():
    games = [Golf.deal(number, preset) for number in (1, 3, 6) for preset in Golf.presets]
    games += [FreeCell.deal(1), FreeCell.deal(2, cells=1), FreeCell.deal(10**12, cells=3)]
    budget = Budget(nodes=2500)
    return [search(type(game), game.position, Detail.SHORTEST, budget) for game in games]


@pytest.mark.slow
@needs_compiled
def test_interpreted_kernels_answer_as_these_do():
    code = "from tests.solvers.test_golf_and_freecell_interpreted import *; print(answers())"
    environment = os.environ | {"TREIZE_INTERPRETED": "1"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, cwd=ROOT)
    assert printed.decode().strip() == str(answers())
