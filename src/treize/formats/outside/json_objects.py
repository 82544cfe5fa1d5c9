"""JSON objects out of lines: one, one a line, or a list of them, never more than one at a time."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from treize.core.errors import InvalidDeal
from treize.formats.lines import Lines

LONGEST_OBJECT = 2**20

_OPENING = re.compile(r"[\s\[,]*(?:$|\{)")
_FIRST_KEY = re.compile(r"""[\s\[,]*\{\s*["'“]([^"'”]*)["'”]\s*:""")
_MORE_THAN_A_LIST = re.compile(r"[^\s\[\],]")
_STRAIGHT = str.maketrans("“”", '""')


def opening(text: str, lines: Lines) -> str:
    """The first object's text as far as it has come, if `text` begins one."""
    if not _OPENING.match(text):
        return ""
    seen = ""
    for more in islice(lines.ahead(), 4):
        seen += more[:200]
        if seen.strip("[{, \t"):
            break
    if not _FIRST_KEY.match(seen):
        return ""
    seen = ""
    for more in lines.ahead():
        seen += more
        if "}" in more:
            break
    return seen.partition("}")[0]


def first_key(text: str) -> str:
    found = _FIRST_KEY.match(text)
    return found[1] if found else ""


def objects(lines: Lines) -> Iterator[tuple[int, dict[str, Any], bool]]:
    """The next object, and any that share its lines: each with its line, and whether it shares."""
    parts: list[str] = []
    start = latest = size = depth = 0
    for line, text in lines:
        start = start if parts else line
        if not text.isascii():  # it has been through a web page or a word processor
            text = text.translate({} if '"' in text else _STRAIGHT)
        parts.append("\n" * (line != latest) * bool(parts) + text)
        latest, size, depth = line, size + len(text), depth + text.count("{") - text.count("}")
        if "}" in text and (depth <= 0 or start == line):
            held = "".join(parts)
            at = 0
            while (at := _skip(held, at)) < len(held) and (parsed := _object(held, at, start)):
                value, end = parsed
                here = start + held.count("\n", 0, at)
                yield here, value, held[_skip(held, end) :][:1] == "{" and here == line
                at = end
            if at == len(held) or held[at] != "{":
                if rest := held[at:].strip("} "):
                    lines.put_back((line, rest))
                return
            parts, size = [held[at:]], len(held) - at
            start += held.count("\n", 0, at)
        if size > LONGEST_OBJECT:
            raise InvalidDeal("bad_json", "this JSON object is too long to be a deal", line=start)
    raise InvalidDeal("bad_json", "this JSON object is not closed", line=start)


def _skip(text: str, at: int) -> int:
    found = _MORE_THAN_A_LIST.search(text, at)
    return found.start() if found else len(text)


def _object(text: str, at: int, start: int) -> tuple[dict[str, Any], int] | None:
    """None if there is no object here, or it has not ended yet."""
    if text[at] != "{":
        return None
    if '"' not in text[at : at + 200]:  # as Python prints it
        text = text.replace("'", '"')
    try:
        return _DECODER.raw_decode(text, at)
    except json.JSONDecodeError as error:
        if "}" not in text[error.pos :]:
            return None
        message, line = f"the JSON is faulty: {error.msg.lower()}", start + error.lineno - 1
    except (ValueError, RecursionError) as error:
        message, line = f"the JSON is faulty: {str(error)[:60]}", start
    raise InvalidDeal("bad_json", message, line=line)


def _with_each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = {key.lower(): held for key, held in pairs}
    if len(value) < len(pairs):
        raise ValueError("a key appears twice")
    return value


_DECODER = json.JSONDecoder(object_pairs_hook=_with_each_key_once, strict=False)
