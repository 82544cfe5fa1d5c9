"""The solver of any declared game."""

from collections import Counter
from itertools import islice

import pytest

from tests.support.brute_force import can_win
from tests.support.data import expected
from tests.support.declared import declared
from tests.support.small_columns import small_positions
from tools.rule_sets import rules_called
from treize import FreeCell, Klondike, Scorpion, SimpleSimon, Spiderette, solve
from treize.core.cards import UNKNOWN
from treize.core.game import history_of, resumed, rules_for
from treize.games.columns import solver
from treize.games.columns._untangled import Untangled
from treize.games.columns.loading import loaded
from treize.games.columns.position import ColumnPosition
from treize.games.columns.searching import Searching
from treize.games.columns.shortening import shortened
from treize.games.columns.weights import Weights
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.kernel_imports import is_compiled
from treize.solver.result import Detail
from treize.solver.search import wins

EXPECTED = ("bakers-game", "beleaguered-castle", "eight-off", "russian", "scorpion")
EXPECTED += ("seahaven", "simple-simon", "spiderette", "yukon")


def dealt(name, number):
    rules = rules_called(name)
    return ColumnPosition.dealt(rules.numbered_deck(number), rules)


@pytest.mark.slow
@pytest.mark.kernel
def test_verdicts_and_goals_are_those_of_brute_force_under_random_declarations():
    outcomes = Counter()
    for kind, start, positions in islice(small_positions(0), 200 if is_compiled() else 12):
        game, winnable = resumed(kind, start), any(each.won for each in positions)
        outcomes[start.rules.home, winnable] += 1
        assert solve(game).verdict == ("winnable" if winnable else "unwinnable"), game
        for goal, rank in ("cards", None), ("rank:Q", 12):
            found = solve(game, goal=goal)
            most = max(each.cleared(start, rank) for each in positions)
            assert (found.value, found.optimal) == (most, True), game
    assert len(outcomes) == 4 or not is_compiled()


def test_a_line_to_an_unknown_card_is_found_just_where_the_plain_rules_have_one():
    outcomes = set()
    for _, start, positions in islice(small_positions(5000), 50):
        hidden = [pile.cards[at] for pile in start.piles() for at in pile.hidden]
        if not hidden or start.rules.repeats:
            continue

        def shows(here, card=hidden[0]):
            in_play = [*here.waste[-1:], *(each for cards in here.face_up() for each in cards)]
            return card in in_play

        found = solver.line_to_unknown(start, hidden[:1], Budget())
        outcomes.add(found.verdict)
        assert (found.verdict == "winnable") == any(map(shows, positions))
        assert found.moves is None or any(
            shows(start.after_all(found.moves[:n])) for n in range(len(found.moves) + 1)
        )
    assert len(outcomes) == 2


def test_a_card_that_shows_but_is_not_known_proves_no_loss():
    position = Scorpion.deal(1).position
    masked = position.renamed(lambda card: UNKNOWN if card == position.columns[6][-1] else card)
    assert Searching(masked, Budget(nodes=1)).decided()


@pytest.mark.sweep
@pytest.mark.parametrize("name", EXPECTED)
def test_it_meets_every_expected_value(name):
    rules = rules_called(name)
    for deck, value in expected(f"columns/{name}"):
        if value != "?":
            start = ColumnPosition.dealt(tuple(deck.split()), rules)
            searching = Searching(start, Budget())
            assert searching.decided() == (value == "1"), deck
            assert value == "0" or wins(start, [m.word for m in searching.spelled(searching.best)])


@pytest.mark.parametrize("name", ["scorpion", "russian", "yukon", "trigon"])
def test_no_position_on_the_way_to_a_win_is_taken_for_a_knot(name):
    """The search for cards looks for no knots, so it finds its wins without them."""
    won = 0
    for number in range(1, 80):
        here = dealt(name, number)
        plain = Searching(here, Budget(nodes=2000), enough=52)
        if plain.decided():
            won += 1
            for move in plain.spelled(plain.best):
                assert Searching(here, Budget(nodes=1)).decided() is not False
                here = here.apply(move)
        if won == 8:
            break
    assert won


@pytest.mark.parametrize(
    "games",
    [
        [Klondike.deal(number, "draw-3") for number in range(1, 30)],
        [Klondike.deal(number, "vegas-3") for number in range(1, 20)],
        [FreeCell.deal(number, cells=1) for number in range(1, 14)],
    ],
    ids=["klondike", "vegas", "freecell"],
)
def test_it_agrees_with_the_games_own_solvers(games):
    pairs = {
        (
            solver.solve(game.position, Detail.VERDICT, Budget(nodes=20_000)).verdict,
            solve(game).verdict,
        )
        for game in games
    }
    assert {pair for pair in pairs if "unknown" not in pair} == {
        ("winnable", "winnable"),
        ("unwinnable", "unwinnable"),
    }


def test_out_of_nodes_or_memory_it_answers_unknown():
    start = Spiderette.deal(1).position
    assert solver.solve(start, Detail.WIN, Budget(nodes=20)).verdict == "unknown"
    lost = next(n for n in range(1, 99) if _is_slow_loss(dealt("bakers-game", n)))
    assert Searching(dealt("bakers-game", lost), Budget(megabytes=0)).decided() is None


def _is_slow_loss(start):
    searching = Searching(start, Budget())
    return searching.decided() is False and searching.meter.nodes() > 2000


def test_a_card_that_moves_twice_for_nothing_moves_once():
    columns = [("Kc", "Qc", "Ks"), ("Qs",), ("Js",)]
    start = ColumnPosition.laid(rules_called("bakers-game"), columns, heights=(11, 13, 13, 10))
    line = start.checked_all(["Ks-c", "Js-2", "Js-f", "Qs-f", "Qc-f", "Ks-3", "Kc-f", "Ks-f"])
    short = [move.word for move in shortened(start, line, Budget())]
    assert short == ["Ks-c", "Js-f", "Qs-f", "Qc-f", "Ks-f", "Kc-f"]


@pytest.mark.parametrize("nodes", [3000, 8000, 20_000])
def test_asking_for_the_shortest_never_gives_a_longer_line(nodes):
    for start in (dealt("simple-simon", 1), dealt("bakers-game", 2), dealt("yukon", 2)):
        usual, short = (
            solver.solve(start, detail, Budget(nodes=nodes)).moves or ()
            for detail in (Detail.WIN, Detail.SHORTEST)
        )
        assert len(short) <= len(usual)


def test_a_line_can_keep_away_from_where_the_game_has_been():
    game = SimpleSimon.deal(1)
    game.play(*solve(game).moves[:30])
    first = game.position.after(solve(game).moves[0])
    line = solver.line_avoiding(game.position, [*history_of(game), first], Budget())
    assert wins(game.position, line)
    assert game.position.after(line[0]).essence() != first.essence()


def test_the_easier_game_proves_losses_that_the_plain_search_does_not_reach():
    start = dealt("yukon", 2000299)
    assert Searching(start, Budget()).best_first(Weights()).run(20_000) is None
    assert Searching(start, Budget(nodes=20_000)).decided() is False


@pytest.mark.kernel
@pytest.mark.parametrize("build", ["alternate", "suit"])
def test_the_easier_game_is_never_lost_where_the_real_one_is_won(build):
    keys = {"build": build, "move": "group", "empty": "king", "home": "cards", "returns": False}
    keys |= {"decks": 1, "suits": 4, "cells": 0}
    outcomes = set()
    for _, start, positions in islice(small_positions(0, **keys), 60 if is_compiled() else 8):
        for low_ranks in () if start.stock or start.waste else (9, 11, 12):
            easier = Untangled(loaded(start, Weights()), Meter(Budget()), 2**20, low_ranks)
            outcomes.add((any(each.won for each in positions), easier.run(10**6)))
    assert (True, False) not in outcomes
    assert {(True, True), (False, False)} <= outcomes or not is_compiled()


@pytest.mark.parametrize("cells", [1, 2])
def test_cards_sent_late_to_the_cells_bring_as_many_home(cells):
    gains = set()
    keys = {"cells": cells, "columns": (3, 3, 3), "home": "cards", "returns": False}
    for _, start, positions in islice(small_positions(0, 12, **keys), 20):
        most = max(sum(each.heights) for each in positions)
        searching = Searching(start, Budget(), enough=len(start.rules.pack))
        searching.decided()
        assert searching.most == most, start
        gains.add(most - sum(start.heights))
    assert len(gains) > 2


def test_a_card_stays_out_while_it_may_carry_one_that_is_dealt_on_it():
    """The Kc is dealt on the Qh, and leaves the Qc only by riding with it to the Kh."""
    kind = declared("rider", columns=(3, 3), build="suit", move="group", stock="rows", empty="none")
    start = ColumnPosition.laid(
        rules_for(kind),
        [("Qc", "Qh"), ("Kh",)],
        (1, 0),
        stock=("Jc", "Kc"),
        heights=(10, 13, 11, 13),
    )
    assert not can_win(start.after("Qh-f"))
    assert can_win(start.after("draw"))
    assert start.safe_move() is None
    assert Searching(start, Budget()).decided()
