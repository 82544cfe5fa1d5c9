"""The file that takes a survey's rows. Nothing in it is overwritten but the survey's own.

A killed survey leaves rows that its checkpoint has not counted. They stay in place, and are
compared with the same rows as these are counted again.
"""

import json
import os
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from treize.core.errors import TreizeError
from treize.formats.busy_files import retry_while_busy
from treize.surveys.rows import BEFORE_DEAL, format_of, header_of

_LONGEST_ROW = 200  # bytes, but for the players of a comparison
_NOT_OURS = "holds more than this survey's rows"


class Written(NamedTuple):
    """How much of the file goes with a checkpoint's totals."""

    size: int = 0
    crc32: int = 0

    def after(self, content: bytes) -> "Written":
        return Written(self.size + len(content), zlib.crc32(content, self.crc32))


class RowsFile:
    def __init__(self, path: str | os.PathLike[str], fields: Sequence[str]) -> None:
        self._path, self._header = Path(path), header_of(format_of(path), fields)
        self._longest_row = max(_LONGEST_ROW, len(json.dumps(fields)) + 16 * len(fields))
        self._before_deal = BEFORE_DEAL[format_of(path)]
        self._end = 0  # of the rows that have been counted
        self._end_of_uncounted = 0
        self._may_differ = False

    def begin(self) -> None:
        """For a survey with no checkpoint to go on from. An empty file has nothing to lose."""
        with self._opened() as file:
            if file.seek(0, os.SEEK_END):
                raise self._refusal("exists already, and no checkpoint goes with it")

    def resume(self, written: Written, remaining: range, *, repeatable: bool) -> None:
        """Go on after `written`, which the rows of `remaining` are to follow."""
        reason = "does not hold the rows that the checkpoint has counted"
        missing = self._refusal(reason, "put those back, or start again with new files")
        if written.size and not os.path.exists(self._path):  # noqa: PTH110 - this never raises
            raise missing
        with self._opened() as file:
            file.seek(0)
            found = Written()
            while block := file.read(min(2**20, written.size - found.size)):
                found = found.after(block)
            if found != written:
                raise missing
            self._end, self._end_of_uncounted = written.size, self._skip_rows(file, remaining)
        # Rows that may come out otherwise are known for ours only by those before them.
        self._may_differ = not repeatable and written.size > 0

    def _skip_rows(self, file: BinaryIO, deals: range) -> int:
        """Where the last whole row ends, if the file ends in rows for the first of these deals."""
        openings = (b"%b%d," % (self._before_deal, deal) for deal in deals)
        opening = self._header if self._header and not file.tell() else next(openings, b"")
        while (row := file.readline(self._longest_row)).endswith(b"\n"):
            if not (opening and row.startswith(opening)):
                raise self._refusal(_NOT_OURS)
            opening = next(openings, b"")
        end = file.tell() - len(row)
        # A kill can cut a row short, and a power cut can leave zeros in the place of the rest.
        torn = (row + file.read(2**24)).rstrip(b"\0")
        rest = rb"(\d{1,20}),.{0,%d}" % self._longest_row
        begun = re.fullmatch(re.escape(self._before_deal) + rest, torn)
        is_torn_row = opening.startswith(torn) or (end and begun and int(begun[1]) in deals)
        if not is_torn_row or file.read(1):
            raise self._refusal(_NOT_OURS)
        return end

    def append(self, content: bytes) -> None:
        with self._opened() as file:
            file.seek(self._end)
            there = file.read(max(0, min(len(content), self._end_of_uncounted - self._end)))
            if not content.startswith(there):
                if not self._may_differ:
                    raise self._refusal(_NOT_OURS)
                there, self._end_of_uncounted = b"", 0
            if self._end + len(content) >= self._end_of_uncounted:
                file.truncate(self._end + len(there))
                file.write(content[len(there) :])
        self._end += len(content)

    def sync(self) -> None:
        with self._opened() as file:
            os.fsync(file.fileno())

    @contextmanager
    def _opened(self) -> Iterator[BinaryIO]:
        try:
            with retry_while_busy(lambda: self._path.open("a+b")) as file:
                yield file
        except OSError as error:
            message = f"cannot write the rows to {self._path}: {error.strerror}"
            raise TreizeError("unwritable_rows_file", message) from error

    def _refusal(self, reason: str, advice: str = "move it or name another file") -> TreizeError:
        message = f"{self._path} {reason}; it was left as it is, so {advice}"
        return TreizeError("bad_rows_file", message)
