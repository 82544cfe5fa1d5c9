"""Output recorded from release 1.0.0, and its flags."""

import json
import re

import pytest

from tests.support.command import treize
from tests.support.released import assert_kept, recorded

RULES = (
    "--rules --passes --covering --no-covering --stock-top --no-stock-top --clear-all "
    "--no-clear-all --kings --cells --draw"
)
MANY = f"--time-limit --memory-limit --jobs --json {RULES}"
FLAGS = {
    "serve": "--host --port --workers --no-browser",
    "deal": "--layout",
    "solve": f"--deal --format --goal --target --shortest --verdict-only {MANY}",
    "odds": f"--deal --format --moves --time-limit --memory-limit --json {RULES}",
    "check": f"--deal --moves {RULES}",
    "survey": f"--deals --first --checkpoint --scheduler --player --each {MANY}",
    "export-site": "--pyodide",
}


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(command):
    offered = re.findall(r"--[a-z-]+", treize(command, "--help").out)
    assert set(FLAGS[command].split()) <= set(offered)


@pytest.mark.parametrize(
    "run", recorded("commands-1.0.0.jsonl"), ids=lambda run: " ".join(run["arguments"][:2])
)
def test_what_programs_read_stays(run):
    """The status, JSON and deal files. Text for people is free to change."""
    lacks_passes = "three-passes" in run["arguments"] and "Waste:" in run["stdin"]
    stdin = "Passes left: 3\n" * lacks_passes + run["stdin"]  # the upgrade step
    status, out, _ = treize(*run["arguments"], stdin=stdin)
    assert status == run["status"]
    out = out.replace("Passes left: 3\\n", "")
    if "json" in run:
        assert_kept(run["json"], [*map(json.loads, out.splitlines())])
    if "text" in run:
        assert out == run["text"]
