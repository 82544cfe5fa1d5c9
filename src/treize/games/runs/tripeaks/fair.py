"""TriPeaks' fair player."""

from treize.games.runs.fair_player import Calibration, RunPlayer
from treize.games.runs.tripeaks.places import OUTLINE
from treize.games.runs.tripeaks.rules import TriPeaksRules

ESTIMATES = True
STANDARD = Calibration((0.498, 0.991, 0.388, 0.158), 0.081)
NO_WRAP = Calibration((0.299, 0.871, 0.307, -0.141), STANDARD.error)
FACE_UP = Calibration((0.898, 1.114, 0.194, 0.0), 0.024)


def _calibration(rules: TriPeaksRules) -> Calibration:
    return FACE_UP if rules.face_up else STANDARD if rules.wrap else NO_WRAP


PLAYER = RunPlayer(OUTLINE, _calibration)
choose, chances, is_hopeless = PLAYER.choose, PLAYER.chances, PLAYER.is_hopeless
compare = PLAYER.compare
