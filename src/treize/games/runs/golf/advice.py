"""What the coach can say of a Golf position without a search."""

from treize.core.position import DRAW, Move
from treize.games.runs import advice as run_advice
from treize.games.runs.golf.rules import GolfPosition

RANKED_HINTS = False

why_lost = run_advice.why_lost
why_hopeless = run_advice.why_hopeless


def appeal(position: GolfPosition, move: Move) -> float:
    """The longer the run that a card starts, the better; of equals, the taller its column."""
    if move == DRAW:
        return 0
    height = next(len(column) for column in position.columns if move in column)
    return run_advice.longest_run(position.apply(move)) + 1 + height / 10
