"""The `treize` command, in this process or as a real one."""

import io
import os
import subprocess
import sys
import time
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from treize.cli import main

PATIENCE = 60  # seconds; only a failing test waits this long


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def treize(*arguments, stdin=""):
    out, err = io.StringIO(), io.StringIO()
    source = io.TextIOWrapper(io.BytesIO(stdin.encode()))
    with patch("sys.stdin", source), redirect_stdout(out), redirect_stderr(err):
        status = main([*map(str, arguments)])
    return Outcome(status, out.getvalue(), err.getvalue())


@contextmanager
def started(*arguments, module="treize", **settings):
    """A process in a session of its own, as a terminal would give it. It is killed at the end."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", module, *map(str, arguments)]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    settings = {"text": True, "start_new_session": True, "env": env, **pipes, **settings}
    with subprocess.Popen(command, **settings) as process:
        try:
            yield process
        finally:
            process.kill()


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def living_in_session(leader):
    """The processes that `leader` started, and itself, that have not ended."""
    living = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, _, session = stat.read_text().rpartition(")")[2].split()[:4]
        except OSError:
            continue
        if int(session) == leader.pid and state != "Z":
            living.append(int(stat.parent.name))
    return living
