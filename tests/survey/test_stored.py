"""Checkpoints of format 2, with their rows, as a release left them when it was interrupted."""

import json
import shutil

import pytest

from tests.support.data import ROOT
from treize import Golf, Pyramid, TriPeaks, survey

EAGER = "tests.support.players:eager"
SURVEYS = {
    "survey-checkpoint-2": (Pyramid, 1000, {"first": 101}, None),
    "survey-checkpoint-2-player": (Golf, 60, {"rules": "wrap", "player": "casual"}, None),
    "survey-checkpoint-2-each": (Pyramid, 60, {"rules": "classic", "first": 11}, "csv"),
    "survey-checkpoint-2-player-each": (TriPeaks, 30, {"player": EAGER}, "jsonl"),
}


@pytest.mark.parametrize("name", SURVEYS)
def test_format_2_resumes_whole(name, tmp_path):
    kind, deals, settings, form = SURVEYS[name]
    for stored in (ROOT / "tests" / "stored").glob(f"{name}*"):
        shutil.copy(stored, tmp_path)
    file = tmp_path / f"{name}.json"
    rows, whole = (form and tmp_path / f"{stem}.{form}" for stem in (f"{name}-rows", "whole"))
    saved, reports = json.loads(file.read_text()), []

    resumed = survey(
        kind, deals, jobs=1, checkpoint=file, each=rows, progress=reports.append, **settings
    )

    afresh = survey(kind, deals, jobs=1, each=whole, **settings)
    assert saved["version"] == 2
    assert 0 < reports[0].deals == saved["winnable"] + saved["unwinnable"] < deals
    assert (resumed.deals, resumed.interval) == (deals, afresh.interval)
    assert resumed.seconds > saved["seconds"]
    if form:
        assert rows.read_bytes() == whole.read_bytes()
