"""A survey's progress in a file. docs/surveys.md describes the format."""

import json
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, fields
from itertools import pairwise
from pathlib import Path
from typing import Any

from treize.core.errors import TreizeError, quoted
from treize.core.game import rules_for, spec_of
from treize.formats.busy_files import retry_while_busy
from treize.surveys.comparison import is_possible
from treize.surveys.counting import State, Subject
from treize.surveys.rows_file import Written
from treize.surveys.totals import Survey

FORMAT = "treize-survey"
# Each turns one version into the next, from version 1. Append to them, and change none.
MIGRATIONS: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = (
    lambda saved: saved | {"player": None, "each": None, "written": [0, 0]},
    lambda saved: saved | {"shared": []},
)
VERSION = len(MIGRATIONS) + 1

_LARGEST = 2**22  # bytes; a checkpoint has a few hundred


class Checkpoint:
    def __init__(self, path: str | os.PathLike[str], subject: Subject) -> None:
        self._name = os.fspath(path)
        self._path = Path(os.path.realpath(path))  # a link stays a link
        self._deals = subject.deals
        self._compared = len(subject.start.shared)
        names = [f"{p.label}={p.source}".removeprefix("=") for p in subject.players]
        self._subject = {
            "game": subject.kind.name,
            "rules": spec_of(subject.kind).declaration or subject.rules.as_dict(),
            "first": subject.deals.start,
            "deals": len(subject.deals),
            "time_limit": subject.budget.seconds,
            "memory_limit": subject.budget.megabytes,
            "player": names if subject.compares else next(iter(names), None),
            "each": subject.rows,
        }
        # A new option must leave the default preset as it was, so that has its earlier value.
        self._earlier_rules = rules_for(subject.kind).as_dict()

    def load(self) -> State | None:
        """The saved state, or None if the file is absent or empty. Any other file is refused."""
        content = self._content()
        if not content:
            return None
        try:
            saved = json.loads(content)
        except (ValueError, RecursionError):
            saved = None
        if not isinstance(saved, dict) or saved.get("format") != FORMAT:
            raise self._refusal("is not a survey checkpoint")
        version = saved.get("version")
        if type(version) is not int or not 1 <= version <= VERSION:
            raise self._refusal(f"has format {quoted(version)}, which needs a newer Treize")
        try:
            for migration in MIGRATIONS[version - 1 :]:
                saved = migration(saved)
            saved["rules"] = self._earlier_rules | saved["rules"]
            self._require_same_subject(saved)
            return self._state_in(saved)
        except (KeyError, TypeError):
            raise self._refusal("is damaged") from None

    def save(self, state: State) -> None:
        """Write beside the file and rename, so that a kill leaves the old state or the new."""
        self.load()  # something else may have taken the file's place since
        remaining = [[part.start, part.stop - 1] for part in state.remaining]
        saved = {
            "format": FORMAT,
            "version": VERSION,
            **self._subject,
            **asdict(state.totals),
        }
        saved["written"], saved["shared"] = state.written, state.shared
        try:
            handle, draft = tempfile.mkstemp(".tmp", f".{self._path.name}.", self._path.parent)
            try:
                with os.fdopen(handle, "w", encoding="utf-8") as file:
                    file.write(json.dumps({**saved, "remaining": remaining}) + "\n")
                    file.flush()
                    os.fsync(handle)
                retry_while_busy(os.replace, draft, self._path)
            finally:
                with suppress(OSError):  # gone, unless the write failed
                    Path(draft).unlink()
        except OSError as error:
            message = f"cannot write the checkpoint {self._name}: {error.strerror}"
            raise TreizeError("unwritable_checkpoint", message) from error

    def _content(self) -> bytes:
        try:
            if not self._path.exists():
                return b""
            if not self._path.is_file() or self._path.stat().st_size > _LARGEST:
                raise self._refusal("is not a survey checkpoint")
            return retry_while_busy(self._path.read_bytes)
        except OSError as error:
            raise self._refusal(f"cannot be read ({error.strerror})") from error

    def _require_same_subject(self, saved: dict[str, Any]) -> None:
        for field, ours in self._subject.items():
            if saved[field] != ours:
                theirs, name = json.dumps(saved[field])[:400], field.replace("_", " ")
                reason = f"is of another survey, with {name} {theirs} and not {json.dumps(ours)}"
                raise self._refusal(reason)

    def _state_in(self, saved: dict[str, Any]) -> State:
        totals = Survey(*(saved[field.name] for field in fields(Survey)))
        counts = totals.winnable, totals.unwinnable, totals.unknown
        parts = tuple(range(part[0], part[-1] + 1) for part in saved["remaining"] if part)
        written = Written(*saved["written"])
        shared = tuple(map(tuple, saved["shared"]))
        edges = [edge for part in parts for edge in (part.start, part.stop)]
        if not (
            all(type(count) is int and count >= 0 for count in (*counts, *written))
            and 0 <= totals.seconds < float("inf")
            and all(a <= b for a, b in pairwise([self._deals.start, *edges, self._deals.stop]))
            and totals.deals + sum(map(len, parts)) == len(self._deals)
            and [*map(len, shared)] == [self._compared] * self._compared
            and is_possible(shared, totals.deals)
            and (not shared or shared[0][0] == totals.winnable)
        ):
            raise self._refusal("is damaged")
        return State(totals, tuple(filter(None, parts)), written, shared)

    def _refusal(self, reason: str) -> TreizeError:
        message = f"{self._name} {reason}; it was left as it is, so name another checkpoint file"
        return TreizeError("bad_checkpoint", message)
