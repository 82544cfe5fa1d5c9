"""Which gesture makes which move. A gesture names cards, or piles by their ids."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from treize.core.cards import RANK, UNKNOWN
from treize.core.errors import IllegalMove
from treize.core.moves import DRAW, RECYCLE, Move, Transfer
from treize.core.position import Pile, Position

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


def meant(position: Position, name: str, onto: str | None) -> str:
    """The move that a tap or a drag stands for, legal or not; or IllegalMove."""
    piles = {pile.id: pile for pile in position.piles()}
    under = next((pile for pile in piles.values() if onto in (pile.id, *pile.cards)), None)
    if name == "stock":
        is_spent = "waste" in piles and piles["waste"].cards and not piles["stock"].cards
        return (RECYCLE if is_spent else DRAW).word
    if any(pile.target for pile in piles.values()):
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
