"""Golf's fair player."""

from treize.games.runs.fair_player import Calibration, RunPlayer
from treize.games.runs.golf.places import OUTLINE

CALIBRATION = Calibration((0.886, 1.098, 0.364, 0.0), 0.063)  # of the three presets together


PLAYER = RunPlayer(OUTLINE, lambda rules: CALIBRATION)
choose, chances, is_hopeless = PLAYER.choose, PLAYER.chances, PLAYER.is_hopeless
compare = PLAYER.compare
