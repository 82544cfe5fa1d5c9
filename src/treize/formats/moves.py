"""Moves as people type them."""

import re
from collections.abc import Mapping

from treize.core.cards import RANK, RANKS, suits_in
from treize.core.errors import IllegalMove, TreizeError, listed, quoted
from treize.core.game import Game
from treize.core.moves import words_of
from treize.core.position import Position
from treize.formats.standard_notation import is_standard, read_moves
from treize.formats.steps import places
from treize.formats.words import card_or_rank, is_rank, plain, words_in

_FOLDED_DRAWS = re.compile(r"\bdraw\s+([1-9][0-9]?)\s+times\b", re.IGNORECASE)
_CARD_TO = re.compile(r"\b([2-9ATJQK])([cdhs]?)(?=-)")


def moves_in(text: str) -> list[str]:
    """The moves of a text, with their cards in the usual spelling."""
    text = "+".join(part.strip() for part in plain(text).split("+"))
    text = _FOLDED_DRAWS.sub(lambda run: " draw " * int(run[1]), text)
    return [_respelled(word) for word in words_in(text)]


def _respelled(word: str) -> str:
    cards, dash, target = word.partition("-")
    source, colon, cards = cards.rpartition(":")
    cards = "+".join(card_or_rank(name) or name for name in cards.split("+"))
    return source + colon + cards + dash + target


def play_text(game: Game, text: str, renamed: Mapping[str, str] | None = None) -> None:
    """Play the moves of a text. Where suits play no part, a move may name ranks alone.
    `renamed` has the suits that its deal was written in, with the pack's."""
    if is_standard(game.position, words := words_in(plain(text))):
        game.play(*read_moves(game.position, words))
        return
    ranks_suffice, suits = not game.rules.needs_suits, suits_in(game.rules.pack)
    meant = {"": suits * (len(suits) == 1), **(renamed or {})}
    for number, written in enumerate(moves_in(text), len(game.moves) + 1):
        move = _CARD_TO.sub(lambda card: card[1] + meant.get(card[2], card[2]), written)
        names = move.split("+")
        if ranks_suffice and not game.won and all(is_rank(n) and n in RANKS for n in names):
            try:
                move = _move_of_ranks(game.position, names)
            except TreizeError as error:
                name = quoted(move).strip("'")
                raise error.within(f"move {number}, {name}", number=number, move=name) from None
        game.play(move)


def _move_of_ranks(position: Position, ranks: list[str]) -> str:
    fitting = [
        move
        for move in position.legal_moves()
        if sorted(card[0] for card in position.picked(move)) == sorted(ranks)
    ]
    if not fitting:
        playable = [card[0] for card in sorted(position.playable(), key=RANK.__getitem__)]
        message = f"no legal move has these ranks; the playable cards are {' '.join(playable)}"
        raise IllegalMove("no_such_ranks", message)
    if len(fitting) > 1:
        choices = [f"{move.word} ({places(position, move)})" for move in fitting]
        raise TreizeError(
            "ambiguous_move", f"write {listed(choices, 'or')}", moves=words_of(fitting)
        )
    return fitting[0].word
