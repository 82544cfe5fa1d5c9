"""Checks the coach's claims: `python -m tools.validation proofs|GAME`."""

import random
import sys
from collections import Counter
from itertools import count, islice

from tools.tabulate import is_proven_winnable
from treize.coach.dealing import measured_level
from treize.coach.hints import sensible_move
from treize.coach.levels import Level
from treize.coach.library import analyse, review
from treize.core.game import Game
from treize.core.registry import GAMES
from treize.games.parts import advice_of
from treize.games.pyramid import Pyramid

FIRST_DEAL = 20_000_001  # no table reaches this far, so these deals set no floor
LONGEST_GAME = 300
PROOF_DEALS = 20_000
LEVEL_DEALS = 1000

Codes = Counter[str | None]


def proof_shares(deals: int) -> tuple[Codes, Codes]:
    """The reasons given for lost `standard` deals, and for first losing moves in random play."""
    lost_deals, losing_moves = Codes(), Codes()
    for game in map(Pyramid.deal, range(1, deals + 1)):
        if not is_proven_winnable(game):
            reason = analyse(game).reason
            lost_deals[reason.code if reason else None] += 1
        elif game.number and game.number % 4 == 0:  # playing costs far more than dealing
            dice = random.Random(game.number)
            while not game.won and len(game.moves) < LONGEST_GAME:
                game.play(dice.choice(game.legal_moves))
            if (found := review(game)).losing_move:
                losing_moves[found.reason.code if found.reason else None] += 1
    return lost_deals, losing_moves


def second_player_wins(game: Game) -> bool:
    """This player shares no code with the rater: it plays the unproven hints, by the rules."""
    advice, here = advice_of(game), game.position
    seen = {here}
    while len(seen) < LONGEST_GAME and (move := sensible_move(advice, here, seen)):
        here = here.apply(move)
        seen.add(here)
    return here.won


def wins_by_level(kind: type[Game], preset: str, deals: int) -> dict[Level, list[bool]]:
    games = (kind.deal(number, preset) for number in count(FIRST_DEAL))
    results: dict[Level, list[bool]] = {level: [] for level in Level}
    for game in islice(filter(is_proven_winnable, games), deals):
        if level := measured_level(game):
            results[level].append(second_player_wins(game))
    return results


def _report(subject: str, deals: int | None) -> None:
    if subject == "proofs":
        shares = proof_shares(deals or PROOF_DEALS)
        for name, codes in zip(("lost deals", "losing moves"), shares, strict=True):
            parts = (f"{code} {n / codes.total():.1%}" for code, n in codes.most_common())
            print(f"{codes.total()} {name}:", ", ".join(parts))
        return
    for preset in GAMES[subject].presets:
        results = wins_by_level(GAMES[subject], preset, deals or LEVEL_DEALS)
        parts = (f"{level} {sum(won)}/{len(won)}" for level, won in results.items())
        print(f"{preset}:", ", ".join(parts), flush=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case [subject, *size] if subject in ("proofs", *GAMES) and all(map(str.isdecimal, size)):
            _report(subject, int(size[0]) if size else None)
        case _:
            sys.exit(f"usage: python -m tools.validation proofs|{'|'.join(GAMES)} [DEALS]")
