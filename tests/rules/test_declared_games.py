"""The engine of the column games, under every key."""

import random
from collections import Counter
from itertools import islice

import pytest

from tests.support.brute_force import can_win
from tests.support.declared import COLUMN_PRESETS, DECLARED, declared
from tests.support.small_columns import small_positions
from treize import (
    BeleagueredCastle,
    EightOff,
    FortyThieves,
    IllegalMove,
    InvalidDeal,
    InvalidRules,
    Klondike,
    Seahaven,
    Spider,
    Spiderette,
    winnable_deal,
)
from treize.core.cards import RANKS, id_giver, name_of
from treize.core.errors import TreizeError
from treize.core.game import history_of, position_with_ids, resumed, rules_for
from treize.core.moves import words_of
from treize.core.options import Option
from treize.core.spec import GameSpec
from treize.games.columns.position import ColumnPosition

every_game = pytest.mark.parametrize(("kind", "preset"), COLUMN_PRESETS)
SPIDER, THIEVES = Spider.presets["four-suits"], rules_for(FortyThieves)
KING_TO_TWO = " ".join(f"{rank}h" for rank in RANKS[:0:-1])


def random_game(kind, preset, seed, length=80):
    dice, game = random.Random(seed), kind.deal(seed, preset)
    while len(game.moves) < length and game.legal_moves:
        game.play(dice.choice(game.legal_moves))
    return game


def table(rules, text, stock="", **piles):
    """Columns such as "<Kd> Qs | | Kc"; the others are empty."""
    columns = [column.split() for column in text.split("|")]
    columns += [[]] * (len(rules.columns) - len(columns))
    cards = [tuple(card.strip("<>") for card in column) for column in columns]
    down = [sum(card[0] == "<" for card in column) for column in columns]
    return ColumnPosition.laid(rules, cards, down, stock=tuple(stock.split()), **piles)


def refusal(position, word):
    with pytest.raises(IllegalMove) as caught:
        position.checked(word)
    return caught.value.code


@every_game
def test_a_deal_holds_the_pack_and_no_move_loses_a_card(kind, preset):
    game = random_game(kind, preset, 1)
    assert tuple(map(len, history_of(game)[0].columns)) == game.rules.columns
    assert all(Counter(here.cards()) == Counter(game.rules.pack) for here in history_of(game))


@pytest.mark.sweep
@every_game
def test_a_move_is_accepted_exactly_when_it_is_listed(kind, preset):
    for here in history_of(random_game(kind, preset, 2))[::20]:
        words = {"draw", "recycle"}
        for number, pile in enumerate(here.piles()):
            for at, card in enumerate(pile.cards):
                source = f"{pile.target or 'w'}.{here.place_number(number, at)}"
                words |= {f"{source}:{card}-{to}" for to in (*range(1, 14), "c", "f")}
        accepted = set()
        for word in words:
            try:
                accepted.add(here.checked(word))
            except IllegalMove:
                continue
        listed = here.legal_moves()
        assert accepted == set(listed)
        assert [here.checked(word) for word in words_of(listed)] == listed


@every_game
def test_transfers_are_all_that_a_move_changes_and_ids_stay_with_their_cards(kind, preset):
    game, played = kind.deal(3, preset), random_game(kind, preset, 3)
    for word in played.moves:
        before = position_with_ids(game)
        piles = {pile.id: [*pile.cards] for pile in before.piles()}
        down = {pile.cards[at] for pile in before.piles() for at in pile.hidden}
        for cards, to, reveals in before.transfers(game.position.checked(word)):
            piles = {name: [c for c in pile if c not in cards] for name, pile in piles.items()}
            piles[to] += cards
            down = down | {*cards} if to == "stock" else down - {*cards, *reveals}
        game.play(word)
        after = position_with_ids(game)
        assert piles == {pile.id: [*pile.cards] for pile in after.piles()}
        assert down == {pile.cards[at] for pile in after.piles() for at in pile.hidden}
        assert after.renamed(name_of) == game.position
    assert len(set(after.cards())) == len(game.rules.pack)


def test_a_safe_move_keeps_the_win_under_random_keys():
    offers = [
        (here, move)
        for _, start, positions in islice(small_positions(0), 100)
        if any(each.won for each in positions)
        for here in positions[:4]
        if (move := here.safe_move())
    ]
    assert len(offers) > 30
    assert all(can_win(here.apply(move)) == can_win(here) for here, move in offers)


def test_a_card_stays_unseen_when_its_twin_turns_up():
    game = resumed(Spider, table(SPIDER, "<7h> 8s | <7h> 2c | 9d"))
    game.play("1:8s-3")
    assert game.view.piles["column-1"] == ("7h",)
    assert game.view.piles["column-2"] == ("??", "2c")
    assert game.view.unseen == ("7h",)


def test_a_move_names_its_source_and_must_where_twins_could_move():
    here = table(SPIDER, "7h | 7h | 8s | 2c | 2c | 2c | 2c | 2c | 2c | 8d")
    assert words_of(here.legal_moves()) == ["1:7h-3", "1:7h-10", "2:7h-3", "2:7h-10"]
    assert refusal(here, "7h-10") == "which_card"
    assert refusal(here, "3:7h-10") == "no_such_card"
    assert refusal(here, "14:7h-10") == refusal(here, "1.x:7h-10") == "not_a_move"
    assert here.after("2:7H-10").columns[9] == ("8d", "7h")
    assert table(SPIDER, "7h | <7h> 8s").checked("7h-2").word == "1:7h-2"


def test_of_twins_in_one_column_the_last_is_meant_unless_a_place_is_given():
    kind = declared("groups", decks=2, columns=(13,) * 8, build="any", move="group")
    here = table(rules_for(kind), "7h 2c 7h | 8s")
    assert [word for word in words_of(here.legal_moves()) if word.endswith("-2")] == [
        "1.1:7h-2",
        "1:7h-2",
    ]
    assert here.after("7h-2").columns[:2] == (("7h", "2c"), ("8s", "7h"))
    assert here.after("1.1:7h-2").columns[:2] == ((), ("8s", "7h", "2c", "7h"))


def test_only_a_run_of_one_suit_moves_together_under_suit_run():
    here = table(SPIDER, "8h 7s | 9c | 8d 7d")
    assert refusal(here, "8h-2") == "covered"
    assert here.after("8d-2").columns[1] == ("9c", "8d", "7d")
    assert refusal(here, "7s-2") == "not_one_lower"


def test_a_whole_run_goes_home_by_itself_and_the_card_under_it_turns_up():
    here = table(SPIDER, f"<4c> {KING_TO_TWO} | <9d> Ah")
    assert refusal(here, "Ah-f") == "runs_only"
    move, home = here.transfers(here.checked("Ah-1"))
    assert move == (("Ah",), "column-1", ("9d",))
    assert home == (tuple(f"{rank}h" for rank in RANKS), "foundation-h", ("4c",))
    assert here.after("Ah-1").face_up()[:2] == [("4c",), ("9d",)]
    assert table(SPIDER, f"<Kh> {KING_TO_TWO[3:]} | Ah").after("Ah-1").cards_home() == []


def test_a_row_is_dealt_from_the_left_while_cards_last_and_may_end_a_run():
    here = table(rules_for(Spiderette), f"5c | {KING_TO_TWO}", stock="3d Ah 2s")
    places = [transfer.to for transfer in here.transfers(here.checked("draw"))]
    assert places == ["column-1", "column-2", "column-3", "foundation-h"]
    assert here.after("draw").columns[:4] == (("5c", "2s"), (), ("3d",), ())


def test_full_rows_wait_for_every_column_unless_there_are_too_few_cards():
    assert refusal(table(SPIDER, KING_TO_TWO, stock="3d"), "draw") == "fill_columns"
    assert table(SPIDER, "Kh Qh", stock="3d").after("draw").stock == ()


def test_each_suit_has_a_foundation_for_each_of_its_aces():
    here = table(THIEVES, "Ah | Ah | 2h | 3h").after_all(["1:Ah-f", "Ah-f", "2h-f"])
    piles = {pile.id: pile.cards for pile in here.piles()}
    assert (piles["foundation-h"], piles["foundation-h2"]) == (("Ah", "2h"), ("Ah",))
    assert refusal(table(THIEVES, "7h | 8s"), "7h-2") == "wrong_suit"


def test_a_shorthand_run_is_not_doubled_where_only_kings_start_a_column():
    here = table(rules_for(Seahaven), "8h 7h 6h | 9h", cells=["Ac", "Ad", "As"])
    assert refusal(here, "8h-2") == "run_too_long"
    assert refusal(table(rules_for(DECLARED["a-bit-of-everything"]), "Kh"), "Kh-2") == "stays_empty"


def test_aces_start_at_home_and_filled_cells_follow_the_columns():
    castle = BeleagueredCastle.deal(1)
    assert castle.position.cards_home() == ["Ac", "Ad", "Ah", "As"]
    game = EightOff.deal(1)
    assert game.position.cells == (*game.deck[48:], None, None, None, None)


def test_a_deck_must_be_the_pack():
    deck = [*Spider.deal(1, SPIDER).deck]
    assert Spider(deck, SPIDER).piles == Spider.deal(1, SPIDER).piles
    deck[deck.index("9s")] = "9c"
    with pytest.raises(InvalidDeal, match="9c appears 3 times and 9s is missing"):
        Spider(deck, SPIDER)
    with pytest.raises(InvalidDeal, match="7d is not in the pack"):
        Spider(["7d", *Spider.deal(1, "one-suit").deck[1:]], "one-suit")


def test_an_unknown_card_does_not_bar_the_moves_of_its_twin():
    game = FortyThieves([*["??"] * 39, "Ah", *["??"] * 64])
    assert game.view.unseen.count("Ah") == 1
    game.play("Ah-f")
    with pytest.raises(IllegalMove, match="among the cards not known"):
        game.play("2h-f")


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"columns": (6,) * 8}, "stock is needed for the 4 cards left over"),
        ({"columns": (7,) * 8}, "columns need 4 more cards"),
        ({"columns": (2,) * 26}, "columns must list from 1 to 13"),
        ({"columns": (13,) * 4, "suits": 1}, "build cannot alternate"),
        ({"columns": (13,) * 4, "home": "runs", "returns": True}, "home cannot be runs"),
        ({"columns": (13,) * 4, "face_down": (1, 2)}, "face_down must have a number"),
        ({"columns": (12,) * 4, "cells": 2, "filled": 4}, "cells must be"),
        ({"columns": (13,) * 4, "biuld": "suit"}, "biuld is no key; there are decks, suits"),
        ({"columns": (13,) * 4, "build": "suits"}, "build must be alternate, suit or any"),
        ({"columns": (13,) * 4, "returns": "false"}, "returns must be false or true"),
        ({"columns": (13,) * 4, "draw": 0}, "draw must be 1, 2 or 3"),
        ({"columns": (13,) * 4, "passes": "unlimited"}, "for unlimited passes, give None"),
        ({"columns": (13,) * 4, "face_down": None}, "face_down must be a tuple"),
        ({"columns": 10}, "columns must be a tuple"),
        ({"columns": (13,) * 4, "OPTIONS": (Option("cells", "", (0,)),)}, "must be a field"),
    ],
)
def test_keys_that_make_no_game_are_refused_by_name(keys, named):
    with pytest.raises(InvalidRules, match=named):
        declared("wrong", **keys)


def test_a_game_cannot_take_over_the_rules_of_another():
    with pytest.raises(
        TypeError, match="mine needs a class of rules of its own, not that of spider"
    ):
        GameSpec("mine", ColumnPosition, Spider.presets)


def test_a_refusal_lists_the_cards_in_the_way():
    with pytest.raises(IllegalMove) as refused:
        Klondike.deal(1).play("9d-5", "Tc-f")
    assert refused.value.values["by"] == ["9d"]


def test_the_search_for_a_winnable_deal_ends_where_the_solver_decides_none(monkeypatch):
    monkeypatch.setattr("treize.coach.dealing.CANDIDATE_NODES", 5)
    with pytest.raises(TreizeError, match="decided none of 30 deals"):
        winnable_deal(DECLARED["long-columns"], start=1)


@every_game
def test_twins_are_numbered_in_the_order_of_the_deck(kind, preset):
    game = kind.deal(1, preset)
    with_ids, ids = position_with_ids(game), [*map(id_giver(), game.deck)]
    assert sorted(with_ids.cards()) == sorted(ids)
    assert with_ids.renamed(name_of) == game.position
    dealt = [card for card in ids if not (game.rules.aces and card[0] == "A")]
    assert [column[0] for column in with_ids.columns[:6]] == dealt[:6]
