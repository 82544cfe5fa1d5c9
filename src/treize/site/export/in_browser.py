"""The service's shell in a Web Worker, where Pyodide imports this file by its bare name."""

import json
import os
import sys
import traceback
from collections.abc import Awaitable, Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from time import monotonic
from typing import Any
from zipfile import ZipFile

from pyodide.ffi import run_sync  # type: ignore[import-not-found]

from treize.core.errors import TreizeError
from treize.core.registry import OFFERED
from treize.service.request import error_json
from treize.service.routes import answer
from treize.solver.budget import Budget
from treize.solver.kernel_imports import kernel_kind

__all__ = ["can_snapshot", "install", "kernel_kind", "responder"]  # python-worker.js calls these

SECONDS = 5.0
MEGABYTES = 128  # WebAssembly never gives memory back, and this may be a phone
PAUSE_EVERY_SECONDS = 0.05

IsAbandoned = Callable[[], Awaitable[bool]]

# `json.loads` and `dumps` look for spaces and for circles, and neither can be here.
_decode = json.JSONDecoder().raw_decode
_encode = json.JSONEncoder(check_circular=False).encode

os.environ[OFFERED] = Path(OFFERED).read_text()  # python.py puts it beside this file


def can_snapshot() -> bool:
    """A copy of the memory would hold a loaded kernel's data, but not its code."""
    files = (getattr(module, "__file__", None) or "" for module in sys.modules.values())
    return not any(file.endswith(".so") for file in files)


def install(archive: Any) -> None:
    """Add a game's kernels and data, from the bytes that JavaScript holds."""
    ZipFile(BytesIO(archive.to_bytes())).extractall()
    sys.path_importer_cache.clear()  # it lists the files that each folder had


def responder(is_abandoned: IsAbandoned | None = None) -> Callable[[str, str], str]:
    """`is_abandoned` is given where the browser can pause a search. It is given once, as each
    function that comes from JavaScript is inspected and wrapped anew."""
    return partial(_respond, is_abandoned)


def _respond(is_abandoned: IsAbandoned | None, route: str, body: str) -> str:
    """The status and body that the server would answer with, as JSON."""
    budget = Budget(
        SECONDS, None, MEGABYTES, None if is_abandoned is None else _watch(is_abandoned)
    )
    try:
        return _encode({"status": 200, "body": answer(route, _decode(body)[0], budget)})
    except TreizeError as error:
        return _encode({"status": 400, "body": {"error": error_json(error)}})
    except Exception:  # were it to escape, the page would start a new worker and ask again
        traceback.print_exc()
        fault = TreizeError("internal_error", "the service failed; the console says why")
        return _encode({"status": 500, "body": {"error": error_json(fault)}})


def _watch(is_abandoned: IsAbandoned) -> Callable[[], bool]:
    """A search pauses now and then to hear the page."""
    next_pause, abandoned = 0.0, False

    def look() -> bool:
        nonlocal next_pause, abandoned
        if not next_pause:  # the clock is in JavaScript, so it is asked as seldom as can be
            next_pause = monotonic() + PAUSE_EVERY_SECONDS
        elif not abandoned and monotonic() >= next_pause:
            abandoned = run_sync(is_abandoned())
            next_pause = monotonic() + PAUSE_EVERY_SECONDS
        return abandoned

    return look
