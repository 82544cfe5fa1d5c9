"""Between the plain rules and the kernels' tables."""

from treize.core.cards import RANK, SORTED_DECK, SUITS, UNKNOWN
from treize.core.moves import DRAW, Move
from treize.games.columns.position import ColumnPosition

# As _columns.py and _tables.py have them.
RUN = {card: 17 * RANK[card] | SUITS.index(card[1]) << 8 for card in SORTED_DECK} | {UNKNOWN: 255}
DOWN, DEAL = 1024, 255

Packed = tuple[list[list[int]], list[int]]  # the columns, and the stock


def packed(position: ColumnPosition) -> Packed:
    columns = [
        [RUN[card] | DOWN * (at < down) for at, card in enumerate(cards)]
        for cards, down in zip(position.columns, position.face_down, strict=True)
    ]
    return columns, [RUN[card] for card in position.stock]


def move_of(position: ColumnPosition, code: int) -> Move:
    if code == DEAL:
        return DRAW
    piles = position.column_piles()
    source, cards = piles[code & 15], position.stacks[piles[code & 15]]
    at = len(cards) - 1 - (code >> 8) + RANK[cards[-1]]
    return position.move(source, at, piles[code >> 4 & 15])


def moves_of(position: ColumnPosition, codes: list[int]) -> list[Move]:
    moves = []
    for code in codes:
        moves.append(move_of(position, code))
        position = position.apply(moves[-1])
    return moves
