"""The layout that follows from a column game's keys, and decks of more than 52 cards."""

import json
import random

import pytest

from tests.support.deal_files import decks_in, games_in, in_rows, layout, refusal
from tests.support.declared import COLUMN_PRESETS, DECLARED
from treize import (
    BeleagueredCastle,
    EightOff,
    FortyThieves,
    Spider,
    Yukon,
    cli,
    layout_of,
    read_game,
)
from treize.formats.outside import formats_of

Dozen, Returning = DECLARED["dozen"], DECLARED["returning"]

PRESETS = pytest.mark.parametrize(("kind", "preset"), COLUMN_PRESETS)


def random_play(game, dice, length):
    """A player who likes to put cards home and to draw, so that every pile is used."""
    yield game
    while (moves := game.legal_moves) and len(game.moves) < length:
        liked = [move for move in moves if move.endswith(("-f", "draw", "recycle"))]
        game.play(dice.choice(liked if liked and dice.random() < 0.6 else moves))
        yield game


@pytest.mark.sweep
@PRESETS
@pytest.mark.parametrize(("unknown", "length"), [(0, 40), (1, 10), (20, 20)])
def test_every_moment_reads_back_alone_and_in_a_file(kind, preset, unknown, length):
    dice, deck, moments = random.Random(unknown), [*kind.deal(3, preset).deck], []
    for at in dice.sample([at for at, card in enumerate(deck) if card[0] != "A"], unknown):
        deck[at] = "??"
    for game in random_play(kind(deck, preset), dice, length):
        moments.append((layout(game), game.position, game.view))
        again = read_game(kind, layout(game), preset)
        assert (layout(again), again.position, again.view) == moments[-1]
    games = games_in(kind, "".join(text for text, _, _ in moments), rules=preset)
    assert [(layout(game), game.position, game.view) for game in games] == moments


@PRESETS
def test_a_fresh_layout_is_a_deal(kind, preset):
    game = kind.deal(1, preset)
    assert kind(read_game(kind, layout(game), preset).deck, preset).position == game.position


RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
ENDGAME = f"Foundations: {'H-K ' * 4}S-K S-K S-K S-0\nTalon:\n: {RUN[:-3]}\n: AS\n" + ":\n" * 8


def test_runs_at_home_read_back_to_the_end():
    game = read_game(Spider, ENDGAME, "two-suits")
    assert layout(game) == ENDGAME
    game.play("As-1")
    assert read_game(Spider, layout(game), "two-suits").won


@pytest.mark.parametrize(
    ("tops", "heights"),
    [("H-K H-K H-K H-Q", (13, 13, 13, 12)), ("H-Q H-K H-K H-K", (12, 13, 13, 13))],
)
def test_the_foundations_of_a_suit_keep_their_order(tops, heights):
    text = f"Passes left: 1\nFoundations: S-K S-K S-K S-K {tops}\nTalon: KH\nWaste:\n" + ":\n" * 7
    assert read_game(Returning, text).position.heights[:4] == heights


def test_an_empty_foundation_keeps_its_place():
    text = ENDGAME.replace("S-K S-K S-K S-0", "S-0 S-K S-K S-K")
    assert layout(read_game(Spider, text, "two-suits")) == text


def test_a_fresh_deal_needs_no_marks_even_where_any_cards_may_lie_face_up():
    text = layout(Yukon.deal(1))
    assert decks_in(Yukon, text.replace("<", "").replace(">", "")) == [Yukon.deal(1).deck]


def test_an_empty_mark_says_that_the_cards_after_it_are_face_up():
    text = layout(Yukon.deal(1)).replace("<", "").replace(">", "")
    game = read_game(Yukon, "".join(f"<> {line}\n" for line in text.splitlines()))
    assert game.position.face_down == (0,) * 7
    assert read_game(Yukon, layout(game)).position == game.position


def partly_unknown():
    """Column 3 was dealt two cards face down, and only its first is `??`."""
    columns = [[*column] for column in Yukon.deal(1).position.columns]
    columns[2][0] = columns[3][0] = "??"
    return "\n".join(map(" ".join, columns))


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        (Dozen, in_rows(Dozen.deal(1).deck, *[4] * 13), "may be columns, rows or a deck"),
        (EightOff, in_rows(EightOff.deal(1).deck, *[6] * 8), "may be columns, rows or a deck"),
        (FortyThieves, layout(Spider.deal(1, "four-suits")), "but was dealt only 0 so"),
        (Yukon, partly_unknown(), "may be as dealt or in play"),
        (Yukon, "Passes left: 1\n" + layout(Yukon.deal(1)), "has no Passes left line"),
        (
            BeleagueredCastle,
            " ".join(BeleagueredCastle.deal(1).deck).replace("Ac", "??"),
            "line 1: this game takes out",
        ),
        (FortyThieves, layout(FortyThieves.deal(1))[6:], "a line for each of the 10 columns"),
    ],
    ids=range(7),
)
def test_what_is_in_doubt_is_refused_with_its_cause(kind, text, message):
    assert message in refusal(kind, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ENDGAME.replace("S-0", "S-A").replace(": AS", ":"), "only whole runs go home"),
        (ENDGAME.replace("2S\n: AS", "2S AS\n:"), "line 3: the run from Ks leaves by itself"),
        (ENDGAME.replace("S-0", "H-K"), "Kh appears 5 times"),
        (ENDGAME.replace(": AS", ": AD"), "Ad is not in the pack and As is missing"),
        (ENDGAME.replace(": AS", ": 2S"), "2s appears 5 times and As is missing"),
        (ENDGAME.replace("Talon:\n: KS", "Waste: KS\n:"), "has no Waste line"),
    ],
    ids=range(6),
)
def test_an_impossible_table_of_runs_is_refused_with_its_cause(text, message):
    assert message in refusal(Spider, text, rules="two-suits")


def spellings(deck):
    line = " ".join(deck)
    yield from (
        in_rows(deck),
        in_rows(deck, 52),
        in_rows(deck, *[13] * 7),
        in_rows(deck, *[1] * 103),
    )
    yield from (f"Monday: {line}\n", f"7,{','.join(deck)}\n", f"x,{','.join(deck)},won\n")
    yield from (json.dumps(deck) + "\n", json.dumps({"deck": deck}) + "\n", f"id;deck\n1;{line}\n")
    yield ",".join(f"card{n}" for n in range(1, 105)) + f"\n{','.join(deck)}\n"


@pytest.mark.parametrize("kind", [Spider, FortyThieves])
def test_two_decks_read_from_text_json_and_tables(kind):
    game = kind.deal(1)
    writers = filter(None, (format.write for format in formats_of(kind).values()))
    written = ("\n".join(write(game)) + "\n" for write in writers)
    for text in (*spellings(game.deck), *written):
        assert decks_in(kind, text * 2) == [game.deck] * 2, text
    assert decks_in(kind, json.dumps([game.deck] * 2)) == [game.deck] * 2
    short = in_rows(game.deck[:-1]) + in_rows(game.deck)
    assert refusal(kind, short).startswith("line 1: 103 cards instead of 104")


@pytest.mark.parametrize(
    "pattern", ["Rules: {0}\n{1}\n", '{{"rules": "{0}", "deck": "{1}"}}\n', "rules,deck\n{0},{1}\n"]
)
def test_a_deal_is_held_to_the_pack_of_its_own_rules(pattern):
    decks = {preset: Spider.deal(1, preset).deck for preset in Spider.presets}
    text = "".join(pattern.format(preset, " ".join(deck)) for preset, deck in decks.items())
    assert decks_in(Spider, text) == [*decks.values()]
    wrong = pattern.format("four-suits", " ".join(decks["one-suit"]))
    assert "the pack of one-suit" in refusal(Spider, wrong)


def test_the_deal_command_prints_two_decks(capsys):
    game = FortyThieves.deal(5)
    for flags, text in (([], " ".join(game.deck)), (["--layout"], layout_of(game))):
        assert cli.main(["deal", game.name, "5", *flags]) == 0
        assert capsys.readouterr().out == text + "\n"
