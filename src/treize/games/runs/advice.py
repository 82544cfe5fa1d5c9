"""What the coach can say of Golf and TriPeaks alike, without a search."""

from treize.core.cards import KING, RANK, UNKNOWN, Card
from treize.core.moves import DRAW, Move
from treize.core.view import View
from treize.games.parts import Reason
from treize.games.runs.dead_ends import explain_loss
from treize.games.runs.rules import RunPosition

__all__ = ["RANKED_HINTS", "appeal", "explain_loss", "why_hopeless", "why_lost"]

RANKED_HINTS = False


def appeal(position: RunPosition, move: Move) -> float:
    """The longer the run that a card starts, the better; of equals, the more that it buries."""
    if move == DRAW:
        return 0
    after = position.apply(move)
    return longest_run(after) + 1 + len(position.buried_by(after.waste[-1])) / 10


def longest_run(position: RunPosition, depth: int = 6) -> int:
    cards = filter(position.fits_waste, position.playable()) if depth else ()
    return max(
        (1 + longest_run(position.apply(position.play(card)), depth - 1) for card in cards),
        default=0,
    )


def why_hopeless(view: View) -> Reason | None:
    assert isinstance(view.position, RunPosition)
    return why_lost(view.position, view.unseen)


def why_lost(position: RunPosition, unseen: tuple[Card, ...] = ()) -> Reason | None:
    """Each card of the table must land on a neighbour, and a neighbour takes only one card."""
    for rank in range(1, KING + 1):
        needy = [card for card in position.table() if RANK[card] == rank]
        for card in needy:
            if not _landings(position, [card], unseen):
                return _shortage("no_neighbour", position, [card], [])
        if needy and len(landings := _landings(position, needy, unseen)) < len(needy):
            return _shortage("few_neighbours", position, needy, landings)
    return None


def _landings(position: RunPosition, needy: list[Card], unseen: tuple[Card, ...]) -> list[Card]:
    """The cards that can still top the waste in time for one of the needy. Any unseen one may."""
    too_late = set.intersection(*map(position.buried_by, needy))
    cards = {*position.waste[-1:], *position.stock, *position.table(), *unseen} - too_late
    return [
        card for card in cards - {UNKNOWN} if position.rules.follows(RANK[needy[0]], RANK[card])
    ]


def _shortage(code: str, position: RunPosition, needy: list[Card], landings: list[Card]) -> Reason:
    rank = RANK[needy[0]]
    values = {
        "rank": rank,
        "neighbours": [top for top in range(1, KING + 1) if position.rules.follows(rank, top)],
        "count": len(needy),
        "available": len(landings),
    }
    return Reason(code, tuple(needy), values)
