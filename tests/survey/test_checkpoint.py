import json
import os
import shutil
import signal
from unittest.mock import patch

import pytest

from tests.support.command import PATIENCE, eventually, started
from tests.support.data import ROOT
from tests.support.surveys import counts
from treize import Golf, Klondike, Pyramid, TreizeError
from treize.games.columns.klondike import solver as klondike_solver
from treize.games.pyramid import solver
from treize.surveys import survey

STORED = ROOT / "tests" / "stored" / "survey-checkpoint-1.json"


@pytest.fixture
def file(tmp_path):
    return shutil.copyfile(STORED, tmp_path / "checkpoint.json")


def resume(file, kind=Pyramid, deals=1000, **changes):
    settings = {"first": 101, "jobs": 1, "checkpoint": file, **changes}
    return survey(kind, deals, **settings)


def test_format_1_resumes_with_only_the_deals_that_were_left(file):
    with patch.object(solver, "tally", wraps=solver.tally) as tally:
        totals = resume(file)
    counted = [number for call in tally.call_args_list for number in call.args[1]]
    assert counted == [*range(401, 451), *range(701, 1101)]
    assert counts(totals) == counts(resume(None))
    assert totals.seconds > 1.5


def test_format_1_resumes_in_a_game_that_has_since_gained_an_option(tmp_path):
    stored = STORED.with_name("survey-checkpoint-1-klondike.json")
    file = shutil.copyfile(stored, tmp_path / "checkpoint.json")
    saved = json.loads(file.read_text())
    assert saved["rules"] == {"draw": 3} != Klondike.presets["draw-3"].as_dict()
    with pytest.raises(TreizeError, match="another survey, with rules"):
        survey(Klondike, 12, "vegas-3", jobs=1, checkpoint=file)
    with patch.object(klondike_solver, "tally", wraps=klondike_solver.tally) as tally:
        totals = survey(Klondike, 12, "draw-3", jobs=1, checkpoint=file)
    assert min(call.args[1].start for call in tally.call_args_list) == saved["remaining"][0][0] > 1
    assert counts(totals) == counts(survey(Klondike, 12, "draw-3", jobs=1))


def test_a_second_survey_on_one_checkpoint_is_refused(file, tmp_path):
    link, refusals = tmp_path / "link.json", []
    link.symlink_to(file)

    def second(totals):
        if totals.deals < 1000:
            with pytest.raises(TreizeError, match="another survey is writing") as refusal:
                resume(link)
            refusals.append(refusal.value.code)

    assert resume(file, progress=second).deals == 1000
    assert set(refusals) == {"file_in_use"}


def test_a_finished_survey_is_not_run_again(file):
    totals = resume(file)
    with patch.object(solver, "tally", side_effect=AssertionError):
        assert resume(file) == totals
    assert [*file.parent.iterdir()] == [file]


def test_every_interruption_keeps_what_was_counted(tmp_path):
    def interrupt(totals):
        if totals.deals > counted + 300:
            raise KeyboardInterrupt

    file, counted = tmp_path / "new.json", 0
    file.touch()  # as mktemp leaves it
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            resume(file, deals=5000, jobs=2, progress=interrupt)
        saved = json.loads(file.read_text())
        assert counted + 300 < saved["winnable"] + saved["unwinnable"] < 5000
        counted = saved["winnable"] + saved["unwinnable"]
    assert counts(resume(file, deals=5000)) == counts(resume(None, deals=5000))


def test_a_killed_survey_leaves_exact_totals(tmp_path):
    file = tmp_path / "killed.json"
    with started("survey", "pyramid", "--deals", 10**12, "--checkpoint", file) as process:
        eventually(lambda: file.exists() and json.loads(file.read_text())["winnable"])
        os.killpg(process.pid, signal.SIGKILL)
        process.wait(PATIENCE)
    # Bring the end near, so that the rest is quick to count.
    saved = json.loads(file.read_text())
    saved["deals"] = saved["remaining"][-1][1] = saved["remaining"][-1][0] + 10
    file.write_text(json.dumps(saved))
    resumed = survey(Pyramid, saved["deals"], checkpoint=file, jobs=1)
    assert counts(resumed) == counts(survey(Pyramid, saved["deals"], jobs=1))


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"kind": Golf}, 'game "pyramid" and not "golf"'),
        ({"covering": False}, "rules"),
        ({"first": 1}, "first 101 and not 1"),
        ({"deals": 2000}, "deals 1000 and not 2000"),
        ({"time_limit": 5}, "time limit null and not 5"),
        ({"memory_limit": 64}, "memory limit 256 and not 64"),
    ],
)
def test_a_checkpoint_of_another_survey_is_refused(file, changes, named):
    with pytest.raises(TreizeError, match=f"another survey, with {named}"):
        resume(file, **changes)
    assert file.read_bytes() == STORED.read_bytes()


def edited(**fields):
    return json.dumps(json.loads(STORED.read_text()) | fields)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("my notes", "not a survey checkpoint"),
        ('{"version": 1}', "not a survey checkpoint"),
        (STORED.read_text()[:-20], "not a survey checkpoint"),
        (edited(version=99), "needs a newer Treize"),
        (edited(winnable=1), "damaged"),
        (edited(unknown="0"), "damaged"),
        (edited(remaining=[[701, 750], [701, 1100]]), "damaged"),
        (edited(remaining=[{"from": 1}]), "damaged"),
        (edited(remaining=None), "damaged"),
    ],
    ids=range(9),
)
def test_any_other_file_is_left_as_it_is(file, content, reason):
    file.write_text(content)
    with pytest.raises(TreizeError, match=reason):
        resume(file)
    assert file.read_text() == content


def test_a_file_that_takes_its_place_in_mid_run_is_left_too(file):
    with pytest.raises(TreizeError, match="not a survey checkpoint"):
        resume(file, progress=lambda _: file.write_text("my notes"))
    assert file.read_text() == "my notes"


def test_a_place_that_cannot_hold_it_is_refused_before_any_work(tmp_path):
    with pytest.raises(TreizeError, match="cannot write the checkpoint"):
        resume(tmp_path / "absent" / "file.json", deals=10**12)
    with pytest.raises(TreizeError, match="not a survey checkpoint"):
        resume(tmp_path, deals=10**12)


def test_a_failed_write_keeps_the_old_state(file):
    full_disk = patch("os.fsync", side_effect=OSError(28, "No space left on device"))
    with full_disk, pytest.raises(TreizeError, match="No space left"):
        resume(file)
    assert file.read_bytes() == STORED.read_bytes()
    assert [*file.parent.iterdir()] == [file]
