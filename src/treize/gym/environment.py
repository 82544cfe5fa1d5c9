"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from treize.core.deals import LAST_DEAL
from treize.core.errors import TreizeError, bad_argument, listed, quoted
from treize.core.game import Game, history_of, spec_of
from treize.core.options import OptionValue, RulesChoice
from treize.core.registry import game_named
from treize.gym.encoding import Observation, every_move, legal_words, observation_space, observed

Info = dict[str, Any]


class SolitaireEnv(gymnasium.Env[Observation, Any]):
    """An agent sees what a player would. Action `n` is the move `moves[n]`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: str | type[Game],
        rules: RulesChoice = None,
        *,
        reward: str = "win",
        render_mode: str | None = None,
        **options: OptionValue,
    ) -> None:
        kind = game if isinstance(game, type) else game_named(game)
        self.game = kind.deal(1, rules, **options)
        self._scoring = spec_of(self.game).scoring
        rewards = ["win", "cards", *(["score"] if self._scoring else [])]
        if reward not in rewards:
            raise bad_argument("reward", listed(rewards, "or"), reward)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise bad_argument("render_mode", "ansi or None", render_mode)
        self._reward, self.render_mode = reward, render_mode
        self.moves = every_move(self.game)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))
        self.observation_space = observation_space(self.game.view)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """A deal drawn at random, or `options["deal"]`."""
        super().reset(seed=seed)
        options = options or {}
        for name in options.keys() - {"deal"}:
            raise TreizeError("unknown_option", f"reset takes the option deal, not {quoted(name)}")
        number = options.get("deal")
        if number is None:
            number = int(self.np_random.integers(1, LAST_DEAL, endpoint=True))
        self.game = type(self.game).deal(number, self.game.rules)
        return observed(self.game.view), self._info(illegal=False)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask rules out changes nothing, and sets `info["illegal"]`."""
        if not 0 <= action < len(self.moves):
            raise bad_argument("action", f"from 0 to {len(self.moves) - 1}", action)
        before, word = self._earned(), legal_words(self.game.position).get(self.moves[action])
        if word:
            self.game.play(word)
        view, reward = self.game.view, float(self._earned() - before)
        return observed(view), reward, view.over, False, self._info(illegal=not word)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal. The name is the one that maskable learners look for."""
        mask = np.zeros(len(self.moves), np.bool_)
        mask[[self._actions[move] for move in legal_words(self.game.position)]] = True
        return mask

    def render(self) -> Any:
        return str(self.game) if self.render_mode else None

    def _earned(self) -> int:
        if self._reward == "score" and self._scoring:
            return (self.game.score or 0) * (-1 if self._scoring.LOWER_IS_BETTER else 1)
        if self._reward == "cards":
            return self.game.position.cleared(history_of(self.game)[0])
        return self.game.won

    def _info(self, illegal: bool) -> Info:
        mask = self.action_masks().astype(np.int8)  # what `action_space.sample` takes
        return {
            "action_mask": mask,
            "deal": self.game.number,
            "won": self.game.won,
            "illegal": illegal,
        }
