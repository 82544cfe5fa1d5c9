"""A real Dask scheduler and real workers, on loopback."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from unittest.mock import patch

import pytest
from distributed import Client

from tests.support import players
from tests.support.command import eventually, started, treize
from tests.support.own_games import written
from tests.support.surveys import counts
from treize import Pyramid, TreizeError, load_game
from treize.solver.kernel_imports import is_compiled
from treize.surveys import cluster, survey

DEALS = 400_000 if is_compiled() else 4000
LOOPBACK = "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"


@pytest.fixture
def dask(tmp_path):
    """The scheduler's address, its process, and two workers."""

    def start(*arguments):
        process = started(*arguments, *LOOPBACK, module="dask", stderr=subprocess.DEVNULL)
        return processes.enter_context(process)

    def address():
        with suppress(OSError, ValueError):
            return json.loads(file.read_text())["address"]

    file = tmp_path / "scheduler.json"
    with ExitStack() as processes:
        scheduler = start("scheduler", "--port", 0, "--scheduler-file", file)
        options = "--nthreads", 1, "--no-nanny", "--local-directory", tmp_path
        workers = [start("worker", "--scheduler-file", file, *options) for _ in range(2)]
        with Client(eventually(address), set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        yield address(), scheduler, workers


@pytest.mark.slow
def test_a_survey_outlives_a_worker_and_names_what_else_fails(dask, tmp_path, monkeypatch):
    address, scheduler, workers = dask
    not_installed = patch.object(cluster, "TASKS", "treize.absent")
    with not_installed, pytest.raises(TreizeError, match="cannot import Treize"):
        survey(Pyramid, DEALS, scheduler=address)

    rivals = ["casual", lambda view: view.legal_moves[0]]
    compared = survey(Pyramid, 12, player=rivals, scheduler=address)
    assert compared.differences == survey(Pyramid, 12, player=rivals, jobs=1).differences

    # The workers have neither the file of this game nor its class.
    roomy = load_game(path := written(tmp_path))
    path.unlink()
    assert survey(roomy, 2, scheduler=address).winnable == 2
    assert survey(roomy, 2, player=lambda view: roomy and None, scheduler=address).deals == 2

    # The workers cannot import this player's module.
    (tmp_path / "far_away.py").write_text("def first(view): return view.legal_moves[0]")
    monkeypatch.syspath_prepend(tmp_path)
    there, here = tmp_path / "there.csv", tmp_path / "here.csv"
    survey(Pyramid, 20, player="far_away:first", each=there, scheduler=address)
    survey(Pyramid, 20, player="far_away:first", each=here, jobs=1)
    assert there.read_text() == here.read_text()
    with pytest.raises(TreizeError, match="deal 1, move 1: the player gave no move"):
        survey(Pyramid, 1, player=players.dithering, time_limit=0.05, scheduler=address)

    killed_at = []

    def kill_a_worker(totals):
        if totals.deals > DEALS // 10 and not killed_at:
            workers[0].kill()
            killed_at.append(totals.deals)

    totals = survey(Pyramid, DEALS, scheduler=address, progress=kill_a_worker)
    assert killed_at[0] < DEALS / 2
    assert counts(totals) == counts(survey(Pyramid, DEALS, jobs=1))

    def kill_the_scheduler(totals):
        if totals.deals > 10:
            scheduler.kill()

    settings = {"scheduler": address, "checkpoint": tmp_path / "checkpoint.json"}
    with pytest.raises(TreizeError, match=r"scheduler at .* was lost"):
        survey(Pyramid, DEALS, progress=kill_the_scheduler, **settings)
    assert counts(survey(Pyramid, DEALS, checkpoint=settings["checkpoint"], jobs=1)) == counts(
        totals
    )


def test_an_address_without_a_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        for address in (f"tcp://127.0.0.1:{unanswered.getsockname()[1]}", "", "what://"):
            status, out, err = treize("survey", "golf", "--deals", 1, "--scheduler", address)
            assert (status, out) == (2, "")
            assert f"no Dask scheduler answers at {address!r}" in err


def test_without_dask_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(TreizeError, match=r"pip install .*\[cluster\]"):
        survey(Pyramid, 1, scheduler="")
