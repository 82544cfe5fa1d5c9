import json
import math
import re
import subprocess
import sys
from unittest.mock import patch

import pytest

from tests.support.command import treize
from tests.support.data import expected
from tests.support.deal_files import layout
from tests.support.games import winnable
from treize import FreeCell, Pyramid, solve
from treize.core.registry import GAMES
from treize.solver.kernel_imports import is_compiled

DECK = " ".join(Pyramid.deal(1).deck)
RANKS = " ".join(DECK[::3])


def results(*arguments, stdin=""):
    status, out, err = treize("solve", *arguments, "--json", stdin=stdin)
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("game", GAMES)
def test_a_printed_deal_is_solved_and_its_solution_checks(game):
    kind, number = GAMES[game], winnable(GAMES[game]).number
    [result] = results(game, "--deal", number)
    assert treize("deal", game, number).out == result.pop("deck") + "\n"
    printed = treize("deal", game, number, "--layout").out
    assert result.pop("deal") == number
    [again] = results(game, "-", stdin=printed)
    # A layout does not tell where the deck held the Aces that start at home.
    assert kind(again.pop("deck")).position == kind.deal(number).position
    assert again == result
    outcome = treize("check", game, "--moves", " ".join(result["moves"]), stdin=printed)
    assert outcome == (0, f"standard input, line 1: won in {len(result['moves'])} moves\n", "")


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        ("--no-covering", "no-covering"),
        ("--rules classic", "classic"),
        ("--rules classic --passes unlimited --covering --no-stock-top", "standard"),
        ("--passes 1 --stock-top --clear-all", "one-pass-stock-top-clear-all"),
    ],
)
def test_flags_override_the_preset(flags, name, tmp_path):
    cases = expected(f"pyramid-{name}")[:40]
    file = tmp_path / "decks.txt"
    file.write_text("\n".join(deck for deck, _ in cases))
    verdicts = {"1": "winnable", "0": "unwinnable"}
    found = results("pyramid", *flags.split(), "--verdict-only", file)
    terms = {"game": "pyramid", "rules": found[0]["rules"], "goal": "win"}
    unasked = dict.fromkeys(("moves", "limit", "value", "reached"))
    unproven = {"shortest": False, "optimal": False}
    assert found == [
        {"deck": deck, "verdict": verdicts[answer], **unasked, **unproven, **terms}
        for deck, answer in cases
    ]


def test_shortest_is_the_fewest_moves():
    deck, fewest = next(case for case in expected("pyramid-standard-fewest") if case[1] != "0")
    [result] = results("pyramid", "--shortest", stdin=deck)
    assert (len(result["moves"]), result["shortest"]) == (int(fewest), True)


@patch("treize.solver.budget.monotonic", lambda: math.inf)  # past any deadline
def test_a_search_out_of_time_is_unknown():
    [result] = results("freecell", "--deal", 11982, "--time-limit", 600)
    assert (result["verdict"], result["moves"]) == ("unknown", None)


def test_a_game_in_progress_has_a_layout_instead_of_a_deck():
    game = FreeCell.deal(1)
    game.play("3d-c", "2c-c", "Ac-f")
    [result] = results("freecell", stdin=layout(game))
    assert (result["deck"], result["layout"] + "\n") == (None, layout(game))
    assert results("freecell", stdin=json.dumps(result)) == [result]
    game.play(*result["moves"])
    assert game.won


def test_text_shows_the_layout_then_steps_with_draws_folded():
    game = Pyramid.deal(1)
    text = treize("solve", "pyramid", "--deal", 1).out
    assert text.startswith(f"deal 1\n\n{layout(game)}\nwinnable in ")
    numbers, steps = zip(*re.findall(r"^ *(\d+)\. (.*)", text, re.MULTILINE), strict=True)
    assert [*map(int, numbers)] == [*range(1, len(steps) + 1)]
    assert steps[0] == "3h+Tc  row 7 card 3 and row 7 card 2"
    assert "draw 4 times" in steps
    moves = " ".join(step.split("  ")[0] for step in steps)
    assert treize("check", "pyramid", "--deal", 1, "--moves", moves).status == 0


def test_ranks_alone_show_no_suits():
    text = treize("solve", "pyramid", stdin=RANKS).out
    assert "1. 3+T  row 7 card 3 and row 7 card 2" in text
    assert not re.search(r"\b[A2-9TJQK][cdhs]\b", text)


@pytest.mark.parametrize(
    ("moves", "status", "said"),
    [
        ("", 1, "legal, but no win after 0 moves"),
        ("10♣ + 3♥, DRAW", 1, "legal, but no win after 2 moves"),
        ('["Tc+3h", "draw 3 times"]', 1, "legal, but no win after 4 moves"),
        ("3+10 4+9", 1, "legal, but no win after 2 moves"),
        ("draw Kc", 1, "move 2, Kc: Kc is still covered by 4s and 5c"),
        ("fly", 1, "move 1, fly: 'fly' is not a move"),
        ("6+7", 1, "move 1, 6+7: no legal move has these ranks"),
        ("3+T 4+9 draw A+D", 2, "or Ac+Qc (waste and row 7 card 7)"),
    ],
)
def test_check_says_why_moves_do_not_win(moves, status, said):
    outcome = treize("check", "pyramid", "--deal", 1, "--moves", moves)
    assert outcome.status == status
    assert said in outcome.out + outcome.err


def test_check_tries_every_deal_of_a_file():
    moves = " ".join(solve(Pyramid.deal(1)).moves)
    decks = f"{' '.join(Pyramid.deal(2).deck)}\n{DECK}"
    status, out, err = treize("check", "pyramid", "--moves", moves, stdin=decks)
    assert status == 1
    assert "line 1: move 1" in err
    assert "line 2: won" in out


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("play", "no command 'play'"),
        ("solve", "GAME"),
        ("solve snap --deal 1", "no game 'snap'"),
        ("deal golf 0", "deal 0 does not exist"),
        ("deal golf -4", "deal -4 does not exist"),
        ("deal golf seven", "'seven' is neither a number"),
        (f"solve golf --deal 1-{10**20}", f"Treize has no deal {10**20}"),
        ("solve golf --deal 5-", "'5-' is neither a number, such as 7, nor a range"),
        ("solve golf --deal 1 --deal 2", "give --deal once"),
        ("solve golf --deal 1 --kings unlimited", "not 'unlimited'"),
        ("--json solve golf --deal 1", "the command comes before its flags: treize solve"),
        ("check golf --deal 1 --moves draw 7h", "FILE ('7h')"),
        ("solve golf --deal 9-2", "9-2 runs backwards"),
        ("solve golf --deal 1 --passes 2", "--passes is not an option of golf, which has --kings"),
        ("solve golf --deal 1 --rules classic", "golf has no rules 'classic'"),
        ("solve golf --deal 1 --kings maybe", "kings must be queens, stop or wrap"),
        ("solve pyramid --deal 1 --passes 0", "passes must be a whole number from 1"),
        ("solve pyramid --deal 1 --time-limit nan", "time limit"),
        ("solve pyramid --deal 1 --memory-limit 0", "memory limit"),
        ("solve pyramid --deal 1 --jobs 0", "jobs must be"),
        ("solve pyramid --deal 1 --short", "--short"),
        ("solve pyramid deals.txt --deal 1", "not both"),
        ("solve pyramid absent\x1b[2J.txt", r"cannot read absent\x1b[2J.txt"),
        ("solve pyramid .", "cannot read ."),
        ("solve pyramid", "standard input holds no deal"),
        ("check pyramid --deal 1", "--moves"),
        ("survey pyramid --deals 0", "a survey takes 1 to"),
        (f"survey pyramid --deals 2 --first {10**15}", "a survey takes 1 to 1 deals"),
        ("serve --port 70000", "70000"),
    ],
)
def test_bad_input_is_named_and_exits_with_2(command, named):
    status, out, err = treize(*command.split())
    assert (status, out) == (2, "")
    assert named in err
    assert err.rstrip("\n").isprintable()


@pytest.mark.parametrize(
    ("command", "call"),
    [
        ("", ("127.0.0.1", 1313, 1, True)),
        ("--no-browser", ("127.0.0.1", 1313, 1, False)),
        ("serve --host ::1 --port 80 --workers 3", ("::1", 80, 3, True)),
    ],
)
def test_treize_alone_serves(command, call):
    with patch("treize.server.serve") as serve:
        assert treize(*command.split()).status == 0
    serve.assert_called_once_with(*call, base_url=None, embed_origins=[])


def test_export_site_takes_a_folder_and_a_runtime(tmp_path):
    with patch("treize.site.export.export_site") as export:
        assert treize("export-site", tmp_path / "site", "--pyodide", tmp_path).status == 0
    assert export.call_args.args == (tmp_path / "site", tmp_path)


def test_export_site_says_where_it_wrote_and_what_a_base_url_would_add(tmp_path):
    with patch("treize.site.export.export_site", return_value=None):
        bare = treize("export-site", tmp_path)
        public = treize("export-site", tmp_path, "--base-url", "https://example.org/")
    assert public.err == f"The site is in {tmp_path}.\n"
    assert bare.err.startswith(public.err) and "--base-url" in bare.err


def test_version_says_how_the_kernels_run():
    assert ("compiled" if is_compiled() else "interpreted") in treize("--version").out


@pytest.mark.parametrize("command", ["serve", "deal", "solve", "check", "survey", "export-site"])
def test_every_command_is_listed_and_has_help(command):
    assert f"  {command} " in treize("--help").out
    assert treize(command, "--help").out.startswith(f"usage: treize {command}")
    assert treize("help", command) == treize(command, "--help")


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("deal golf 1 >&-", 0),
        ("deal golf 0 2>&-", 2),
        ("survey golf --deals 1 --jobs 1 >&- 2>&-", 0),
    ],
)
def test_what_is_written_to_a_closed_stream_is_dropped(command, status):
    done = subprocess.run(
        ["sh", "-c", f'"$0" -m treize {command}', sys.executable], capture_output=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")


def test_solving_one_deal_loads_nothing_heavy():
    script = (
        "import sys, treize.cli as c; c.main('solve pyramid --deal 1'.split()); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "treize.games.pyramid.solver" in loaded
    assert not loaded & {"rich", "fastapi", "dask", "concurrent.futures", "subprocess"}
