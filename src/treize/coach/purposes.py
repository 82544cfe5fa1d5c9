"""What a hint is for, in a few words. It is read from the view, so it gives nothing away."""

from collections.abc import Sequence

from treize.core.cards import RANK, UNKNOWN, Card, name_of
from treize.core.moves import STOCK_MOVES, Move
from treize.core.position import Position
from treize.games.parts import Reason

SHORTEST_RUN = 3
LONGEST_RUN = 12  # sought; longer ones are called this long, which is still true


def purpose_of(here: Position, move: Move, line: Sequence[str] = ()) -> Reason:
    """The first of these that holds. docs/coach.md lists the codes."""
    if move in STOCK_MOVES:
        others = any(map(here.is_progress, here.legal_moves()))
        return Reason("keeps_cards" if others else "nothing_fits", (), {})
    here = here.with_ids()
    after, transfers = here.apply(move), here.transfers(move)
    piles, to = {pile.id: pile for pile in here.piles()}, transfers[-1].to
    sources = {piles[place.pile].kind for place in move.places}
    turned = [card for transfer in transfers for card in transfer.reveals]
    freed = _freed(here, after)
    if after.won:
        return Reason("wins", (), {})
    if piles[to].kind == "waste" and (run := 1 + _run(after, LONGEST_RUN - 1)) >= SHORTEST_RUN:
        return Reason("starts_run", (), {"count": run})
    for card in freed:
        if _is_last_of_its_rank(card, after):
            return Reason("frees_last", (name_of(card),), {"rank": RANK[card]})
    if turned and "stock" not in sources:
        return Reason("turns_up", (), {"count": len(turned)})
    if "column" in sources and move.places[0].at == 0:
        return Reason("empties_column", (), {})
    if piles[to].kind == "foundation":
        return Reason("goes_home", (), {})
    if freed:
        return Reason("frees", tuple(map(name_of, freed)), {})
    from_talon = sources <= {"stock", "waste"}
    return Reason("thins_stock" if from_talon else "makes_way", (), {})


def _freed(here: Position, after: Position) -> list[Card]:
    covered, still_covered = here.covered_by(), after.covered_by()
    playable = after.playable()
    return [c for c in covered if c != UNKNOWN and c not in still_covered and c in playable]


def _run(here: Position, most: int) -> int:
    moves = [move for move in here.legal_moves() if move not in STOCK_MOVES] if most else []
    return max((1 + _run(here.apply(move), most - 1) for move in moves), default=0)


def _is_last_of_its_rank(card: Card, here: Position) -> bool:
    """On the table; that is only known where no card of it lies face down."""
    table = [pile for pile in here.piles() if pile.kind not in ("stock", "waste", "foundation")]
    ranks = [RANK[other] for pile in table for other in pile.cards if other]
    return RANK[UNKNOWN] not in ranks and ranks.count(RANK[card]) == 1
