"""What is wrong or ambiguous gets its line and its cause. Nothing is misread."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzz.readers import check, seeds
from tests.support.data import PUBLIC
from tests.support.deal_files import decks_in, games_in, in_rows, layout, refusal
from treize import FreeCell, Golf, InvalidDeal, Pyramid
from treize.core.registry import GAMES
from treize.formats import read_deals

DECK = Pyramid.deal(1).deck  # 8d Ts Kh 7c …
LINE = " ".join(DECK) + "\n"
PYRAMID = in_rows(DECK, *range(1, 8))
RANKS = " ".join(card[0] for card in DECK) + "\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINE * 2 + LINE.replace("9s", "9c"), "line 3: 9c appears twice and 9s is missing"),
        (LINE.replace("9s ", "") + LINE, "line 1: 51 cards instead of 52: 9s is missing"),
        (LINE.replace("9s", "9s 9s"), "line 1: 53 cards instead of 52: 9s appears twice"),
        (PYRAMID.replace("9h", "8d"), "line 8: 8d appears twice and 9h is missing"),
        (PYRAMID.replace(" 9h", "") + "\n" + PYRAMID, "line 1: 51 cards instead of 52: 9h is"),
        ("One\n" + PYRAMID.replace(" 9h", "") + "Two\n" + PYRAMID, "line 2: 51 cards instead"),
        (LINE.replace("Ts", "Tx"), "line 1: 'Tx' is not a card"),
        (LINE.replace("Ts", "1s"), "line 1: As appears twice and Ts is missing"),
        (PYRAMID.replace("8d", "8x"), "line 1: '8x' is not a card"),
        (PYRAMID.replace("Kh", "K"), "line 2: 'K' has no suit"),
        (RANKS.replace("T", "Ts", 1), "line 1: 'Ts' has a suit"),
        (RANKS.replace("T", "8", 1), "line 1: 8 appears 5 times and T appears 3 times"),
        (in_rows(DECK, 1, 2, 4, 3, 5, 6, 7), "line 3: row 3 of the pyramid has 4 cards, not 3"),
        (in_rows(DECK, 24, 1, 2, 3, 4, 5, 6), "line 1: write the stock after the pyramid"),
        (in_rows(DECK[:27]) + "Stock: " + in_rows(DECK[27:]), "line 1: these lines are no deck"),
        (in_rows(DECK[:51]) + "Founds: 9h", "line 2: this game's layout has no Foundations"),
        ("# nothing\n\n", "the text holds no deal"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    assert refusal(Pyramid, text).startswith(message)


@pytest.mark.parametrize(
    "text",
    [
        LINE + "deal lost here\n" + LINE,
        LINE + "the end\n",
        LINE.replace("c", " of clubs").replace("s ", "pades ") + LINE,
        LINE.replace(" ", "") + LINE,
        "ace\nking\nqueen\n" * 17 + LINE,
        RANKS.replace("8", "#N/A", 1) + RANKS,
        '{"deck": null, "verdict": "unknown"}\n' + LINE,
        '{"deck": "not yet dealt"}\n' + LINE,
    ],
    ids=range(8),
)
def test_a_broken_deal_does_not_pass_for_a_title_or_a_comment(text):
    assert refusal(Pyramid, text).startswith("line ")


def test_deals_before_a_fault_are_handed_out():
    games = read_deals(Pyramid, io.StringIO(LINE + LINE.replace("9s", "9c")))
    assert next(games).deck == DECK
    with pytest.raises(InvalidDeal) as caught:
        next(games)
    assert caught.value.values == {"line": 2, "doubled": ["9c"], "missing": ["9s"]}


def test_a_layout_short_of_a_column_does_not_borrow_one_from_the_next():
    short = layout(FreeCell.deal(2)).splitlines()
    del short[3]
    text = "\n".join([*short, "", layout(FreeCell.deal(3))])
    assert refusal(FreeCell, text).startswith("line 1: 45 cards instead of 52")


def test_ranks_alone_do_only_where_suits_play_no_part():
    assert len(decks_in(Golf, RANKS)) == 1
    assert refusal(FreeCell, RANKS) == "line 1: '8' has no suit; this game needs suits"


@pytest.mark.sweep
@pytest.mark.parametrize("kind", GAMES.values())
def test_a_layout_with_any_one_card_dropped_or_doubled_is_refused_or_was_played(kind):
    text = layout(kind.deal(3)).upper()
    cards = map(str.upper, dict.fromkeys(kind.deal(3).deck))
    for card in (card for card in cards if card in text):  # an Ace at home is written otherwise
        for slip in ("", f"{card} {card}"):
            try:
                [game] = games_in(kind, text.replace(card, slip, 1))
            except InvalidDeal as error:
                assert card.capitalize() in error.message
            else:  # just what other programs write once the card has been under the waste's top
                assert (slip, game.piles["waste"][0]) == ("", card.capitalize())


@settings(max_examples=100)
@given(st.sampled_from(seeds()), st.integers(1, 400), st.integers(0, 9), st.text(max_size=3))
def test_damaged_input_is_refused_or_is_a_whole_deal(seed, at, dropped, inserted):
    check(seed[:at] + inserted.encode() + seed[at + dropped :])


@pytest.mark.skipif(not PUBLIC.exists(), reason="other people's data is not here")
def test_the_sample_files_of_another_solver():
    def content(name):
        return (PUBLIC / "mchung94" / f"{name}.txt").read_text()

    for name in ("pyramid-winnable", "pyramid-unwinnable", "pyramid-long-run"):
        assert decks_in(Pyramid, content(name)) == [tuple(content(name).split())]
    assert len(games_in(Pyramid, content("decks"))) == 500
    assert "line 2: 'J' has no suit" in refusal(Pyramid, content("malformed-deck"))
    assert "Jd and Qs are missing" in refusal(Pyramid, content("missing-cards"))
    assert "3c appears twice" in refusal(Pyramid, content("too-many-cards"))
