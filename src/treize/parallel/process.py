"""One worker process, which stops at once and never outlives its parent.

docs/contributing/architecture.md says why it is not the standard library's, nor loky's.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import Any, BinaryIO, TypeVar

from treize.core.errors import TreizeError

T = TypeVar("T")

_ANSWER, _ERROR, _QUESTION = range(3)

_from_parent: SimpleQueue[bytes] = SimpleQueue()


class Process:
    """The parent's end. One thread at a time may `call`; any may `kill`."""

    def __init__(self) -> None:
        # In a group of its own, a worker is spared the terminal's Ctrl-C: the parent ends it.
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as worker; worker.live()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def call(self, job: Callable[[], T], reply: Callable[[Any], object] = lambda _: None) -> T:
        """What `job` returns or raises over there. `reply` answers its calls of `ask_parent`."""
        kind, value = self._exchange(job)
        while kind == _QUESTION:
            kind, value = self._exchange(reply(value))
        if kind == _ERROR:
            raise value
        answer: T = value
        return answer

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._child:  # closes the pipes and collects the exit status
            pass

    def _exchange(self, message: object) -> Any:
        assert self._child.stdin and self._child.stdout
        try:
            # Wrapped twice, so that a job which cannot be unpickled is an error like any other.
            pickle.dump(pickle.dumps(message), self._child.stdin)
            self._child.stdin.flush()
            return pickle.load(self._child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as cause:
            self.close()  # its pipes end before it does, and meanwhile it would pass for alive
            raise lost() from cause


def lost() -> TreizeError:
    message = "a worker process was stopped; if memory ran out, use fewer jobs"
    return TreizeError("worker_lost", message)


def ask_parent(question: object) -> Any:
    """For a job in a worker: waits for the parent's reply."""
    _send(_QUESTION, question)
    return pickle.loads(_from_parent.get())


def live() -> None:
    """A worker's life. One thread listens on, to notice in mid-task that the parent is gone."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # systemd sends it to parent and workers alike
    _to_parent()
    threading.Thread(target=_listen, args=(_take_input(),), daemon=True).start()
    while True:
        try:
            _send(_ANSWER, pickle.loads(_from_parent.get())())
        except Exception as error:
            if not isinstance(error, TreizeError):
                import traceback

                error.add_note(traceback.format_exc())
            _send(_ERROR, error)


@cache
def _to_parent() -> BinaryIO:
    """The pipe, moved out of the way of whatever a job prints."""
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    return pipe


def _take_input() -> BinaryIO:
    """The other pipe, moved out of the way of whatever a job reads.

    On Windows, even to look at a pipe is to wait for its reader, and NumPy looks as it loads.
    """
    pipe = os.fdopen(os.dup(0), "rb")
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), 0)
    return pipe


def _send(kind: int, value: object) -> None:
    message = pickle.dumps((kind, value))
    try:
        _to_parent().write(message)
        _to_parent().flush()
    except OSError:
        os._exit(0)


def _listen(pipe: BinaryIO) -> None:
    try:
        while True:
            _from_parent.put(pickle.load(pipe))
    finally:
        os._exit(0)
