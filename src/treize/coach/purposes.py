"""What a hint is for, in a few words. It is read from the view, so it gives nothing away."""

from collections.abc import Sequence
from itertools import islice

from treize.coach.look_ahead import (
    PlannedMove,
    card_dug_for,
    first_gain,
    next_to_land,
    planned_moves,
)
from treize.core.cards import RANK, UNKNOWN, Card, name_of
from treize.core.moves import STOCK_MOVES, Move, Transfer
from treize.core.position import Position
from treize.games.parts import Reason

SHORTEST_RUN = 3
LONGEST_RUN = 12  # sought; longer ones are called this long, which is still true


def purpose_of(here: Position, move: Move, line: Sequence[str] = ()) -> Reason:
    """The first of these that holds. docs/coach.md lists the codes.

    `line`, if there is one, is proven and begins with the move.
    """
    if move in STOCK_MOVES:
        others = any(map(here.is_progress, here.legal_moves()))
        return Reason("keeps_cards" if others else "nothing_fits", (), {})
    if here.apply(move).won:
        return Reason("wins", (), {})
    if all(pile.kind != "foundation" for pile in here.piles()):
        return _in_clearing(here, move) or _at_least(here, move)
    is_open = line and UNKNOWN not in here.cards()
    steps = planned_moves(here, line) if is_open else _foreseen(here, move)
    return _in_building(steps) or _at_least(here, move)


def _in_clearing(here: Position, move: Move) -> Reason | None:
    """Where cards leave the table in pairs or in runs."""
    after = here.apply(move)
    if move.to == "waste" and (run := 1 + _run(after, LONGEST_RUN - 1)) >= SHORTEST_RUN:
        return Reason("starts_run", (), {"count": run})
    for card in _freed(here, after):
        if _is_last_of_its_rank(card, after):
            return Reason("frees_last", (card,), {"rank": RANK[card]})
    return _turning(here, move)


def _turning(here: Position, move: Move) -> Reason | None:
    turned = [card for transfer in here.transfers(move) for card in transfer.reveals]
    is_drawn = any(place.pile == "stock" for place in move.places)
    return Reason("turns_up", (), {"count": len(turned)}) if turned and not is_drawn else None


def _in_building(steps: list[PlannedMove]) -> Reason | None:
    """Where cards go home to foundations."""
    first = steps[0]
    if any(first.piles[sent.to].kind == "foundation" for sent in _follow(first)):
        return Reason("completes_run", (), {})
    # A card that goes home needs no plan of several moves to explain it.
    if (plan := first_gain(steps)) and (len(plan) == 1 or not first.goes_home):
        return _gain(plan)
    if turning := _turning(first.before, first.move):
        return turning
    if first.goes_home:
        return Reason("goes_home", (), {})
    if first.before.joins_suit(first.move):
        return Reason("joins_suit", (), {})
    if _fills_for_row(steps):
        return Reason("fills_for_row", (), {})
    if card := next_to_land(steps):
        return Reason("makes_place", (card,), {})
    if first.piles[first.move.places[0].pile].kind == "cell":
        return Reason("frees_cell", (), {})
    if (card := card_dug_for(steps)) and card != first.uncovered:
        return Reason("digs_towards", (card,), {})
    return None


def _follow(step: PlannedMove) -> list[Transfer]:
    """What a move sets off by itself."""
    return step.before.transfers(step.move)[1:]


def _fills_for_row(steps: list[PlannedMove]) -> bool:
    """The line only fills columns until it deals; or, with no line, nothing else would gain."""
    others = (step for step in steps if not step.before.fills_for_row(step.move))
    following, here = next(others, None), steps[0].before
    if following is None:
        return all(map(here.fills_for_row, filter(here.is_progress, here.legal_moves())))
    return following is not steps[0] and following.move in STOCK_MOVES


def _gain(plan: list[PlannedMove]) -> Reason:
    last, count = plan[-1], len(plan)
    if last.uncovered:
        return Reason("digs_out", (last.uncovered,), {"count": count})
    if count == 1:
        return Reason("empties_column", (), {})
    assert last.column
    return Reason("will_empty", (), {"count": count, "column": last.column.target})


def _foreseen(here: Position, move: Move) -> list[PlannedMove]:
    """Without a line: the move, and then one that it allows and that plainly gains.

    That sends home the card that it uncovers, or turns a card up.
    """
    (first,), after = planned_moves(here, [move.word]), here.apply(move)
    piles = {pile.id: pile for pile in after.piles()}
    before = {*here.legal_moves()}
    allowed = [
        PlannedMove(after, then, piles) for then in after.legal_moves() if then not in before
    ]
    gaining = (
        step
        for step in allowed
        if (step.goes_home and first.column and step.touches(first.column.id))
        or (step.uncovered == UNKNOWN and step.move.to == move.to)
    )
    return [first, *islice(gaining, 1)]


def _at_least(here: Position, move: Move) -> Reason:
    """What the move does by itself."""
    kinds = {pile.id: pile.kind for pile in here.piles()}
    sources = {kinds[place.pile] for place in move.places}
    # Where cards only leave for the waste, an empty column is of no use.
    is_last = "column" in sources and move.places[0].at == 0
    if is_last and kinds[move.to] not in ("column", "waste"):
        return Reason("empties_column", (), {})
    here = here.with_ids()
    after = here.apply(move)
    if (freed := _freed(here, after)) and (
        "foundation" not in kinds.values() or _serves(after, move)
    ):
        return Reason("frees", tuple(map(name_of, freed)), {})
    return Reason("thins_stock" if sources <= {"stock", "waste"} else "makes_way", (), {})


def _serves(after: Position, move: Move) -> bool:
    """Whether the card that the move has uncovered can now be built with, or built on."""
    column = move.places[0].pile
    piles = {pile.id: pile for pile in after.piles()}
    return any(
        column in (then.to, then.places[0].pile)
        and then.places[0].pile != move.to
        and piles[then.to].kind != "cell"
        for then in after.legal_moves()
        if then.places
    )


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
