"""What a player knows that the cards of a layout do not show: its Seen and Unseen lines."""

from treize.core.cards import SORTED_DECK, UNKNOWN, Card
from treize.core.errors import InvalidDeal, counted
from treize.core.position import Position
from treize.core.view import View
from treize.formats.deal_rows import Label, Row

SEEN_STOCK, SEEN_ALL = "stock", "all"


def is_recycled(position: Position) -> bool:
    """Whether its passes show that the stock has been turned over. Unlimited ones never do."""
    return position.passes_left() != type(position).dealt(SORTED_DECK, position.rules).passes_left()


def seen_in(position: Position, note: Row | None) -> frozenset[Card]:
    """The face-down cards that the player knows."""
    if note and note.words == (SEEN_ALL,):
        return frozenset(position.face_down_cards())
    return _face_down_stock(position) if note or is_recycled(position) else frozenset()


def unnamed_in(position: Position, note: Row | None) -> frozenset[Card] | None:
    """The cards that its `??` may be: without a note, any that it does not name."""
    absent, places = _absent(position), position.cards().count(UNKNOWN)
    if note is None:
        return frozenset(absent) if places else None
    unnamed = set()
    for word in note.words:  # a card, or a rank alone
        card = next((card for card in absent if card.startswith(word)), None)
        if card is None or not places:
            message = f"{word} cannot be unseen: list each card that a {UNKNOWN} may be, once"
            raise InvalidDeal("bad_layout", message, line=note.line)
        absent.remove(card)
        unnamed.add(card)
    if len(unnamed) < places:
        named = counted(len(unnamed), "card")
        message = f"{note.label} names {named}, too few for {places} {UNKNOWN}"
        raise InvalidDeal("bad_layout", message, line=note.line)
    return frozenset(unnamed)


def notes_for(position: Position, view: View) -> dict[Label, str]:
    """The notes without which the position's layout would read back to another view."""
    if UNKNOWN in position.cards():  # then every card that is named is known
        # Where nothing leaves the waste, a reader would fill or drop the `??` under its top.
        is_buried = UNKNOWN in position.out_of_play()
        is_needed = is_buried or {*view.unseen} != {*_absent(position)}
        return {Label.UNSEEN: " ".join(view.unseen)} if is_needed else {}
    seen = frozenset(position.face_down_cards()).difference(view.unseen)
    if seen == seen_in(position, None):
        return {}
    # Only a stock is ever turned face down again, and then the whole of it has been seen.
    return {Label.SEEN: SEEN_STOCK if seen == _face_down_stock(position) else SEEN_ALL}


def _face_down_stock(position: Position) -> frozenset[Card]:
    stocks = (pile for pile in position.piles() if pile.kind == "stock")
    return frozenset(card for pile in stocks for at in pile.hidden if (card := pile.cards[at]))


def _absent(position: Position) -> list[Card]:
    named = {*position.cards()}
    return [card for card in SORTED_DECK if card not in named]
