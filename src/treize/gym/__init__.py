"""Gymnasium environments. Importing this registers one for each game, as `treize/Golf-v0`.

docs/studying.md is the manual.
"""

try:
    import gymnasium
except ImportError as error:
    message = 'the environments need Gymnasium; install it with: pip install ".[gym]"'
    raise ImportError(message) from error

from treize.core.registry import GAMES
from treize.gym.environment import SolitaireEnv

__all__ = ["SolitaireEnv"]

MOST_STEPS = 1000

for _name, _kind in GAMES.items():
    gymnasium.register(
        f"treize/{_kind.__name__}-v0",
        "treize.gym:SolitaireEnv",
        max_episode_steps=MOST_STEPS,
        kwargs={"game": _name},
    )
