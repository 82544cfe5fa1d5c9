"""What the outside formats share."""

from collections.abc import Iterator

from treize.core.cards import Card
from treize.core.errors import InvalidDeal
from treize.core.game import Game
from treize.core.options import Rules
from treize.core.position import Pile
from treize.formats.deal import Found
from treize.formats.deal_rows import DealRows, text_layout_of
from treize.formats.lines import Lines
from treize.formats.rows import deal_rows_in, not_a_card, without_comment
from treize.formats.terms import Terms
from treize.formats.words import card_or_rank, plain_deck


def said_ahead(lines: Lines, *, wait: bool = True) -> Iterator[str]:
    """The next lines that are neither blank nor comments."""
    return filter(None, (without_comment(text).strip() for text in lines.ahead(wait=wait)))


def card_at(line: int, word: str) -> Card:
    card = card_or_rank(word)
    if card is None or len(card) == 1:
        raise not_a_card(word, line)
    return card


def found_in(
    line: int, text: str, rules: Rules, *, shares_line: bool = False, terms: Terms | None = None
) -> Found:
    """The deck or the plain layout that a cell or a string holds."""
    lines = ((line, part) for part in text.splitlines())
    cards = plain_deck(text, rules) or deal_rows_in(lines, rules.pack)
    if isinstance(cards, DealRows) and not cards.rows:
        raise InvalidDeal("empty_deck", "the deck holds no cards", line=line)
    return Found(line, cards, shares_line, terms)


def piles_of(game: Game, kind: str) -> list[Pile]:
    return [pile for pile in game.position.piles() if pile.kind == kind]


def cards_of(game: Game, kind: str) -> list[Card]:
    """In capitals, from the bottom up."""
    return [card.upper() for pile in piles_of(game, kind) for card in pile.cards if card]


def columns_of(game: Game, face_down: str = "{}", face_up: str = "{}") -> list[list[str]]:
    """In capitals, from the bottom up, each card put into the pattern for its side."""
    return [
        [
            (face_down if at in pile.hidden else face_up).format(str(card).upper())
            for at, card in enumerate(pile.cards)
        ]
        for pile in piles_of(game, "column")
    ]


def own_layout(game: Game) -> list[str]:
    return text_layout_of(game).write(game.position)
