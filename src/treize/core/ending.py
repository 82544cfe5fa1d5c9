"""Whether a game is over, judged by what the player has seen."""

from itertools import islice
from operator import gt

from treize.core.cards import UNKNOWN
from treize.core.moves import STOCK_MOVES
from treize.core.position import Position

MOST_TABLES = 200  # with more ways than this to shift its cards about, a game goes on
TWO_PASSES = 52  # positions; a third pass through the stock would show nothing new


def is_over(seen: Position) -> bool:
    """Won, or no moves can gain anything or turn up an unseen card. `seen` is a view's position.

    A win is a gain, so a winnable game is not over. A move that gains nothing leaves the stock
    and the waste alone, so all such moves may be made first, and the stock turned afterwards.
    """
    if seen.won:
        return True
    now = None if _shows_unknown(seen) else gains(seen, seen)

    def is_news(position: Position) -> bool:
        return now is None or _shows_unknown(position) or any(map(gt, gains(position, seen), now))

    tables, known = [seen], {seen}
    for table in tables:
        for position in islice(table.through_stock(), TWO_PASSES):
            if is_news(position):
                return False
            for move in position.legal_moves():
                if move not in STOCK_MOVES and (after := position.apply(move)) not in known:
                    if is_news(after) or len(tables) >= MOST_TABLES:
                        return False
                    if position is table:
                        known.add(after)
                        tables.append(after)
    return True


def gains(position: Position, start: Position) -> tuple[int, ...]:
    """Counts that only progress can raise."""
    in_hand = face_down = 0
    for pile in position.piles():
        in_hand += len(pile.cards) * (pile.kind in ("stock", "waste"))
        face_down += len(pile.hidden) * (pile.kind != "stock")
    return position.won, position.cleared(start), -in_hand, -face_down


def _shows_unknown(position: Position) -> bool:
    return any(
        pile.cards.count(UNKNOWN) > sum(pile.cards[at] == UNKNOWN for at in pile.hidden)
        for pile in position.piles()
    )
