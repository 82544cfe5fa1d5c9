"""Measures the Pyramid guide's tips: `python -m tools.evidence` writes evidence.json.

The plain player takes any removal that it sees, at random, and otherwise draws. Each tip adds one
habit to it. Both play the same `standard` deals with the same dice.
"""

import json
import math
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from statistics import NormalDist, fmean, stdev
from typing import Any

from treize.core.moves import DRAW, Move
from treize.core.position import Position
from treize.games.pyramid import Pyramid
from treize.games.pyramid._player import CasualPlayer
from treize.games.pyramid.proofs import why_lost
from treize.games.pyramid.rules import PRESETS, PyramidPosition
from treize.solver.budget import Budget
from treize.solver.result import Detail, Verdict
from treize.solver.search import search

PATH = Path(__file__).parents[1] / "src/treize/games/pyramid/guide/evidence.json"
DEALS = 100_000
Z = NormalDist().inv_cdf(0.975)

HABITS = {
    "pyramid_pairs": "Takes pairs and Kings inside the pyramid before any that use the waste.",
    "dig_centre": "Of the removals on offer, takes the one nearest to the middle.",
    "waste_king": "Leaves a waste King unless the card under it has a free partner.",
    "count_stock": "Declines a pair that leaves too few stock cards for those that need one.",
    "undo_twin": "When stuck, goes back to a choice of twins and takes the other, up to 3 times.",
}
COUNT_RANKS = "Gives up, unplayed, a deal with a card that none of its partners can reach."


def evidence(deals: int) -> dict[str, Any]:
    games = [Pyramid.deal(number) for number in range(1, deals + 1)]
    plain = _moves_to_win(games, frozenset())
    tips = [{"id": "count_ranks", "player": COUNT_RANKS, **_skipping_dead_deals(games, plain)}]
    for habit, player in HABITS.items():
        effect = _effect(_moves_to_win(games, frozenset({habit})), plain)
        tips.append({"id": habit, "player": player, **effect})
    return {
        "version": 1,
        "about": "Win rates of a simulated player with and without each tip, on the same deals. "
        "interval: the 95% interval of with minus without. helps: it lies above 0. "
        "moves: the mean length of the games that both won.",
        "rules": "standard",
        "tips": tips,
        "together": _effect(_moves_to_win(games, frozenset(HABITS)), plain),
        "exception": exception(),
    }


def _moves_to_win(games: list[Pyramid], habits: frozenset[str]) -> list[int]:
    """For each game, the length of the player's win, or 0."""
    player = CasualPlayer(PRESETS["standard"], habits)
    return [player.wins(game.deck or (), 1, game.number or 0) * player.moves for game in games]


def _effect(tipped: list[int], plain: list[int]) -> dict[str, Any]:
    changes = [bool(a) - bool(b) for a, b in zip(tipped, plain, strict=True)]
    both_won = [(a, b) for a, b in zip(tipped, plain, strict=True) if a and b]
    with_tip, without = (round(fmean(moves), 1) for moves in zip(*both_won, strict=True))
    rates = _rates(fmean(map(bool, tipped)), fmean(map(bool, plain)), changes)
    return {**rates, "moves": {"with": with_tip, "without": without}}


def _skipping_dead_deals(games: list[Pyramid], plain: list[int]) -> dict[str, Any]:
    """This tip wins no more deals; it raises the share won of those that are played."""
    played = [not _has_a_card_without_partner(game.position) for game in games]
    share, rate = fmean(played), fmean(map(bool, plain))
    # Each deal's sway on the difference of the two rates, by the delta method.
    sways = [
        (bool(won) - rate / share * kept) / share - bool(won)
        for won, kept in zip(plain, played, strict=True)
    ]
    return {**_rates(rate / share, rate, sways), "skipped": round(1 - share, 4)}


def _has_a_card_without_partner(position: Position) -> bool:
    assert isinstance(position, PyramidPosition)
    reason = why_lost(position)
    return reason is not None and reason.code.startswith("partners_")


def _rates(with_tip: float, without: float, sways: Sequence[float]) -> dict[str, Any]:
    margin = Z * stdev(sways) / math.sqrt(len(sways))
    low, high = (round(with_tip - without + side * margin, 4) for side in (-1, 1))
    return {
        "with": round(with_tip, 4),
        "without": round(without, 4),
        "interval": [low, high],
        "helps": low > 0,
        "deals": len(sways),
    }


def exception() -> dict[str, Any]:
    """The first deal where, after one draw, each pair inside the pyramid loses and another wins."""
    return next(found for number in count(1) if (found := _exception_in(number)))


def _exception_in(number: int) -> dict[str, Any] | None:
    here = Pyramid.deal(number).position.apply(DRAW)
    assert isinstance(here, PyramidPosition)
    pairs = [move for move in here.legal_moves() if len(move.places) == 2]
    inside = [move for move in pairs if all(place.pile == "pyramid" for place in move.places)]
    winning = [move for move in pairs if _keeps_the_win(here, move)]
    if not inside or not winning or set(winning) & set(inside):
        return None
    return {
        "deal": number,
        "moves": [DRAW.word],
        "tempting": inside[0].word,
        "better": winning[0].word,
    }


def _keeps_the_win(here: Position, move: Move) -> bool:
    return search(Pyramid, here.apply(move), Detail.VERDICT, Budget()).verdict is Verdict.WINNABLE


if __name__ == "__main__":
    PATH.write_text(json.dumps(evidence(DEALS), indent=2) + "\n", "utf-8")
