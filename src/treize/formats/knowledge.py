"""What a player knows that the cards of a layout do not show: its Seen and Unseen lines."""

from treize.core.cards import CARD_NUMBER, UNKNOWN, Card, Deck, missing_from
from treize.core.errors import InvalidDeal, counted
from treize.core.position import Position
from treize.core.spec import blank_deal
from treize.core.view import View
from treize.formats.deal_rows import Label, Row

SEEN_STOCK, SEEN_ALL = "stock", "all"


def is_recycled(position: Position) -> bool:
    """Whether its passes show that the stock has been turned over. Unlimited ones never do."""
    return position.passes_left() != blank_deal(position.rules).passes_left()


def seen_in(position: Position, note: Row | None) -> frozenset[str]:
    """The piles whose face-down cards the player knows."""
    piles = frozenset(pile.id for pile in position.piles() if pile.hidden)
    if note and note.words == (SEEN_ALL,):
        return piles
    return piles & {"stock"} if note or is_recycled(position) else frozenset()


def unnamed_in(position: Position, note: Row | None) -> Deck | None:
    """The cards that its `??` may be: without a note, any that it does not name."""
    absent, places = _absent(position), position.cards().count(UNKNOWN)
    if note is None:
        return tuple(absent) if places else None
    unnamed = []
    for word in note.words:  # a card, or a rank alone
        card = next((card for card in absent if card.startswith(word)), None)
        if card is None or not places:
            message = f"{word} cannot be unseen: list each card that a {UNKNOWN} may be, once"
            raise InvalidDeal("bad_layout", message, line=note.line)
        absent.remove(card)
        unnamed.append(card)
    if len(unnamed) < places:
        named = counted(len(unnamed), "card")
        message = f"{note.label} names {named}, too few for {places} {UNKNOWN}"
        raise InvalidDeal("bad_layout", message, line=note.line)
    return tuple(sorted(unnamed, key=CARD_NUMBER.__getitem__))


def notes_for(position: Position, view: View) -> dict[Label, str]:
    """The notes without which the position's layout would read back to another view."""
    if UNKNOWN in position.cards():  # then every card that is named is known
        # Where nothing leaves the waste, a reader would fill or drop the `??` under its top.
        is_buried = UNKNOWN in position.out_of_play()
        is_needed = is_buried or [*view.unseen] != _absent(position)
        return {Label.UNSEEN: " ".join(view.unseen)} if is_needed else {}
    seen = {pile.id for pile in view.position.piles() if pile.hidden and UNKNOWN not in pile.cards}
    if seen == seen_in(position, None):
        return {}
    # Only a stock is ever turned face down again, and then the whole of it has been seen.
    return {Label.SEEN: SEEN_STOCK if seen == {"stock"} else SEEN_ALL}


def _absent(position: Position) -> list[Card]:
    return [*missing_from(position.cards(), position.rules.pack)]
