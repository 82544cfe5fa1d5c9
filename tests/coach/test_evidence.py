import json

from tests.support.coaching import after, is_winnable
from tools.evidence import HABITS, PATH, evidence
from treize import Pyramid
from treize.games.pyramid._player import CasualPlayer

STORED = json.loads(PATH.read_text())


def test_the_stored_effects_agree_with_a_fresh_smaller_run():
    fresh = evidence(3000)
    assert [tip["id"] for tip in STORED["tips"]] == ["count_ranks", *HABITS]
    for stored, tip in zip(STORED["tips"], fresh["tips"], strict=True):
        low, high = tip["interval"]
        margin = (high - low) / 2  # twice the interval, as six are checked at once
        assert low - margin < stored["with"] - stored["without"] < high + margin
    assert fresh["exception"] == STORED["exception"]


def test_in_the_exception_every_pair_inside_the_pyramid_loses_and_another_move_wins():
    exception = STORED["exception"]
    game = after(Pyramid.deal(exception["deal"]), *exception["moves"])
    pairs = [move for move in game.legal_moves if "+" in move]
    inside = [move for move in pairs if set(move.split("+")) <= set(game.piles["pyramid"])]
    assert exception["tempting"] in inside
    assert not any(is_winnable(after(game, move)) for move in inside)
    assert is_winnable(after(game, exception["better"]))


def test_a_player_with_every_habit_wins_no_lost_deal():
    player = CasualPlayer(Pyramid.presets["standard"], frozenset(HABITS))
    won = [game for game in map(Pyramid.deal, range(1, 1001)) if player.wins(game.deck, 1)]
    assert len(won) > 700
    assert all(map(is_winnable, won))
