import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from tests.support.declared import DECLARED
from treize import Golf, Spider, TreizeError, solve
from treize.core.registry import GAMES
from treize.gym import SolitaireEnv, encoding

EVERY_GAME = pytest.mark.parametrize("kind", GAMES.values())


def make(kind, **settings):
    return gymnasium.make(f"treize.gym:treize/{kind.__name__}-v0", **settings)


@EVERY_GAME
def test_gymnasiums_checker_has_no_complaint(kind):
    with warnings.catch_warnings(action="error"):
        check_env(make(kind).unwrapped)


@EVERY_GAME
def test_the_mask_is_the_legal_moves_all_the_way_to_a_win(kind):
    preset = [*kind.presets][-1]
    games = (kind.deal(number, preset) for number in range(1, 99))
    game, win = next((g, moves) for g in games if (moves := solve(g, time_limit=2).moves))
    env, steps = make(kind, rules=preset), []
    moves = env.unwrapped.moves
    observation, info = env.reset(options={"deal": game.number})
    for move in win:
        assert observation in env.observation_space
        words = encoding.legal_words(game.position)  # with twins, actions name places
        assert game.rules.repeats or [*words] == [*words.values()]
        actions = {words[moves[n]]: n for n in np.flatnonzero(info["action_mask"])}
        assert actions.keys() == set(game.legal_moves)
        observation, reward, terminated, _, info = env.step(actions[move])
        game.play(move)
        steps.append((reward, terminated))
    assert steps == [(0, False)] * (len(win) - 1) + [(1, True)]


def test_an_observation_is_the_same_whatever_the_unseen_cards():
    deck = Golf.deal(1).deck
    one, shuffled = Golf(deck), Golf(deck[:36] + deck[:35:-1])
    assert data_equivalence(encoding.observed(one.view), encoding.observed(shuffled.view))
    assert encoding.observed(one.view)["unseen"].sum() == 16
    one.play("draw"), shuffled.play("draw")
    assert not data_equivalence(encoding.observed(one.view), encoding.observed(shuffled.view))


def test_an_illegal_action_changes_nothing():
    env = make(Golf)
    before, info = env.reset(seed=1)
    after, reward, terminated, _, info = env.step(info["action_mask"].argmin())
    assert data_equivalence(before, after)
    assert (reward, terminated, info["illegal"]) == (0, False, True)


@pytest.mark.parametrize("reward", ["cards", "score"])
def test_rewards_add_up_to_the_gain_and_random_play_ends(reward):
    env, total, terminated = make(Golf, reward=reward, kings="wrap"), 0, False
    _, info = env.reset(seed=5)
    env.action_space.seed(5)
    while not terminated:
        _, earned, terminated, truncated, info = env.step(
            env.action_space.sample(info["action_mask"])
        )
        total += earned
        assert not truncated
    assert 0 < total == 35 - env.unwrapped.game.score


@pytest.mark.parametrize("kind", [Spider, DECLARED["forty-thieves"], DECLARED["returning"]])
def test_with_twins_each_legal_move_has_an_action_of_its_own(kind):
    env = SolitaireEnv(kind)
    check_env(env, skip_render_check=True)
    observation, info = env.reset(seed=2)
    env.action_space.seed(2)
    while info["action_mask"].any() and len(env.game.moves) < 60:
        assert observation in env.observation_space
        assert observation["unseen"].sum() == (observation["cards"] == 53).sum()
        assert info["action_mask"].sum() == len(env.game.legal_moves)
        observation, *_, info = env.step(env.action_space.sample(info["action_mask"]))
        assert not info["illegal"]
    assert observation["cards"].shape[1] == 104


def test_with_twins_an_action_moves_the_cards_of_the_place_that_it_names():
    env = SolitaireEnv(Spider)
    _, info = env.reset(options={"deal": 1})
    before, action = env.game.piles, info["action_mask"].argmax()
    count, _, source, _, target = env.moves[action].split()
    env.step(action)
    moved = before[source][-int(count) :]
    assert env.game.piles[f"column-{target}"] == before[f"column-{target}"] + moved
    assert env.game.piles[source] + moved == before[source]


def test_a_reward_that_the_game_lacks_is_refused():
    with pytest.raises(TreizeError, match="reward must be win or cards, not 'score'"):
        make(GAMES["freecell"], reward="score")
