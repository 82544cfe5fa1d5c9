"""A layout reads back to an equal view: the same table, and the same knowledge of it."""

import random

import pytest

from tests.support.deal_files import games_in, layout, refusal
from tests.support.released import recorded
from tests.support.samples import MAIN_GAMES
from treize import FreeCell, Golf, Klondike, Pyramid, layout_of, odds, read_game
from treize.core.game import scores_of
from treize.service.request import dealt_game

# test_column_games.py does the same for every column game.
RULES = [
    *((kind, preset) for kind in MAIN_GAMES.values() for preset in kind.presets),
    (Pyramid, {"stock_top": True, "clear_all": True}),
    (Klondike, {"draw": 3, "passes": 2}),
    (FreeCell, {"cells": 2}),
]


def random_play(game, dice, drawing, length):
    """A player who mostly turns the stock may come round to the table that was dealt."""
    while game.legal_moves and len(game.moves) < length:
        turn = dice.random() < drawing and game.position.stock_move()
        game.play(turn.word if turn else dice.choice(game.legal_moves))
        yield game


def known(game):
    return game.view, game.position, scores_of(game)[-1:]


@pytest.mark.sweep
@pytest.mark.parametrize("unknown", [0, 1, 12])
@pytest.mark.parametrize(("kind", "rules"), RULES)
def test_every_moment_of_random_play_reads_back_to_an_equal_view(kind, rules, unknown):
    for seed, drawing in enumerate({0: [0, 0.3, 1], 1: [0.8], 12: [0.3, 0.8]}[unknown], 1):
        dice, deck = random.Random(seed), [*kind.deal(seed, rules).deck]
        dealt_face_down = kind(deck, rules).view.unseen
        for card in dice.sample(dealt_face_down, min(unknown, len(dealt_face_down))):
            deck[deck.index(card)] = "??"
        game = kind(deck, rules)
        for length in (40, 8):  # a game that began at a layout is written too
            for moment in random_play(game, dice, drawing, length):
                again = read_game(kind, layout_of(moment), rules)
                assert known(again) == known(moment), layout_of(moment)
                assert layout_of(again) == layout_of(moment)
            game = read_game(kind, layout_of(game), rules)


def once_round(kind, rules=None):
    game = kind.deal(1, rules)
    while "recycle" not in game.moves:
        game.play(game.position.stock_move().word)
    return game


def test_a_stock_that_was_seen_keeps_its_chance():
    game = once_round(Pyramid, {"stock_top": True, "clear_all": True})
    again = read_game(Pyramid, layout_of(game), game.rules)
    assert (again.view.unseen, odds(again)) == ((), odds(game))


def test_seen_is_said_only_where_the_passes_do_not_say_it():
    assert layout_of(once_round(Klondike, "draw-3")).startswith("Seen: stock\nTalon: ")
    assert layout_of(once_round(Klondike, "vegas-3")).startswith("Passes left: 2\nTalon: ")
    assert layout_of(Klondike.deal(1)).startswith("Talon: ")


@pytest.mark.parametrize(("note", "unseen"), [("", 45), ("seen: Stock", 21), ("Seen: all,,", 0)])
def test_seen_may_come_first_or_last(note, unseen):
    table = layout(Klondike.deal(1))
    for text in (f"{note}\n{table}", f"{table}{note}\n"):
        games = games_in(Klondike, f"{text}\n{text}\n{table}")
        assert [len(game.view.unseen) for game in games] == [unseen, unseen, 45]


APEX = "8\n-- --\n-- -- --\n" + "".join("-- " * n + "\n" for n in range(4, 8))
APEX += "Stock: ?? ??\nWaste:\n"


def test_unseen_says_what_the_unknown_cards_may_be():
    assert len(read_game(Pyramid, APEX).view.unseen) == 51
    game = read_game(Pyramid, f"Unseen: K 5\n{APEX}")
    assert [card[0] for card in game.view.unseen] == ["5", "K"]


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        (Pyramid, f"Unseen: 5\n{APEX}", "line 1: Unseen names 1 card, too few for 2 ??"),
        (Pyramid, f"Unseen: 8 8 8 8\n{APEX}", "line 1: 8 cannot be unseen"),
        (Pyramid, f"Unseen: 5 five\n{APEX}", "line 1: 'five' is not a card"),
        (Golf, "Unseen: 8d\n" + layout(Golf.deal(1)), "line 1: 8d cannot be unseen"),
        (Golf, "Seen: waste\n" + layout(Golf.deal(1)), "line 1: write Seen: stock, or Seen: all"),
        (Golf, "Seen: all\nSeen: stock\n" + layout(Golf.deal(1)), "two Seen lines"),
    ],
    ids=range(6),
)
def test_a_note_that_makes_no_sense_is_refused(kind, text, message):
    assert message in refusal(kind, text)


@pytest.mark.parametrize("case", recorded("layouts-1.0.0.jsonl"), ids=lambda case: case["rules"])
def test_a_stored_layout_of_the_release_reads_as_it_did(case):
    game = dealt_game({field: case[field] for field in ("game", "rules", "layout")})
    piles = {name: " ".join(c or "--" for c in cards) for name, cards in game.view.piles.items()}
    assert {name: cards for name, cards in piles.items() if cards} == case["piles"]
    assert " ".join(game.view.unseen) == case["unseen"]
    assert (game.score, game.position.passes_left()) == (case["score"], case["passes_left"])
