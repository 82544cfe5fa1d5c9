import hashlib
from datetime import date, datetime, timedelta
from itertools import pairwise

import pytest

from tests.support.coaching import Undecided, is_winnable, played_at_random
from tests.support.samples import MAIN_GAMES
from tools.tabulate import WEEK, floors_for, rule_sets, stored_table
from tools.validation import wins_by_level
from treize import (
    BakersGame,
    BeleagueredCastle,
    EightOff,
    FortyThieves,
    FreeCell,
    Golf,
    Klondike,
    Pyramid,
    Rating,
    Scorpion,
    Seahaven,
    SimpleSimon,
    Spider,
    Spiderette,
    TreizeError,
    TriPeaks,
    Verdict,
    Yukon,
)
from treize.coach.dealing import chosen_deal, deal_of_the_day, measured_level, rating
from treize.coach.levels import Floors, Level, simulated_wins
from treize.coach.library import daily_deal, difficulty, winnable_deal
from treize.coach.tables import DAILY_FILE, LEVELS_FILE, DealTable, tables_of
from treize.core.deals import LAST_DEAL
from treize.core.game import spec_of
from treize.core.registry import GAMES
from treize.games.parts import players_of
from treize.solver.budget import Budget
from treize.solver.deadline import Searcher

every_game = pytest.mark.parametrize("kind", GAMES.values())

# The rater's wins on deals 1 to 5, the daily deal of 1 January 2027, and a digest of all days.
# Only the main games have daily deals.
PINNED = {
    Pyramid: ([32, 28, 60, 0, 64], 10007121, "b1144ee4d434"),
    TriPeaks: ([37, 0, 17, 11, 247], 10004807, "11f6e4e1e11f"),
    Golf: ([32, 0, 0, 0, 0], 10015702, "b590d42a35ed"),
    FreeCell: ([0, 13, 59, 0, 8], 10004645, "94636ebfec91"),
    Klondike: ([6, 19, 0, 15, 45], 10005188, "4d3c1b0913f4"),
    Spider: ([9, 61, 40, 36, 23], 10004489, "0b49cd2733ea"),
    Spiderette: ([3, 10, 3, 9, 3],),
    SimpleSimon: ([24, 6, 0, 17, 29],),
    Scorpion: ([0, 0, 0, 0, 32],),
    Yukon: ([5, 31, 0, 13, 31],),
    FortyThieves: ([23, 0, 0, 6, 0],),
    BakersGame: ([32, 9, 32, 7, 21],),
    EightOff: ([32, 32, 32, 20, 26],),
    Seahaven: ([32, 8, 20, 12, 4],),
    BeleagueredCastle: ([0, 15, 0, 13, 12],),
}


@pytest.mark.sweep
@every_game
def test_a_sample_of_each_table_is_winnable_and_has_its_level(kind):
    assert set(tables_of(kind, LEVELS_FILE)) == set(rule_sets(kind))
    for file in (LEVELS_FILE, DAILY_FILE) if kind.name in MAIN_GAMES else (LEVELS_FILE,):
        for rules, table in tables_of(kind, file).items():
            samples = 30 if kind.name in MAIN_GAMES and rules in kind.presets.values() else 6
            for number, level in [*table.levels.items()][:: -(len(table.levels) // samples)]:
                game = kind.deal(number, rules)
                assert is_winnable(game)
                assert measured_level(game) is level


@every_game
def test_each_preset_has_deals_of_each_level(kind):
    for preset in kind.presets:
        for level in Level:
            games = [winnable_deal(kind, preset, level=level, start=n) for n in range(1, 101)]
            assert len({game.number for game in games}) == 100
            assert {difficulty(game) for game in games} == {Rating(Verdict.WINNABLE, level)}


# Interpreted, the player that the other games share takes too long over so many tries.
@pytest.mark.parametrize(
    "kind",
    [
        pytest.param(kind, marks=[pytest.mark.kernel] * (name in MAIN_GAMES))
        for name, kind in GAMES.items()
    ],
)
def test_the_simulated_players_never_change(kind):
    wins = [simulated_wins(kind.deal(number)) for number in range(1, 6)]
    assert wins == PINNED[kind][0]


@pytest.mark.kernel
def test_the_shared_players_first_tries_never_change():
    games = [Seahaven.deal(number) for number in (1, 2)]
    player = players_of(games[0].rules).CasualPlayer(games[0].rules)
    assert [player.wins(game.deck, 2) for game in games] == [2, 0]


@pytest.mark.parametrize("kind", MAIN_GAMES.values())
def test_the_daily_deals_never_change(kind):
    days = [date(2024, 1, 1) + timedelta(days) for days in range(3661)]
    choices = [deal_of_the_day(kind, day) for day in days]
    numbers = [choice.deal for choice in choices]
    assert daily_deal(kind, date(2027, 1, 1)).number == PINNED[kind][1]
    assert hashlib.sha256(str(numbers).encode()).hexdigest()[:12] == PINNED[kind][2]
    assert len(set(numbers)) == len(days)
    assert [choice.level for choice in choices] == [WEEK[day.weekday()] for day in days]


@pytest.mark.parametrize("day", [date.min, date(1999, 12, 31), date.max])
def test_every_date_has_a_daily_deal(day):
    assert difficulty(daily_deal(Pyramid, day)).level is WEEK[day.weekday()]


def test_the_daily_deal_takes_a_date():
    noon = datetime(2027, 1, 1, 12)
    assert daily_deal(Golf, noon).number == daily_deal(Golf, noon.date()).number
    with pytest.raises(TreizeError, match="'2027-01-01'"):
        daily_deal(Golf, "2027-01-01")


@pytest.mark.parametrize(
    ("kind", "rules"),
    [
        *((Pyramid, preset) for preset in Pyramid.presets),
        (Pyramid, {"clear_all": True, "stock_top": True}),
        (Golf, "stop"),
        (FreeCell, {"cells": 2}),
        (Klondike, "draw-3"),
    ],
)
def test_a_simulated_player_wins_no_deal_that_the_solver_proves_lost(kind, rules):
    games = (kind.deal(number, rules) for number in range(1, 61))
    won = [game for game in games if simulated_wins(game)]
    assert won
    assert all(map(is_winnable, won))


@pytest.mark.kernel
@pytest.mark.parametrize("level", [None, "hard"])
def test_rules_without_a_table_get_a_deal_by_search(level):
    game = winnable_deal(Pyramid, {"passes": 9}, level=level, start=LAST_DEAL)
    assert game.number == {None: 1000000000000000, "hard": 1}[level]
    assert is_winnable(game)
    assert level in (None, difficulty(game).level)


def test_a_search_for_a_deal_fails_rather_than_let_the_clock_choose():
    searcher = Searcher(Pyramid, Budget(abandoned=lambda: True))
    with pytest.raises(TreizeError, match="no winnable deal"):
        chosen_deal(Pyramid.deal(1, passes=9).rules, 1, None, searcher)


@every_game
def test_the_level_belongs_to_the_deck_whatever_its_number_and_moves(kind):
    game = winnable_deal(kind, level="medium", start=1)
    assert difficulty(played_at_random(kind(game.deck), 30)) == Rating(
        Verdict.WINNABLE, Level.MEDIUM
    )


def test_only_a_deal_proven_winnable_has_a_level():
    lost = next(game for game in map(Pyramid.deal, range(1, 99)) if not is_winnable(game))
    assert difficulty(lost) == Rating(Verdict.UNWINNABLE, None)
    undecided = FreeCell.deal(LAST_DEAL)
    assert rating(undecided, Undecided(undecided)) == Rating(Verdict.UNKNOWN, None)


def test_a_table_reads_back_and_gives_the_nearest_level_that_it_has():
    levels = {3: Level.HARD, 4: Level.EXPERT, 120: Level.HARD}
    stored = stored_table(Golf.presets["stop"], Floors(3, 2, 1), levels)
    assert stored["deals"] == "hx115h"
    assert DealTable(spec_of(Golf), stored).levels == levels
    assert DealTable(spec_of(Golf), stored).pick(3, Level.EASY) == (120, Level.HARD)


def test_floors_cut_quarters_and_keep_ties_together():
    assert floors_for([*range(100)], 100) == (75, 50, 25)
    assert floors_for([64] * 100, 64) == (60, 40, 20)
    assert floors_for([0] * 70 + [*range(1, 31)], 100) == (21, 11, 1)


def test_a_second_player_wins_less_from_level_to_level():
    results = wins_by_level(Pyramid, "standard", 200)
    rates = [sum(won) / len(won) for won in results.values()]
    assert all(easier > harder for easier, harder in pairwise(rates))
