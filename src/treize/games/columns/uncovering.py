"""Whether play can still turn up a card in a declared game."""

from treize.core.view import View
from treize.games.columns.position import ColumnPosition
from treize.games.columns.searching import Searching
from treize.solver.budget import Budget

NODES = 200_000


def sees_no_more(view: View, budget: Budget) -> bool:
    """No line turns up an unseen card, or brings it to the top of the waste."""
    assert isinstance(view.position, ColumnPosition)
    return Searching(view.position, budget._replace(nodes=NODES)).decided() is False
