"""Any moment of any game, as a layout."""

import random

import pytest

from tests.support.deal_files import games_in, layout, refusal
from tests.support.games import winnable
from tests.support.samples import MAIN_GAMES
from treize import Golf, Klondike, Pyramid, TreizeError, TriPeaks, read_game, solve
from treize.core.game import scores_of
from treize.core.registry import GAMES
from treize.service.routes import answer
from treize.solver.budget import Budget

PRESETS = [(kind, preset) for kind in GAMES.values() for preset in kind.presets]

PYRAMID = """\
Passes left: 2
Score: 600
    8d
   Ts 5h
  -- -- --
 -- -- -- --
-- -- -- -- --
-- -- -- -- -- --
-- -- -- -- -- -- --
Stock: Kc
Waste: 3c
"""
PEAKS = """\
Score: 900
Streak: 3
9 -- --
8 7 -- -- -- --
-- -- -- -- -- -- -- -- --
-- -- -- -- -- -- -- -- -- --
Waste: 6
Stock: K ?? ??
"""
KLONDIKE = """\
Foundations: C-K D-K H-9 S-9
Talon: TH
Waste: TS
: KH QS JH
: <JS> KS QH
:
:
:
:
:
"""


def moments(kind, preset, deal):
    game, choice = kind.deal(deal, preset), random.Random(deal).choice
    while game.legal_moves and len(game.moves) < (90 if kind.name in MAIN_GAMES else 20):
        game.play(choice(game.legal_moves[:2]))
        yield game


@pytest.mark.sweep
@pytest.mark.parametrize(("kind", "preset"), PRESETS)
def test_every_moment_reads_back_alone_and_in_a_file(kind, preset):
    seen = [(layout(g), g.position, scores_of(g)[-1:]) for g in moments(kind, preset, 4)]
    for between in ("", "\n"):
        games = games_in(kind, between.join(text for text, _, _ in seen), rules=preset)
        assert [(layout(game), game.position, scores_of(game)) for game in games] == seen


@pytest.mark.parametrize("kind", GAMES.values())
def test_a_game_is_solved_from_its_layout_to_the_same_end(kind):
    game = winnable(kind)
    game.play(*solve(game).moves[:20])
    resumed = read_game(kind, layout(game))
    moves = solve(resumed).moves
    game.play(*moves)
    resumed.play(*moves)
    assert (resumed.won, resumed.score, resumed.deck) == (True, game.score, None)
    assert read_game(kind, layout(game)).won


def test_passes_and_score_may_come_first_or_last():
    lines = PYRAMID.splitlines()
    for text in (PYRAMID, "\n".join(lines[2:] + lines[:2])):
        for game in games_in(Pyramid, f"{text}\n\n{text}", rules="three-passes"):
            assert (game.position.passes_left(), game.score) == (2, 600)
            assert game.view.unseen == ()  # the stock has been through once
    [game] = games_in(Klondike, layout(Klondike.deal(1)) + "Passes left: 1", rules="vegas-3")
    assert (game.deck, game.position.passes_left()) == (None, 1)


def test_a_streak_goes_on_and_unknown_cards_stay_unknown():
    game = read_game(TriPeaks, PEAKS)
    game.play("7c")
    assert game.score == 900 + 700
    assert game.piles["stock"] == ("??", "??", "Kc")
    assert len(game.view.unseen) == 52 - 5


def test_the_last_unknown_card_is_deduced():
    assert read_game(Klondike, KLONDIKE.replace("<JS>", "??")).piles["column-2"][0] == "Js"
    game = read_game(Klondike, KLONDIKE.replace("<JS>", "??").replace("TH", "??"))
    assert (game.position.face_down[1], game.view.unseen) == (1, ("Th", "Js"))


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        (Pyramid, PYRAMID.replace("8d", "--"), "line 3: row 1 card 1 cannot have left: Ts still"),
        (Pyramid, PYRAMID.replace("3c", "4c"), "lacks 4 of rank 3 (3c 3d 3h 3s) and 3 of rank T"),
        (Pyramid, PYRAMID.replace("3c", "5h"), "line 11: 5h appears twice"),
        (Pyramid, PYRAMID.replace("Ts 5h", "Ts"), "line 4: row 2 of the pyramid has 1 card, not 2"),
        (Pyramid, PYRAMID.replace("left: 2", "left: 4"), "passes left must be from 1 to 3"),
        (Pyramid, PYRAMID.replace("600", "-5"), "a score of -5 is lower"),
        (Pyramid, "Streak: 2\n" + PYRAMID, "this game's layout has no Streak line"),
        (Pyramid, PYRAMID.replace("Passes left", "Redeals"), "the label 'Redeals' is not known"),
        (TriPeaks, PEAKS.replace("k: 3", "k: 26"), "the streak must be from 0 to 25"),
        (TriPeaks, PEAKS.replace("K", "?? " * 22), "the stock holds 24 cards, but only 23"),
        (TriPeaks, PEAKS.replace("K", "9 9 9 9"), "9 appears 5 times"),
        (TriPeaks, PEAKS.replace("Waste: 6", ""), "a Waste: line with at least its top"),
        (Golf, layout(Golf.deal(1)).replace(" AC", ""), "lacks Ac, but with 0 cards drawn"),
        (Klondike, KLONDIKE.replace("<JS>", "JS"), "line 5: Ks cannot lie on Js in column 2"),
        (Klondike, KLONDIKE.replace("KH", "<KH>"), "column 1 has 1 face down"),
        (Klondike, KLONDIKE.replace("H-9", "H-T"), "Th appears twice"),
        (Klondike, "Passes left: 1\n" + KLONDIKE, "these rules do not limit them"),
    ],
    ids=range(17),
)
def test_an_impossible_position_is_refused_with_its_cause(kind, text, message):
    assert message in refusal(kind, text, rules="three-passes" if kind is Pyramid else None)


def test_requests_take_a_layout():
    def ask(route, **fields):
        return answer(route, {"game": "pyramid", "rules": "three-passes", **fields}, Budget())

    told = ask("read", text=PYRAMID)
    assert (told["deck"], told["format"]) == (None, "treize")
    moves = ask("solution", layout=told["layout"])["moves"]
    assert ask("position", layout=told["layout"])["passes_left"] == 2
    assert ask("analysis", layout=PYRAMID)["verdict"] == ("winnable" if moves else "unwinnable")
    assert ask("position", layout=PYRAMID, moves=["3c+Ts"])["score"] == 605
    assert ask("read", text="Deal 7")["deal"] == 7
    with pytest.raises(TreizeError, match="not both"):
        ask("position", layout=PYRAMID, deal=1)
