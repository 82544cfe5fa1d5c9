"""A solution as numbered steps, for someone who has the game open in another window."""

from collections.abc import Iterator
from itertools import groupby

from treize.core.moves import STOCK_MOVES, Move
from treize.core.position import Pile, Position


def steps(position: Position, words: list[str]) -> Iterator[str]:
    """One line a move, with where its cards lie; a run of draws is one step."""
    for number, (move, run) in enumerate(groupby(position.checked_all(words)), 1):
        count = len(list(run))
        if move in STOCK_MOVES:
            step = f"{move.word} {count} times" if count > 1 else move.word
        else:
            step = f"{move.word:<6} {places(position, move)}"
        yield f"{number:>3}. {step}"
        for _ in range(count):
            position = position.apply(move)


def places(position: Position, move: Move) -> str:
    """Where a move's cards come from and go: `row 7 card 2 and waste`, `cell to column 3`."""
    piles = {pile.id: pile for pile in position.piles()}
    origin = " and ".join(_place(piles[pile], at) for pile, at in move.places)
    return f"{origin} to {_name(piles[move.to])}" if piles[move.to].target else origin


def _place(pile: Pile, at: int) -> str:
    rows = (f"row {n} card {row.index(at) + 1}" for n, row in enumerate(pile.rows, 1) if at in row)
    return next(rows, _name(pile))


def _name(pile: Pile) -> str:
    return pile.id.replace("-", " ") if pile.kind == "column" else pile.kind
