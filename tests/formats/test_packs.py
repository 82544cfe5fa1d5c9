"""Packs of fewer suits, as people and other programs write them."""

import json

import pytest

from tests.support.command import treize
from tests.support.deal_files import games_in, in_rows, layout, refusal
from treize import InvalidDeal, Spider, read_game
from treize.formats.outside import formats_of
from treize.service.reading import read

PRESETS = pytest.mark.parametrize("preset", Spider.presets)
RANKS = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES = dict(zip("A23456789TJQK", RANKS.split(), strict=True))
SUIT_NAMES = {suit[0]: suit for suit in ("clubs", "diamonds", "hearts", "spades")}


def line(preset, written="", read=""):
    return " ".join(Spider.deal(1, preset).deck).translate(str.maketrans(read, written))


def near_a_run():
    """Two suits: a run of spades is one move from home, and two rows are left."""
    spades, hearts = ([rank + suit for rank in "KQJT98765432A"] for suit in "sh")
    rest = hearts * 3 + spades[:-1]
    columns = [["<As>", *spades[:-1]], ["As"], *(rest[20 + n :: 8] for n in range(8))]
    text = "".join(f": {' '.join(column)}\n" for column in columns)
    return read_game(Spider, f"Foundations: S-K S-K H-K\nTalon: {' '.join(rest[:20])}\n{text}")


@PRESETS
def test_the_pack_tells_the_preset_in_every_format(preset):
    game = Spider.deal(1, preset)
    writers = (formats_of(Spider)[name].write for name in ("json", "csv", "solvitaire"))
    texts = ["\n".join(write(game)) + "\n" for write in writers]
    for text in (*texts, layout(game), in_rows(game.deck), in_rows(game.deck, *[10] * 10)):
        assert [(g.preset, g.deck) for g in games_in(Spider, text * 2)] == [(preset, game.deck)] * 2
    game.play("draw", "draw")
    assert read_game(Spider, layout(game)).position == game.position


@pytest.mark.parametrize(
    ("preset", "written", "read"),
    [
        ("one-suit", "h", "s"),
        ("one-suit", " ", "s"),
        ("one-suit", "♣", "s"),
        ("two-suits", "dc", "hs"),
        ("two-suits", "hc", "hs"),
        ("two-suits", "hd", "hs"),
        ("two-suits", "cp", "hs"),  # French
    ],
)
def test_a_smaller_pack_may_be_written_in_any_suits(preset, written, read):
    assert read_game(Spider, line(preset, written, read)).deck == Spider.deal(1, preset).deck


def test_a_game_in_progress_needs_no_suits_if_it_has_one():
    columns = ": <2> K Q J 10 9 8 7 6 5 4 3\n: 1\n" + ":\n" * 8
    for tops in ("K " * 7, "S-K " * 7):
        game = read_game(Spider, f"Foundations: {tops}\nTalon:\n{columns}")
        assert game.position.columns[1] == ("As",)


@pytest.mark.parametrize(
    ("text", "rules", "message"),
    [
        (
            line("four-suits"),
            "one-suit",
            "are the pack of four-suits; name four-suits as the rules",
        ),
        (line("one-suit"), "two-suits", "are the pack of one-suit"),
        (line("one-suit", " ", "s"), "two-suits", "this game needs suits"),
        (line("one-suit").replace("9s", "9h", 1), None, "9h is not in the pack and 9s is missing"),
        (line("one-suit", "h", "s").replace("9h", "9s", 1), None, "reading hearts as spades and"),
        (line("four-suits").replace("9c", "9s", 1), None, "9s appears 3 times and 9c is missing"),
        ("9h 9s" + " ??" * 102, None, "may be the pack of two-suits or four-suits"),
        ("9h" + " ??" * 103, None, "may be the pack of one-suit, two-suits or four-suits"),
    ],
    ids=range(8),
)
def test_a_pack_that_is_wrong_or_in_doubt_is_refused_with_its_cause(text, rules, message):
    assert message in refusal(Spider, text, rules=rules)


def test_a_deck_given_to_a_game_must_be_of_its_rules():
    with pytest.raises(InvalidDeal, match="the pack of four-suits"):
        Spider(line("four-suits"))


def test_commands_say_which_suits_they_renamed_and_take_moves_in_those_written(tmp_path):
    (file := tmp_path / "deal.txt").write_text(line("one-suit", "h", "s"))
    move = Spider.deal(1).legal_moves[0]
    for written in (move.replace("s", "h"), move.replace("s", "")):
        answer = treize("check", "spider", file, "--moves", written)
        assert "legal, but no win after 1 move" in answer.out
        assert "read hearts as spades" in answer.err


def test_the_longer_columns_may_be_any_four():
    talon, *columns = layout(Spider.deal(1)).splitlines()
    text = "\n".join([talon, *(columns[n] for n in (0, 4, 5, 1, 6, 7, 2, 8, 9, 3))])
    for written in (text, text.replace("<", "").replace(">", "")):
        assert read_game(Spider, written).position.face_down == (5, 4, 4) * 3 + (5,)


def test_a_score_that_moves_have_taken_below_zero_reads_back():
    text = layout(near_a_run())
    assert read_game(Spider, f"Score: -40\n{text}").score == -40


def test_a_stock_holds_whole_rows():
    talon, *columns = layout(Spider.deal(1)).splitlines()
    text = "\n".join([talon[:-3], *columns]) + talon[-3:]
    assert "the stock holds 49 cards" in refusal(Spider, text)


def test_solvitaire_writes_a_run_at_home_whole():
    game = near_a_run()
    value = json.loads(formats_of(Spider)["solvitaire"].write(game)[0])
    value["foundations"] = [[c.upper() for c in p[::-1]] or "" for p in game.position.foundations]
    assert read_game(Spider, json.dumps(value)).position == game.position


def kpat_save(plain, moves):
    """As KPat writes it: each state has the cards that changed, and each row a pile of its own."""
    here, known, states = plain.with_ids(), {}, []
    for move in [None, *moves]:
        here = here.apply(plain.checked(move)) if move else here
        plain = plain.after(move) if move else plain
        rows = [here.stock[at : at + 10] for at in range(0, len(here.stock), 10)]
        piles = {f"redeals{4 - n}": (row, 10) for n, row in enumerate(rows)}
        columns = zip(here.columns, here.face_down, strict=True)
        piles |= {f"stack{n}": column for n, column in enumerate(columns)}
        piles |= {f"legs{n}": (run[::-1], 0) for n, run in enumerate(here.foundations)}
        state = ""
        for pile, (cards, down) in piles.items():
            for at, card in enumerate(cards):
                turn = "face-down" if at < down else "face-up"
                if (before := known.get(card, ())) != (pile, at, turn):
                    face = f'suit="{SUIT_NAMES[card[1]]}" rank="{RANK_NAMES[card[0]]}"'
                    face += f' turn="{turn}"' * (turn not in before)
                    state += f'<move pile="{pile}" position="{at}">\n'
                    state += f'<card id="{card}" {face}/>\n</move>\n'
                known[card] = pile, at, turn
        states.append(f"<state>\n{state}</state>\n")
    root = f'game-type="spider" game-type-options="{here.rules.suits}" deal-number="1"'
    return f'<?xml version="1.0"?>\n<kpat-game {root}>\n{"".join(states)}</kpat-game>\n'


@PRESETS
def test_a_save_of_kpat_is_read_fresh_and_long(preset):
    game = Spider.deal(1, preset)
    start = game.position
    assert read_game(Spider, kpat_save(start, [])).deck == game.deck
    for turn in range(150):
        game.play("draw" if turn % 40 == 0 or not game.legal_moves[1:] else game.legal_moves[0])
        if not game.position.stock:
            break
    found = read({"game": "spider", "text": kpat_save(start, game.moves)}, None)
    assert read_game(Spider, found["layout"], found["rules"]).position == game.position


def test_a_save_of_kpat_has_its_runs_at_home_and_its_variants():
    game = near_a_run()
    save = kpat_save(game.position, ["2:As-1", "1:As-2"])
    game.play("2:As-1", "1:As-2")
    assert read_game(Spider, save).position == game.position
    assert "does not play: '3'" in refusal(Spider, save.replace('options="2"', 'options="3"'))
    head, stacks = kpat_save(Spider.deal(1).position, []).split('"stack0"', 1)
    face_up = head + '"stack0"' + stacks.replace("face-down", "face-up")
    assert read_game(Spider, face_up).position.face_down == (0,) * 10
