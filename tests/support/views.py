"""Views of positions that no game led to."""

from treize.core.view import view_of


def face_down_cards(position):
    return [card for pile in position.piles() for at in pile.hidden if (card := pile.cards[at])]


def hiding(position, cards):
    """The view of a player who has seen all but these cards."""
    piles = position.piles()
    return view_of(
        position, {p.id: [at for at, c in enumerate(p.cards) if c in cards] for p in piles}
    )


def as_entered(game):
    """The cards that show, as `interview` takes them."""
    piles = {}
    for pile in game.position.piles():
        cards = ["" if at in pile.hidden else card or "--" for at, card in enumerate(pile.cards)]
        shown = cards if pile.overlaps else [*filter(None, cards)]
        is_stack = pile.kind in ("waste", "foundation")
        piles[pile.id + "/down" * (pile.kind == "stock")] = shown[-1:] if is_stack else shown
    return piles
