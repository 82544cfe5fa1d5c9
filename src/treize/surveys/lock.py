"""Keeps a second survey off a file that one is writing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from treize.core.errors import TreizeError
from treize.formats import busy_files


@contextmanager
def locked(path: str | os.PathLike[str], role: str) -> Iterator[None]:
    """The lock is on a file beside it, and the system frees it if the survey is killed."""
    from filelock import FileLock, Timeout

    real, name = Path(os.path.realpath(path)), os.fspath(path)
    beside = real.with_name(f".{real.name}.lock")
    # A reader of the lock's own file passes for a survey. Wait less, as it usually is one.
    lock = FileLock(beside, timeout=busy_files.BUSY_SECONDS / 5)
    try:
        real.parent.stat()  # FileLock would make a missing folder
        lock.acquire()
    except Timeout:
        message = f"another survey is writing {name}; wait for it, or name another file"
        raise TreizeError("file_in_use", message) from None
    except OSError as error:
        message = f"cannot write the {role} {name}: {error.strerror}"
        raise TreizeError(f"unwritable_{role.replace(' ', '_')}", message) from error
    try:
        yield
    finally:
        with suppress(OSError):  # while it is still held, or it could be the next survey's
            beside.unlink()
        lock.release()
