"""What the coach can say of a TriPeaks position without a search."""

from treize.core.position import DRAW, Move
from treize.games.runs import advice as run_advice
from treize.games.runs.tripeaks.rules import TriPeaksPosition

RANKED_HINTS = False

why_lost = run_advice.why_lost
why_hopeless = run_advice.why_hopeless


def appeal(position: TriPeaksPosition, move: Move) -> float:
    """The longer the run that a card starts, the better; of equals, the more that it buries."""
    if move == DRAW:
        return 0
    return run_advice.longest_run(position.apply(move)) + 1 + len(position.buried_by(move)) / 10
