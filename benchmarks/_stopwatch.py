"""Runs a command and writes its wall time, CPU time and peak memory to a file.

A child's peak memory starts from its parent's, so the parent must be this small.
"""

import os
import sys
from time import perf_counter

figures, *command = sys.argv[1:]
start = perf_counter()
try:
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
except OSError as error:
    sys.exit(f"{command[0]}: {error.strerror}")
wall = perf_counter() - start
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
with open(figures, "w") as file:  # noqa: PTH123 - pathlib would make this process larger
    print(wall, usage.ru_utime + usage.ru_stime, megabytes, file=file)
sys.exit(os.waitstatus_to_exitcode(status))
