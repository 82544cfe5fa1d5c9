"""Golf's fair player."""

from treize.games.runs.fair_player import Calibration, RunPlayer
from treize.games.runs.golf.places import OUTLINE

ESTIMATES = True
CALIBRATIONS = {  # by what goes on a King
    "queens": Calibration((0.571, 1.045, 0.434, 0.0), 0.049),
    "stop": Calibration((0.335, 0.942, 0.405, 0.0), 0.067),
    "wrap": Calibration((0.954, 1.198, 0.26, 0.0), 0.042),
}

PLAYER = RunPlayer(OUTLINE, lambda rules: CALIBRATIONS[rules.kings])
choose, chances, is_hopeless = PLAYER.choose, PLAYER.chances, PLAYER.is_hopeless
compare = PLAYER.compare
