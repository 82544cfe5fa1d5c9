"""From a file to its text, in chunks, as they arrive."""

import codecs
import io
import json
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

CHUNK = 2**16

_LINE_ENDS = str.maketrans("\u2028\u2029", "\n\n")


def texts(file: IO[Any]) -> Iterator[str]:
    """The file's text, with every kind of line end as a newline."""
    chunks = _chunks(file)
    head = next(chunks, "")
    if isinstance(head, bytes):
        while len(head) < 4 and (more := next(chunks, b"")):
            head += more
        # Like JSON, a deal is written in Unicode and is mostly ASCII.
        chunks = codecs.iterdecode(chain([head], chunks), json.detect_encoding(head), "replace")
    else:
        chunks = chain([head], chunks)
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for text in chunks:
        yield newlines.decode(text if text.isascii() else text.translate(_LINE_ENDS))
    yield newlines.decode("", final=True)


def _chunks(file: IO[Any]) -> Iterator[Any]:
    # Neither `read1` nor `readline` waits for more than a pipe already holds.
    is_text = isinstance(file, io.TextIOBase)
    read = file.readline if is_text else getattr(file, "read1", file.read)
    while chunk := read(CHUNK):
        yield chunk
