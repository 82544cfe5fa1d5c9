"""What the fair player wins after each move: the judge's word, set right by measurement."""

from math import exp

from treize.core.moves import DRAW, Move
from treize.games.columns.position import ColumnPosition
from treize.games.columns.spider.planning import WON, Effort, Outlook, Planning
from treize.solver.chances import Chances

OTHER_MOVES = 20  # each gets so many times less effort than the choice
JUDGE_ERROR = 0.04  # an allowance, at an even chance
SUREST = 12  # log-odds; only a proof gives 0 or 1

# To the judge's log-odds, this slope and this shift give those of the real player, who looks
# further than the one that it learnt from. tools/judge_calibration.py fits them.
CALIBRATION = {"one-suit": (0.93, 0.09), "two-suits": (1.06, 0.06), "four-suits": (0.93, 0.17)}


def chances_after(planning: Planning, position: ColumnPosition, effort: Effort) -> Chances:
    choice, best = planning.choice(position, effort)
    chance = _chance(best, planning.preset)
    by_move: dict[Move, float | None] = dict.fromkeys(position.legal_moves(), chance)
    if best.odds is None or chance is None:
        return Chances(None, by_move, exact=best.is_lost)
    # A shorter look finds less after every move alike, so that much is given back.
    effort = effort.divided(OTHER_MOVES)
    lead = max(best.odds - (planning.outlook(position, effort).odds or best.odds), 0)
    for move in by_move:
        if move != choice and not _can_be_taken_back(position, move):
            found = _after(planning, position, move, effort)
            if found.odds is not None and WON not in (found.odds, best.odds):
                found = Outlook(min(found.odds + lead, best.odds))
            by_move[move] = None if planning.meter.spent else _chance(found, planning.preset)
    exact = all(each in (0, 1) for each in by_move.values())
    return Chances(choice, by_move, exact, JUDGE_ERROR * 4 * chance * (1 - chance))


def _can_be_taken_back(position: ColumnPosition, move: Move) -> bool:
    """Then it cannot change the chance."""
    if move == DRAW or len(position.transfers(move)) > 1:
        return False
    pile, at = position.rules.order.by_id[move.places[0].pile], move.places[0].at
    under, card = position.stacks[pile][at - 1], position.stacks[pile][at]
    return at == 0 or (at > position.down[pile] and position.rules.stacks_on(card, under))


def _after(planning: Planning, here: ColumnPosition, move: Move, effort: Effort) -> Outlook:
    if move == DRAW:
        return planning.as_ending(here, deals=True)
    after = here.apply(move)
    if after.won:
        return Outlook(WON)
    if after.down != here.down:
        return planning.as_ending(after, deals=False)
    return planning.outlook(after, effort)


def _chance(outlook: Outlook, preset: str) -> float | None:
    if outlook.odds is None:
        return 0.0 if outlook.is_lost else None
    if outlook.odds == WON:
        return 1.0
    slope, shift = CALIBRATION[preset]
    return 1 / (1 + exp(-min(max(shift + slope * outlook.odds, -SUREST), SUREST)))
