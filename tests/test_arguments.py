"""What is passed to the library by mistake gets an error that names it."""

import io

import pytest

from treize import (
    Game,
    Pyramid,
    TreizeError,
    analyse,
    daily_deal,
    difficulty,
    read_deals,
    review,
    solve,
    survey,
    winnable_deal,
)

GAME = Pyramid.deal(1)
DECK = " ".join(GAME.deck)


@pytest.mark.parametrize("function", [solve, analyse, review, difficulty])
@pytest.mark.parametrize("game", [Pyramid, DECK, 1], ids=type)
def test_what_is_no_game_is_refused(function, game):
    with pytest.raises(TreizeError, match="game must be a dealt game"):
        function(game)


@pytest.mark.parametrize(
    ("function", "rest"),
    [(winnable_deal, []), (daily_deal, []), (survey, [1]), (read_deals, ["deals.txt"])],
)
@pytest.mark.parametrize("kind", ["pyramid", GAME, Game], ids=type)
def test_what_is_no_kind_of_game_is_refused(function, rest, kind):
    with pytest.raises(TreizeError, match="kind must be the class of one game"):
        function(kind, *rest)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game.deal(1), "kind must be"),
        (lambda: Pyramid(7), "deck must be"),
        (lambda: Pyramid(DECK.encode()), "deck must be"),
        (lambda: Pyramid(set(GAME.deck)), "deck must be"),
        (lambda: Pyramid.deal("7"), "deal '7' is not a whole number"),
        (lambda: Pyramid.deal(1, passes="unlimited"), "give None in Python"),
        (lambda: solve(GAME, time_limit=True), "time limit"),
        (lambda: solve(GAME, memory_limit=True), "memory limit"),
        (lambda: analyse(GAME, line="draw draw"), "line must be"),
        (lambda: analyse(GAME, line=5), "line must be"),
        (lambda: read_deals(Pyramid, [DECK]), "file must be"),
        (lambda: survey(Pyramid, 1e3), "deals must be an int"),
        (lambda: survey(Pyramid, 1, checkpoint=True), "checkpoint must be"),
        (lambda: survey(Pyramid, 1, checkpoint=""), "checkpoint must be"),
        (lambda: survey(Pyramid, 1, scheduler=8786), "scheduler must be"),
        (lambda: survey(Pyramid, 1, progress=True), "progress must be"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(TreizeError, match=cause):
        call()


def test_a_file_opened_in_the_wrong_encoding_is_named():
    file = io.TextIOWrapper(io.BytesIO(DECK.encode("utf-16")), "utf-8")
    with pytest.raises(TreizeError, match="not utf-8 text"):
        next(read_deals(Pyramid, file))


def test_another_librarys_integer_is_a_deal_number():
    class Seven:
        def __index__(self):
            return 7

    assert Pyramid.deal(Seven()).number == 7
    assert survey(Pyramid, 1, first=Seven(), jobs=1).unwinnable == 1


def test_a_time_limit_too_large_for_a_float_is_no_limit():
    assert solve(GAME, time_limit=10**400).verdict == "winnable"


def test_options_override_the_preset_of_a_winnable_deal():
    assert winnable_deal(Pyramid, "classic", passes=3).preset == "three-passes"


def test_a_callers_subclass_is_surveyed_by_workers():
    class Mine(Pyramid):
        pass

    assert survey(Mine, 10, jobs=2).interval == survey(Pyramid, 10, jobs=1).interval
