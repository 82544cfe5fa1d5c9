"""Every shortcut of the Klondike solver, held to brute force over the plain rules."""

import random

import pytest

from tests.support.brute_force import can_win
from tests.support.small_klondikes import endgame, random_endgame, winnability
from treize import Klondike, Verdict
from treize.core.moves import STOCK_MOVES
from treize.games.columns.klondike import loading, refuting
from treize.games.columns.klondike._easier import EasierGame
from treize.games.columns.klondike._search import Search
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.kernel_imports import is_compiled
from treize.solver.result import Detail
from treize.solver.search import search

pytestmark = pytest.mark.kernel


def verdict(position, detail=Detail.VERDICT):
    return search(Klondike, position, detail, Budget()).verdict


def easier_game_is_lost(position):
    """The sharper test, which a search asks only after more nodes than an endgame has."""
    kernel = Search(Meter(Budget()), Budget().table_bytes)
    loading.load(kernel, position)
    tops = {card for here in position.through_stock() for card in here.waste[-1:]}
    return EasierGame(kernel.board).is_lost_whoever_yields(sum(map(loading.BIT.get, tops)))


def takes_back(position, move):
    return any(place.pile.startswith("foundation") for place in move.places)


def splits_a_run(position, move):
    if move in STOCK_MOVES or position.goes_home(move):
        return False
    pile, at = position.find(*position.picked(move))
    return pile in position.column_piles() and at > position.down[pile]


# Each of these wins would be missed by a shortcut that went one step too far.
NARROW_WINS = {
    "a card that may yet hold another is not safe": (3, " | ", "Js Ks Qs /"),
    "a safe card may have to stay in a talon drawn by threes": (3, " | | <Js> Qs", "Ks Kc /"),
    "the last card waits for the pass to end": (3, "<Ks> <Qc> Qd | ", "Jd / Kc Kd Td"),
    "the rest of a pass shows other cards than a new one": (3, " | Qd", "Td Kd / Jd Kc"),
    "a column is emptied for a King of the talon": (1, " | <Qd> <Kd> <Ks> <9d> Td | Jd", "Kc"),
    "a column is emptied for a King at home": (3, "<Ts> <Kh> Qs | Ks | Js", ""),
    "a column is emptied for a King in another": (3, "<Tc> <Kd> <Ks> <Kc> Qc | Jc | ", ""),
    "a parent is drawn for a card at home": (1, "<Kh> <Qh> <Th> Jh | ", "Ks Kd /"),
    "a parent is drawn to let its twin go home": (
        1,
        "Ks Qh Js | | <Td> <Ts> <Kd> <9s> Kh Qs",
        "8s / Jd Qd",
    ),
    "a parent is drawn for another drawn parent": (1, " | <Ks> <Qd> <Td> Jd", "Kd Kh / Qs Js"),
    "a card is drawn for a loose card to follow home": (1, "Kd | <Qs> <Ts> Ks", "Js Kc / Qd"),
    "two are drawn for a third to follow home": (1, "Kh | <Qs> <9s> Js", "Qh Ks Jh / Ts 8s Kd"),
    "under draw 3 a card is played just to shift the talon": (3, "Kc | ", "Qh Kh /"),
    "a loose card gives up its room by going home": (3, " | <Kh> <Qd> <Ks> Kd", "Ts Js / Qs"),
    "playing the waste uncovers the card before": (3, " | ", "Kc Ks /"),
    "one gap shifts the next pass": (3, "Ts | <Qs> Js", "9s Kd Kc Qd Ks Jd /"),
    "two gaps shift it further": (3, "Qd | <Jc> Qc", "Kc Qh Jh Kh / Jd Kd"),
    "of two twins the other must go home": (
        1,
        "<Kh> <Qs> <8d> Kc | <Ks> <Kd> Qd Jc Td",
        "7d 6d 9d Qc Jd /",
    ),
    "a twin takes the parent after its rival": (
        1,
        "<Ks> <Jc> <Kd> <Qc> Kh | <Qh> <8c> <Jh> Tc | Kc",
        "Qs 9c",
    ),
    "a twin waits for a second parent": (
        1,
        "<Ts> <Ks> <Jh> <9c> Qc | <8h> <Jc> <9s> Kh | <9h> <Js> <Kc> 7h | <Qh> Qs",
        "Tc Th /",
    ),
    "a position that failed wins with another waste": (
        3,
        "<Js> <Qs> <Qd> 7s | Ks | <Td> 9s",
        "9d Ts 6s Kd 8s Jd",
    ),
}


@pytest.mark.parametrize("name", NARROW_WINS)
def test_a_narrow_win_is_found(name):
    position = endgame(*NARROW_WINS[name])
    assert can_win(position)
    assert not easier_game_is_lost(position)
    assert verdict(position, Detail.WIN) is Verdict.WINNABLE


@pytest.mark.parametrize(
    ("kind_of_move", "position"),
    [
        (takes_back, endgame(1, "<Kh> <Qh> <Th> Jh | ", "Ks Kd /")),
        (takes_back, endgame(3, "<Ts> <Kh> Qs | Ks | Js")),
        (splits_a_run, endgame(*NARROW_WINS["a parent is drawn to let its twin go home"])),
    ],
)
def test_a_win_that_needs_a_rare_kind_of_move_is_found(kind_of_move, position):
    assert not winnability(position, lambda here, move: not kind_of_move(here, move))[position]
    assert verdict(position, Detail.WIN) is Verdict.WINNABLE


RULE_SETS = [(1, None), (3, None), (1, 1), (1, 2), (3, 1), (3, 2), (3, 3)]


@pytest.fixture(scope="module", params=RULE_SETS, ids="draw {0[0]}, passes {0[1]}".format)
def solved_by_brute_force(request):
    """Every position that some small endgames lead to, and whether it can be won."""
    wins, of_each = {}, 600 if is_compiled() else 60
    seed, (draw, passes) = 0, request.param
    while not of_each <= sum(wins.values()) <= len(wins) - of_each:
        start = random_endgame(seed, draw, 9 + seed % 8, 2 + seed % 5 // 3, passes)
        wins |= winnability(start, limit=1200) or {}
        seed += 1
    return wins


@pytest.mark.sweep
def test_every_verdict_matches_brute_force(solved_by_brute_force):
    for position, wins in solved_by_brute_force.items():
        assert verdict(position) is (Verdict.WINNABLE if wins else Verdict.UNWINNABLE), position


def test_the_easier_game_is_lost_only_where_klondike_is(solved_by_brute_force):
    sample = list(solved_by_brute_force)[::4]
    lost = list(filter(easier_game_is_lost, sample))
    assert lost
    assert not any(solved_by_brute_force[position] for position in lost)


def test_a_relaxed_game_is_lost_only_where_klondike_is(solved_by_brute_force):
    dice, refuted = random.Random(1), 0
    kernel = Search(Meter(Budget()), Budget().table_bytes)
    for position in list(solved_by_brute_force)[::2]:
        free = sum(kind for kind in refuting.KINDS if dice.random() < 0.3)
        waste = loading.load(kernel, position)
        if not kernel.wins_relaxed(waste, free, dice.choice([0, 2, 3, 24]), 10**6):
            refuted += 1
            assert not solved_by_brute_force[position], position
    assert refuted


def test_a_line_wins_from_any_winnable_position(solved_by_brute_force):
    winnable = [position for position, wins in solved_by_brute_force.items() if wins]
    for position in winnable[::15]:
        assert position.after_all(search(Klondike, position, Detail.WIN, Budget()).moves).won


def test_the_rules_safe_move_never_loses_a_win(solved_by_brute_force):
    offers = [(position, position.safe_move()) for position in solved_by_brute_force]
    offers = [(position, move) for position, move in offers if move]
    assert len(offers) > 20
    for position, move in offers:
        assert solved_by_brute_force[position.apply(move)] == solved_by_brute_force[position]


def test_the_line_on_the_solvers_page_wins():
    line = "Kd-2 Qs-2 Jh-2 Th-f Jh-f Qh-f Qs-f Ks-f Kh-f Kd-f"
    assert endgame(1, "<Kh> <Qh> <Th> Jh | ", "Ks Kd /").after_all(line.split()).won
