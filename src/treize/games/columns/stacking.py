"""The rules that FreeCell and Klondike share: runs, foundations, and moves such as `7h-3`."""

from treize.core.cards import RANK, SORTED_DECK, SUIT, SUITS, Card, card_named, is_red
from treize.core.columns import Column
from treize.core.errors import IllegalMove
from treize.core.position import Move, Pile

Foundations = tuple[int, ...]  # the rank reached, for each suit of SUITS

FOUNDATION = "f"
EMPTY_FOUNDATIONS: Foundations = (0, 0, 0, 0)
FULL_FOUNDATIONS: Foundations = (13, 13, 13, 13)


def stacks_on(card: Card, under: Card) -> bool:
    """Columns build down in alternating colours."""
    return RANK[card] + 1 == RANK[under] and is_red(card) != is_red(under)


def last_run(column: Column) -> Column:
    """The longest ordered run that ends a column."""
    start = len(column) - 1
    while start > 0 and stacks_on(column[start], column[start - 1]):
        start -= 1
    return column[start:]


def fits_foundation(card: Card, foundations: Foundations) -> bool:
    """Foundations build up by suit from the Ace."""
    return foundations[SUIT[card]] + 1 == RANK[card]


def is_on_foundation(card: Card, foundations: Foundations) -> bool:
    return foundations[SUIT[card]] >= RANK[card]


def foundation_cards(suit: int, foundations: Foundations) -> tuple[Card, ...]:
    return SORTED_DECK[suit : 4 * foundations[suit] : 4]


def with_foundation(foundations: Foundations, card: Card, change: int) -> Foundations:
    ranks = [*foundations]
    ranks[SUIT[card]] += change
    return tuple(ranks)


def lowest_foundation(foundations: Foundations, *, red: bool) -> int:
    clubs, diamonds, hearts, spades = foundations
    return min(diamonds, hearts) if red else min(clubs, spades)


def cards_home(foundations: Foundations, rank: int | None) -> int:
    """How many cards of this rank, or with None of any, are on the foundations."""
    return sum(foundations) if rank is None else sum(top >= rank for top in foundations)


def foundation_id(card: Card) -> str:
    return f"foundation-{card[1]}"


def foundation_piles(foundations: Foundations) -> list[Pile]:
    return [
        Pile(
            f"foundation-{name}", "foundation", foundation_cards(suit, foundations), (), FOUNDATION
        )
        for suit, name in enumerate(SUITS)
    ]


def placement(card: Card, target: str | int) -> Move:
    """The move of a card to `f`, `c` or the column with this index."""
    return f"{card}-{target + 1 if isinstance(target, int) else target}"


def parse_placement(text: str, targets: str) -> tuple[Card, str] | None:
    name, _, target = text.lower().partition("-")
    card = card_named(name)
    return (card, target) if card and len(target) == 1 and target in targets else None


def require_stacking(card: Card, column: Column) -> None:
    if card in column:
        raise IllegalMove("already_there", f"{card} is already there", card=card)
    if column and not stacks_on(card, column[-1]):
        message = f"{card} cannot go on {column[-1]}: columns build down in alternating colours"
        raise IllegalMove("does_not_stack", message, card=card, onto=column[-1])


def require_foundation_fit(card: Card, foundations: Foundations) -> None:
    if is_on_foundation(card, foundations):
        raise IllegalMove("already_there", f"{card} is already there", card=card)
    if not fits_foundation(card, foundations):
        needed = SORTED_DECK[4 * foundations[SUIT[card]] + SUIT[card]]
        message = f"{needed} must reach the foundation before {card}"
        raise IllegalMove("not_next", message, card=card, needed=needed)
