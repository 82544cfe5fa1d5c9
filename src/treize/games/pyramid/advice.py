"""What the coach can say of a Pyramid position without a search."""

from treize.core.cards import UNKNOWN
from treize.core.moves import Move
from treize.core.view import View, filled
from treize.games.advice import explain_loss
from treize.games.parts import Reason
from treize.games.pyramid.proofs import why_lost
from treize.games.pyramid.rules import ROW_OF, PyramidPosition

__all__ = ["RANKED_HINTS", "appeal", "explain_loss", "why_hopeless", "why_lost"]

RANKED_HINTS = True


def why_hopeless(view: View) -> Reason | None:
    """No proof reads the order of the stock and waste, so any order of their cards will do."""
    here = view.position
    assert isinstance(here, PyramidPosition)
    if UNKNOWN in here.pyramid or here.cards().count(UNKNOWN) < len(view.unseen):
        return None
    return why_lost(filled(here, view.unseen))


def appeal(position: PyramidPosition, move: Move) -> float:
    """Two pyramid cards, a pyramid King, then one with the waste; the lower rows first."""
    rows = [ROW_OF[slot] for pile, slot in move.places if pile == "pyramid"]
    if not rows:
        return len(move.places) / 10
    return len(rows) + (len(rows) == len(move.places)) + sum(rows) / 20
