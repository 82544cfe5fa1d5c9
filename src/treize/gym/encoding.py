"""Moves as numbers, and views as arrays."""

from itertools import product
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from treize.core.cards import CARD_NUMBER, RANKS, SORTED_DECK, SUITS, UNKNOWN
from treize.core.game import Game
from treize.core.moves import STOCK_WORDS
from treize.core.view import View
from treize.display.plan import plan_for

Observation = dict[str, NDArray[Any]]

DECK = len(SORTED_DECK)
MOST_PASSES = 255
_CODES: dict[str | None, int] = {None: 0, UNKNOWN: DECK + 1}
_CODES.update((card, CARD_NUMBER[card] + 1) for card in SORTED_DECK)


def every_move(game: Game) -> tuple[str, ...]:
    """All that could be legal in some deal. A move names a card and a target, a pair, or a card."""
    piles, pairs = game.position.piles(), plan_for(game.rules).pairs
    if targets := dict.fromkeys(pile.target for pile in piles if pile.target):
        moves = [f"{card}-{target}" for card in SORTED_DECK for target in targets]
    elif pairs:
        ranks = (sorted(pair, key=RANKS.index) for pair in pairs)
        cards = ([[rank + suit for suit in SUITS] for rank in pair] for pair in ranks)
        moves = ["+".join(chosen) for choices in cards for chosen in product(*choices)]
    else:
        moves = [*SORTED_DECK]
    return (*moves, *(STOCK_WORDS if "stock" in game.piles else ()))


def observation_space(view: View) -> spaces.Space[Any]:
    table = len(view.piles), DECK
    return spaces.Dict(
        {
            "cards": spaces.Box(0, _CODES[UNKNOWN], table, np.int8),
            "face_down": spaces.MultiBinary(table),
            "unseen": spaces.MultiBinary(DECK),
            "passes_left": spaces.Box(0, MOST_PASSES, (1,), np.int16),
        }
    )


def observed(view: View) -> Observation:
    piles = view.position.piles()
    cards, face_down = np.zeros((2, len(piles), DECK), np.int8)
    for row, pile in enumerate(piles):
        cards[row, : len(pile.cards)] = [_CODES[card] for card in pile.cards]
        face_down[row, [*pile.hidden]] = 1
    unseen = np.zeros(DECK, np.int8)
    unseen[[CARD_NUMBER[card] for card in view.unseen]] = 1
    passes = np.array([min(view.position.passes_left() or 0, MOST_PASSES)], np.int16)
    return {"cards": cards, "face_down": face_down, "unseen": unseen, "passes_left": passes}
