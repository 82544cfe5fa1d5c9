"""Moves as numbers, and views as arrays."""

from itertools import product
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from treize.core.cards import CARD_NUMBER, KING, RANKS, SORTED_DECK, SUITS, UNKNOWN
from treize.core.game import Game
from treize.core.moves import STOCK_WORDS
from treize.core.position import Position
from treize.core.view import View
from treize.display.plan import plan_for
from treize.games.columns.rules import ColumnRules

Observation = dict[str, NDArray[Any]]

NAMES = len(SORTED_DECK)
MOST_PASSES = 255
_CODES: dict[str | None, int] = {None: 0, UNKNOWN: NAMES + 1}
_CODES.update((card, CARD_NUMBER[card] + 1) for card in SORTED_DECK)


def every_move(game: Game) -> tuple[str, ...]:
    """All that could be legal in some deal. A move names a card and a target, a pair, or a card;
    but in a pack that repeats cards, where a name does not tell which is meant, it names places."""
    piles, pairs = game.position.piles(), plan_for(game.rules).pairs
    targets = dict.fromkeys(pile.target for pile in piles if pile.target)
    if isinstance(game.rules, ColumnRules) and game.rules.repeats:
        moves = [_by_place(*lift, to) for lift in _lifts(game.rules) for to in targets]
    elif targets:
        moves = [f"{card}-{target}" for card in SORTED_DECK for target in targets]
    elif pairs:
        ranks = (sorted(pair, key=RANKS.index) for pair in pairs)
        cards = ([[rank + suit for suit in SUITS] for rank in pair] for pair in ranks)
        moves = ["+".join(chosen) for choices in cards for chosen in product(*choices)]
    else:
        moves = [*SORTED_DECK]
    return (*moves, *(STOCK_WORDS if "stock" in game.piles else ()))


def _lifts(rules: ColumnRules) -> list[tuple[int, str]]:
    """Each number of cards that might be picked up together, with their pile."""
    order, longest = rules.order, len(rules.pack) if rules.move == "group" else KING
    in_columns = [
        (n, order.piles[pile].id) for pile in order.columns for n in range(1, longest + 1)
    ]
    return in_columns + [(1, order.piles[pile].id) for pile in order.tops]


def _by_place(count: int, pile: str, target: str | None) -> str:
    return f"{count} from {pile} to {target}"


def legal_words(position: Position) -> dict[str, str]:
    """For each legal move, as `every_move` has it, the word that plays it."""
    if not position.rules.repeats:
        return {move.word: move.word for move in position.legal_moves()}
    piles, words = {pile.id: pile for pile in position.piles()}, {}
    for word, places, to in position.legal_moves():
        name = word
        for pile, at in places:
            name = _by_place(len(piles[pile].cards) - at, pile, piles[to].target)
        words[name] = word
    return words


def observation_space(view: View) -> spaces.Space[Any]:
    pack = view.rules.pack
    table, copies = (len(view.piles), len(pack)), pack.count(pack[0])
    unseen = spaces.Box(0, copies, (NAMES,), np.int8) if copies > 1 else spaces.MultiBinary(NAMES)
    return spaces.Dict(
        {
            "cards": spaces.Box(0, _CODES[UNKNOWN], table, np.int8),
            "face_down": spaces.MultiBinary(table),
            "unseen": unseen,
            "passes_left": spaces.Box(0, MOST_PASSES, (1,), np.int16),
        }
    )


def observed(view: View) -> Observation:
    piles = view.position.piles()
    cards, face_down = np.zeros((2, len(piles), len(view.rules.pack)), np.int8)
    for row, pile in enumerate(piles):
        cards[row, : len(pile.cards)] = [_CODES[card] for card in pile.cards]
        face_down[row, [*pile.hidden]] = 1
    unseen = np.zeros(NAMES, np.int8)
    np.add.at(unseen, [CARD_NUMBER[card] for card in view.unseen], 1)
    passes = np.array([min(view.position.passes_left() or 0, MOST_PASSES)], np.int16)
    return {"cards": cards, "face_down": face_down, "unseen": unseen, "passes_left": passes}
