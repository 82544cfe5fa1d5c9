"""Views of positions that no game led to."""

from random import Random

from treize.core.cards import id_giver
from treize.core.game import position_with_ids
from treize.core.view import view_of


def face_down_cards(position):
    return [card for pile in position.piles() for at in pile.hidden if (card := pile.cards[at])]


def hiding(position, cards):
    """The view of a player who has seen all but these cards."""
    piles = position.piles()
    return view_of(
        position, {p.id: [at for at, c in enumerate(p.cards) if c in cards] for p in piles}
    )


def with_unseen(game, change):
    """The same game, but that `change` gives other cards for the list of those not yet seen."""
    ids, shown = [*map(id_giver(), game.deck)], game.view.piles
    places = [
        ids.index(card)
        for pile in position_with_ids(game).piles()
        for card, seen in zip(pile.cards, shown[pile.id], strict=True)
        if seen == "??"
    ]
    deck = [*game.deck]
    for at, card in zip(places, change([deck[at] for at in places]), strict=True):
        deck[at] = card
    twin = type(game)(deck, game.rules)
    twin.play(*game.moves)
    return twin


def shuffled(game, seed):
    return with_unseen(game, lambda cards: Random(seed).sample(cards, len(cards)))


def as_entered(game):
    """The cards that show, as `interview` takes them."""
    piles = {}
    for pile in game.position.piles():
        cards = ["" if at in pile.hidden else card or "--" for at, card in enumerate(pile.cards)]
        shown = cards if pile.overlaps else [*filter(None, cards)]
        is_stack = pile.kind in ("waste", "foundation")
        piles[pile.id + "/down" * (pile.kind == "stock")] = shown[-1:] if is_stack else shown
    return piles
