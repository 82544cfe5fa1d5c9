import pytest

from tests.support.coaching import (
    PYRAMID_RULE_SETS,
    Undecided,
    after,
    is_winnable,
    played_at_random,
)
from treize import Analysis, FreeCell, Golf, Klondike, Pyramid, Verdict, solve
from treize.coach.hints import open_hint
from treize.coach.library import analyse, winnable_deal
from treize.core.game import history_of
from treize.core.moves import STOCK_WORDS
from treize.core.registry import GAMES
from treize.solver.goal import WIN


@pytest.fixture(autouse=True)
def without_weighing_the_fair_move(monkeypatch):
    """Interpreted, that would take up its whole allowance for each hint."""
    monkeypatch.setattr("treize.coach.analysis.PEEK_SECONDS", 0)


def follow_hints(game, *, keep_line=False, automatic=False):
    """Play hints to the win, as a page does. Yields each position's analysis before its move."""
    line, seen = None, set()
    while not game.won:
        assert game.position not in seen
        seen.add(game.position)
        answer = analyse(game, line=line)
        assert answer.proven
        yield answer
        game.play(answer.hint)
        line = answer.line[1:] if keep_line else None
        while automatic and (move := game.position.safe_move()):
            game.play(move.word)


def preference(game, move):
    """0 for two pyramid cards, 1 for a pyramid King, 2 for one with the waste, 3 for the rest."""
    cards = move.split("+")
    inside = [card for card in cards if card in game.piles["pyramid"]]
    return {(2, 2): 0, (1, 1): 1, (1, 2): 2}.get((len(inside), len(cards)), 3)


@pytest.mark.parametrize("rules", PYRAMID_RULE_SETS, ids=str)
def test_pyramid_hints_alone_win_and_take_the_preferred_move_that_keeps_the_win(rules):
    for level in ("easy", "expert"):
        game = winnable_deal(Pyramid, rules, level=level, start=1)
        for answer in follow_hints(game):
            chosen = preference(game, answer.hint)
            preferred = [move for move in game.legal_moves if preference(game, move) < chosen]
            assert not any(is_winnable(after(game, move)) for move in preferred)


def test_a_king_leaves_the_waste_only_when_the_wanted_card_lies_under_it():
    kings = 0
    for rules in PYRAMID_RULE_SETS:
        game = winnable_deal(Pyramid, rules, start=2)
        for answer in () if rules.clear_all else follow_hints(game):
            waste = game.piles["waste"]
            if waste and answer.hint == waste[-1]:
                kings += 1
                pair = next(move for move in answer.line if not move.startswith("K"))
                assert next(card for card in waste[::-1] if card[0] != "K") in pair.split("+")
    assert kings


@pytest.mark.kernel
@pytest.mark.parametrize("kind", [Pyramid, Golf])
def test_a_stock_hint_names_its_card_and_how_far_away_it_is(kind):
    game = winnable_deal(kind, level="easy", start=3)
    stock_hints = 0
    for answer in follow_hints(game, keep_line=True):
        assert (answer.wanted is not None) == (answer.hint in STOCK_WORDS)
        if answer.wanted:
            stock_hints += 1
            draws, recycles = answer.wanted.draws, answer.wanted.recycles
            turns = answer.line[: draws + recycles]
            assert (turns.count("draw"), turns.count("recycle")) == (draws, recycles)
            assert after(game, *turns).piles["waste"][-1] == answer.wanted.card
            assert answer.line[len(turns)] not in STOCK_WORDS
    assert stock_hints > 5


@pytest.mark.sweep
@pytest.mark.parametrize("rules", Golf.presets)
def test_golf_hints_alone_win(rules):
    game = winnable_deal(Golf, rules, level="expert", start=1)
    assert len([*follow_hints(game)]) >= 35


@pytest.mark.sweep
@pytest.mark.parametrize("automatic", [False, True])
@pytest.mark.parametrize(
    ("kind", "rules"), [(FreeCell, None), (Klondike, "draw-1"), (Klondike, "draw-3")]
)
def test_hints_follow_one_plan_without_another_search(kind, rules, automatic):
    for start in range(1, 4):
        game = winnable_deal(kind, rules, start=start)
        line = solve(game).moves
        for _ in range(len(line)):
            while automatic and (move := game.position.safe_move()):
                game.play(move.word)
            if not game.won:
                hint, *line = open_hint(game, WIN, Undecided(game), line).line
                game.play(hint)
        assert game.won


def test_a_line_that_still_holds_the_moves_just_played_does_not_repeat_them():
    game = FreeCell.deal(1)
    line = solve(game).moves
    game.play(*line[:3])
    assert open_hint(game, WIN, Undecided(game), line).line == line[3:]


@pytest.mark.sweep
@pytest.mark.parametrize("kind", GAMES.values())
@pytest.mark.parametrize("line", [["draw"] * 3, ["nonsense"], ["draw", "recycle"] * 5000])
def test_a_line_that_does_not_win_is_replaced(kind, line):
    game = winnable_deal(kind, level="easy", start=1)
    assert after(game, *analyse(game, line=line).line).won


def test_a_stale_pyramid_line_does_not_override_the_order_of_preference():
    game = winnable_deal(Pyramid, start=1)
    line = analyse(game).line
    game.play(*["draw"] * 5)
    assert analyse(game, line=line) == analyse(game)


@pytest.mark.parametrize("kind", GAMES.values())
def test_an_unknown_verdict_gives_unproven_hints_that_never_return_to_a_position(kind):
    game = winnable_deal(kind, level="easy", start=1)
    while len(game.moves) < 150 and (answer := open_hint(game, WIN, Undecided(game), [])).hint:
        assert (answer.verdict, answer.proven, answer.line) == (Verdict.UNKNOWN, False, None)
        game.play(answer.hint)
    assert len(set(history_of(game))) == len(history_of(game))
    ahead = {after(game, move).position for move in game.legal_moves}
    assert len(game.moves) == 150 or answer.reason or ahead <= set(history_of(game))


def test_an_unproven_hint_goes_back_through_the_stock_for_a_card_that_was_passed_over():
    game = winnable_deal(Klondike, level="easy", start=1)
    game.play(*(["draw"] * 24 + ["recycle"]) * 2)
    while len(game.piles["stock"] + game.piles["waste"]) == 24:
        game.play(*(["draw"] * 24 + ["recycle"]) * (not game.piles["waste"]))
        game.play(open_hint(game, WIN, Undecided(game), []).hint)
        assert len(game.moves) < 400


def test_a_short_proof_settles_what_the_search_could_not():
    game = next(game for game in map(Pyramid.deal, range(1, 99)) if analyse(game).reason)
    assert open_hint(game, WIN, Undecided(game), []) == analyse(game)


@pytest.mark.kernel
def test_a_lost_position_has_no_hint_and_is_stuck_only_once_no_removal_is_left():
    game = next(game for game in map(Pyramid.deal, range(1, 99)) if not is_winnable(game))
    answer = analyse(game)
    assert answer == Analysis(Verdict.UNWINNABLE, reason=answer.reason, stuck=False)
    assert analyse(played_at_random(game, 600)).stuck


def test_a_won_game_needs_no_hint():
    game = winnable_deal(Pyramid, start=1)
    game.play(*solve(game).moves)
    assert analyse(game, line=["draw"]) == Analysis(Verdict.WINNABLE, line=[])
