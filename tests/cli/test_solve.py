"""What `treize solve` says of goals, limits and long waits."""

import io
import json
import math
from contextlib import redirect_stderr
from unittest.mock import patch

import pytest

from tests.support.command import eventually, treize
from tests.support.data import DECKS
from treize import FreeCell, Pyramid, solve
from treize.cli import main, waiting
from treize.games.columns.freecell import solver

LOST = next(n for n in range(1, 99) if solve(Pyramid.deal(n)).verdict == "unwinnable")


def answers(*arguments, **settings):
    out = treize("solve", *arguments, "--json", **settings).out
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("jobs", [1, 2])
def test_json_names_the_deals_number(jobs):
    numbered = answers("pyramid", "--deal", "7-300", "--jobs", jobs)
    assert [answer["deal"] for answer in numbered] == [*range(7, 301)]
    assert "deal" not in answers("pyramid", "--jobs", jobs, stdin=DECKS[0])[0]


@pytest.mark.parametrize(("goal", "target"), [("cards", None), ("rank:Q", 1), ("cards", 28)])
def test_a_goal_is_answered_as_the_library_does(goal, target):
    flags = "--goal", goal, *(("--target", target) if target else ())
    result = solve(Pyramid.deal(LOST), goal=goal, target=target)
    [answer] = answers("pyramid", "--deal", LOST, *flags)
    for field in ("verdict", "moves", "value", "optimal", "reached"):
        assert answer[field] == getattr(result, field)


def test_a_goal_is_worded():
    def text(*flags):
        return treize("solve", "pyramid", "--deal", LOST, "--goal", *flags).out

    best = solve(Pyramid.deal(LOST), goal="cards").value
    assert f"unwinnable\ngoal cards: this line clears {best} of 28, the best possible" in text(
        "cards"
    )
    assert "the target of 2 is reached" in text("cards", "--target", 2)
    assert "the target of 28 is out of reach" in text("cards", "--target", 28)
    assert "goal winning-score: there is no win" in text("winning-score")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--goal fame", "there is no goal 'fame'"),
        ("--target 3", "a target needs a goal"),
        ("--goal cards --verdict-only", "more than --verdict-only"),
    ],
)
def test_a_goal_that_makes_no_sense_is_refused(flags, cause):
    status, out, err = treize("solve", "pyramid", "--deal", 1, *flags.split())
    assert (status, out) == (2, "")
    assert cause in err


@patch("treize.solver.budget.monotonic", lambda: math.inf)  # past any deadline
@patch("treize.solver.search.monotonic", lambda: math.inf)
def test_unknown_names_the_time_limit_and_its_flag():
    command = "solve", "freecell", "--deal", "11982-11983", "--time-limit", 600
    advice = "unknown: the search reached its time limit of 600 s; raise it with --time-limit\n"
    assert treize(*command).out.count(advice) == 2
    assert treize(*command, "--verdict-only")[1:] == (
        "deal 11982: unknown\ndeal 11983: unknown\n",
        f"treize: {advice}",
    )
    assert answers(*command[1:])[0]["limit"] == "time"


def test_unknown_names_the_memory_limit_and_its_flag():
    command = "solve", "freecell", "--deal", 11982, "--memory-limit", 1, "--time-limit", 600
    assert "its memory limit of 1 MB; raise it with --memory-limit" in treize(*command).out
    result = solve(FreeCell.deal(11982), memory_limit=1)
    assert (result.verdict, result.moves, result.limit) == ("unknown", None, "memory")


def test_a_terminal_shows_a_slow_search_and_is_wiped_for_the_answer(monkeypatch, capsys):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    def slowly(*arguments, real=solver.solve):
        eventually(lambda: "searching" in screen.getvalue())
        return real(*arguments)

    screen = Terminal()
    monkeypatch.setattr(waiting, "QUIET_SECONDS", 0)
    monkeypatch.setattr(solver, "solve", slowly)
    with redirect_stderr(screen):
        main(["solve", "freecell", "--deal", "1", "--verdict-only"])
    *_, shown, _, wiped, _ = screen.getvalue().split("\r")
    assert shown.startswith("deal 1: searching for ")
    assert wiped == " " * len(shown)
    assert capsys.readouterr().out == "deal 1: winnable\n"


def test_a_deal_with_unknown_cards_is_refused_after_the_answers_before_it():
    text = "\n".join([*DECKS[:200], DECKS[0][:-5] + "?? ??"])
    one, two = (treize("solve", "pyramid", "--json", "--jobs", n, stdin=text) for n in (1, 2))
    assert one == two
    assert (one.status, one.out.count("\n")) == (2, 200)
    assert "line 201: some cards are not known" in one.err
