"""What the games' text layouts share: piles out of a deal's rows, and back into lines."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, permutations

from treize.core.cards import RANKS, UNKNOWN, Card, Deck
from treize.core.errors import InvalidDeal, counted, listed
from treize.core.position import Pile
from treize.formats.deal_rows import GAP, DealRows, Label, Row

_LIKELY_SLIP = 2  # so few absent cards may have been forgotten rather than played


def rank_of(card: Card) -> int:
    """Of a card, or of a rank alone."""
    return RANKS.index(card[0]) + 1


def row_by_row(columns: Sequence[Sequence[Card]]) -> Deck:
    """The order in which these columns were dealt."""
    depth = max(map(len, columns))
    return tuple(column[row] for row in range(depth) for column in columns if row < len(column))


def written(cards: Iterable[Card], label: str = "") -> str:
    """A pile as other solvers write it, in capitals. An empty column is a lone colon."""
    line = " ".join(cards).upper()
    return f"{label}: {line}".rstrip() if label else line or ":"


def written_column(cards: Iterable[Card]) -> str:
    return f": {' '.join(cards).upper()}".rstrip()


def written_rows(pile: Pile) -> list[str]:
    """A pyramid or peaks. Each card is written halfway between the two that lie on it."""
    indents = {at: 4 * nth for nth, at in enumerate(pile.rows[-1])}
    lines = []
    for row in reversed(pile.rows):
        line = ""
        for at in row:
            if over := pile.overlaps[at]:
                indents[at] = sum(map(indents.__getitem__, over)) // len(over)
            line = line.ljust(indents[at]) + (pile.cards[at] or GAP)
        lines.append(line)
    return lines[::-1]


def recycles_in(deal: DealRows, passes: int | None) -> int | None:
    """A layout that does not say is in its first pass."""
    note = deal.notes.get(Label.PASSES)
    if note is None or note.number is None:
        return None if passes is None else passes - 1
    if passes is None:
        message = "the layout counts its passes, but these rules do not limit them"
        raise InvalidDeal("passes_unlimited", message, line=note.line)
    if not 1 <= note.number <= passes:
        message = f"passes left must be from 1 to {passes}, counting this one, not {note.number}"
        raise InvalidDeal("bad_passes", message, line=note.line, most=passes)
    return note.number - 1


def require_room(deal: DealRows, room: int, *labels: Label) -> None:
    """The stock, or the stock and the waste, never grow."""
    if (held := len(deal.pile(*labels))) > room:
        name = "the stock and the waste hold" if len(labels) > 1 else "the stock holds"
        message = f"{name} {held} cards, but only {room} were dealt there"
        line = deal.line_of(labels[0])
        raise InvalidDeal("stock_too_long", message, line=line, held=held, most=room)


def require_rows(deal: DealRows, rows: Sequence[Row], pile: Pile, least_right: int) -> None:
    """Rows that mostly make the pile must make it: a stray card would shift all the others."""
    pairs = [*zip(rows, map(len, pile.rows), strict=False)]
    wrong = [at for at, (row, width) in enumerate(pairs) if len(row.cards) != width]
    if wrong and len(pairs) - len(wrong) >= least_right:
        row, width = pairs[wrong[0]]
        found = counted(len(row.cards), "card")
        raise deal.misshapen(f"row {wrong[0] + 1} of the {pile.id} has {found}, not {width}", row)


def places_in(deal: DealRows, pile: Pile) -> tuple[Card | None, ...]:
    """A pyramid or peaks with their gaps. No card can have left from under another."""
    rows, widths = deal.table_rows, [*map(len, pile.rows)]
    advice = f"write {GAP} for each card that has left"
    for number, (row, width) in enumerate(zip(rows, widths, strict=False), 1):
        if len(row.places) != width:
            message = f"row {number} has {counted(len(row.places), 'place')}, not {width}; {advice}"
            raise InvalidDeal("bad_layout", message, line=row.line)
    if len(rows) != len(widths):
        message = f"the layout has {counted(len(rows), 'row')}, not {len(widths)}; {advice}"
        raise InvalidDeal("bad_layout", message, line=deal.line)
    places = tuple(card for row in rows for card in row.places)
    where = [(row, at) for row, width in enumerate(widths, 1) for at in range(1, width + 1)]
    for card, over, (number, at) in zip(places, pile.overlaps, where, strict=True):
        if card is None and (top := next(filter(None, (places[on] for on in over)), None)):
            message = f"row {number} card {at} cannot have left: {top} still covers its place"
            line = rows[number - 1].line
            raise InvalidDeal("gap_under_card", message, line=line, card=top, row=number, place=at)
    return places


def whole_waste(
    deal: DealRows, named: Sequence[Card], draws: int, follows: Callable[[int, int], bool]
) -> tuple[Card, ...]:
    """Where nothing leaves the waste, the cards that appear nowhere lie under its top card."""
    absent = deal.unnamed()
    if Label.UNSEEN in deal.notes:
        return tuple(named)  # the note says what each `??` may be, so none is guessed at
    *buried, top = named
    known = [card for card in buried if card != UNKNOWN]
    if deal.cards.count(UNKNOWN) > len(buried) - len(known):
        return (*known, top)  # which of the absent cards were played cannot be told
    if 0 < len(absent) <= _LIKELY_SLIP and known == buried:
        orders = ([*map(rank_of, (*order, *named))] for order in permutations(absent))
        if all(sum(not follows(b, a) for a, b in pairwise(ranks)) > draws for ranks in orders):
            message = f"{listed(absent)} cannot have been played yet, but the layout lacks "
            message += "it" if len(absent) == 1 else "them"
            code = "wrong_cards" if deal.has_suits else "wrong_ranks"
            raise InvalidDeal(code, message, doubled=[], extra=[], missing=absent, line=deal.line)
    return (*absent, *known, top)
