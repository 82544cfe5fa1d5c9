"""A survey's row for each deal, as CSV or as JSON Lines."""

import csv
import io
import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from treize.core.errors import TreizeError, quoted
from treize.solver.result import Verdict

FORMATS = {".csv": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl"}
VERDICT_FIELDS = ("deal", "verdict")
BEFORE_DEAL = {"csv": b"", "jsonl": b'{"deal": '}  # every row begins with its deal's number


def format_of(path: str | os.PathLike[str]) -> str:
    if (suffix := Path(path).suffix.lower()) not in FORMATS:
        message = f"the file of rows must end in .csv or .jsonl, not {quoted(Path(path).name)}"
        raise TreizeError("bad_rows_file", message)
    return FORMATS[suffix]


def header_of(form: str | None, fields: Sequence[str]) -> bytes:
    return encoded(form, fields, [fields]) if form == "csv" else b""


def encoded(form: str, fields: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    if form == "jsonl":
        text.writelines(json.dumps(dict(zip(fields, row, strict=True))) + "\n" for row in rows)
    else:
        table = csv.writer(text, lineterminator="\n")
        table.writerows([str(v).lower() if type(v) is bool else v for v in row] for row in rows)
    return text.getvalue().encode()


def encoded_verdicts(form: str, deals: range, verdicts: Iterable[Verdict]) -> bytes:
    """Encoding a row can cost more than its verdict, so each verdict's is encoded only once."""
    patterns = {v: encoded(form, VERDICT_FIELDS, [(0, v)]).replace(b"0", b"%d") for v in Verdict}
    return b"".join(map(patterns.__getitem__, verdicts)) % tuple(deals)
