import json
from datetime import date, timedelta
from hashlib import sha256
from importlib.resources import files

import pytest

from tools import challenges as tool
from treize import Golf, Klondike, Spider, analyse, solve
from treize.coach import challenges
from treize.coach.hints import sensible_move
from treize.coach.levels import Level
from treize.core import registry
from treize.core.errors import TreizeError
from treize.core.game import history_of, rules_for, spec_of
from treize.games.parts import advice_of
from treize.service.routes import answer
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher

GAMES = ["pyramid", "tripeaks", "golf"]
PART_WINS = ["freecell", "klondike", "spider"]
WEEK = [str(date(2026, 12, 25) + timedelta(days)) for days in range(7)]

# Players' records name these by their dates alone, so no day's challenges may ever change.
PINNED = {
    "2026-12-25": [
        "2219925001 three-passes score 230 1290 easy",
        "2219926008 standard cards 26 28 medium",
        "2219927000 wrap rank:A 4 4 hard",
    ],
    "2026-12-27": [
        "2219931001 standard rank:T 4 4 medium",
        "2219932000 open score 14000 25500 easy",
        "2219933000 queens cards 33 34 expert",
    ],
    "2027-01-04": [
        "2219955002 standard cards 22 22 hard",
        "2219956000 open rank:J 3 3 easy",
        "2219957000 queens score 3 -1 medium",
    ],
    "2031-07-14": [
        "2224911002 three-passes score 740 1290 hard",
        "2224912004 standard cards 27 28 medium",
        "2224913000 wrap rank:2 3 3 easy",
    ],
    # The table lacks these.
    "0001-01-01": [
        "3003 three-passes score 460 1285 easy",
        "4000 standard cards 25 28 medium",
        "5000 wrap rank:7 4 4 hard",
    ],
    "1999-12-31": [
        "2190357000 standard rank:Q 4 4 easy",
        "2190358000 open score 18000 34900 medium",
        "2190359001 queens cards 30 32 hard",
    ],
    "2025-12-31": [
        "2218848000 three-passes cards 21 28 easy",
        "2218849005 standard rank:8 3 3 medium",
        "2218850008 wrap score 2 -3 hard",
    ],
    "2037-01-01": [
        "2230905002 three-passes score 280 1290 easy",
        "2230906015 standard cards 27 28 medium",
        "2230907000 wrap rank:J 3 3 hard",
    ],
    "2037-01-04": [
        "2230914001 standard score 1100 1280 expert",
        "2230915006 open cards 26 28 medium",
        "2230916000 queens rank:J 4 4 easy",
    ],
    "2050-06-15": [
        "2245644000 three-passes rank:4 4 4 easy",
        "2245645000 standard score 20000 28100 hard",
        "2245646000 wrap cards 32 35 medium",
    ],
    "9999-12-31": [
        "10956177002 standard rank:7 4 4 medium",
        "10956178000 open score 15000 28300 easy",
        "10956179000 queens cards 31 33 hard",
    ],
}
STORED_YEARS = range(2026, 2037)
# Of every day of those years.
DIGESTS = {
    "pyramid": "628756485fd84368",
    "tripeaks": "1760f57f4126e159",
    "golf": "ba9a7dbf53631e84",
    "freecell": "24dcaf48e92ee94a",
    "klondike": "302afc8850bb2c2c",
    "spider": "53b994a68ba332b2",
}


def challenge(game, day, budget=None):
    return answer("challenge", {"game": game, "date": day}, budget or Budget())


def written(game, day, budget=None):
    return " ".join(map(str, challenge(game, day, budget).values()))


@pytest.fixture(autouse=True)
def nothing_remembered(monkeypatch):
    monkeypatch.setattr(challenges, "_recent", {})


@pytest.mark.parametrize("day", PINNED)
def test_a_day_keeps_its_challenges(day):
    assert [written(game, day) for game in GAMES] == PINNED[day]


@pytest.mark.sweep
@pytest.mark.parametrize("game", DIGESTS)
def test_every_stored_day_keeps_its_challenge_and_takes_no_search(game):
    days = (str(day) for year in STORED_YEARS for day in tool.days_of(year))
    text = "\n".join(written(game, day, Budget(seconds=0)) for day in days)
    assert sha256(text.encode()).hexdigest()[:16] == DIGESTS[game]


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_stored_days_are_those_that_the_search_finds(game):
    kind = registry.GAMES[game]
    days = [date(2026, 1, 1) + timedelta(734 * step) for step in range(6)]
    for day in (*days, date(2028, 2, 29), date(2036, 12, 31)):
        found = challenges.searched_challenge(day, Searcher(kind, Budget()))
        assert challenges.stored_challenge(kind, day) == found, day


@pytest.mark.parametrize("day", ["2026-12-25", "2050-06-15"])
def test_another_order_of_games_and_a_new_game_change_nothing(day, monkeypatch):
    monkeypatch.setattr(
        challenges, "GAMES", {"new": Golf, **dict(reversed([*registry.GAMES.items()]))}
    )
    assert challenges.games_with_challenges() == ["new", *reversed([*GAMES, *PART_WINS])]
    assert [written(game, day) for game in GAMES] == PINNED[day]


def test_a_lower_limit_on_memory_changes_nothing():
    day = "2050-06-15"
    assert [written(game, day, Budget(megabytes=1)) for game in GAMES] == PINNED[day]


@pytest.mark.parametrize("game", challenges.games_with_challenges())
def test_a_game_with_challenges_has_a_seat_and_a_table(game):
    kind = registry.GAMES[game]
    assert spec_of(kind).challenge_seat in range(len(challenges.MEASURES))
    assert challenges.ready_challenge(kind, date(STORED_YEARS[-1], 12, 31))


def test_the_tool_adds_the_missing_years_and_keeps_the_others(tmp_path, monkeypatch):
    monkeypatch.setattr(tool, "days_of", lambda year: [date(year, 1, day) for day in (1, 2, 3)])
    path = tmp_path / "table.json"
    path.write_text('{"years": {"2027": "kept"}}')
    tool.add_years(Golf, [2026, 2027], path)
    stored = json.loads((files("treize.games.runs.golf") / challenges.CHALLENGES_FILE).read_bytes())
    first_days = " ".join(stored["years"]["2026"].split()[:3])
    assert json.loads(path.read_text())["years"] == {"2026": first_days, "2027": "kept"}


@pytest.mark.parametrize("game", [*GAMES, *PART_WINS])
def test_each_is_met_by_a_line_that_ends_it_and_no_sooner(game):
    for day in WEEK:
        found = challenge(game, day)
        body = {"game": game, **{name: found[name] for name in ("deal", "rules", "goal")}}
        best = answer("solution", body, Budget())
        assert (best["value"], best["optimal"]) == (found["best"], True)
        body["target"] = found["target"]
        moves = answer("solution", body, Budget())["moves"]
        ends = [answer("position", {**body, "moves": m}, Budget()) for m in (moves[:-1], moves)]
        assert [end["reached"] for end in ends] == [False, True], day
        assert ends[0]["value"] != ends[1]["value"]


@pytest.mark.parametrize("game", PART_WINS)
def test_a_harder_level_asks_for_more_of_a_harder_deal(game):
    asked = {}
    for day in tool.days_of(2027):
        found = challenge(game, str(day))
        deal = {"game": game, "deal": found["deal"], "rules": found["rules"]}
        assert answer("difficulty", deal, Budget(seconds=0))["level"] == found["level"]
        if found["goal"] == "cards":
            asked.setdefault(found["level"], set()).add(found["target"])
    targets = [target for level in Level for target in sorted(asked[level])]
    assert (
        targets == sorted(set(targets))
        and targets[-1] < rules_for(registry.GAMES[game]).cards_to_clear
    )


def test_hints_for_a_goal_do_not_go_to_and_fro_when_each_is_asked_afresh():
    game, positions = Spider.deal(842), set()
    while hint := analyse(game, goal="cards", target=52).hint:
        game.play(hint)
        assert game.position not in positions
        positions.add(game.position)
    assert game.position.cleared(Spider.deal(842).position) == 52


@pytest.mark.sweep
@pytest.mark.parametrize(("kind", "rules"), [(Klondike, "draw-3"), (Spider, "two-suits")])
def test_a_goal_is_lost_with_no_peeking_once_nothing_more_can_be_seen_or_sent_home(kind, rules):
    lost = 0
    for deal in range(14, 18):
        game = kind.deal(deal, rules)
        for _ in range(200):
            if move := sensible_move(advice_of(game.rules), game.position, {*history_of(game)}):
                game.play(move.word)
        home = game.position.cleared(game.position)
        for target in () if game.won else (home + 1, home + 13):
            if analyse(game, fair=True, goal="cards", target=target).verdict == "unwinnable":
                assert solve(game, goal="cards", target=target).reached is False
                lost += not game.over
    assert lost


def test_the_move_that_meets_a_goal_needs_no_hidden_card():
    game, goal = Klondike.deal(8668), {"goal": "cards", "target": 12}
    assert analyse(game, **goal).peeks
    game.play(*solve(game, **goal).moves[:-1])
    last = analyse(game, **goal)
    assert (last.hidden, last.proven, last.peeks, last.purpose) == (True, True, False, None)


def test_the_three_of_a_day_differ_in_goal_and_level():
    for day in WEEK:
        three = [challenge(game, day) for game in GAMES]
        assert {one["goal"].split(":")[0] for one in three} == {"rank", "score", "cards"}
        hardest = "expert" if date.fromisoformat(day).isoweekday() == 7 else "hard"
        assert {one["level"] for one in three} == {"easy", "medium", hardest}


def test_a_search_cut_short_gives_no_other_challenge():
    with pytest.raises(TreizeError, match="not found in time"):
        challenge("golf", "2050-06-15", Budget(seconds=0))
    assert written("golf", "2050-06-15") == PINNED["2050-06-15"][2]


def test_a_game_without_challenges_names_those_that_have_them():
    with pytest.raises(TreizeError, match="choose pyramid, tripeaks, golf, freecell, klondike or"):
        challenge("yukon", WEEK[0])
