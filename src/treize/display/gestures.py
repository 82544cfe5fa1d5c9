"""Which gesture makes which move. A gesture names cards, or piles by their ids."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from treize.core.cards import RANK, UNKNOWN, Card, name_of
from treize.core.errors import IllegalMove
from treize.core.moves import DRAW, RECYCLE, Move, Transfer
from treize.core.position import Pile, Position
from treize.display.plan import plan_for

_ALIKE = ("foundation", "cell")  # any pile of such a kind stands for the one that takes the card


class Gestures(NamedTuple):
    tap: str | None  # where several legal moves have one tap, it makes the first
    drags: Mapping[str, Sequence[str]]  # what to pick up, and where it may be put down


def gestures_for(move: Move, transfer: Transfer, piles: Mapping[str, Pile]) -> Gestures:
    """A tap on the card, or a drag to its pile. A pair leaves when either is put on the other."""
    cards, to, _ = transfer
    if not move.places:
        is_face_up = len(piles["stock"].hidden) < len(piles["stock"].cards)
        drawn = ("stock", *cards[:is_face_up]) if to == "waste" else ()
        return Gestures("stock", dict.fromkeys(drawn, ("waste",)))
    if len(move.places) == 2:
        return Gestures(None, {cards[0]: cards[1:], cards[1]: cards[:1]})
    kind = piles[to].kind
    if kind == "discard":
        return Gestures(cards[0], {})
    targets = (
        [name for name, pile in piles.items() if pile.kind == kind] if kind in _ALIKE else [to]
    )
    return Gestures(cards[0], {cards[0]: targets})


def best_first(position: Position, piles: Mapping[str, Pile]) -> list[Move]:
    """The legal moves, with each card's places in the order that taps try them. A card joins the
    longest run that it can; failing that, it covers the shortest."""
    runs = plan_for(position.rules).runs
    if runs is None:
        return [*position.legal_moves()]

    def merit(move: Move) -> tuple[int, int]:
        if not move.places:
            return 0, 0
        pile, (card,) = piles[move.to], position.picked(move)
        if pile.kind != "column" or not pile.cards:
            return {"foundation": 0, "cell": 2}.get(pile.kind, 3), 0
        joined = _last_run([*_face_up(pile), card], runs)
        return 1, -joined if joined > 1 else _last_run(_face_up(pile), runs)

    by_card = groupby(position.legal_moves(), key=lambda move: move.places)
    return [move for _, moves in by_card for move in sorted(moves, key=merit)]


def _face_up(column: Pile) -> list[Card]:
    return [*filter(None, column.cards[len(column.hidden) :])]


def _breaks(cards: Sequence[Card], runs: Mapping[Card, Sequence[Card]]) -> list[int]:
    """The places of the cards that do not move with the one under them."""
    pairs = enumerate(pairwise(map(name_of, cards)), 1)
    return [at for at, (under, card) in pairs if card not in runs.get(under, ())]


def _last_run(cards: Sequence[Card], runs: Mapping[Card, Sequence[Card]]) -> int:
    return len(cards) - max(_breaks(cards, runs), default=0)


def meant(position: Position, name: str, onto: str | None) -> str:
    """The move that a tap or a drag stands for, legal or not; or IllegalMove."""
    piles = {pile.id: pile for pile in position.piles()}
    under = next((pile for pile in piles.values() if onto in (pile.id, *pile.cards)), None)
    if name == "stock":
        is_spent = "waste" in piles and piles["waste"].cards and not piles["stock"].cards
        return (RECYCLE if is_spent else DRAW).word
    if any(pile.target for pile in piles.values()):
        if name in piles and piles[name].hidden:
            raise IllegalMove("face_down", "that card is still face down")
        _require_one_run(position, name)
        if onto is None:
            return _best_place(position, name)
        if under and under.target:
            return f"{name}-{under.target}"
    elif "discard" not in piles:
        if onto is None or name not in position.playable() or (under and under.id == "waste"):
            return name
        raise IllegalMove("only_to_waste", f"{name} can only go to the waste", card=name)
    elif onto is None or (onto in RANK and onto != UNKNOWN):
        return f"{name}+{onto}" if onto else name
    raise IllegalMove("not_there", f"{name} cannot go there", card=name)


def _require_one_run(position: Position, name: str) -> None:
    """Where runs are of one suit, says which card breaks the one that was picked up."""
    runs = plan_for(position.rules).runs
    if not runs or any(card[1] != under[1] for under in runs for card in runs[under]):
        return
    for cards in (_face_up(pile) for pile in position.piles() if pile.kind == "column"):
        lifted = cards[cards.index(name) :] if name in cards and name != UNKNOWN else []
        for at in _breaks(lifted, runs):
            card, onto = lifted[at], lifted[at - 1]
            message = f"only a run of one suit moves together, and {card} does not follow {onto}"
            raise IllegalMove("broken_run", message, card=card, onto=onto)


def _best_place(position: Position, name: str) -> str:
    """A tap on a run that has a place, but no room to move, is meant for that place."""
    if name == UNKNOWN or name not in position.playable():
        return f"{name}-f"  # refused for whatever keeps the card in its place
    piles = sorted(position.piles(), key=lambda pile: not pile.cards)
    cramped = None
    for word in (f"{name}-{pile.target}" for pile in piles if pile.target):
        try:
            position.checked(word)
        except IllegalMove as error:
            cramped = cramped or (word if error.code == "run_too_long" else None)
        else:
            return word
    if cramped:
        return cramped
    raise IllegalMove("nowhere", f"{name} has nowhere to go", card=name)
