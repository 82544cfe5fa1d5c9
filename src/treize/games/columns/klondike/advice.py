"""What the coach can say of a Klondike position without a search."""

from treize.core.cards import RANK, SUIT
from treize.core.moves import STOCK_MOVES, Move
from treize.core.view import View
from treize.games.advice import explain_loss
from treize.games.columns.position import ColumnPosition
from treize.games.parts import Reason

__all__ = ["RANKED_HINTS", "appeal", "explain_loss", "why_hopeless", "why_lost"]

RANKED_HINTS = False


def appeal(position: ColumnPosition, move: Move) -> float:
    """Turn a card up, from the deepest pile first; shuffling cards about comes after drawing."""
    if move in STOCK_MOVES:
        return 0
    if move == position.safe_move():
        return 20
    if not position.is_progress(move):
        return -1
    after = position.apply(move)
    for before, now in zip(position.face_down, after.face_down, strict=True):
        if now < before:
            return 10 + before
    return 3 if position.goes_home(move) else 2 if after.waste != position.waste else 1


def why_hopeless(view: View) -> Reason | None:
    """The proof holds whatever the other cards are, and `??` takes no part in it."""
    assert isinstance(view.position, ColumnPosition)
    return why_lost(view.position)


def why_lost(position: ColumnPosition) -> Reason | None:
    """A card on face-down cards must move before they can. It never will if they include both
    cards that it could go on, and a lower one of its suit, which keeps it off its foundation."""
    for column, face_down in zip(position.columns, position.face_down, strict=True):
        for depth, card in enumerate(column[: face_down + 1]):
            under = column[:depth]
            holders = [other for other in under if position.rules.stacks_on(card, other)]
            lower = [o for o in under if SUIT[o] == SUIT[card] and RANK[o] < RANK[card]]
            if len(holders) == 2 and lower:
                values: dict[str, object] = {"card": card, "holders": holders, "lower": lower[0]}
                return Reason("self_blocked", (card, *holders, lower[0]), values)
    return None
