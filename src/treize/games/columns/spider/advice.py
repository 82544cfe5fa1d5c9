"""What the coach can say of a Spider position without the solver."""

from functools import lru_cache

from treize.core.moves import DRAW, Move
from treize.core.view import View
from treize.games.advice import explain_loss
from treize.games.columns.position import ColumnPosition
from treize.games.columns.spider.planning import Effort, Planning
from treize.games.parts import Reason
from treize.solver.budget import Budget

__all__ = ["RANKED_HINTS", "appeal", "explain_loss", "why_hopeless", "why_lost"]

RANKED_HINTS = False
GLANCE = Effort(looks=300, most=1000)


def appeal(position: ColumnPosition, move: Move) -> float:
    """What the fair player would do at a glance; shuffling cards about comes after a row."""
    if move == _at_a_glance(position):
        return 2
    return 0 if move == DRAW else 1 if position.is_progress(move) else -1


@lru_cache(maxsize=8)
def _at_a_glance(position: ColumnPosition) -> Move | None:
    columns = zip(position.columns, position.face_down, strict=True)
    unseen = [*position.stock, *(card for cards, down in columns for card in cards[:down])]
    return Planning(position, unseen, Budget()).choice(position, GLANCE)[0]


def why_hopeless(view: View) -> Reason | None:
    assert isinstance(view.position, ColumnPosition)
    return why_lost(view.position)


def why_lost(position: ColumnPosition) -> Reason | None:
    """With no row left, every way to move the face-up cards leaves the others covered."""
    if position.stock or not any(position.down) or not position.legal_moves():
        return None
    if not Planning(position, (), Budget()).outlook(position, GLANCE._replace(looks=1)).is_lost:
        return None
    return Reason("stay_face_down", (), {})
