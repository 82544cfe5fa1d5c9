"""Reads a move such as `7h-3` or `5.9:7h-10`, and says why the rules refuse it."""

from treize.core import refusals
from treize.core.cards import RANK, RANKS, UNKNOWN, Card, card_named
from treize.core.errors import IllegalMove, listed
from treize.core.moves import DRAW, RECYCLE, STOCK_WORDS, Move
from treize.games.columns.piles import ColumnPiles, Pick
from treize.games.columns.rules import BUILDS, CELL, FOUNDATION, WASTE, ColumnRules

_MISFITS = {"alternate": "does_not_stack", "suit": "wrong_suit", "any": "not_one_lower"}


def checked(here: ColumnPiles, text: str) -> Move:
    rules, named = here.rules, here.rules.order.named
    start, dash, target = text.partition("-")
    if not dash and rules.stock != "none" and text.lower() in STOCK_WORDS:
        return _checked_draw(here) if text.lower() == DRAW.word else _checked_recycle(here)
    source, colon, name = start.rpartition(":")
    card = name if name in RANK else card_named(name)  # a gesture may name a twin by its id
    target = target.lower()
    is_target = target in named and target != WASTE and (target != CELL or rules.knows_cells)
    if not card or card == UNKNOWN or not is_target:
        raise refusals.not_a_move(text, _advice(rules))
    places = _places_in(here, card, source.lower(), text) if colon else _places(here, card)
    pile, at = _pick(here, card, places)
    if target in (FOUNDATION, CELL) and (over := here.stacks[pile][at + 1 : at + 2]):
        raise refusals.covered(card, over)
    if pile in named[target]:
        raise IllegalMove("already_there", f"{card} is already there", card=card)
    if target == FOUNDATION:
        return here.move(pile, at, _foundation_for(here, card))
    if target == CELL:
        return here.move(pile, at, _cell_for(here, card, pile))
    _require_fit(here, card, len(here.stacks[pile]) - at, named[target][0])
    return here.move(pile, at, named[target][0])


def _advice(rules: ColumnRules) -> str:
    moves = [f"{'2:' * rules.repeats}7h-3 (column 1 to {len(rules.columns)})"]
    moves += ["Qd-c"] * rules.knows_cells + ["As-f"] * (rules.home == "cards")
    turns = {"none": "", "rows": ", or draw", "waste": ", or draw or recycle"}[rules.stock]
    return f"write a card and its place: {listed(moves, 'or')}{turns}"


def _checked_draw(here: ColumnPiles) -> Move:
    refusals.require_draw(here.stock)
    if here.rules.stock == "rows" and not here.may_deal_row():
        raise IllegalMove("fill_columns", "no row is dealt while a column is empty")
    return DRAW


def _checked_recycle(here: ColumnPiles) -> Move:
    refusals.require_recycle(here.stock, here.waste)
    if here.recycles_left == 0:
        raise refusals.no_pass_left()
    return RECYCLE


def _places(here: ColumnPiles, card: Card) -> list[Pick]:
    """Wherever a card of this name lies."""
    if not here.rules.repeats:
        try:
            return [here.find(card)]
        except ValueError:
            return []
    return _twins(here, card, range(len(here.stacks)))


def _twins(here: ColumnPiles, card: Card, piles: range) -> list[Pick]:
    return [(n, at) for n in piles for at, other in enumerate(here.stacks[n]) if other == card]


def _places_in(here: ColumnPiles, card: Card, source: str, text: str) -> list[Pick]:
    name, dot, number = source.partition(".")
    if name not in here.rules.order.named or (dot and not number.isdecimal()):
        raise refusals.not_a_move(text, "a source is a column's number, c, w or f, as in 5:7h-3")
    places = _twins(here, card, here.rules.order.named[name])
    return [place for place in places if not dot or str(here.place_number(*place)) == number]


def _pick(here: ColumnPiles, card: Card, places: list[Pick]) -> Pick:
    if not places:
        raise IllegalMove("no_such_card", f"{card} is not there", card=card)
    if len(places) == 1 and here.is_pick(*places[0]):
        return places[0]
    order, picks = here.rules.order, [place for place in places if here.is_pick(*place)]
    if not picks:
        raise _out_of_reach(here, card, places)
    if len(picks) > 1 and len({order.piles[pile].target for pile, _ in picks}) > 1:
        choices = [f"{order.piles[pile].target or WASTE}:{card}" for pile, _ in picks]
        message = f"more than one {card} can move; write {listed([*dict.fromkeys(choices)], 'or')}"
        raise IllegalMove("which_card", message, card=card)
    return picks[-1]


def _out_of_reach(here: ColumnPiles, card: Card, places: list[Pick]) -> IllegalMove:
    """Of twins, one that shows is meant."""
    piles = here.piles()
    pile, at = max(places, key=lambda place: (place[1] not in piles[place[0]].hidden, place))
    if piles[pile].kind == "stock":
        return refusals.in_stock(card)
    if at in piles[pile].hidden:
        return refusals.face_down(card)
    if piles[pile].kind == "foundation" and not here.rules.returns:
        return IllegalMove("stays_home", f"{card} cannot leave its foundation", card=card)
    return refusals.covered(card, [here.stacks[pile][at + 1]])


def _foundation_for(here: ColumnPiles, card: Card) -> int:
    if here.rules.home == "runs":
        message = f"{card} goes home only in a whole run from King to Ace, which leaves by itself"
        raise IllegalMove("runs_only", message, card=card)
    if (pile := here.foundation_for(card)) is None:
        heights = (len(here.stacks[pile]) for pile in here.rules.order.homes[card[1]])
        needed = RANKS[max(height for height in heights if height < RANK[card])] + card[1]
        message = f"{needed} must reach the foundation before {card}"
        raise IllegalMove("not_next", message, card=card, needed=needed)
    return pile


def _cell_for(here: ColumnPiles, card: Card, source: int) -> int:
    if source in here.rules.order.foundations:
        raise IllegalMove("not_there", f"{card} cannot go there", card=card)
    if (pile := here.free_cell()) is None:
        raise IllegalMove("no_free_cell", f"no cell is free for {card}", card=card)
    return pile


def _require_fit(here: ColumnPiles, card: Card, length: int, target: int) -> None:
    column = here.stacks[target]
    if column and not here.rules.stacks_on(card, column[-1]):
        code, how = _MISFITS[here.rules.build], BUILDS[here.rules.build]
        message = f"{card} cannot go on {column[-1]}: columns build down {how}"
        raise IllegalMove(code, message, card=card, onto=column[-1])
    if not column and here.rules.empty == "none":
        raise IllegalMove("stays_empty", "no card may start an empty column", card=card)
    if not column and not here.may_start_column(card):
        message = f"only a King may start an empty column, not {card}"
        raise IllegalMove("needs_a_king", message, card=card)
    if not here.has_room(length, target):
        room = here.room(target)
        message = f"the run from {card} has {length} cards, and only {room} can move"
        raise IllegalMove("run_too_long", message, card=card, length=length, room=room)
