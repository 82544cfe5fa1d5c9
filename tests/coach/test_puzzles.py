"""The stored puzzles, and the library, command and routes that open them."""

import json
from dataclasses import FrozenInstanceError, asdict
from datetime import date, timedelta
from hashlib import sha256
from io import BytesIO
from random import Random
from statistics import mean
from zipfile import ZipFile

import pytest

from tests.support.command import treize
from treize import FreeCell, Golf, Pyramid, TreizeError, TriPeaks, puzzle, solve
from treize.coach.move_codes import code_of, line_of, packed, unpacked
from treize.coach.puzzles import PuzzleTable, has_puzzles, puzzles_of, puzzles_path
from treize.core.moves import STOCK_MOVES
from treize.core.registry import GAMES
from treize.service.routes import ROUTES, answer
from treize.site.export.python import game_archive
from treize.site.pages.guides import wording
from treize.solver.budget import Budget

KINDS = [kind for kind in GAMES.values() if has_puzzles(kind)]
every_game = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)

# How many were released; digests of them as stored, of every 20th as opened, and of their days.
RELEASED = {
    Pyramid: (2000, "b1205eb9a9626561", "6868bee9c355127a", "981de86c772b1305"),
    TriPeaks: (600, "a4c886bd929bbaf4", "59862210196febd5", "e2f67d8670f70782"),
    FreeCell: (500, "04e68df4f99b2e82", "9d71742dd8246e6b", "4d1f5f4148a3955d"),
}


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:16]


def sample(kind, count):
    numbers = range(1, len(puzzles_of(kind).entries) + 1)
    return [puzzle(kind, number) for number in Random(13).sample(numbers, count)]


def game_of(kind, found):
    game = kind(found.deck, found.rules)
    game.play(*found.moves)
    return game


def is_lost(position):
    """By every line of the plain rules. FreeCell's equal columns and cells are tried once."""
    seen, waiting = {position.essence()}, [position]
    while waiting:
        here = waiting.pop()
        if here.won:
            return False
        for after in map(here.apply, here.legal_moves()):
            if after.essence() not in seen:
                seen.add(after.essence())
                waiting.append(after)
    return True


def check(kind, found):
    game = game_of(kind, found)
    here = game.position
    assert found.keeps and found.loses
    assert sorted(found.keeps + found.loses) == sorted(game.legal_moves)
    assert here.safe_move() is None and here.finish() is None
    assert not (game.rules.hides and game.view.unseen)
    assert here.after_all(found.line).won
    for move in found.loses:
        assert is_lost(here.after(move))
    for move in found.keeps:
        game.play(move)
        assert game.position.after_all(solve(game).moves).won
        game.undo()


def days(count):
    return [date(2026, 1, 1) + timedelta(days) for days in range(count)]


def ask(route, **body):
    return answer(route, body, Budget())


@every_game
def test_keeping_moves_win_and_losing_moves_lose_by_the_plain_rules(kind):
    for found in sample(kind, 20):
        check(kind, found)


@pytest.mark.parametrize("kind", [Pyramid, TriPeaks])
def test_player_who_takes_whatever_is_on_offer_fails_most(kind):
    def wins(position, dice):
        for _ in range(150):
            if not (moves := position.legal_moves()):
                break
            position = position.apply(
                dice.choice([m for m in moves if m not in STOCK_MOVES] or moves)
            )
        return position.won

    dice = Random(13)
    assert mean(wins(game_of(kind, found).position, dice) for found in sample(kind, 80)) < 0.4


@pytest.mark.parametrize("kind", RELEASED)
def test_a_numbers_puzzle_and_a_days_number_never_change(kind):
    count, *digests = RELEASED[kind]
    table = puzzles_of(kind)
    stored = [*map(str, table.entries[:count])]
    opened = [asdict(puzzle(kind, number)) for number in range(1, count + 1, 20)]
    assert [*map(digest, (stored, opened, [*map(table.number_of_the_day, days(4000))]))] == digests


@every_game
def test_each_puzzle_has_its_own_deal_and_each_theme_enough_puzzles(kind):
    index, entries = ask("puzzles", game=kind.name), puzzles_of(kind).entries
    assert len({entry.deal for entry in entries}) == len(entries)
    assert {n for each in index["themes"].values() for n in each} == {*range(1, len(entries) + 1)}
    assert min(map(len, index["themes"].values())) >= 40
    assert sum(rating < 1000 for rating in index["ratings"]) >= 40
    assert max(index["ratings"]) > 2000


@every_game
def test_index_agrees_with_the_puzzles(kind):
    index = ask("puzzles", game=kind.name)
    assert index["daily"] is None
    for found in sample(kind, 5):
        assert index["ratings"][found.number - 1] == found.rating
        assert [
            theme for theme, of in index["themes"].items() if found.number in of
        ] == found.themes


@every_game
@pytest.mark.parametrize("language", wording.languages())
def test_guide_explains_each_theme_in_plain_text(kind, language):
    themes = wording.texts(language, kind.name)["themes"]
    assert [*themes] == puzzles_of(kind).themes
    for theme in themes.values():
        assert not {*"*`{"} & {*theme["heading"], *theme["text"]}


@every_game
def test_daily_puzzle_is_middling_and_none_returns_before_half_of_all_have_come(kind):
    table = puzzles_of(kind)
    ratings = sorted(entry.rating for entry in table.entries[: RELEASED[kind][0]])
    quarter = len(ratings) // 4
    numbers = {*map(table.number_of_the_day, days(2 * quarter))}
    assert len(numbers) == 2 * quarter
    assert all(
        ratings[quarter] <= table.entries[n - 1].rating <= ratings[-quarter] for n in numbers
    )


def test_appended_puzzles_change_no_day():
    stored = json.loads(puzzles_path(TriPeaks).read_bytes())
    longer = PuzzleTable(TriPeaks, stored | {"puzzles": stored["puzzles"] * 2})
    for day in days(1000):
        assert longer.number_of_the_day(day) == puzzles_of(TriPeaks).number_of_the_day(day)


@pytest.mark.parametrize("day", [date.min, date(2027, 1, 31), date.max])
def test_any_date_has_a_puzzle(day):
    number = ask("puzzles", game="pyramid", date=day.isoformat())["daily"]
    assert puzzle(Pyramid, number).number == puzzles_of(Pyramid).number_of_the_day(day)


def test_line_survives_its_code_and_draws_take_one_number():
    position, line = Pyramid.deal(1).position, ["3h+Tc", *["draw"] * 24, "recycle"]
    assert code_of(position, line)[1:] == "25"
    assert line_of(position, code_of(position, line)) == line
    assert unpacked(packed([0, 51, 52, 130])) == [0, 51, 52, 130]


@every_game
def test_library_route_and_command_agree_and_the_game_can_be_sent_back(kind):
    found = ask("puzzle", game=kind.name, number=7)
    assert found == asdict(puzzle(kind, 7))
    assert found == json.loads(treize("puzzle", kind.name, 7, "--json").out)
    game = {field: found[field] for field in ("deck", "rules", "moves")}
    shown = ask("position", game=kind.name, **game)
    assert (shown["deck"], shown["rules"]) == (found["deck"], found["rules"])
    assert {step["move"] for step in shown["legal_moves"]} == {*found["keeps"], *found["loses"]}
    assert " ".join(kind.deal(found["deal"]).deck) == found["deck"]


def test_puzzle_is_frozen_and_its_routes_do_not_wait_for_searches():
    with pytest.raises(FrozenInstanceError):
        puzzle(Pyramid, 1).rating = 0
    assert not ROUTES["puzzle"].searches and not ROUTES["puzzles"].searches


def test_command_shows_every_card_that_counts_and_sets_the_answer_apart():
    found = puzzle(Pyramid, 1)
    question, solution = treize("puzzle", "pyramid", 1).out.split("- answer -")
    assert all(card in question for card in game_of(Pyramid, found).position.cards())
    assert f"rating: {found.rating}" in question and "+" not in question
    assert " ".join(found.line) in solution


@pytest.mark.parametrize(
    ("kind", "number", "code"),
    [
        (Pyramid, 0, "bad_puzzle_number"),
        (Pyramid, -1, "bad_puzzle_number"),
        (Pyramid, len(puzzles_of(Pyramid).entries) + 1, "bad_puzzle_number"),
        (Pyramid, "1", "bad_argument"),
        (Pyramid, True, "bad_argument"),
        (Pyramid, 1.0, "bad_argument"),
        ("pyramid", 1, "bad_argument"),
        (Golf, 1, "no_puzzles"),
    ],
)
def test_library_names_what_is_wrong(kind, number, code):
    with pytest.raises(TreizeError) as raised:
        puzzle(kind, number)
    assert raised.value.code == code


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("puzzle", {"game": "pyramid"}, "missing_field"),
        ("puzzle", {"game": "pyramid", "number": "1"}, "bad_field"),
        ("puzzle", {"game": "pyramid", "number": 10**50}, "bad_puzzle_number"),
        ("puzzle", {"game": "chess", "number": 1}, "unknown_game"),
        ("puzzles", {"game": "golf"}, "no_puzzles"),
        ("puzzles", {"game": "pyramid", "date": "2027-02-30"}, "bad_field"),
    ],
)
def test_routes_name_what_is_wrong(route, body, code):
    with pytest.raises(TreizeError) as raised:
        ask(route, **body)
    assert raised.value.code == code


def test_command_says_what_to_choose_instead():
    status, out, err = treize("puzzle", "golf", 1)
    assert (status, out) == (2, "") and "golf has no puzzles; choose pyramid" in err
    assert "has puzzles 1 to" in treize("puzzle", "pyramid", 0).err


def test_static_site_sends_each_game_only_its_own_puzzles():
    names = ZipFile(BytesIO(game_archive(TriPeaks, {}))).namelist()
    assert [n for n in names if "puzzles" in n] == ["treize/games/runs/tripeaks/puzzles.json"]
