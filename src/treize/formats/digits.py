"""A row of choices as one number, written in letters and digits.

Each choice is a digit in a base of its own, so one among three costs a quarter of a letter. The
first choice is the lowest digit, and a 1 above the last marks the end. Links hold these codes, so
nothing here may change.
"""

from string import ascii_letters, digits

LETTERS = digits + ascii_letters


class Writer:
    def __init__(self) -> None:
        self._number, self._place = 0, 1

    def choice(self, index: int, among: int) -> None:
        if not 0 <= index < among:
            raise ValueError(f"{index} is not one of {among} choices")
        self._number += index * self._place
        self._place *= among

    def count(self, count: int) -> None:
        """From 0 up to 63 bits: its length, then the bits under the highest."""
        self.choice(length := count.bit_length(), 64)
        if length:
            self.choice(count - 2 ** (length - 1), 2 ** (length - 1))

    def data(self, data: bytes) -> None:
        self.count(len(data))
        for byte in data:
            self.choice(byte, 256)

    def code(self) -> str:
        """The lowest letter first."""
        number, letters = self._number + self._place, []
        while number:
            number, index = divmod(number, len(LETTERS))
            letters.append(LETTERS[index])
        return "".join(letters)


class Reader:
    """Raises ValueError for a code that has other signs, or that ends too soon."""

    def __init__(self, code: str) -> None:
        self._number = 0
        for letter in reversed(code):
            self._number = self._number * len(LETTERS) + LETTERS.index(letter)

    @property
    def is_done(self) -> bool:
        return self._number == 1

    def choice(self, among: int) -> int:
        self._number, index = divmod(self._number, among)
        if self._number == 0:
            raise ValueError("the code ends too soon")
        return index

    def count(self) -> int:
        highest = 1 << self.choice(64) >> 1
        return highest and highest + self.choice(highest)

    def data(self) -> bytes:
        return bytes(self.choice(256) for _ in range(self.count()))
