"""A file that names its game, rules or goal is read under them."""

import csv
import io
import json

import pytest

from tests.support.command import treize
from tests.support.data import ROOT
from tests.support.deal_files import games_in, layout
from treize import Golf, Klondike, Pyramid, TreizeError, layout_of, read_deals, read_game
from treize.core.registry import GAMES

STORED = ROOT / "tests" / "stored"
DECK = " ".join(Pyramid.deal(1).deck)
CLASSIC = json.dumps({"deck": DECK, "rules": "classic"})


def solved(*arguments, stdin=""):
    status, out, err = treize("solve", *arguments, "--json", stdin=stdin)
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def table(*rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_json_of_the_release_is_solved_under_its_own_rules(jobs):
    again = solved("pyramid", STORED / "solve-output-1.0.0.jsonl", "--verdict-only", "--jobs", jobs)
    assert [answer["deal"] for answer in again if answer["verdict"] == "winnable"] == [3, 8]
    assert [answer["rules"] for answer in again] == ["classic"] * 20


def test_the_text_of_the_release_is_solved_under_its_own_terms():
    asked = "pyramid", "--deal", "1-2", "--rules", "classic", "--goal", "cards", "--target", 5
    assert solved("pyramid", STORED / "solve-output-1.0.0.txt") == solved(*asked)


@pytest.mark.parametrize("form", [(), ("--json",)], ids=["text", "json"])
@pytest.mark.parametrize(
    "asked",
    [
        "pyramid --rules classic",
        "pyramid --passes 4 --no-covering --goal rank:Q --target 2",
        "tripeaks --rules no-wrap --goal cards",
        "golf --kings wrap --goal score --target -1",
        "freecell --cells 3",
        "klondike --draw 3 --passes 2",
    ],
)
def test_what_solve_writes_reads_back_to_the_same_answers(asked, form):
    game, *flags = asked.split()
    written = treize("solve", game, "--deal", "1-2", *flags, *form).out
    first = solved(game, "--deal", "1-2", *flags)
    assert solved(game, stdin=written) == solved(game, *flags, stdin=written) == first


def test_the_text_of_a_game_in_progress_or_of_ranks_reads_back():
    game = Pyramid.deal(1, "three-passes")
    game.play(*["draw"] * 24, "recycle")
    for text in (layout_of(game), " ".join(DECK[::3])):
        written = treize("solve", "pyramid", "--rules", "three-passes", stdin=text).out
        given = read_game(Pyramid, text, "three-passes")
        assert read_game(Pyramid, written).view == given.view


def test_check_and_odds_take_the_rules_of_the_file():
    [answer] = solved("pyramid", "--deal", 3, "--rules", "classic")
    line, moves = json.dumps(answer), " ".join(answer["moves"])
    assert treize("check", "pyramid", "--moves", moves, stdin=answer["deck"]).status == 1
    assert treize("check", "pyramid", "--moves", moves, stdin=line).status == 0
    last = " ".join(answer["moves"][:-1])
    assert "(pyramid, classic)" in treize("odds", "pyramid", "--moves", last, stdin=line).out


FOUR = {"passes": 4}
DEALS = [("classic", DECK), ("--passes 4", DECK), ("standard", DECK)]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(json.dumps({"deck": DECK, "rules": r}) for r in ("classic", FOUR, None)),
        json.dumps(
            {
                "rules": "classic",
                "deals": [DECK, {"deck": DECK, "rules": FOUR}, {"deck": DECK, "Rules": "standard"}],
            },
            indent=1,
        ),
        table(("rules", "deck"), *DEALS),
        table(("Deck", " Rules"), (DECK, "Classic"), (DECK, json.dumps(FOUR)), (DECK, "")),
        table(("rules", "as dealt"), *DEALS, delimiter=";"),
        table(("rules", *range(1, 53)), *((rules, *deck.split()) for rules, deck in DEALS)),
        "".join(f"Rules: {rules}\n{deck}\n" for rules, deck in DEALS),
        "".join(f"Deal 1\nrules: {rules},,\n\n{layout(Pyramid.deal(1))}" for rules, _ in DEALS),
    ],
    ids=range(8),
)
def test_each_deal_of_a_file_may_have_rules_of_its_own(text):
    games = games_in(Pyramid, text)
    assert [game.deck for game in games] == [Pyramid.deal(1).deck] * 3
    assert [game.rules.passes for game in games] == [1, 4, None]
    assert games[0].preset == "classic"


@pytest.mark.parametrize("format", ["numbers", "solvitaire", "klondike-solver", "csv", "treize"])
def test_a_rules_line_holds_for_the_deals_after_it_in_any_format(format):
    deals = "".join(treize("deal", "klondike", n, "--format", format).out for n in (101, 102))
    for forced in (None, format):
        games = games_in(Klondike, f"Rules: vegas-3\n{deals}", format=forced)
        assert [game.position for game in games] == [
            Klondike.deal(n, "vegas-3").position for n in (101, 102)
        ]


def test_a_deal_that_names_no_rules_has_those_that_were_asked_for():
    text = f"{CLASSIC}\n{DECK}\n"
    assert [game.preset for game in games_in(Pyramid, text)] == ["classic", "standard"]
    games = games_in(Pyramid, text, passes=1)
    assert [game.rules for game in games] == [games[0].rules, Pyramid.deal(1, passes=1).rules]
    assert games[0].preset == "classic"


@pytest.mark.parametrize("command", [["solve"], ["odds"], ["check", "--moves", "draw"]])
@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--rules standard", "standard"),
        ("--passes 2", "--passes 2"),
        ("--passes 1 --covering", "--covering"),
        ("--rules classic --passes unlimited", "--passes unlimited --no-covering"),
    ],
)
def test_a_flag_that_disagrees_is_refused_with_both_named(command, flags, named):
    status, out, err = treize(*command, "pyramid", *flags.split(), stdin=CLASSIC)
    assert (status, out) == (2, "")
    assert "line 1: this deal's rules are classic" in err
    assert f"not {named}" in err


def test_an_argument_that_disagrees_is_refused():
    assert read_game(Pyramid, CLASSIC).preset == "classic"
    assert read_game(Pyramid, CLASSIC, Pyramid.presets["classic"]).preset == "classic"
    for asked in ({"rules": "standard"}, {"rules": {"passes": 1}}, {"covering": True}):
        with pytest.raises(TreizeError) as refusal:
            read_game(Pyramid, CLASSIC, **asked)
        assert (refusal.value.code, refusal.value.values["line"]) == ("rules_conflict", 1)
    with pytest.raises(TreizeError, match="has no rules 'hard'"):
        read_deals(Pyramid, io.StringIO(CLASSIC), "hard")  # before any deal is asked for


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Rules: vegas-3\n{DECK}", "line 1: pyramid has no rules 'vegas-3'"),
        (f"Rules: one pass\n{DECK}", "line 1: the rules 'one pass' cannot be read"),
        (f"Rules: --draw 3\n{DECK}", "line 1: pyramid has no option 'draw'"),
        (f"Rules: --passes 1 --passes 2\n{DECK}", "cannot be read"),
        (f"Rules:\n{DECK}", "cannot be read"),
        (json.dumps({"deck": DECK, "rules": 3}), "line 1: pyramid has no rules 3"),
        (json.dumps({"deck": DECK, "rules": {"passes": 0}}), "line 1: passes must be"),
        (layout(Pyramid.deal(1)) + "Rules: classic\n", "line 10: a Rules line stands before"),
        (f"{DECK}\nRules: classic\n{DECK}", "line 2: a Rules line stands before"),
        (f"Rules: classic\n{DECK}\nRules: standard\n", "line 3: a Rules line stands before"),
        (f"Rules: classic\nRules: standard\n{DECK}", "line 1: a Rules line stands before"),
        (f"{DECK[:77]}\nRules: classic\n{DECK[78:]}", "line 2: a Rules line stands before"),
    ],
    ids=range(12),
)
def test_rules_that_are_unknown_or_out_of_place_are_refused(text, message):
    with pytest.raises(TreizeError, match=message):
        games_in(Pyramid, text)


@pytest.mark.parametrize("decks", ["deck", "as dealt"])
def test_a_row_of_remarks_under_the_header_does_not_hide_the_rules(decks):
    text = table(("rules", decks), ("(preset)", "(in dealing order)"), ("classic", DECK))
    with pytest.raises(TreizeError, match=r"^line 2: "):
        games_in(Pyramid, text)


def test_a_layout_is_not_answered_before_the_rules_under_it_are_refused():
    text = layout(Pyramid.deal(1)) + "Rules: classic\n"
    assert treize("solve", "pyramid", stdin=text)[:2] == (2, "")


def test_a_deal_of_another_game_is_refused():
    line = treize("solve", "pyramid", "--deal", 1, "--json").out  # both have `standard`
    for text in (line, table(("game", "deck"), ("Pyramid", DECK))):
        with pytest.raises(TreizeError, match="this deal is of pyramid, not tripeaks"):
            games_in(GAMES["tripeaks"], text)
    assert len(games_in(Golf, table(("game", "deck"), (7, DECK), ("Monday", DECK)))) == 2


def test_a_number_is_kept_only_if_it_is_that_of_the_deck():
    rows = table(("deal", "deck"), (1, DECK), (2, DECK), (0, DECK), ("first", DECK))
    games = games_in(Pyramid, rows)
    assert [game.number for game in games] == [1, None, None, None]
    assert {game.deck for game in games} == {Pyramid.deal(1).deck}


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--goal score", "goal is cards with a target of 5, not score"),
        ("--goal win", "goal is cards with a target of 5, not win"),
        ("--goal cards --target 6", "with a target of 5, not cards with a target of 6"),
    ],
)
def test_a_goal_that_disagrees_is_refused_with_both_named(flags, named):
    line = json.dumps({"deck": DECK, "goal": "cards", "target": 5})
    status, out, err = treize("solve", "pyramid", *flags.split(), stdin=line)
    assert (status, out) == (2, "")
    assert named in err


def test_flags_may_add_to_what_a_file_asks():
    def asked(*flags, **fields):
        [answer] = solved("pyramid", *flags, stdin=json.dumps({"deck": DECK, **fields}))
        return answer["goal"], answer.get("target")

    assert asked("--goal", "cards", goal="win") == ("cards", None)  # a win is asked by default
    assert asked("--goal", "cards", "--target", 3, goal="cards") == ("cards", 3)
    assert asked("--goal", "cards", goal="cards", target=4) == ("cards", 4)
    assert asked("--verdict-only", goal="cards") == ("win", None)


def test_a_terminal_is_told_the_rules_of_the_file_and_not_the_default(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(
        "tests.support.command.io", type("io", (), vars(io) | {"StringIO": Terminal})
    )
    err = treize("solve", "pyramid", "--verdict-only", stdin=f"{CLASSIC}\n{CLASSIC}").err
    assert (err.count("rules: "), err.count("rules: classic")) == (1, 1)


STRAYS = {
    "no header": '1,"pyramid","classic","{deck}","unwinnable"',
    "tabs": "{deck}\tClassic",
    "another heading": "deck,Preset\n{deck},classic",
    "a column for each option": "deck,rules.passes,rules.covering\n{deck},1.0,False",
    "options as keys": '{{"deck": "{deck}", "passes": 1, "stock_top": true}}',
}


@pytest.mark.parametrize("form", STRAYS.values(), ids=STRAYS)
def test_rules_under_no_heading_are_neither_assumed_nor_dropped(form):
    text = form.format(deck=DECK)
    with pytest.raises(TreizeError, match=r"line [12]: .* reads like other rules than standard"):
        read_game(Pyramid, text)
    assert read_game(Pyramid, text, "classic").preset == "classic"


def test_a_row_with_no_header_is_not_read_as_another_game():
    with pytest.raises(TreizeError, match="of pyramid, not golf"):
        read_game(Golf, STRAYS["no header"].format(deck=DECK))


@pytest.mark.parametrize(
    ("form", "preset"),
    [
        ("Rules,classic\n{deck}", "classic"),
        ("Rules\tClassic\n{deck}", "classic"),
        ("Rules = classic\n{deck}", "classic"),
        ("Rules, by Hoyle\n{deck}", "standard"),
        ("| deck | rules |\n|---|:-:|\n| {deck} | classic |", "classic"),
        ('{{"deal": "1", "deck": "{deck}", "rules": "classic"}}', "classic"),
        ("deck,passes\n{deck},several", "standard"),
    ],
)
def test_rules_are_read_as_people_write_them(form, preset):
    assert read_game(Pyramid, form.format(deck=DECK)).preset == preset
