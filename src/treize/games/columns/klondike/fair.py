"""Klondike's fair player: it spells out the planner's plans, one plain move at a time.

Why following it ends: a release cannot be undone, and the next release is chosen from what the
moves on the way to it leave unchanged, so each of those moves brings it nearer.
"""

from itertools import permutations

from treize.core.cards import Card
from treize.core.moves import DRAW, STOCK_MOVES, Move
from treize.core.view import View
from treize.games.columns.klondike import advice
from treize.games.columns.klondike._planner import Planner
from treize.games.columns.klondike.estimates import EFFORTS, Estimator
from treize.games.columns.klondike.loading import BIT, CARD
from treize.games.columns.klondike.sight import Planners, Sight, is_veiled
from treize.games.columns.position import ColumnPosition
from treize.solver.budget import Budget
from treize.solver.chances import Chances

Release = tuple[int, int]  # the card, or 0 for a draw, and what is home after it

ESTIMATES = True
DEPTH = 1  # the cards that a choice looks past
FEW_UNSEEN = 4  # every order of so many is solved

# Several moves in a row serve one release, so the last is kept with the question it answers.
_last: list[tuple[object, Release | None]] = [(None, None)]


def choose(view: View, budget: Budget) -> Move | None:
    sight, kernels = _sight_of(view), Planners(budget)
    return None if _is_hopeless(sight, kernels) else _move(sight, kernels, DEPTH)


def is_hopeless(view: View, budget: Budget) -> bool:
    return _is_hopeless(_sight_of(view), Planners(budget))


def chances(view: View, budget: Budget, *, quick: bool = False) -> Chances:
    sight, kernels = _sight_of(view), Planners(budget)
    if _is_hopeless(sight, kernels):
        return Chances(None, dict.fromkeys(view.position.legal_moves(), 0.0), exact=True)
    move = _move(sight, kernels, 0 if quick else DEPTH)
    estimator = Estimator(kernels, quick=quick)
    by_move = {
        each: estimator.after(sight.position, each, view.unseen)
        for each in view.position.legal_moves()
    }
    chosen = by_move[move] if move else 0.0
    if estimator.exact and chosen == max(filter(None, by_move.values()), default=0.0):
        return Chances(move, by_move, exact=True)
    if move and chosen is not None and not sight.is_veiled:
        # The player has weighed the others, or can still play them: any lead is noise.
        by_move = {each: chance and min(chance, chosen) for each, chance in by_move.items()}
    return Chances(move, by_move, exact=False, error=estimator.error(chosen or 0))


def _move(sight: Sight, kernels: Planners, depth: int) -> Move | None:
    position = sight.position
    if finish := position.finish():
        return finish[0]
    if safe := position.safe_move():
        return safe
    if sight.is_veiled:
        return _move_past_unknown_cards(position)
    if sight.can_look:
        return DRAW
    planner = sight.planner(kernels, sight.unseen)
    if len(sight.unseen) <= 1:
        release = _winning_release(sight, planner)
    else:
        likeness, (last, release) = (sight.likeness(planner), depth), _last[0]
        if likeness != last:
            release = planner.first_release(sight.waste, depth)
            _last[0] = (None if kernels.meter.spent else likeness), release
    return release and _move_towards(position, planner, *release)


def _sight_of(view: View) -> Sight:
    assert isinstance(view.position, ColumnPosition)
    return Sight(view.position, view.unseen)


def _is_hopeless(sight: Sight, kernels: Planners) -> bool:
    if advice.why_lost(sight.position):
        return True
    if len(sight.unseen) <= FEW_UNSEEN:
        effort = EFFORTS[-1 if len(sight.unseen) <= 1 else 0]
        planners = (sight.planner(kernels, order) for order in permutations(sight.unseen))
        if all(planner.wins(sight.waste, effort) is False for planner in planners):
            return True
    if len(sight.unseen) <= 1 or sight.soon_shown:
        return False
    return sight.planner(kernels, sight.unseen).is_hopeless(sight.waste)


def _winning_release(sight: Sight, planner: Planner) -> Release | None:
    """The one fewest draws away among those quickest proven, or else among those undecided."""
    tops = [here.waste[-1:] for here in sight.position.through_stock()]
    bits = [BIT.get(top[0]) or BIT[sight.unseen[0]] if top else 0 for top in tops]
    releases = planner.releases_at_hand(sight.waste)
    releases.sort(key=lambda r: (bits.index(r[0]) if r[0] in bits else 0, not r[0] & r[1]))
    for effort in EFFORTS:
        undecided = []
        for release in releases:
            wins = planner.wins_after(sight.waste, *release, effort)
            if wins:
                return release
            undecided += [release] if wins is None else []
        releases = undecided
    return next(iter(releases), None)


def _move_towards(position: ColumnPosition, planner: Planner, bit: int, home: int) -> Move | None:
    if not bit or not _is_face_up(CARD[bit], position):
        return position.stock_move()
    bit, goes_home = planner.step_towards(bit, home)
    pile, at = position.find(CARD[bit])
    if goes_home:
        if at == len(position.stacks[pile]) - 1:
            return position.move(pile, at, position.rules.order.homes[CARD[bit][1]][0])
        at += 1  # the card on it, which can cross over to its other parent
    moves = (move for move in position.legal_moves() if not position.goes_home(move))
    return next(
        move for move in moves if position.picked(move) == position.stacks[pile][at : at + 1]
    )


def _is_face_up(card: Card, position: ColumnPosition) -> bool:
    return card in position.waste[-1:] or any(card in column for column in position.columns)


def _move_past_unknown_cards(position: ColumnPosition) -> Move | None:
    """While a face-up card is not named no plan is worth much: play what cannot be undone."""
    if moves := _lasting_moves(position):
        return max(moves, key=lambda move: advice.appeal(position, move))
    # A free look would draw past whatever lies before the first unknown card.
    veiled = filter(is_veiled, position.through_stock())
    return position.stock_move() if any(map(_lasting_moves, veiled)) else None


def _lasting_moves(position: ColumnPosition) -> list[Move]:
    firsts = {run[0] for run in position.face_up() if run}.union(position.waste[-1:])
    return [
        move
        for move in position.legal_moves()
        if move not in STOCK_MOVES and position.is_progress(move)
        if position.picked(move)[0] in firsts or position.goes_home(move)
    ]
