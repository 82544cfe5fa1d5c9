"""What Windows does otherwise, with its errors simulated."""

import errno
import io
import json
import os
import sys
import threading
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest
from filelock import FileLock

from tests.support.own_games import STRONGHOLD, written
from tests.support.surveys import counts
from treize import Golf, TreizeError, load_game
from treize.cli import main
from treize.formats import busy_files
from treize.parallel.workers import Workers
from treize.surveys import survey


@pytest.fixture
def windows_patience(monkeypatch):
    monkeypatch.setattr(busy_files, "BUSY_SECONDS", 60)
    monkeypatch.setattr(busy_files, "RETRY_SECONDS", 0)


def surveyed(folder):
    return survey(Golf, 20, jobs=1, checkpoint=folder / "c.json", each=folder / "rows.csv")


def test_a_workers_standard_input_is_not_the_pipe_that_it_listens_to():
    with Workers(1) as workers:
        assert os.path.samestat(workers.submit(os.fstat, 0).result(), Path(os.devnull).stat())
        assert workers.submit(os.read, 0, 1).result() == b""


@pytest.mark.parametrize(("owner", "name"), [(os, "replace"), (Path, "read_bytes"), (Path, "open")])
def test_a_survey_waits_for_a_file_that_is_busy(tmp_path, windows_patience, owner, name):
    real, refused = getattr(owner, name), []

    def busy_two_times_in_three(*arguments, **settings):
        if str(tmp_path) in str(arguments):
            refused.append(len(refused) % 3 < 2)
            if refused[-1]:
                raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments, **settings)

    with patch.object(owner, name, busy_two_times_in_three):
        totals = surveyed(tmp_path)
    assert any(refused)
    assert counts(totals) == counts(survey(Golf, 20, jobs=1))
    assert json.loads((tmp_path / "c.json").read_text())["remaining"] == []
    assert len((tmp_path / "rows.csv").read_text().splitlines()) == 21


def test_a_survey_waits_for_a_lock_that_passes(tmp_path, windows_patience):
    lock = FileLock(tmp_path / ".c.json.lock", thread_local=False)
    lock.acquire()
    threading.Timer(0.2, lock.release).start()
    assert surveyed(tmp_path).deals == 20


def test_a_file_that_stays_busy_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(busy_files, "BUSY_SECONDS", 0.1)
    denied = patch("os.replace", side_effect=PermissionError(errno.EACCES, "Access is denied"))
    with denied, pytest.raises(TreizeError, match=r"c\.json: Access is denied"):
        surveyed(tmp_path)
    assert not [*tmp_path.glob("*.tmp")]


@pytest.mark.parametrize(
    ("platform", "name", "status"), [("win32", None, 141), ("win32", "a?b", 2), ("linux", None, 2)]
)
def test_an_invalid_argument_is_a_closed_pipe_only_on_windows(tmp_path, platform, name, status):
    errors = io.StringIO()
    with (
        (tmp_path / "out").open("w") as out,
        redirect_stdout(out),
        redirect_stderr(errors),
        patch("treize.cli._run", side_effect=OSError(errno.EINVAL, "Invalid argument", name)),
        patch.object(sys, "platform", platform),
    ):
        assert main([]) == status
    assert bool(errors.getvalue()) == (status == 2)


def test_a_declaration_that_powershell_wrote_is_read(tmp_path):
    file = tmp_path / "redirected.toml"
    file.write_bytes(f"\ufeff{STRONGHOLD}".replace("\n", "\r\n").encode("utf-16-le"))
    assert load_game(file) is load_game(written(tmp_path, STRONGHOLD))
