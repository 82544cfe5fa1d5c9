"""Lines of moves at about a byte a move, for tables.

A letter is an index: `a` is 0, `Z` is 51, and each `+` before it adds 52. In a line it picks from
the legal moves, sorted by their words, and a number turns the stock that many times.
"""

import re
from collections.abc import Iterable
from itertools import groupby
from string import ascii_letters

from treize.core.moves import STOCK_WORDS, Move
from treize.core.position import Position

_INDEX = r"\+*[a-zA-Z]"


def packed(indices: Iterable[int]) -> str:
    places = (divmod(index, len(ascii_letters)) for index in indices)
    return "".join("+" * rounds + ascii_letters[letter] for rounds, letter in places)


def unpacked(code: str) -> list[int]:
    return [
        each.count("+") * len(ascii_letters) + ascii_letters.index(each[-1])
        for each in re.findall(_INDEX, code)
    ]


def choice_at(position: Position, index: int) -> Move:
    return sorted(position.legal_moves())[index]


def index_of(position: Position, word: str) -> int:
    return sorted(position.legal_moves()).index(position.checked(word))


def code_of(position: Position, line: Iterable[str]) -> str:
    code = ""
    for turns_stock, group in groupby(line, key=STOCK_WORDS.__contains__):
        words = [*group]
        code += str(len(words)) * turns_stock
        for word in words:
            code += "" if turns_stock else packed([index_of(position, word)])
            position = position.after(word)
    return code


def line_of(position: Position, code: str) -> list[str]:
    line = []
    for turns, letter in re.findall(rf"(\d+)|({_INDEX})", code):
        for _ in range(int(turns or 1)):
            move = position.stock_move() if turns else choice_at(position, *unpacked(letter))
            assert move is not None
            line.append(move.word)
            position = position.apply(move)
    return line
