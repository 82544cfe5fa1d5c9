"""FreeCell's usual notation: two characters a move, such as `1a`, `a7` and `3h`.

Columns are digits, cells are letters, and `h` is home. Safe moves home are left out. A run takes
all the cards that it may to an empty column, unless a count follows, as in `18v2`.
"""

import re
from collections.abc import Iterator
from itertools import product

from treize.core.errors import IllegalMove, TreizeError
from treize.core.moves import Move
from treize.core.position import Position
from treize.core.safe_moves import safe_moves, with_safe_moves

_CELLS = "abcdefgi"
_MOVE = re.compile(rf"([1-9{_CELLS}])([1-9h{_CELLS}])(?:v([1-9a-d]))?")


def require_notation(position: Position) -> None:
    if not _has_notation(position):
        message = "the standard notation is for games such as FreeCell, with no stock"
        raise TreizeError("no_notation", message)


def _has_notation(position: Position) -> bool:
    kinds = [pile.kind for pile in position.piles()]
    return "stock" not in kinds and kinds.count("column") <= 9 and not position.rules.repeats


def is_standard(position: Position, words: list[str]) -> bool:
    """By most of the words, so that a slip is reported at its own move."""
    written = sum(bool(_MOVE.fullmatch(word.lower())) for word in words)
    return 2 * written > len(words) and _has_notation(position)


def read_moves(position: Position, words: list[str]) -> list[str]:
    """Every move in our own notation. Programs differ in when they go home by themselves, and in
    what a run takes along; a way that wins is taken, or else the one that gets farthest."""
    tries = []
    for goes_home_from, takes_most in product((1, 0, len(words) + 1), (True, False)):
        player, error = _Player(position), None
        try:
            player.play(words, goes_home_from, takes_most)
        except IllegalMove as refusal:
            error = refusal
        if player.here.won and not error:
            return player.line
        tries.append((player.read, player.line, error))
    _, line, error = max(tries, key=lambda each: each[0])
    if error:
        raise error
    return line


def written_moves(position: Position, line: list[str]) -> Iterator[str]:
    player = _Player(position)
    for move, _ in with_safe_moves(position, line):
        (pile, at), piles = move.places[0], {pile.id: pile for pile in player.here.piles()}
        card, length = piles[pile].cards[at], len(piles[pile].cards) - at
        source = next((key for key in player.cells if player.cells[key] == card), pile[-1])
        free = next((letter for letter in _CELLS if letter not in player.cells), "")
        word = source + {"c": free, "f": "h"}.get(str(piles[move.to].target), move.to[-1])
        word += f"v{length:x}" * (player.meant(word, takes_most=True) != move)
        player.play([word], 1, takes_most=True)
        yield word


class _Player:
    def __init__(self, position: Position) -> None:
        self.here, self.line, self.read = position, list[str](), 0
        cells = (pile for pile in position.piles() if pile.kind == "cell")
        # Our own moves take the first cell that is free, and these may name any.
        self.cells = {key: p.cards[0] for key, p in zip(_CELLS, cells, strict=False) if p.cards}

    def play(self, words: list[str], goes_home_from: int, takes_most: bool) -> None:
        for number, word in enumerate(words, 1):
            self._go_home(number - 1 >= goes_home_from)
            try:
                move = self.meant(word.lower(), takes_most)
            except IllegalMove as error:
                raise error.within(f"move {number}, {word}", number=number, move=word) from None
            card = self._make(move)
            self.cells |= {word[1].lower(): card} if move.to.startswith("cell") else {}
            self.read = number
        self._go_home(len(words) >= goes_home_from)

    def meant(self, word: str, takes_most: bool) -> Move:
        if not _MOVE.fullmatch(word):
            raise IllegalMove("no_such_move", "write where from and where to, such as 1a or 3h")
        source, target, count = word[0], word[1], int(word[3:] or "0", 16)
        piles = {pile.id: pile.cards for pile in self.here.piles()}
        cards = [*filter(None, piles.get(f"column-{source}", [self.cells.get(source)]))]
        cells = _CELLS[: sum(pile.startswith("cell") for pile in piles)]
        if target not in f"h{cells}" and f"column-{target}" not in piles:
            raise IllegalMove("no_such_move", f"there is no column or cell {target}")
        if not cards or target in self.cells:
            cause = f"cell {target} is not free" if cards else f"there is no card at {source}"
            raise IllegalMove("no_such_move", cause)
        target = "f" if target == "h" else "c" if target in _CELLS else target
        legal = {move.word: move for move in self.here.legal_moves()}
        moves = [legal[w] for card in cards if (w := f"{card}-{target}") in legal]
        if count or not moves:  # the rules say why not
            return self.here.checked(f"{cards[-min(count or 1, len(cards))]}-{target}")
        return moves[0 if takes_most else -1]

    def _go_home(self, may: bool) -> None:
        for move in [*safe_moves(self.here)] if may else ():
            self._make(move)

    def _make(self, move: Move) -> str:
        (card,) = self.here.picked(move)
        self.cells = {letter: held for letter, held in self.cells.items() if held != card}
        self.here = self.here.apply(move)
        self.line.append(move.word)
        return card
