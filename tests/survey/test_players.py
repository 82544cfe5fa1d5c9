import csv
import json
import os
from pathlib import Path

import pytest

from tests.support import players
from tests.support.command import PATIENCE, started, treize
from tests.support.surveys import counts
from treize import Golf, Klondike, Pyramid, TreizeError, odds, solve, survey
from treize.core.registry import GAMES
from treize.games.parts import players_of
from treize.surveys import players as playing


def rows_of(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def played(game, choose):
    while not game.over and (move := choose(game)):
        game.play(move)
    return game


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_row_is_the_game_that_the_player_plays(tmp_path, jobs):
    file, pick = tmp_path / "rows.jsonl", 0
    totals = survey(
        Pyramid, 12, first=5, player=lambda view: view.legal_moves[pick], each=file, jobs=jobs
    )
    games = [played(Pyramid.deal(n), lambda game: game.legal_moves[0]) for n in range(5, 17)]
    assert rows_of(file) == [
        {
            "deal": game.number,
            "won": game.won,
            "moves": len(game.moves),
            "cards": game.piles["pyramid"].count(None),
            "score": game.score,
        }
        for game in games
    ]
    assert 0 < totals.won == sum(game.won for game in games) < totals.deals == 12
    assert totals.interval[0] < totals.rate == totals.won / 12 < totals.interval[1]


def test_a_player_sees_no_unseen_card_and_may_give_up():
    views = []
    assert counts(survey(Klondike, 2, player=views.append, jobs=1)) == (0, 2)
    assert [view.piles["stock"] for view in views] == [("??",) * 24] * 2


def has_a_fair_rater(kind):
    rules = kind.deal(1).rules
    return not (rules.hides and players_of(rules).PEEKS)


@pytest.mark.parametrize("kind", [*filter(has_a_fair_rater, GAMES.values())])
def test_the_casual_player_has_the_first_try_of_the_one_that_rates_levels(kind):
    games = [kind.deal(number) for number in range(1, 21)]
    rater = players_of(games[0].rules).CasualPlayer(games[0].rules)
    wins = sum(rater.wins(game.deck, 1) for game in games)
    assert survey(kind, 20, player="casual", jobs=1).won == wins


def test_the_fair_player_is_that_of_odds(tmp_path):
    survey(Pyramid, 1, first=3, player="fair", each=tmp_path / "rows.jsonl", jobs=1)
    game = played(Pyramid.deal(3), lambda game: odds(game).move)
    [row] = rows_of(tmp_path / "rows.jsonl")
    assert (row["won"], row["moves"]) == (True, len(game.moves))


def leaves(view):
    raise SystemExit


@pytest.mark.parametrize(
    ("player", "jobs", "cause"),
    [
        (players.careless, 2, r"move 1: the player raised KeyError: 'kitty' \(.*players.py, line"),
        (leaves, 1, "move 1: the player raised SystemExit"),
        (lambda view: "Ks-f", 1, "move 1: the player chose 'Ks-f', which is illegal: "),
        (lambda view: 3, 1, "move 1: the player chose 3, which is illegal: .*a move is one word"),
        (lambda view: view.legal_moves[-1], 1, r"move \d+: the player goes round in a circle"),
    ],
)
def test_a_faulty_player_is_told_the_deal(player, jobs, cause):
    with pytest.raises(TreizeError, match=f"^deal 42, {cause}") as error:
        survey(Klondike, 1, first=42, player=player, jobs=jobs)
    assert (error.value.code, error.value.values["deal"]) == ("player_failed", 42)


def test_a_player_that_never_answers_is_stopped():
    with pytest.raises(TreizeError, match=r"deal 1, move 1: the player gave no move in 0\.05 s"):
        survey(Golf, 1, player=players.dithering, jobs=1, time_limit=0.05)


def test_a_player_that_wanders_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr(playing, "MOST_MOVES", 30)
    with pytest.raises(TreizeError, match="deal 1, move 30: the player goes on without end"):
        survey(Klondike, 1, player=lambda view: view.legal_moves[-1], jobs=1)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("best", "there is no player 'best'; choose casual, fair or MODULE:FUNCTION"),
        ("mine.py:choose", "such as mine:choose for mine.py"),
        ("absent:choose", "No module named 'absent'\n"),
        ("math:choose", "has no attribute 'choose'\n"),
        ("math:pi", "is not a function"),
    ],
)
def test_a_player_that_cannot_be_found_is_named(name, cause):
    status, out, err = treize("survey", "golf", "--deals", 1, "--player", name)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_command_takes_a_player_from_the_current_folder(tmp_path, jobs):
    (tmp_path / "mine.py").write_text(Path(players.__file__).read_text())
    command = "survey golf --deals 9 --player mine:eager --each rows.csv --json --jobs"
    env = os.environ | {"PYTHONSAFEPATH": "1"}  # as under the `treize` script
    with started(*command.split(), jobs, cwd=tmp_path, env=env) as process:
        totals = json.loads(process.communicate(timeout=PATIENCE)[0])
    assert [*totals][:5] == ["deals", "won", "rate", "interval", "seconds"]
    rows = [*csv.DictReader((tmp_path / "rows.csv").read_text().splitlines())]
    assert [int(row["deal"]) for row in rows] == [*range(1, 10)]
    assert [row["won"] for row in rows].count("false") == 9 - totals["won"]


def test_without_a_player_a_row_holds_the_verdict(tmp_path):
    file = tmp_path / "rows.csv"
    totals = survey(Pyramid, 200, each=file, jobs=1)
    verdicts = [f"{n},{solve(Pyramid.deal(n), verdict_only=True).verdict}" for n in range(1, 201)]
    assert file.read_text().splitlines() == ["deal,verdict", *verdicts]
    assert counts(totals) == counts(survey(Pyramid, 200, jobs=1))


def interrupted(**settings):
    def interrupt(totals):
        if totals.deals > 100:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        survey(Pyramid, 1000, progress=interrupt, **settings)


def test_a_resumed_survey_writes_each_row_once_and_in_order(tmp_path):
    rows, whole = tmp_path / "rows.csv", tmp_path / "whole.csv"
    settings = {"player": "casual", "each": rows, "checkpoint": tmp_path / "checkpoint.json"}
    interrupted(jobs=2, **settings)
    with rows.open("a") as file:
        file.write("777,tr")  # as a kill after the last checkpoint leaves it
    totals = survey(Pyramid, 1000, jobs=1, **settings)
    assert counts(totals) == counts(survey(Pyramid, 1000, player="casual", each=whole, jobs=1))
    assert rows.read_text() == whole.read_text()


def test_a_checkpoint_goes_on_only_with_its_player_and_its_rows(tmp_path):
    rows = tmp_path / "rows.csv"
    settings = {"player": "casual", "each": rows, "checkpoint": tmp_path / "saved.json", "jobs": 1}
    interrupted(**settings)
    edited = rows.read_text().replace("true", "TRUE")
    rows.write_text(edited)
    for change, cause in [
        ({"player": "fair"}, 'player "casual" and not "fair"'),
        ({"each": None}, 'each "csv" and not null'),
        ({}, "does not hold the rows that the checkpoint has counted"),
    ]:
        with pytest.raises(TreizeError, match=cause):
            survey(Pyramid, 1000, **settings | change)
    assert rows.read_text() == edited


def test_a_file_of_rows_is_never_someone_elses(tmp_path):
    notes = tmp_path / "notes.csv"
    notes.write_text("my notes")
    for settings, cause in [
        ({"each": notes}, "exists already"),
        ({"each": tmp_path / "rows.txt"}, "must end in .csv or .jsonl"),
        ({"each": tmp_path / "absent" / "rows.csv"}, "cannot write the rows file"),
        ({"each": notes, "checkpoint": notes}, "need a file each"),
    ]:
        with pytest.raises(TreizeError, match=cause):
            survey(Pyramid, 10, **settings)
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(notes, "my notes")]
