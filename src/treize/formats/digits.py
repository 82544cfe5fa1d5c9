"""A row of choices as one number, written in letters and digits with a check at its end.

Each choice is a digit in a base of its own, so one among three costs a quarter of a letter. The
first choice is the lowest digit, and a 1 above the last marks the end. Links hold these codes, so
nothing here may change.
"""

from string import ascii_letters, digits
from zlib import crc32

LETTERS = digits + ascii_letters
CHECK_LETTERS = 4  # a damaged code passes once in 15 million


class Writer:
    def __init__(self) -> None:
        self._number, self._place = 0, 1

    def choice(self, index: int, among: int) -> None:
        if not 0 <= index < among:
            raise ValueError(f"{index} is not one of {among} choices")
        self._number += index * self._place
        self._place *= among

    def flag(self, is_set: object) -> bool:
        self.choice(bool(is_set), 2)
        return bool(is_set)

    def count(self, count: int) -> None:
        """From 0 up to 63 bits: its length, then the bits under the highest."""
        self.choice(length := count.bit_length(), 64)
        if length:
            self.choice(count - 2 ** (length - 1), 2 ** (length - 1))

    def signed(self, number: int) -> None:
        self.flag(number < 0)
        self.count(abs(number))

    def data(self, data: bytes, among: int = 256) -> None:
        self.count(len(data))
        for byte in data:
            self.choice(byte, among)

    def ascii(self, text: str) -> None:
        self.data(text.encode("ascii"), 128)

    def code(self, context: str) -> str:
        """It will be read only in the same context."""
        body = _written(self._number + self._place)
        return body + _check(context, body)


class Reader:
    """Raises ValueError for a code that is damaged, or that ends too soon."""

    def __init__(self, code: str, context: str) -> None:
        body, check = code[:-CHECK_LETTERS], code[-CHECK_LETTERS:]
        if not body or check != _check(context, body):
            raise ValueError("the check fails")
        self._number = 0
        for letter in reversed(body):
            self._number = self._number * len(LETTERS) + LETTERS.index(letter)

    @property
    def is_done(self) -> bool:
        return self._number == 1

    def choice(self, among: int) -> int:
        self._number, index = divmod(self._number, among)
        if self._number == 0:
            raise ValueError("the code ends too soon")
        return index

    def flag(self) -> bool:
        return bool(self.choice(2))

    def count(self) -> int:
        highest = 1 << self.choice(64) >> 1
        return highest and highest + self.choice(highest)

    def signed(self) -> int:
        return -self.count() if self.flag() else self.count()

    def data(self, among: int = 256) -> bytes:
        return bytes(self.choice(among) for _ in range(self.count()))

    def ascii(self) -> str:
        return self.data(128).decode("ascii")


def _written(number: int) -> str:
    """The lowest letter first."""
    letters = []
    while number:
        number, index = divmod(number, len(LETTERS))
        letters.append(LETTERS[index])
    return "".join(letters)


def _check(context: str, body: str) -> str:
    check = crc32(f"{context} {body}".encode()) % len(LETTERS) ** CHECK_LETTERS
    return _written(check).ljust(CHECK_LETTERS, LETTERS[0])
