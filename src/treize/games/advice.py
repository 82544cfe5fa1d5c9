"""The advice of a game that has none of its own. It knows no short proof of a loss."""

from treize.core.ending import gains
from treize.core.moves import Move
from treize.core.position import Position
from treize.core.view import View
from treize.games.parts import Reason

RANKED_HINTS = False


def appeal(position: Position, move: Move) -> float:
    """The cards that it clears, turns up, or takes from the stock and the waste."""
    if not move.places:
        return 0
    gained = sum(gains(position.apply(move), position)) - sum(gains(position, position))
    return gained or -1


def why_lost(position: Position) -> Reason | None:
    return None


def why_hopeless(view: View) -> Reason | None:
    return None


def explain_loss(position: Position) -> Reason | None:
    return None if position.legal_moves() else Reason("no_move", (), {})
