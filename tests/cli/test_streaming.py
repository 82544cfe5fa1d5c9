"""Real processes: pipes, workers and signals."""

import json
import os
import signal
import sys
from pathlib import Path

import pytest

from tests.support.command import PATIENCE, eventually, living_in_session, started, treize
from tests.support.data import DECKS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

JOBS = pytest.mark.parametrize("jobs", [1, 2])
ENDLESS = f"1-{10**12}"


def test_jobs_change_nothing_in_the_output_not_even_where_an_error_falls():
    text = "\n".join([*DECKS[:300], DECKS[0].replace("Ks", "Kd"), DECKS[1]])
    one, three = (treize("solve", "pyramid", "--json", "--jobs", n, stdin=text) for n in (1, 3))
    assert one == three
    assert (one.status, one.out.count("\n")) == (2, 300)
    assert "line 301: Kd appears twice and Ks is missing" in one.err


@JOBS
def test_each_deal_is_answered_while_the_pipe_stays_open(jobs):
    with started("solve", "pyramid", "--json", "--jobs", jobs) as process:
        for deck in DECKS[:8]:
            print(deck, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["deck"] == deck
        os.killpg(process.pid, signal.SIGINT)
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, "")


@JOBS
def test_a_closed_pipe_is_quiet(jobs):
    with started("solve", "pyramid", "--deal", ENDLESS, "--jobs", jobs) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (141, "")
        assert living_in_session(process) == []


@pytest.mark.parametrize(("sign", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
@pytest.mark.parametrize(
    "command", [f"solve golf --deal {ENDLESS}", f"survey golf --deals {10**12}"]
)
def test_a_signal_leaves_no_worker_and_no_traceback(command, sign, status):
    with started(*command.split(), "--jobs", 2) as process:
        eventually(lambda: len(living_in_session(process)) == 3)
        os.killpg(process.pid, sign)
        assert process.communicate(timeout=PATIENCE)[1] == ""
        assert process.returncode == status
        eventually(lambda: not living_in_session(process))


def test_a_killed_worker_is_reported():
    with started("survey", "golf", "--deals", 10**12, "--jobs", 2) as process:
        worker = eventually(lambda: set(living_in_session(process)) - {process.pid}).pop()
        os.kill(worker, signal.SIGKILL)
        assert "a worker process was stopped" in process.communicate(timeout=PATIENCE)[1]
        assert living_in_session(process) == []


def test_a_full_disk_is_reported():
    with Path("/dev/full").open("w") as full, started("deal", "golf", 1, stdout=full) as process:
        assert process.wait(PATIENCE) == 2
        assert process.stderr.read() == "treize: [Errno 28] No space left on device\n"
