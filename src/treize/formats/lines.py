"""A file's numbered lines, made plain as they arrive, with a look at those that come next."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from treize.core.errors import InvalidDeal
from treize.formats.decoding import texts
from treize.formats.words import plain

LONGEST_LINE = 2**16
FARTHEST_LOOK = 200  # lines

Line = tuple[int, str]


class Lines:
    """A very long JSON list comes in pieces that share a number."""

    def __init__(self, file: IO[Any]) -> None:
        self._batches = _batches(file)
        self._ahead: deque[Line] = deque()
        self._is_pipe = not (hasattr(file, "seekable") and file.seekable())

    def __iter__(self) -> Iterator[Line]:
        ahead = self._ahead
        while ahead or self._read_more():
            yield ahead.popleft()

    def take(self, count: int = 1) -> list[Line]:
        return [*islice(self, count)]

    def at_hand(self, most: int) -> list[Line]:
        """The next lines, as far as they have been read."""
        return [*islice(self._ahead, most)]

    def next_line(self) -> Line | None:
        """It stays unread."""
        return self._ahead[0] if self._ahead or self._read_more() else None

    def put_back(self, *lines: Line) -> None:
        self._ahead.extendleft(reversed(lines))

    def ahead(self, *, wait: bool = True) -> Iterator[str]:
        """The next lines, which stay unread. Without `wait`, those that a pipe has sent so far."""
        for at in range(FARTHEST_LOOK):
            if at == len(self._ahead) and not ((wait or not self._is_pipe) and self._read_more()):
                return
            yield self._ahead[at][1]

    @property
    def may_wait(self) -> bool:
        """Whether the next line has yet to be sent."""
        return self._is_pipe and not self._ahead

    def _read_more(self) -> bool:
        batch = next(filter(None, self._batches), [])
        self._ahead += batch
        return bool(batch)


def _batches(file: IO[Any]) -> Iterator[list[Line]]:
    number, rest, in_long_list = 1, "", False
    for text in texts(file):
        whole, newline, rest = (rest + text).rpartition("\n")
        lines = plain(whole).split("\n") if newline else []
        yield [*enumerate(lines, number)]
        number, in_long_list = number + len(lines), in_long_list and not lines
        if len(rest) > LONGEST_LINE:
            in_long_list = in_long_list or plain(rest[:99]).lstrip().startswith("[")
            cut = rest.rfind("}") + 1 or rest.rfind("]") + 1 or rest.rfind('",') + 1
            if not in_long_list or cut == 0:
                message = "the line is too long to be a deal; put each deck on its own line"
                raise InvalidDeal("line_too_long", message, line=number)
            yield [(number, plain(rest[:cut]))]
            rest = rest[cut:]
    if rest:
        yield [(number, plain(rest))]
