# mypy: disable-error-code="import-untyped, untyped-decorator, no-any-return"
"""Takes the aimless moves out of a FreeCell win."""

from array import array

import cython
from cython.cimports.treize.games.columns.freecell._board import Board
from cython.cimports.treize.solver._meter import Meter

from treize.games.columns.freecell import _board

TARGET_MASK = cython.declare(cython.int, 63)
HOME = cython.declare(cython.int, _board.TARGETS["home"])


def tidied(board: Board, meter: Meter, line: list[int]) -> list[int]:
    """A win from the board's position in which no move can be left out or made in one step.

    Moves name cards and not piles, so most keep their meaning when an earlier one is changed.
    Those that are no longer legal are passed over.
    """
    start = key = board.key[0], board.key[1]
    while True:
        before = line
        at = 0
        while at < len(line) and not meter.spent:
            line = line[:at] + _tidied_at_head(board, meter, key, line[at:])
            board.restore(key[0], key[1])
            board.settle()
            if at < len(line):
                board.play(line[at])
            key = board.key[0], board.key[1]
            at += 1
        key = start
        if line == before:
            board.restore(key[0], key[1])
            return line


def _tidied_at_head(board: Board, meter: Meter, key: tuple[int, int], line: list[int]) -> list[int]:
    """Try without the first move, then with the same card's next move in its place."""
    head, *rest = line
    if head & TARGET_MASK == HOME:
        return line
    again = [move for move in rest if move >> 6 == head >> 6][:1]
    for trial in (rest, again + rest) if again else (rest,):
        board.restore(key[0], key[1])
        moves = array("i", trial)
        played: cython.int = _play_legal(board, meter, moves)
        if board.is_won() and cost(moves[:played].tolist()) < cost(line):
            return moves[:played].tolist()
    return line


def cost(line: list[int]) -> int:
    """The moves of a line that are not to a foundation."""
    return len([move for move in line if move & TARGET_MASK != HOME])


@cython.cfunc
def _play_legal(board: Board, meter: Meter, moves: cython.int[::1]) -> cython.int:
    """Play those of the moves that are legal, gather them at the front, and count them."""
    at: cython.int
    option: cython.int
    played: cython.int = 0
    with cython.nogil:
        board.settle()
        for at in range(len(moves)):
            if not meter.step():
                break
            for option in range(board.list_moves()):
                if board.moves[option] == moves[at]:
                    board.play(moves[at])
                    moves[played] = moves[at]
                    played += 1
                    break
    return played
