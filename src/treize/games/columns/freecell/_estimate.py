# mypy: disable-error-code="import-untyped, untyped-decorator"
"""How far a FreeCell position looks from the win. It orders the searches and proves nothing.

Sets of cards have a bit for each card: four bits a rank, for clubs, diamonds, hearts and spades.
"""

import cython
from cython.cimports.treize.games.columns.freecell._board import Board
from cython.cimports.treize.solver.bits import count_bits

CLUBS = cython.declare(cython.ulonglong, 0x1111111111111)
ONE = cython.declare(cython.ulonglong, 1)


def estimate(board: Board) -> cython.int:
    pile: cython.int
    top: cython.int
    under: cython.int
    total: cython.int = 0
    spare: cython.int = 0  # empty columns and free cells
    # The first and last cards of the run that ends each pile, and of the run under that.
    heads: cython.ulonglong = 0
    ends: cython.ulonglong = 0
    next_heads: cython.ulonglong = 0
    next_ends: cython.ulonglong = 0
    for pile in range(board.columns):
        top = board.top[pile]
        under = top - board.run[top]
        total += board.forced[top] * board.weights.doomed
        ends |= ONE << board.card[top]
        next_ends |= ONE << board.card[under]
        next_heads |= board.head[under]
    for pile in range(board.piles):
        top = board.top[pile]
        total += board.faults[top]
        spare += top == 64 * pile
        heads |= board.head[top]
    total += (4 - count_bits(heads & children(ends))) * board.weights.ready
    total += (4 - count_bits(next_heads & children(ends))) * board.weights.next_ready
    total += (4 - count_bits(heads & children(next_ends))) * board.weights.next_place
    total += max(2 - spare, 0) * board.weights.cramped
    return max(total + foundation_faults(board, spare), 0)


def cards_in_the_way(board: Board, rank: cython.int) -> cython.int:
    """For a goal: the cards of that rank (from 1) or less that are not home, and those on them."""
    pile: cython.int
    at: cython.int
    total: cython.int = 0
    for pile in range(board.piles):
        for at in range(64 * pile + 1, board.top[pile] + 1):
            total += board.lowest[at] < rank
    return total


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def foundation_faults(board: Board, spare: cython.int) -> cython.int:
    suit: cython.int
    card: cython.int
    cover: cython.int
    least: cython.int = 13
    most: cython.int = 0
    nearest: cython.int = 52
    total: cython.int = 0
    for suit in range(4):
        least = min(least, board.needed[suit] >> 2)
        most = max(most, board.needed[suit] >> 2)
    for suit in range(4):
        card = board.needed[suit]
        if card < 52:
            cover = board.top[board.place[card] >> 6] - board.place[card]
            nearest = min(nearest, cover)
            total += cover * board.weights.cover
            total += (
                (card >> 2 == least) * cover * (board.weights.lowest_cover - board.weights.cover)
            )
    total += (nearest > spare) * board.weights.out_of_reach
    return total + (most - least) * board.weights.spread


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def children(cards: cython.ulonglong) -> cython.ulonglong:
    """The cards that stack on any of these."""
    black: cython.ulonglong = (cards >> 4 | cards >> 7) & CLUBS
    red: cython.ulonglong = (cards >> 5 | cards >> 6) & CLUBS
    return black * 0b0110 | red * 0b1001
